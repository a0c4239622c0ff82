"""A SQLite file that cannot grow, brought about by a limit on the size of files."""

import resource
import subprocess
import sys

import psutil
import pytest

from tests.support.lean import LeanInstallation
from tests.support.processes import ROOT, Installation, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")


def test_a_server_is_not_ready_until_there_is_room_again(tmp_path):
    with LeanInstallation(tmp_path) as installation:
        node = installation.serve()
        vera, server = node.guest(), psutil.Process(node.child.pid)
        server.rlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        assert vera.call("POST", "/rooms", {"mode": "online"}).problem == (503, "unavailable")
        assert (node.is_ready(), node.http.get("/healthz").is_success) == (False, True)
        server.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        wait_until(node.is_ready)
        vera.open_room()


@pytest.mark.parametrize("room_for", [0, 100_000])
def test_starting_is_refused_in_one_line(tmp_path, room_for):
    installation = Installation(tmp_path)
    done = subprocess.run(
        [*installation.command, "serve", "--port", "0"],
        cwd=ROOT,
        env=installation.env | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
        timeout=120,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room_for, room_for)),
    )
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
    assert "DURAK_DATA_DIR" in done.stderr and "migrate" not in done.stderr
