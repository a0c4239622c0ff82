"""What a web node or worker looks at before it starts, beyond each setting's own form."""

import difflib
import logging
import os
import time

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection

from config.runtime.logs import log_what_python_would_print
from config.settings.environment import DATA_DIR, KNOWN_NAMES
from config.storage import database
from config.storage.bounded import bound_waits
from games.core import lineage

logger = logging.getLogger(__name__)

_database_passed = False


def guard_database() -> None:
    """What sets a web node's or worker's use of the database apart from a command's."""
    bound_waits()
    connection.close()
    lineage.guard(DATA_DIR)


def database_is_ready() -> bool:
    """False while it cannot be reached, which time may mend. If it is unfit, this raises."""
    global _database_passed
    if not _database_passed:
        try:
            database.require_ready()
            _require_durability()
            _database_passed = True
        except OperationalError as error:
            logger.warning("Waiting for the database of DATABASE_URL: %s", error)
            connection.close()
    return _database_passed


def wait_for_database() -> None:
    while not database_is_ready():
        time.sleep(1)
    connection.close()  # this thread has no more use for it


def warn_of_doubtful_settings() -> None:
    log_what_python_would_print()
    for name in sorted(os.environ.keys() - KNOWN_NAMES):
        meant = difflib.get_close_matches(name, KNOWN_NAMES, n=1, cutoff=0.85)
        if meant and name.startswith("DURAK_"):
            logger.warning("%s is not a setting. Did you mean %s?", name, meant[0])
    if "apple" in settings.DURAK_OIDC_PROVIDERS and not settings.DURAK_APPLE_KEY_FILE:
        logger.warning("DURAK_APPLE_KEY_FILE is not set, so Apple's grants cannot be revoked.")
    if _is_public() and not settings.DURAK_RATE_LIMITS:
        logger.warning("DURAK_RATE_LIMITS is off on a public server.")


def _require_durability() -> None:
    """A commit that a crash takes back may have shown cards that are then in play again."""
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        # Each connection turns the second on for itself, but a pooler may not keep that.
        cursor.execute("""
            SELECT name FROM pg_settings
            WHERE name IN ('fsync', 'synchronous_commit') AND reset_val = 'off'
        """)
        for [name] in cursor.fetchall():
            fault = f"The PostgreSQL of DATABASE_URL has {name} off, so a crash can lose moves."
            if _is_public():
                raise ImproperlyConfigured(f"{fault} Turn it on.")
            logger.warning(fault)  # as a throwaway one for tests often has


def _is_public() -> bool:
    return settings.DURAK_PUBLIC_URL.startswith("https:")
