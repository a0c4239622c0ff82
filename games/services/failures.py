import logging
from collections.abc import Iterator
from contextlib import contextmanager

from api_schema.responses import DATABASE_DOWN

logger = logging.getLogger(__name__)


@contextmanager
def carrying_on(doing: str) -> Iterator[None]:
    """One bad row must not stop a sweep. A database that is down does."""
    try:
        yield
    except DATABASE_DOWN:
        raise
    except Exception:
        logger.exception("Failed while %s", doing)
