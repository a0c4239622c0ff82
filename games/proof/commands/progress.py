"""A progress bar over the bytes of many files, shown once a run at a terminal proves long."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from games.proof.files import STANDARD_INPUT, Document, documents

DELAY_SECONDS = 1


def documents_with_progress(files: Sequence[str]) -> Iterator[Document]:
    found = (document for file in files for document in documents(file))
    if not sys.stderr.isatty():
        yield from found
        return

    from tqdm import tqdm  # slow to import, and most runs have no use for it

    total = None if STANDARD_INPUT in files else sum(map(_size, files))
    with tqdm(total=total, unit="B", unit_scale=True, delay=DELAY_SECONDS, leave=False) as bar:
        shown = False
        for document in found:
            # The caller prints between documents; the bar steps aside and then redraws itself.
            if shown and sys.stdout.isatty():
                with bar.external_write_mode():
                    yield document
            else:
                yield document
            size = len(document.content) if isinstance(document.content, bytes) else 0
            shown = bool(bar.update(size)) or shown


def _size(file: str) -> int:
    try:
        return Path(file).stat().st_size
    except OSError:
        return 0
