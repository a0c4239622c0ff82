"""The database, the channel layer and Celery: in one process, or on PostgreSQL and Redis."""

from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from environ import Env

from config.settings.environment import (
    DATA_DIR,
    SQLITE_FILE,
    data_file,
    malformed,
    switch,
    text,
    url,
)
from config.settings.redis import own_redis_url, own_redis_urls, redis_url

_ENGINE_OPTIONS: dict[str, dict[str, Any]] = {
    "django.db.backends.postgresql": {
        "connect_timeout": 3,
        # A host that has died is given up in 10 s, whether we are sending or awaiting its reply.
        "tcp_user_timeout": 10_000,
        "keepalives_idle": 4,
        "keepalives_interval": 2,
        "keepalives_count": 3,
    },
    "django.db.backends.sqlite3": {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # Or a power cut could lose moves that were acknowledged. On macOS a plain fsync leaves
        # them in the drive's cache.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
    },
}


def _make_private(file: Path) -> None:
    """It will hold live hands' secrets. SQLite gives its journals the same permissions."""
    try:
        if file.parent.resolve() == DATA_DIR:  # which a first start has yet to make
            data_file(file.name)
        elif not file.exists():
            file.touch(mode=0o600)
    except OSError as error:
        raise ImproperlyConfigured(f"DATABASE_URL: cannot make {file}: {error}") from error


def _database() -> dict[str, Any]:
    like = "postgres://USER:PASSWORD@HOST:5432/DATABASE or sqlite:////PATH/TO/FILE"
    database: dict[str, Any]
    schemes = ("postgres", "postgresql", "psql", "pgsql", "sqlite")
    if given := url("DATABASE_URL", *schemes, like=like, many_hosts=True):
        if given.path.strip("/") in ("", ":memory:"):
            raise malformed("DATABASE_URL", like=like)
        database = Env.db_url_config(text("DATABASE_URL"))
        # In a list of hosts, django-environ leaves the brackets on IPv6 addresses.
        database["HOST"] = ",".join(host.strip("[]") for host in database["HOST"].split(","))
        if given.scheme == "sqlite":
            _make_private(Path(database["NAME"]))
    elif redis_url():
        raise ImproperlyConfigured(
            "DATABASE_URL is required with REDIS_URL, so that all processes share one database."
        )
    else:
        database = {"ENGINE": "django.db.backends.sqlite3", "NAME": data_file(SQLITE_FILE)}
    return database | {
        "OPTIONS": _ENGINE_OPTIONS[database["ENGINE"]] | database.get("OPTIONS", {}),
        # On SQLite each thread keeps its connection. For PostgreSQL, see config.storage.bounded.
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
        "DISABLE_SERVER_SIDE_CURSORS": True,  # a pooler may send each fetch to another session
    }


DATABASES = {"default": _database()}
DURAK_PREPARED_STATEMENTS = switch("DURAK_PREPARED_STATEMENTS", default=True)
REDIS_URL = redis_url()
DURAK_TASKS_REDIS_URL = own_redis_url("DURAK_TASKS_REDIS_URL")
DURAK_LIMITS_REDIS_URL = own_redis_url("DURAK_LIMITS_REDIS_URL")
_UPDATES_REDIS_URLS = own_redis_urls("DURAK_UPDATES_REDIS_URLS")

CELERY_BROKER_URL = DURAK_TASKS_REDIS_URL or "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
CHANNEL_LAYERS: dict[str, dict[str, Any]]
if REDIS_URL:
    CHANNEL_LAYERS = {
        f"updates {number}" if number else "default": {
            "BACKEND": "games.core.realtime.layers.RedisLayer",
            "CONFIG": {"url": each},
        }
        for number, each in enumerate(_UPDATES_REDIS_URLS)
    }
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "ack_emulation": False,  # no task needs redelivering: the sweep finds its work again
        "max_retries": 0,
        "socket_connect_timeout": 2,
        "socket_timeout": 4,  # a Redis that vanishes without a word is given up on
        "socket_keepalive": True,
        "health_check_interval": 3,  # as is a connection on which a worker hears nothing
    }
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "games.core.realtime.layers.LocalLayer"}}
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.01}

CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_DEFAULT_QUEUE = "default"
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False  # the sweep is the retry
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 0  # or tasks that are only waiting would hold up the rest
CELERY_WORKER_TIMER_PRECISION = 0.25  # for the countdowns that a stopping process leaves
