"""The support desk, in `games/staff/support`."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.contrib.auth.models import Group, Permission, User

from accounts.models import Player
from games.staff.models import Action
from tests.support.api import start_match
from tests.support.staff import signed_in

DESK = "/admin/support/account/"


def staff(name, *, group=None, may=()):
    user = User.objects.create(username=name, is_staff=True)
    user.groups.set(Group.objects.filter(name=group))
    user.user_permissions.set(Permission.objects.filter(codename__in=may))
    return signed_in(user)


@pytest.fixture
def desk(vera):
    vera.post("/me/credentials", {"username": "Vera.K", "password": "a long password"})
    return staff("sam", group="Support")


def found(desk, typed):
    answer = desk.post(DESK, {"account": typed})
    return answer.url.split("/")[-2] if answer.status_code == 302 else None


def trail():
    rows = Action.objects.values_list("kind", "moderator", "player_id", "remark__text")
    return [tuple(map(str, row)) for row in rows]


def test_an_account_is_found_by_its_whole_username_or_id_as_pasted(desk, vera, oleg):
    for typed in ("Vera.K", " vera.k\n", "“VERA.K”.", "\u200bvera.k\u00a0", f" {vera.id.upper()} "):
        assert found(desk, typed) == vera.id, typed
    assert found(desk, oleg.id.replace("-", "")) == oleg.id
    for typed in ("Vera", "vera.", "Oleg", "%", vera.id[:8], " ", "\0", "x" * 201):
        assert found(desk, typed) is None, typed
    page = desk.get(f"{DESK}{vera.id}/").text
    assert "Erase account" in page and "vera.k" not in page.lower()


def test_a_username_cannot_pass_for_another_players_id(desk, vera, oleg):
    oleg.post("/me/credentials", {"username": vera.id, "password": "a long password"})
    assert found(desk, vera.id) == vera.id


def test_each_act_takes_its_own_permission(desk, vera):
    def statuses(client):
        paths = ("", f"{vera.id}/", f"{vera.id}/export/", f"{vera.id}/erase/")
        return [client.post(DESK + path).status_code for path in paths]

    assert statuses(staff("anna", group="Moderators")) == [403] * 4
    assert statuses(staff("finder", may=["view_account"])) == [200, 200, 403, 403]
    assert statuses(staff("sender", may=["view_account", "export_account"])) == [200] * 3 + [403]
    assert statuses(desk) == [200] * 4  # with no reason given, nothing is done
    assert (trail(), Player.objects.count()) == ([], 1)


def test_an_export_is_the_players_own_zip_and_is_in_the_trail(desk, vera, resigned):
    answer = desk.post(f"{DESK}{vera.id}/export/", {"reason": "Ticket 41"})
    assert trail() == [("export", "sam", vera.id, "Ticket 41")]
    assert "no-store" in answer["Cache-Control"]
    bundle = ZipFile(BytesIO(b"".join(answer.streaming_content)))
    assert json.loads(bundle.read("username.json")) == [{"username": "Vera.K"}]
    assert resigned in bundle.read("records.jsonl").decode()


def test_erasing_frees_their_seat_and_keeps_the_reason_without_their_names(desk, vera, oleg):
    room = start_match(vera, oleg)
    reason = {"reason": "Ticket 42 from vera.k: Vera asked"}
    pages = [desk.post(f"{DESK}{vera.id}/erase/", reason, follow=True).text for _ in range(2)]
    assert "The account is erased" in pages[0] and "has been erased" in pages[1]
    assert vera.call("GET", "/me").status == 401
    assert oleg.room(room)["seats"][0]["player"] is None
    assert trail() == [("erase", "sam", vera.id, "Ticket 42 from [erased]: [erased] asked")]
