"""What apps are told."""

from contextlib import suppress

from accounts.prepared import Select, columns_of, take
from api_schema.languages import translated
from api_schema.responses import DATABASE_DOWN
from games.core.maintenance.models import Notice

_NOTICE = Select(lambda: Notice.objects.values_list(*columns_of(Notice)))
_last_read = Notice()


def current_notice() -> Notice:
    """While the database is down, which may be what it announced, the last one read."""
    global _last_read
    with suppress(*DATABASE_DOWN):
        _last_read = read_notice()
    return _last_read


def read_notice() -> Notice:
    return next((take(Notice, iter(row)) for row in _NOTICE.rows()), Notice())


def text_in(language: str | None, notice: Notice) -> str | None:
    return translated(notice.texts, language)
