import shutil
from importlib import import_module

import pytest
from celery import Celery, current_app
from channels.routing import URLRouter
from django.urls import re_path
from prometheus_client import REGISTRY

from config import asgi
from tests.release import service
from tests.release.kept import FIRST, each_release, kept
from tests.support.api import some_move, start_match
from tests.support.processes import ROOT, wait_until


def released(part, release=FIRST):
    return kept(release, "service.yaml")[part]


def unserved(release=FIRST):
    return [route for route in released("routes", release) if not service.is_served(route)]


@each_release
def test_its_settings_are_still_read(release):
    assert service.missing(released("settings", release), service.settings()) == []


def test_a_setting_that_is_renamed_is_named(tmp_path):
    shutil.copytree(ROOT / "config", tmp_path / "config", ignore=shutil.ignore_patterns("*.pyc"))
    for file in tmp_path.rglob("*.py"):
        file.write_text(file.read_text().replace("DURAK_BOT_DELAY_MS", "DURAK_BOT_PAUSE_MS"))
    found = service.missing(released("settings"), service.settings(tmp_path))
    assert found == ["$DURAK_BOT_DELAY_MS", "settings.DURAK_BOT_DELAY_MS"]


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


@pytest.fixture
def queue_of(monkeypatch, django_capture_on_commit_callbacks, vera):
    """Has the server queue bots' moves and an analysis, and tells where a task was sent."""
    sent = {}
    monkeypatch.setattr(Celery, "send_task", lambda _, task, *a, **k: sent.update({task: k}))
    with django_capture_on_commit_callbacks(execute=True):
        for level in ("easy", "expert"):
            view = vera.view(start_match(vera, mode="computer", bots=[level])["match_id"])
            while some_move(view):
                view = vera.move(view)
        vera.resign(view["id"])
        vera.get(f"/matches/{view['id']}/analysis?hand=1")
    wait_until(lambda: sent.keys() >= {"act", "search", "analyse"})
    return lambda task: current_app.amqp.router.route(sent.get(task, {}), task)["queue"].name


def off_the_default_queue(queue_of):
    return {task: queue_of(task) for task in current_app.tasks if queue_of(task) != "default"}


def test_a_worker_for_one_queue_gets_the_tasks_that_it_got(queue_of):
    assert off_the_default_queue(queue_of) == {"analyse": "search", "search": "search"}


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
