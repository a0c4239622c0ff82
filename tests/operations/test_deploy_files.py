"""What can be told of the image and the compose file without a Docker engine."""

import re
import tomllib

import yaml

from tests.operations.compose import DEPLOY, example_environment, services
from tests.support.processes import ROOT

SERVICES = services({name: f"<{name}>" for name in example_environment()})


def test_the_example_environment_names_all_that_is_required_and_holds_no_secret():
    required = set(re.findall(r"\$\{(\w+):\?", (DEPLOY / "compose.yaml").read_text()))
    assert required == {name for name, value in example_environment().items() if not value}


def test_only_the_proxy_is_published_and_only_it_is_believed():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["proxy"]
    address = SERVICES["proxy"]["networks"]["default"]["ipv4_address"]
    assert SERVICES["web"]["environment"]["DURAK_TRUSTED_PROXIES"] == address


def test_the_proxy_alone_has_ipv6_so_it_sees_players_addresses_and_is_known_by_its_own():
    networks = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["networks"]
    with_ipv6 = [
        name
        for name, service in SERVICES.items()
        if any(networks[each].get("enable_ipv6") for each in service.get("networks", ["default"]))
    ]
    assert with_ipv6 == ["proxy"]


def test_nothing_that_keeps_running_is_given_the_owners_password():
    holders = [name for name, service in SERVICES.items() if "<OWNER_PASSWORD>" in str(service)]
    assert holders == ["postgres", "migrate", "grants"]


def test_every_mounted_file_exists():
    mounts = [mount for service in SERVICES.values() for mount in service.get("volumes", [])]
    files = [mount.partition(":")[0] for mount in mounts if mount.startswith("./")]
    assert files
    assert all((DEPLOY / name).is_file() for name in files)


def test_the_image_warms_up_and_runs_as_an_ordinary_user():
    lines = (DEPLOY / "Dockerfile").read_text().splitlines()
    [user] = [line for line in lines if line.startswith("USER ")]
    assert int(user.split()[1].partition(":")[0]) > 0
    assert lines.index(user) < lines.index("RUN durak warm")


def test_the_build_context_holds_every_package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    allowed = re.findall("^!(.+)$", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert {*packages, project["project"]["readme"], "pyproject.toml"} <= set(allowed)
