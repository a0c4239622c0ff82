"""The addresses of Redis, written so that each of its clients reads them the same way."""

import re
from urllib.parse import parse_qsl, urlencode

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import malformed, text, url, words


def redis_url(name: str = "REDIS_URL", value: str = "") -> str:
    like = "redis://:PASSWORD@HOST:6379/0"
    given = url(name, "redis", "rediss", like=like, value=value)
    if not given:
        return ""
    if not (given.hostname and re.fullmatch("/?[0-9]*", given.path)):
        raise malformed(name, like=like)
    options = dict(parse_qsl(given.query))
    if given.scheme == "rediss":
        return given._replace(query=urlencode(options | _verification(name, options))).geturl()
    if any(option.startswith("ssl_") for option in options):
        raise ImproperlyConfigured(f"{name} has ssl_ options, so it must begin with rediss://.")
    return value or text(name)


def own_redis_url(name: str, value: str = "") -> str:
    """For a use that may have a Redis to itself."""
    if text(name) and not text("REDIS_URL"):
        raise ImproperlyConfigured(f"{name} is set, so REDIS_URL must be too.")
    return redis_url(name, value) or redis_url()


def own_redis_urls(name: str) -> list[str]:
    """For a use that may have several. Sorted by host, so that all processes agree."""
    urls = {own_redis_url(name, each) for each in words(name)}
    return sorted(urls, key=lambda each: each.rpartition("@")[2]) or [redis_url()]


def _verification(name: str, options: dict[str, str]) -> dict[str, str]:
    """Kombu verifies nothing unless told to, and redis-py cannot read Celery's `CERT_REQUIRED`."""
    certificate = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if certificate not in ("required", "optional", "none"):
        raise ImproperlyConfigured(f"{name}: ssl_cert_reqs must be required, optional or none.")
    any_name = options.get("ssl_check_hostname", "").lower() in ("false", "f", "no", "n", "0")
    return {
        "ssl_cert_reqs": certificate,
        "ssl_check_hostname": "false" if any_name or certificate == "none" else "true",
    }
