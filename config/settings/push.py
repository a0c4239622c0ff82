"""Push notifications, through Firebase."""

import json
from importlib.util import find_spec
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import text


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


DURAK_FCM_CREDENTIALS = _service_account("DURAK_FCM_CREDENTIALS")
