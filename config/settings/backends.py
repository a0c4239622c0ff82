"""The database, the channel layer and Celery: in one process, or on PostgreSQL and Redis."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import data_file, env, text

_ENGINE_OPTIONS: dict[str, dict[str, Any]] = {
    "django.db.backends.postgresql": {"connect_timeout": 3, "tcp_user_timeout": 10_000},
    "django.db.backends.sqlite3": {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # FULL, or a power cut could lose moves that were acknowledged.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    },
}


def _database() -> dict[str, Any]:
    database: dict[str, Any]
    if url := text("DATABASE_URL"):
        database = env.db_url_config(url)
    else:
        database = {"ENGINE": "django.db.backends.sqlite3", "NAME": data_file("durak.sqlite3")}
    if database.get("ENGINE") not in _ENGINE_OPTIONS:
        raise ImproperlyConfigured("DATABASE_URL must begin with postgres:// or sqlite://.")
    return database | {
        "OPTIONS": _ENGINE_OPTIONS[database["ENGINE"]] | database.get("OPTIONS", {}),
        # Every query runs on a thread of a fixed pool, so each can keep its connection.
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
    }


DATABASES = {"default": _database()}
REDIS_URL = text("REDIS_URL")

CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
CHANNEL_LAYERS: dict[str, dict[str, Any]]
if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {"BACKEND": "games.layers.RedisLayer", "CONFIG": {"url": REDIS_URL}}
    }
    CELERY_BROKER_TRANSPORT_OPTIONS = {"max_retries": 0, "socket_connect_timeout": 2}
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "games.layers.LocalLayer"}}
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.01}

CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_DEFAULT_QUEUE = "default"
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False  # the sweep is the retry
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 0  # or tasks that are only waiting would hold up the rest
CELERY_WORKER_TIMER_PRECISION = 0.02  # or a short countdown waits behind a long one
