import asyncio
import json
import logging
import re
import threading
from io import StringIO
from logging.config import DictConfigurator

import pytest

from config.runtime.logs import JsonLines, log_what_python_would_print
from games.core.realtime.queue import app


@pytest.fixture
def lines():
    handler = logging.StreamHandler(stream := StringIO())
    handler.setFormatter(JsonLines())
    logging.getLogger().addHandler(handler)
    yield lambda: [json.loads(line) for line in stream.getvalue().splitlines()]
    logging.getLogger().removeHandler(handler)


def test_a_well_formed_request_id_is_kept(client):
    response = client.get("/nowhere", headers={"X-Request-ID": "app-1234_ABCD"})
    assert response["X-Request-ID"] == "app-1234_ABCD"


@pytest.mark.parametrize(
    "offered", ["", "short", "x" * 65, 'a", "level": "x', "12345678\n", "é" * 9]
)
def test_any_other_is_replaced(client, offered):
    response = client.get("/nowhere", headers={"X-Request-ID": offered})
    assert re.fullmatch("[0-9a-f]{16}", response["X-Request-ID"])


def test_a_page_that_fails_is_logged_without_its_path_or_the_errors_text(
    client, lines, monkeypatch
):
    def fail(self, request):
        raise KeyError(request.path)

    monkeypatch.setattr("django.middleware.common.CommonMiddleware.process_request", fail)
    client.raise_request_exception = False
    code = "1234" * 4
    response = client.get(f"/i/{code}")

    failure, summary = lines()
    assert failure["request_id"] == summary["request_id"] == response["X-Request-ID"]
    assert "in fail\n" in failure["exception"]
    assert failure["exception"].endswith("KeyError\n")
    assert summary["status"] == 500
    assert code not in str(lines())


@pytest.fixture(params=["plain", "json"])
def log(request, settings):
    """As the settings would write it."""
    formatter = dict(settings.LOGGING["formatters"][request.param])
    handler = logging.StreamHandler(stream := StringIO())
    handler.setFormatter(DictConfigurator({}).configure_formatter(formatter))
    logging.getLogger().addHandler(handler)
    yield stream.getvalue
    logging.getLogger().removeHandler(handler)


HAND = "QS 7H"


def fail(hand):
    try:
        return {}[hand]
    except KeyError:
        raise ValueError(hand)  # noqa: B904


def test_a_task_that_fails_is_logged_without_the_errors_text(db, log):
    app.task(name="fail", shared=False)(fail).apply([HAND])
    del app.tasks["fail"]
    assert all(told in log() for told in ("Task fail failed", "KeyError", "ValueError", "in fail"))
    assert HAND not in log()


def test_so_is_a_callback_of_the_event_loop(log):
    async def main():
        asyncio.get_running_loop().call_soon(fail, HAND)
        await asyncio.sleep(0)

    asyncio.run(main())
    assert "ValueError" in log() and HAND not in log()


def test_so_is_a_thread(log, monkeypatch, capsys):
    monkeypatch.setattr("threading.excepthook", threading.__excepthook__)
    monkeypatch.setattr("logging.captureWarnings", lambda capture: None)
    log_what_python_would_print()
    thread = threading.Thread(target=fail, args=[HAND])
    thread.start()
    thread.join()
    assert "ValueError" in log() and HAND not in log() + capsys.readouterr().err


def test_the_text_of_a_connection_error_is_kept(log):
    logging.getLogger("games").error("Failed", exc_info=ConnectionError("port 6379 refused"))
    assert "ConnectionError: port 6379 refused" in log()


def test_in_debug_mode_any_text_is(log, settings):
    settings.DEBUG = True
    logging.getLogger("games").error("Failed", exc_info=ValueError(HAND))
    assert f"ValueError: {HAND}" in log()
