import json
import logging
import re
from io import StringIO

import pytest

from config.runtime.logs import JsonLines
from games.realtime.queue import app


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


def test_a_task_that_fails_is_logged_without_the_errors_text(db, lines):
    @app.task(name="fail", shared=False)
    def fail(card):
        raise ValueError(card)

    fail.apply(["QS"])
    del app.tasks["fail"]

    [line] = lines()
    assert line["message"] == "Task fail failed"
    assert "QS" not in str(line)


def test_the_text_of_a_connection_error_is_kept(lines):
    logging.getLogger("games").error("Failed", exc_info=ConnectionError("port 6379 refused"))
    assert lines()[0]["exception"].endswith("ConnectionError: port 6379 refused\n")
