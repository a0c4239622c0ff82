import pytest
from django.utils import timezone

from accounts.models import Player
from tests.support.api import play_out, start_match
from tests.support.due import run_due

NAME = "Zinaida-7f3a"


@pytest.fixture
def leaver(guest):
    return guest(NAME)


def test_a_bot_plays_on_and_the_host_is_succeeded(leaver, oleg):
    room = start_match(leaver, oleg)
    leaver.delete("/me")

    after = oleg.room(room)
    assert (after["seats"][0]["player"], after["seats"][0]["bot"]) == (None, "standard")
    assert (after["host"], after["status"]) == (1, "open")
    assert play_out(room["match_id"], oleg, while_waiting=run_due)["status"] == "finished"


def test_sending_it_again_finds_the_token_gone(leaver):
    assert leaver.call("DELETE", "/me").status == 204
    assert leaver.call("DELETE", "/me").problem == (401, "unauthenticated")


def test_a_banned_player_can_still_delete_their_account(leaver):
    Player.objects.update(banned_at=timezone.now())
    assert leaver.call("GET", "/me").problem == (403, "banned")
    leaver.delete("/me")
    assert not Player.objects.exists()
