"""The PostgreSQL backend of web nodes and workers: pooled, and with a deadline on every wait.

Commands keep Django's own, since a migration or an import may rightly take long.
"""

from django.db import connections

REPLY_SECONDS = 4  # for a database that is frozen, whose kernel still answers keepalives
LOCK_SECONDS = 2
IDLE_IN_TRANSACTION_SECONDS = 10  # then PostgreSQL takes a frozen process's locks back

_POOL = {
    "min_size": 1,
    "max_size": 1000,  # the lanes' threads are what bounds it
    "timeout": 2,
    "max_idle": 10,
    "reconnect_timeout": 0,  # no backing off: whoever needs a connection next tries again
}


def bound_waits() -> None:
    """For this thread, and those that have yet to use the database."""
    database = connections.settings["default"]
    if database["ENGINE"] == "django.db.backends.postgresql":
        from config.storage.bounded.base import Connection

        pool = {**_POOL, "connection_class": Connection}
        connections.settings["default"] = database | {
            "ENGINE": __name__,
            "CONN_MAX_AGE": 0,
            "CONN_HEALTH_CHECKS": False,
            "OPTIONS": database["OPTIONS"] | {"pool": pool},
        }
        connections["default"].close()
        del connections["default"]
