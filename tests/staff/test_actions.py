from datetime import datetime, timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from accounts.models import Player
from games.core.models import LogEntry, Room
from games.staff.models import Action, Report
from tests.staff.scenes import act, button_to, confirmation, listed, lobby, page, report
from tests.support.api import play_out, start_match
from tests.support.due import run_due


def trail():
    return list(Action.objects.order_by("pk").values_list("kind", "moderator", "remark__text"))


def joining(person, room):
    return person.call("POST", f"/invites/{room['invite']['code']}/join")


def test_nothing_happens_until_it_is_confirmed_with_a_reason(moderator, vera):
    room = vera.open_room()
    address = confirmation("games/room", "close_room", room["id"])

    assert "It cannot be reopened" in moderator.get(address).text
    assert "This field is required" in moderator.post(address, {"reason": " "}).text
    assert "at most 500" in moderator.post(address, {"reason": "x" * 501}).text
    assert (vera.room(room)["status"], trail()) == ("open", [])


def test_closing_rooms_in_bulk(moderator, vera, oleg):
    playing, waiting, spared = start_match(vera, oleg), vera.open_room(), vera.open_room()
    chosen = {
        "action": "close_room",
        "_selected_action": [playing["id"], waiting["id"]],
        "index": 0,
    }

    address = moderator.post("/admin/games/room/", chosen).url
    assert vera.room(playing)["status"] == "open"
    assert "Closed a room, 2 times" in moderator.post(address, {"reason": "Spam"}, follow=True).text

    statuses = [vera.room(room)["status"] for room in (playing, waiting, spared)]
    assert statuses == ["closed", "closed", "open"]
    assert vera.view(playing["match_id"])["status"] == "abandoned"
    assert "left unchanged" in act(moderator, "games/room", "close_room", playing["id"])
    assert trail() == [("close_room", "anna", "Spam")] * 2


def test_abandoning_a_match_spares_the_room_and_the_next_match(moderator, vera, oleg):
    room = start_match(vera, oleg)
    act(moderator, "games/match", "abandon_match", room["match_id"])

    last = LogEntry.objects.latest("seq")
    assert (last.type, last.reason, last.by) == ("abandon", "moderator", "moderator")
    vera.ready(room)
    next_match = oleg.ready(room)["match_id"]
    act(moderator, "games/match", "abandon_match", room["match_id"])
    assert vera.view(next_match)["status"] == "playing"
    act(moderator, "games/room", "abandon_match", room["id"])
    assert vera.view(next_match)["status"] == "abandoned"


@pytest.mark.parametrize("left_first", [False, True])
def test_a_bot_plays_on_for_a_removed_player_who_cannot_return(moderator, vera, oleg, left_first):
    room, elsewhere = start_match(vera, oleg), oleg.open_room()
    if left_first:
        oleg.delete(f"/rooms/{room['id']}/seats/1")
    address = confirmation("accounts/player", "remove_player", oleg.id) + f"&room={room['id']}"
    moderator.post(address, {"reason": "Stalling"})

    assert joining(oleg, vera.room(room)).problem == (409, "room_full")
    assert oleg.room(elsewhere)["status"] == "open"
    assert vera.room(room)["seats"][1]["bot"] == "standard"
    assert trail() == [("remove_player", "anna", "Stalling")]


@pytest.mark.parametrize("left_first", [False, True])
def test_a_removed_player_cannot_return_by_the_invite_even_as_a_new_guest(
    moderator, vera, oleg, guest, left_first
):
    room = lobby(vera, oleg)
    if left_first:
        oleg.delete(f"/rooms/{room['id']}/seats/1")
    address = confirmation("accounts/player", "remove_player", oleg.id) + f"&room={room['id']}"
    moderator.post(address, {"reason": "Rude"})
    renewed = vera.room(room)
    assert "left unchanged" in moderator.post(address, {"reason": "Rude"}, follow=True).text

    assert joining(guest(), room).status == 404
    assert joining(oleg, renewed).problem == (409, "barred")
    assert joining(guest(), renewed).status == 200


def test_removing_players_in_bulk_takes_them_from_their_online_rooms(moderator, vera, oleg, guest):
    third = guest()
    room, saved = lobby(vera, oleg, third, preset="table"), oleg.open_room("computer")
    act(moderator, "accounts/player", "remove_player", oleg.id, third.id)

    assert [bool(seat["player"]) for seat in vera.room(room)["seats"]] == [True] + [False] * 3
    assert oleg.room(saved)["status"] == "open"


def test_replacing_an_invite(moderator, vera, oleg):
    room, offline = vera.open_room(), vera.open_room("computer")
    act(moderator, "games/room", "replace_invite", room["id"], offline["id"])

    assert joining(oleg, room).status == 404
    assert joining(oleg, vera.room(room)).status == 200
    assert vera.room(offline)["invite"] is None


def test_resetting_a_name_from_a_report_resolves_it(moderator, vera, oleg):
    room = start_match(vera, oleg)
    filed = report(vera, oleg, room, reason="name").body
    shown = act(moderator, "moderation/report", "reset_name", filed["id"], reason="Rude")

    assert vera.view(room["match_id"])["seats"][1]["player"]["name"].startswith("Guest ")
    assert "Resolved by anna" in shown and "Rude" in shown and "Report of Oleg" in shown


def test_one_report_can_be_both_a_reset_and_a_ban(moderator, vera, oleg):
    filed = report(vera, oleg, lobby(vera, oleg), reason="name").body["id"]
    shown = act(moderator, "moderation/report", "reset_name", filed)
    assert "Mark resolved" not in shown and "Dismiss" not in shown
    moderator.post(button_to("ban", shown), {"reason": "Again", "length": "day"})

    assert oleg.call("GET", "/me").problem == (403, "banned")
    assert listed(moderator, "moderation/action", q=filed) == set(
        map(str, Action.objects.values_list("pk", flat=True))
    )
    assert [kind for kind, *_ in trail()] == ["reset_name", "ban"]
    assert Report.objects.get().closed_by.kind == "reset_name"


