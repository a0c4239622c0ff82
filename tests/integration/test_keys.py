import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.staff.models import Action
from tests.accounts.test_erasure import tables_holding
from tests.integration.backend import Backend
from tests.support.api import App
from tests.support.contract import openapi
from tests.support.processes import Installation


def service_key(*arguments):
    call_command("service_key", *arguments, stdout=(printed := StringIO()))
    return printed.getvalue()


def test_a_key_is_printed_once_works_until_it_is_revoked_and_is_in_the_trail(db):
    [key] = service_key("create", "Coins").splitlines()
    backend = Backend(token=key)
    assert (backend.events(), tables_holding(key)) == ([], set())
    assert "coins\tactive" in service_key("list") and key not in service_key("list")
    for _ in range(2):
        service_key("revoke", "coins")
    assert backend.call("GET", "/events").problem == (401, "unauthenticated")
    trail = Action.objects.order_by("id").values_list("kind", "remark__text")
    assert list(trail) == [("create_key", "coins"), ("revoke_key", "coins")]


def test_a_key_can_be_made_before_the_first_start(tmp_path):
    with Installation(tmp_path) as installation:
        [key] = installation.run("service_key", "create", "coins").stdout.splitlines()
    assert key.startswith("durak_sk_")


@pytest.mark.parametrize("arguments", [("create", "coins"), ("revoke", "cions"), ("create", "a b")])
@pytest.mark.django_db(transaction=True)
def test_a_name_that_is_taken_unknown_or_odd_is_refused(backend, arguments):
    with pytest.raises(CommandError, match="name"):
        service_key(*arguments)


def test_neither_api_takes_the_others_token(backend, vera):
    assert App(token=backend.token).call("GET", "/me").problem == (401, "unauthenticated")
    for path, methods in openapi("service")["paths"].items():
        address = re.sub("{.*?}", vera.id, path.removeprefix("/service/v1"))
        for method in methods:
            assert Backend(token=vera.token).call(method.upper(), address).status == 401


def test_only_staff_with_the_right_see_and_revoke_keys(backend, moderator, superuser):
    page = "/admin/integration/servicekey/"
    assert (
        moderator.get(page).status_code == moderator.post(f"{page}coins/revoke/").status_code == 403
    )
    assert "never used" in superuser.get(page).text
    superuser.post(f"{page}coins/revoke/")
    assert backend.call("GET", "/events").status == 401
    assert Action.objects.latest("id").moderator == "root"


def test_the_file_is_served_and_keeps_the_two_apis_apart(client):
    served = client.get("/service/v1/schema?format=json").json()
    assert served["paths"].keys() == openapi("service")["paths"].keys()
    assert {path.split("/")[1] for path in served["paths"]} == {"service"}
    assert {
        path.split("/")[1] for path in client.get("/api/v1/schema?format=json").json()["paths"]
    } == {"api"}
