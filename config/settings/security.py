"""Keys, and whom to believe."""

import re

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import key, switch, words

DEBUG = switch("DURAK_DEBUG", default=False)
SECRET_KEY = key("DURAK_SECRET_KEY", "secret.key")
DURAK_SIGNING_KEY = key("DURAK_SIGNING_KEY", "signing.key").lower()
if not re.fullmatch("[0-9a-f]{64}", DURAK_SIGNING_KEY):
    raise ImproperlyConfigured("DURAK_SIGNING_KEY must be 32 bytes, written as 64 hex digits.")

# Links are built from DURAK_PUBLIC_URL, never from the Host header.
ALLOWED_HOSTS = words("DURAK_ALLOWED_HOSTS") or ["*"]
DURAK_TRUSTED_PROXIES = words("DURAK_TRUSTED_PROXIES")