def test_acting_on_a_dismissed_report_resolves_it(moderator, vera, oleg):
    filed = report(vera, oleg, lobby(vera, oleg)).body["id"]
    act(moderator, "moderation/report", "dismiss", filed)
    assert "Resolved by anna" in act(moderator, "moderation/report", "ban", filed)


def test_a_confirmation_sent_again_acts_once_but_a_new_one_acts_again(moderator, vera):
    def new_confirmation():
        return button_to("reset_name", page(moderator, f"accounts/player/{vera.id}/change/"))

    address = new_confirmation()
    moderator.post(address, {"reason": "Rude"})
    vera.succeed("PATCH", "/me", {"name": "Polite"})
    assert "only the first time" in moderator.post(address, {"reason": "Rude"}, follow=True).text
    assert (vera.get("/me")["name"], len(trail())) == ("Polite", 1)

    moderator.post(new_confirmation(), {"reason": "Rude"})
    assert vera.get("/me")["name"].startswith("Guest ") and len(trail()) == 2


def test_a_ban_sent_again_after_it_was_lifted_does_nothing(moderator, vera):
    address = confirmation("accounts/player", "ban", vera.id)
    form = {"reason": "Rude", "length": "day", "csrfmiddlewaretoken": "of one page"}
    moderator.post(address, form)
    act(moderator, "accounts/player", "lift_ban", vera.id)
    room = vera.open_room()
    moderator.post(address, form)

    assert vera.room(room)["status"] == "open"
    assert [kind for kind, *_ in trail()] == ["ban", "lift_ban"]


def test_the_queue_says_who_closed_a_report_and_why(moderator, vera, oleg):
    room = lobby(vera, oleg)
    a, b, c = (report(vera, oleg, room, reason=r).body["id"] for r in ("name", "other", "cheating"))
    act(moderator, "moderation/report", "resolve", a, reason="Warned")
    act(moderator, "moderation/report", "dismiss", a, b, reason="Unfounded")

    for status, ids in {"resolved": {a}, "dismissed": {b}, "open": {c}}.items():
        assert listed(moderator, "moderation/report", status=status) == ids
    queue = page(moderator, "moderation/report/")
    assert "anna: Warned" in queue and "anna: Unfounded" in queue


def test_reports_of_one_player_make_one_ban(moderator, vera, oleg):
    room = lobby(vera, oleg)
    ids = [report(vera, oleg, room, reason=reason).body["id"] for reason in ("name", "other")]
    act(moderator, "moderation/report", "ban", *ids)

    assert set(Report.objects.values_list("status", "closed_by")) == {
        ("resolved", Action.objects.get().pk)
    }


def test_a_ban_for_a_time_tells_the_player_and_runs_out(moderator, oleg):
    act(moderator, "accounts/player", "ban", oleg.id, length="week", reason="Stalling")

    answer = oleg.call("GET", "/rooms")
    assert (*answer.problem, answer.body["reason"]) == (403, "banned", "Stalling")
    left = datetime.fromisoformat(answer.body["until"]) - timezone.now()
    assert timedelta(days=6, hours=23) < left <= timedelta(weeks=1)
    assert listed(moderator, "accounts/player", standing="banned") == {oleg.id}
    Player.objects.update(banned_until=timezone.now())
    assert oleg.call("GET", "/rooms").status == 200
    assert listed(moderator, "accounts/player", standing="banned") == set()


def test_a_ban_for_good_lasts_until_it_is_lifted(moderator, vera, oleg):
    saved = start_match(oleg, mode="computer")
    act(moderator, "accounts/player", "ban", oleg.id, length="for_good")
    assert oleg.call("GET", "/me").body["until"] is None

    act(moderator, "accounts/player", "lift_ban", oleg.id, vera.id)
    assert oleg.view(saved["match_id"])["status"] == "playing"
    assert [kind for kind, *_ in trail()] == ["ban", "lift_ban"]


def test_no_table_waits_for_a_banned_host(moderator, vera, oleg, guest):
    playing, waiting, alone = start_match(oleg, vera), lobby(oleg, vera), oleg.open_room()
    act(moderator, "accounts/player", "ban", oleg.id)

    assert play_out(playing["match_id"], vera, while_waiting=run_due)["status"] == "finished"
    assert vera.ready(playing)["match_id"] != playing["match_id"]
    assert vera.room(waiting)["host"] == 1
    assert joining(guest(), waiting).status == 200
    assert joining(guest(), alone).problem == (410, "room_closed")


def test_an_action_whose_trail_cannot_be_written_is_undone(moderator, vera, monkeypatch):
    room = vera.open_room()
    monkeypatch.setattr(Action, "save", lambda *_, **__: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        act(moderator, "games/room", "close_room", room["id"])
    assert Room.objects.get().status == "open"


def test_bad_choices_are_explained(moderator, vera):
    assert "link is damaged" in act(moderator, "games/room", "close_room", "nonsense")
    assert "nothing to do" in act(moderator, "games/room", "close_room", uuid4())
    assert moderator.get(confirmation("games/room", "ban", vera.id)).status_code == 403

    now = timezone.now()
    Player.objects.bulk_create(Player(name="A", created_at=now, seen_at=now) for _ in range(100))
    everyone = {"action": "ban", "_selected_action": vera.id, "select_across": 1, "index": 0}
    assert "at most 100" in moderator.post("/admin/accounts/player/", everyone, follow=True).text
