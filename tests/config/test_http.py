import re
import socket
import stat
from contextlib import ExitStack

import yaml

from config.runtime.http import PAGES
from tests.support.contract import openapi
from tests.support.lean import LEAN
from tests.support.processes import Installation


def test_the_served_schema_is_the_committed_one(node):
    assert yaml.safe_load(node.http.get("/api/v1/schema").text) == openapi()


def test_the_docs_page_loads_nothing_from_elsewhere(node):
    assets = re.findall(r'(?:src|href)="([^"]+)"', node.http.get("/docs").text)
    assert any(asset.endswith(".js") for asset in assets)
    for asset in assets:
        assert asset.startswith("/static/")
        assert node.http.get(asset).status_code == 200


def test_a_body_is_json_whatever_its_headers_say_and_may_come_in_chunks(node):
    form = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "text/html"}
    made = node.http.post("/api/v1/guests", content=iter([b'{"name":', b'"Vera"}']), headers=form)
    assert made.json()["player"]["name"] == "Vera"


def test_a_charset_that_is_no_text_encoding_is_ignored(node):
    odd = {"Content-Type": "application/json; charset=hex"}
    assert node.guest().call("GET", "/rooms?cursor=", headers=odd).status == 200


def test_a_large_body_is_refused_however_it_is_sent(node):
    for content in (b" " * 20_000, iter([b" " * 10_000] * 2)):
        assert node.http.post("/api/v1/guests", content=content).json()["code"] == "too_large"


def test_only_the_owner_can_read_the_data_folder(tmp_path):
    with Installation(tmp_path, LEAN) as installation:
        installation.serve().guest()
        data = tmp_path / "data"
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in (data, *data.iterdir())}
    assert {"durak.sqlite3", "durak.sqlite3-wal", "secret.key", "signing.key"} <= modes.keys()
    assert not any(mode & 0o077 for mode in modes.values()), modes


def test_peers_that_do_not_read_a_large_file_hold_no_thread(node):
    path = "/static/drf_spectacular_sidecar/redoc/bundles/redoc.standalone.js.map"
    whole = node.http.get(path)
    assert len(whole.content) == int(whole.headers["Content-Length"]) > 3_000_000
    with ExitStack() as peers:
        for _ in range(PAGES.places + 1):
            peer = peers.enter_context(socket.socket())
            peer.settimeout(30)
            peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            peer.connect(("127.0.0.1", node.port))
            peer.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode() * 2)
            assert peer.recv(12) == b"HTTP/1.1 200"
        assert node.guest().get("/rooms")["results"] == []
