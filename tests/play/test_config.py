import json
import runpy
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.support.api import App, start_match

FINGERPRINT = ":".join(["a7"] * 32)
APPLE = "/.well-known/apple-app-site-association"
ANDROID = "/.well-known/assetlinks.json"


@pytest.fixture
def configure(monkeypatch, settings):
    """Read the apps' settings afresh, from these variables."""

    def configure(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, str(value))
        for module in ("config.settings.apps", "config.settings.push"):
            for name, value in runpy.run_path(sys.modules[module].__file__).items():
                if name.startswith(("DURAK_", "CORS_")):
                    setattr(settings, name, value)

    return configure


def test_config_needs_no_token_and_shows_the_settings(configure, db):
    assert App().get("/config")["min_app_version"] == {"ios": None, "android": None}
    configure(DURAK_MIN_IOS_VERSION="1.4", DURAK_SUPPORT_URL="mailto:help@example.org")
    config = App().get("/config")
    assert config["min_app_version"] == {"ios": "1.4", "android": None}
    assert (config["support_url"], config["push"]) == ("mailto:help@example.org", False)
    assert {"name": "reactions", "count": 20, "seconds": 60} in config["limits"]["rates"]


def test_all_that_config_offers_is_accepted(vera):
    config = vera.get("/config")
    for preset in config["presets"]:
        assert vera.open_room(preset=preset["name"])["rules"] == preset["rules"]
    for level in config["bot_levels"]:
        assert vera.open_room(bots=[level])["seats"][1]["bot"] == level
    room = start_match(vera, mode="computer")
    for code in config["reactions"]:
        vera.post(f"/rooms/{room['id']}/reactions", {"code": code})


def test_the_association_files_exist_only_once_configured(client, configure):
    assert [client.get(path).status_code for path in (APPLE, ANDROID)] == [404, 404]
    configure(
        DURAK_APPLE_APP_IDS="ABCDE12345.org.example.durak",
        DURAK_ANDROID_PACKAGE="org.example.durak",
        DURAK_ANDROID_FINGERPRINTS=FINGERPRINT,
    )
    assert client.get(APPLE).json()["applinks"]["details"] == [
        {"appIDs": ["ABCDE12345.org.example.durak"], "components": [{"/": "/i/*"}]}
    ]
    assert client.get(ANDROID).json() == [
        {
            "relation": ["delegate_permission/common.handle_all_urls"],
            "target": {
                "namespace": "android_app",
                "package_name": "org.example.durak",
                "sha256_cert_fingerprints": [FINGERPRINT.upper()],
            },
        }
    ]


def test_cors_opens_the_api_to_listed_origins_only(client, configure):
    def preflight(origin, path="/api/v1/rooms"):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        return client.options(path, headers=headers).headers

    origin, allow = "capacitor://localhost", "Access-Control-Allow-Origin"
    assert allow not in preflight(origin)
    configure(DURAK_CORS_ORIGINS=f"https://app.example.org, {origin}")
    assert preflight(origin)[allow] == origin
    allowed = preflight(origin)["Access-Control-Allow-Headers"].split(", ")
    assert {"authorization", "content-type", "idempotency-key"} <= set(allowed)
    assert allow not in preflight("https://other.example.org")
    assert allow not in preflight(origin, "/admin/")

    refusal = client.get("/api/v1/me", headers={"Origin": origin})
    assert (refusal.status_code, refusal[allow]) == (401, origin)
    assert refusal["Access-Control-Expose-Headers"] == "Retry-After, Date"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DURAK_CORS_ORIGINS", "https://app.example.org/play"),
        ("DURAK_CORS_ORIGINS", "https://*.example.org"),
        ("DURAK_TERMS_URL", "https:///terms"),
        ("DURAK_MIN_ANDROID_VERSION", "latest"),
        ("DURAK_TERMS_URL", "example.org/terms"),
        ("DURAK_APPLE_APP_IDS", "org.example.durak"),
        ("DURAK_ANDROID_PACKAGE", "org.example.without.fingerprints"),
        ("DURAK_ANDROID_FINGERPRINTS", "A7:A7"),
        ("DURAK_FCM_CREDENTIALS", "no-such-file.json"),
    ],
)
def test_a_bad_setting_is_refused_by_name(configure, name, value):
    with pytest.raises(ImproperlyConfigured, match=name):
        configure(**{name: value})


def test_push_needs_a_service_account_and_its_library(configure, tmp_path, monkeypatch):
    pytest.importorskip("firebase_admin")
    file = tmp_path / "google-services.json"
    file.write_text(json.dumps({"project_info": {}}))
    with pytest.raises(ImproperlyConfigured, match="not the key file of a service account"):
        configure(DURAK_FCM_CREDENTIALS=file)
    monkeypatch.setitem(sys.modules, "firebase_admin", None)
    with pytest.raises(ImproperlyConfigured, match=r"firebase-admin .* durak-server\[push\]"):
        configure(DURAK_FCM_CREDENTIALS=file)
