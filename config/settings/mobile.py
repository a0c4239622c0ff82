"""What apps need: languages, passwords, CORS, links and push."""

import json
import re
from importlib.util import find_spec
from pathlib import Path

from corsheaders.defaults import default_headers
from django.core.exceptions import ImproperlyConfigured

import api_schema
from config.settings.environment import text, words

_VERSION = r"[0-9]+(\.[0-9]+){0,2}"
_ORIGIN = r"[a-z][a-z0-9+.-]*://[^/?#]+"
_LINK = r"(https?://|mailto:)\S+"


def _each(name: str, pattern: str, example: str) -> list[str]:
    if not all(re.fullmatch(pattern, word) for word in words(name)):
        raise ImproperlyConfigured(f"{name} must be a list of values like {example}.")
    return words(name)


def _one(name: str, pattern: str, example: str) -> str | None:
    if text(name) and not re.fullmatch(pattern, text(name)):
        raise ImproperlyConfigured(f"{name} must look like {example}.")
    return text(name) or None


def _service_account(name: str) -> str:
    if not (path := text(name)):
        return ""
    if not find_spec("firebase_admin"):
        raise ImproperlyConfigured(
            f"{name} is set, but firebase-admin is missing: install durak-server[push]."
        )
    try:
        account = json.loads(Path(path).read_bytes())
    except (OSError, ValueError) as error:
        raise ImproperlyConfigured(f"{name}: cannot read {path}: {error}") from error
    match account:
        case {"type": "service_account", "project_id": str(), "private_key": str()}:
            return path
    raise ImproperlyConfigured(f"{name}: {path} is not the key file of a service account.")


LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский"), ("uk", "Українська")]
LOCALE_PATHS = [Path(api_schema.__file__).with_name("locale")]

PASSWORD_HASHERS = ["accounts.hashers.Argon2"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

CORS_ALLOWED_ORIGINS = _each("DURAK_CORS_ORIGINS", _ORIGIN, "https://app.example.org")
CORS_ALLOW_HEADERS = (*default_headers, "idempotency-key")
CORS_EXPOSE_HEADERS = ("Retry-After",)
CORS_URLS_REGEX = r"^/api/"

DURAK_MIN_IOS_VERSION = _one("DURAK_MIN_IOS_VERSION", _VERSION, "1.4.0")
DURAK_MIN_ANDROID_VERSION = _one("DURAK_MIN_ANDROID_VERSION", _VERSION, "1.4.0")
DURAK_TERMS_URL = _one("DURAK_TERMS_URL", _LINK, "https://example.org/terms")
DURAK_PRIVACY_URL = _one("DURAK_PRIVACY_URL", _LINK, "https://example.org/privacy")
DURAK_SUPPORT_URL = _one("DURAK_SUPPORT_URL", _LINK, "https://example.org/help")

DURAK_APPLE_APP_IDS = _each(
    "DURAK_APPLE_APP_IDS", r"[A-Z0-9]{10}\.[\w.-]+", "ABCDE12345.org.example.durak"
)
DURAK_ANDROID_PACKAGE = _one("DURAK_ANDROID_PACKAGE", r"\w+(\.\w+)+", "org.example.durak")
DURAK_ANDROID_FINGERPRINTS = _each(
    "DURAK_ANDROID_FINGERPRINTS", "(?i)[0-9A-F]{2}(:[0-9A-F]{2}){31}", "14:6D:E9:… (32 bytes)"
)
if bool(DURAK_ANDROID_PACKAGE) != bool(DURAK_ANDROID_FINGERPRINTS):
    raise ImproperlyConfigured("Set DURAK_ANDROID_PACKAGE and DURAK_ANDROID_FINGERPRINTS together.")

DURAK_FCM_CREDENTIALS = _service_account("DURAK_FCM_CREDENTIALS")
