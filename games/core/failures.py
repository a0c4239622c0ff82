import logging
from collections.abc import Iterator
from contextlib import contextmanager

from psycopg.errors import LockNotAvailable

from api_schema.responses import DATABASE_DOWN

logger = logging.getLogger(__name__)


@contextmanager
def skip_on_error(doing: str) -> Iterator[None]:
    """One bad or locked row must not stop a sweep. A database that is down does."""
    try:
        yield
    except DATABASE_DOWN as error:
        if not isinstance(error.__cause__, LockNotAvailable):
            raise
        logger.warning("Gave up waiting for a lock while %s", doing)
    except Exception:
        logger.exception("Failed while %s", doing)
