"""REDIS_URL, written so that each of its clients reads it the same way."""

import re
from urllib.parse import parse_qsl, urlencode

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import malformed, text, url


def redis_url() -> str:
    like = "redis://:PASSWORD@HOST:6379/0"
    given = url("REDIS_URL", "redis", "rediss", like=like)
    if not given:
        return ""
    if not (given.hostname and re.fullmatch("/?[0-9]*", given.path)):
        raise malformed("REDIS_URL", like=like)
    options = dict(parse_qsl(given.query))
    if given.scheme == "rediss":
        return given._replace(query=urlencode(options | _verification(options))).geturl()
    if any(name.startswith("ssl_") for name in options):
        raise ImproperlyConfigured("REDIS_URL has ssl_ options, so it must begin with rediss://.")
    return text("REDIS_URL")


def _verification(options: dict[str, str]) -> dict[str, str]:
    """Kombu verifies nothing unless told to, and redis-py cannot read Celery's `CERT_REQUIRED`."""
    certificate = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if certificate not in ("required", "optional", "none"):
        raise ImproperlyConfigured("REDIS_URL: ssl_cert_reqs must be required, optional or none.")
    any_name = options.get("ssl_check_hostname", "").lower() in ("false", "f", "no", "n", "0")
    return {
        "ssl_cert_reqs": certificate,
        "ssl_check_hostname": "false" if any_name or certificate == "none" else "true",
    }
