import pytest
from django.apps import apps

from games.staff.models import Action, Report
from tests.staff.scenes import act, lobby, page, report

pytestmark = pytest.mark.postgresql


def everything_stored():
    return repr([list(model.objects.values()) for model in apps.get_models()]).lower()


def test_a_banned_player_deletes_their_account_and_their_names_go(moderator, vera, oleg, guest):
    leaver = guest("Zebulon (1)")
    room = lobby(vera, oleg, leaver, preset="table")
    against = report(vera, leaver, room, note="Zebby is rude").body["id"]
    report(leaver, vera, room, note="Signed, Zebby")
    leaver.succeed("PATCH", "/me", {"name": "Zebra"})
    other = report(vera, oleg, room, note="Oleg helps ZEBULON (1) to cheat").body["id"]
    act(moderator, "games/room", "replace_invite", room["id"], reason="To keep Zebra out")
    act(moderator, "accounts/player", "ban", oleg.id, reason="Helped Zebra")
    act(moderator, "moderation/report", "ban", against, reason="Zebby was warned")
    actions = list(Action.objects.order_by("pk").values())
    assert "zeb" in everything_stored()

    assert leaver.call("DELETE", "/me").status == 204

    assert "zeb" not in everything_stored()
    assert list(Action.objects.order_by("pk").values()) == actions
    assert Report.objects.get(pk=other).note == "Oleg helps [erased] to cheat"
    for path in (
        "moderation/action/",
        "moderation/report/",
        f"moderation/report/{against}/change/",
    ):
        assert "Deleted player" in page(moderator, path)


def test_a_stranger_cannot_strike_words_from_the_trail(moderator, vera, guest):
    act(moderator, "accounts/player", "reset_name", vera.id, reason="Rude")
    guest("Rude").delete("/me")

    assert Action.objects.get().remark.text == "Rude"


def test_a_report_of_a_deleted_player_can_still_be_closed(moderator, vera, oleg):
    filed = report(vera, oleg, lobby(vera, oleg)).body["id"]
    oleg.delete("/me")

    assert "left unchanged" in act(moderator, "moderation/report", "ban", filed)
    assert "Dismissed by anna" in act(moderator, "moderation/report", "dismiss", filed)
