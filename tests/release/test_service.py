import shutil
from importlib import import_module

from channels.routing import URLRouter
from django.urls import re_path
from prometheus_client import REGISTRY

from config import asgi
from tests.release import service
from tests.release.kept import FIRST, each_release, kept
from tests.support.processes import ROOT


def released(part, release=FIRST):
    return kept(release, "service.yaml")[part]


def variables(release=FIRST):
    return [name for name in released("settings", release) if name.startswith("$")]


def unserved(release=FIRST):
    return [route for route in released("routes", release) if not service.is_served(route)]


@each_release
def test_its_settings_are_still_read(release):
    assert service.missing(variables(release), service.settings()) == []


def test_a_setting_that_is_renamed_is_named(tmp_path):
    shutil.copytree(ROOT / "config", tmp_path / "config", ignore=shutil.ignore_patterns("*.pyc"))
    for file in tmp_path.rglob("*.py"):
        file.write_text(file.read_text().replace("DURAK_BOT_DELAY_MS", "DURAK_BOT_PAUSE_MS"))
    found = service.missing(variables(), service.settings(tmp_path))
    assert found == ["$DURAK_BOT_DELAY_MS"]


@each_release
def test_its_routes_are_still_served(release, db):
    assert unserved(release) == []


def test_a_page_probe_or_socket_that_goes_is_named(db, settings, monkeypatch):
    pages = import_module(settings.ROOT_URLCONF).urlpatterns
    others = [page for page in pages if str(page.pattern) != "docs"]
    settings.ROOT_URLCONF = type("Urls", (), {"urlpatterns": others})
    settings.MIDDLEWARE = []

    async def refuse(scope, receive, send):
        await send({"type": "websocket.close"})

    monkeypatch.setattr(asgi, "application", URLRouter([re_path("", refuse)]))
    assert unserved() == ["/docs", "/healthz", "/readyz", f"/ws/v1/rooms/{service.AN_ID}"]


@each_release
def test_its_metrics_are_still_told(release, db):
    assert service.missing(released("metrics", release), service.metrics()) == []


def test_a_metric_that_goes_is_named(db, monkeypatch):
    others = [family for family in REGISTRY.collect() if family.name != "durak_sockets"]
    monkeypatch.setattr(REGISTRY, "collect", lambda: others)
    assert service.missing(released("metrics"), service.metrics()) == ["durak_sockets gauge"]


@each_release
def test_its_migrations_are_untouched(release):
    assert service.migration_breaks(released("migrations", release)) == []


def test_a_migration_that_is_edited_or_removed_is_named(tmp_path, monkeypatch):
    migration, edited = import_module("games.core.migrations.0001_initial"), tmp_path / "edited.py"
    edited.write_bytes((ROOT / migration.__file__).read_bytes() + b"\n")
    monkeypatch.setattr(migration, "__file__", str(edited))
    with_one_more = released("migrations") | {"games.0000_removed": "0" * 64}
    assert service.migration_breaks(with_one_more) == [
        "migration games.0001_initial: has been edited",
        "migration games.0000_removed: is gone",
    ]
