import pytest

from accounts.models import Token
from tests.support.api import App, start_match

pytestmark = pytest.mark.django_db


def test_a_guest_needs_no_body():
    answer = App().call("POST", "/guests")
    assert answer.status == 201
    assert App(token=answer.body["token"]).get("/me") == answer.body["player"]
    assert answer.body["player"]["is_guest"]


def test_tokens_are_hashed_at_rest(vera):
    assert vera.token not in str(list(Token.objects.values()))


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer wrong", "Basic abc", "Bearer a b"])
def test_a_bad_token_is_refused(header):
    answer = App().call("GET", "/me", headers={"Authorization": header})
    assert answer.problem == (401, "unauthenticated")
    assert answer.headers["WWW-Authenticate"] == "Bearer"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Вера ", "Вера"),
        ("Zoe\u0308", "Zo\u00eb"),
        ("👩\u200d👩\u200d👧", "👩\u200d👩\u200d👧"),
        ("\u202a\ufeffVera\u202c\u00a0\u200b", "Vera"),
        ("<b>'; --", "<b>'; --"),
        ("x" * 32, "x" * 32),
    ],
)
def test_a_name_may_be_in_any_script(guest, typed, kept):
    assert guest(typed).get("/me")["name"] == kept


@pytest.mark.postgresql
@pytest.mark.parametrize(
    "name", ["", "\u034f", " ", "x" * 33, "a\nb", "a\0b", "\u200b", "a\u202eb", 7, []]
)
def test_a_bad_name_is_refused(vera, name):
    for answer in (
        App().call("POST", "/guests", {"name": name}),
        vera.call("PATCH", "/me", {"name": name}),
    ):
        assert answer.problem == (400, "invalid")
        assert answer.body["errors"][0]["field"] == "name"


def test_a_new_name_shows_in_rooms_and_matches(vera, oleg):
    room = start_match(vera, oleg)
    vera.succeed("PATCH", "/me", {"name": "Вера"})
    assert oleg.room(room)["seats"][0]["player"]["name"] == "Вера"
    assert oleg.room(room)["version"] > room["version"]
    assert oleg.view(room["match_id"])["seats"][0]["player"]["name"] == "Вера"


def test_an_avatar_is_one_of_the_configured_and_shows_wherever_the_player_does(vera, oleg):
    room = start_match(vera, oleg)
    avatar = vera.get("/config")["avatars"][0]
    assert vera.succeed("PATCH", "/me", {"avatar": avatar})["avatar"] == avatar
    assert vera.call("PATCH", "/me", {"avatar": "me.png"}).problem == (400, "invalid")
    for shown in (oleg.room(room), oleg.view(room["match_id"])):
        assert [seat["player"]["avatar"] for seat in shown["seats"]] == [avatar, None]
