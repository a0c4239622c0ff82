"""Running deploy/ without Docker: its own commands, SQL and Caddyfile, on loopback."""

import json
import os
import re
import secrets
import ssl
import subprocess
from contextlib import suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import yaml

from tests.support.api import App, http_transport
from tests.support.processes import ROOT, Process, free_port, is_listening
from tests.support.sockets import Socket

DEPLOY = ROOT / "deploy"


def example_environment():
    return dict(re.findall(r"^(\w+)=(.*)$", (DEPLOY / "example.env").read_text(), re.MULTILINE))


def services(variables):
    """The compose file's services, with `${NAME:?}` and `${NAME:-default}` filled in."""

    def value(found):
        name, kind, default = found.groups()
        return variables[name] if kind == "?" else variables.get(name, default)

    text = re.sub(r"\$\{(\w+):([?-])(.*?)\}", value, (DEPLOY / "compose.yaml").read_text())
    return yaml.safe_load(text.replace("$$", "$"))["services"]


class Stack:
    """The compose file, with each service's name and port swapped for a loopback address."""

    def __init__(self, installation, postgresql):
        self.installation, self.postgresql = installation, postgresql
        self.ports = {name: free_port() for name in ("redis", "web", "proxy")}
        self.url = f"https://localhost:{self.ports['proxy']}"
        example = example_environment().items()
        self.variables = {name: value or secrets.token_hex(32) for name, value in example}
        self.variables["DURAK_PUBLIC_URL"] = f"{self.url}/"  # as a browser's address bar copies it
        self.services = services(self.variables)
        self.metrics_ports = {}
        self.swaps = {
            "postgres:5432": f"127.0.0.1:{urlsplit(postgresql.url).port}",
            "redis:6379": f"127.0.0.1:{self.ports['redis']}",
            "172.29.0.2": "127.0.0.1",
            "0.0.0.0": "127.0.0.1",
            "/grants.sql": str(DEPLOY / "grants.sql"),
        }

    def command(self, name):
        words = [self._local(word) for word in self.services[name]["command"]]
        return [*self.installation.command, *words[1:]] if words[0] == "durak" else words

    def environment(self, name):
        given = self.services[name].get("environment", {})
        return {variable: self._local(value) for variable, value in given.items()}

    def run(self, name):
        env = self.installation.env | self.environment(name)
        subprocess.run(self.command(name), env=env, cwd=ROOT, check=True)

    def make_roles(self):
        command = ["psql", "--file", DEPLOY / "roles.sql", self.postgresql.url]
        subprocess.run(command, env=os.environ | self.environment("postgres"), check=True)

    def start_redis(self):
        where = ["--bind", "127.0.0.1", "--port", str(self.ports["redis"])]
        redis = self._keep("redis", [*self.command("redis"), *where], cwd=self.installation.folder)
        return redis.wait_for(lambda: is_listening(self.ports["redis"]))

    def start(self, name):
        self.metrics_ports[name] = free_port()
        env = self.installation.env | self.environment(name)
        env["DURAK_METRICS_PORT"] = str(self.metrics_ports[name])
        command = [
            str(self.ports["web"]) if word == "8000" else word for word in self.command(name)
        ]
        return self._keep(name, command, env=env)

    def start_proxy(self):
        folder = self.installation.folder / "caddy"
        folder.mkdir()
        homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
        env = {"PATH": os.environ["PATH"], **homes, **self.environment("proxy")}
        (folder / "config.json").write_text(json.dumps(self._proxy_config(folder, env)))
        proxy = self._keep("proxy", ["caddy", "run", "--config", folder / "config.json"], env=env)
        root = folder / "caddy/pki/authorities/local/root.crt"
        proxy.wait_for(lambda: root.exists() and is_listening(self.ports["proxy"]))
        self.tls = ssl.create_default_context(cafile=root)
        self.http = httpx.Client(base_url=self.url, verify=self.tls, timeout=30, trust_env=False)
        return proxy.wait_for(self.is_ready)

    def is_ready(self):
        with suppress(httpx.TransportError):
            return self.http.get("/readyz").is_success

    def socket(self, room_id):
        """Straight to the web node."""
        return Socket(SimpleNamespace(port=self.ports["web"]), room_id)

    def app(self, token=None):
        return App(http_transport(self.http), token)

    def guest(self, name=None):
        return self.app().as_guest(name)

    def _proxy_config(self, folder, env):
        """The real Caddyfile, on loopback and with a certificate from its own authority."""
        self.ports["redirect"] = free_port()
        local = ["local_certs", "skip_install_trust", "default_bind 127.0.0.1"]
        local += [f"http_port {self.ports['redirect']}", f"https_port {self.ports['proxy']}"]
        text = (DEPLOY / "Caddyfile").read_text()
        text = text.replace("admin off", "\n".join(["admin off", *local]))
        text = text.replace("name web", "name 127.0.0.1")
        text = text.replace("port 8000", f"port {self.ports['web']}")
        (folder / "Caddyfile").write_text(text)
        *shell, script = self.services["proxy"]["command"]
        script = script.replace("caddy run", "caddy adapt").replace("/etc/caddy/", "")
        config = json.loads(subprocess.check_output([*shell, script], env=env, cwd=folder))

        apps = config["apps"]
        assert config["admin"]["disabled"]
        assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
        for policy in apps["tls"]["automation"]["policies"]:
            assert policy["issuers"] == [{"module": "internal"}]
        [server] = apps["http"]["servers"].values()
        assert server["listen"] == [f"127.0.0.1:{self.ports['proxy']}"]
        return config

    def _keep(self, name, command, **options):
        log = self.installation.folder / f"{name}.log"
        return self.installation.keep(Process(command, log=log, **options))

    def _local(self, text):
        for theirs, ours in self.swaps.items():
            text = text.replace(theirs, ours)
        return text
