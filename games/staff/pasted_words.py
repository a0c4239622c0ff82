"""Words as they come from a spreadsheet, a CSV file or a list in a message."""

import regex

from accounts.names import shows_something
from api_schema.pasted import visible

_SEPARATORS = "\t,;，、；"
_CELL = regex.compile(rf' *"[^"]*" *(?=[{_SEPARATORS}"]|$)|[^{_SEPARATORS}]+')
# Other punctuation may be the point of a word, as in "@dmin" and "a$$".
_UNQUOTED = regex.compile(r"[^\s\p{Quotation_Mark}`](?:.*[^\s\p{Quotation_Mark}`])?")


def rows_of_words(text: str) -> list[list[str]]:
    """Without their quotes, and without empty cells and rows."""
    rows = (map(_unquoted, _CELL.findall(line)) for line in visible(text).splitlines())
    return [words for row in rows if (words := list(filter(shows_something, row)))]


def _unquoted(cell: str) -> str:
    found = _UNQUOTED.search(cell)
    return " ".join(found[0].split()) if found else ""
