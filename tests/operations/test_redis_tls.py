"""`rediss://`, through each client of a real Redis that speaks only TLS."""

import json
import subprocess

import pytest
import redis

from tests.support.processes import Installation, Process, free_port, is_listening, needs_postgresql

pytestmark = needs_postgresql

PASSWORD = "p@ss word"

# Prints the clients that got through.
EACH_CLIENT = """
import asyncio, json
from channels.layers import get_channel_layer
from django.conf import settings
from accounts import limits
from games.core.realtime.layers import background_redis
from games.core.realtime.queue import app

def tasks():
    with app.connection_for_write() as connection:
        return connection.ensure_connection(max_retries=0)

def channel_layer():
    asyncio.run(get_channel_layer().group_send("room", {}))
    return True

def batchers():
    return background_redis(settings.REDIS_URL).ping()

def rate_limits():
    for _ in range(3):
        limits.spend("hints", "Vera")
    return limits._limiter().get_window_stats(limits.RATES["hints"], "hints", "Vera").remaining < 60

def works(client):
    try:
        return client()
    except Exception as error:
        assert "certificate verify failed" in f"{error!r} {error.__context__}", error

print(json.dumps([c.__name__ for c in (tasks, channel_layer, batchers, rate_limits) if works(c)]))
"""


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    """Its Redis has a certificate for `localhost`, from a private authority."""
    folder, port = tmp_path_factory.mktemp("tls"), free_port()
    new = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days 2"
    for rest in (
        "-subj /CN=authority -keyout ca.key -out ca.pem -addext keyUsage=keyCertSign",
        "-subj /CN=redis -keyout redis.key -out redis.pem -CA ca.pem -CAkey ca.key"
        " -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:false",
    ):
        subprocess.run(f"{new} {rest}".split(), cwd=folder, check=True, capture_output=True)
    command = (
        f"redis-server --bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no"
        " --tls-cert-file redis.pem --tls-key-file redis.key --requirepass"
    )
    keys = {"DURAK_SECRET_KEY": "ab" * 32, "DURAK_SIGNING_KEY": "cd" * 32}
    database = f"sqlite:///{folder}/unused.sqlite3"
    with Installation(
        folder, DATABASE_URL=database, DURAK_RATE_LIMITS="on", **keys
    ) as installation:
        server = Process([*command.split(), PASSWORD, "--save", ""], log=folder / "log", cwd=folder)
        installation.keep(server).wait_for(lambda: is_listening(port))
        installation.port = port
        yield installation


def try_each_client(installation, host, query):
    """The clients that worked, how often Redis was sent a password, and the log."""
    authority = installation.folder / "ca.pem"
    url = f"rediss://:p%40ss%20word@{host}:{installation.port}/0?{query.format(ca=authority)}"
    with redis.Redis(
        "localhost", installation.port, password=PASSWORD, ssl=True, ssl_ca_certs=authority
    ) as watcher:
        watcher.config_resetstat()
        done = installation.run("shell", "--no-imports", "--command", EACH_CLIENT, REDIS_URL=url)
        stats = watcher.info("commandstats")
    sign_ins = sum(stats.get(f"cmdstat_{name}", {}).get("calls", 0) for name in ("auth", "hello"))
    return json.loads(done.stdout), sign_ins, done.stderr


@pytest.mark.parametrize(
    ("host", "query"),
    [
        ("localhost", "ssl_ca_certs={ca}"),
        ("localhost", "ssl_cert_reqs=CERT_REQUIRED&ssl_ca_certs={ca}"),
        ("127.0.0.1", "ssl_check_hostname=0&ssl_ca_certs={ca}"),
        ("127.0.0.1", "ssl_cert_reqs=CERT_NONE"),
    ],
)
def test_one_url_works_in_every_client(installation, host, query):
    working, sign_ins, log = try_each_client(installation, host, query)
    assert working == ["tasks", "channel_layer", "batchers", "rate_limits"]
    assert sign_ins >= 4
    assert "Rate limits" not in log


@pytest.mark.parametrize(
    ("host", "query"),
    [("localhost", ""), ("127.0.0.1", "ssl_ca_certs={ca}")],
    ids=["unknown authority", "another name"],
)
def test_no_password_reaches_an_untrusted_redis(installation, host, query):
    working, sign_ins, log = try_each_client(installation, host, query)
    assert (working, sign_ins) == ([], 0)
    assert log.count("Rate limits are counted in this process") == 1
    assert "ss word" not in log and "ss%20word" not in log
