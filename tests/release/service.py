"""The names by which operators and their tools know the service, and what has become of them."""

import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from django.apps import apps
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.core.management import get_commands, load_command_class
from django.db.migrations.loader import MigrationLoader
from django.test import Client
from django.urls import get_resolver, is_valid_path
from prometheus_client import REGISTRY
from prometheus_client.registry import Collector

from tests.release.kept import PACKAGES
from tests.support.processes import ROOT

AN_ID = "00000000-0000-4000-8000-000000000000"
A_WORD = "0123456789012345"
# What the URL patterns of pages do not show.
OTHER_ROUTES = ("/healthz", "/readyz", "/admin/", "/api/v1/schema", f"/ws/v1/rooms/{AN_ID}")

_READ_SETTINGS = """
import json, os
read, get = set(), type(os.environ).__getitem__
type(os.environ).__getitem__ = lambda environ, name: read.add(name) or get(environ, name)
import config.settings
print(json.dumps(sorted(read)))
"""


def settings(source=ROOT):
    """The variables that `config.settings` reads."""
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    printed = subprocess.check_output([sys.executable, "-c", _READ_SETTINGS], cwd=source, env=env)
    ours = re.compile(r"DURAK_\w+|DATABASE_URL|REDIS_URL|PORT").fullmatch
    return [f"${name}" for name in json.loads(printed) if ours(name)]


def routes():
    """An example of each address that the OpenAPI file does not have."""
    found = extract_views_from_urlpatterns(get_resolver().url_patterns)
    patterns = [simplify_regex(pattern).replace("\\", "") for _, pattern, *_ in found]
    pages = [each for each in patterns if not each.startswith(("/api/v1/", "/admin/", "/<"))]
    examples = [re.sub("<.*?>", A_WORD, re.sub("<(uu)?id:.*?>", AN_ID, page)) for page in pages]
    return sorted({*examples, *OTHER_ROUTES})


def is_served(route):
    if route.startswith("/ws/"):
        return _accepts_socket(route)
    return bool(is_valid_path(route)) or Client().get(route).status_code != 404


@async_to_sync
async def _accepts_socket(path):
    scope = {"type": "websocket", "path": path, "headers": [], "client": ("127.0.0.1", 1)}
    socket = ApplicationCommunicator(import_module("config.asgi").application, scope)
    await socket.send_input({"type": "websocket.connect"})
    answer = await socket.receive_output(timeout=60)
    await socket.send_input({"type": "websocket.disconnect", "code": 1000})
    await socket.wait(timeout=60)
    return answer["type"] == "websocket.accept"


def metrics():
    """Those that a web node counts, and those that its collectors read from the database."""
    import_module("config.asgi")
    load_command_class(get_commands()["serve"], "serve")
    ours = [cls for cls in Collector.__subclasses__() if cls.__module__.split(".")[0] in PACKAGES]
    with ThreadPoolExecutor(1) as scrape:  # a collector closes its thread's connection
        read = scrape.submit(lambda: [each for cls in ours for each in cls().collect()]).result()
    families = [*REGISTRY.collect(), *read]
    return sorted({f"{each.name} {each.type}" for each in families if "durak_" in each.name})


def migrations():
    """The SHA-256 of each of the project's migration files."""
    ours = {app.label for app in apps.get_app_configs() if app.name.split(".")[0] in PACKAGES}
    return {
        f"{label}.{name}": _digest(Path(sys.modules[migration.__module__].__file__))
        for (label, name), migration in sorted(MigrationLoader(None).disk_migrations.items())
        if label in ours
    }


def migration_breaks(released):
    today = migrations()
    return [
        f"migration {name}: {'has been edited' if name in today else 'is gone'}"
        for name, digest in released.items()
        if today.get(name) != digest
    ]


def _digest(file):
    return hashlib.sha256(file.read_bytes()).hexdigest()


def missing(released, today):
    return [name for name in released if name not in today]
