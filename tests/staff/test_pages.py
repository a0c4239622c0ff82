import json
import re
from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.core.models import LogEntry, Match, Room
from games.core.store import read, triggers
from games.proof.verify import verify_bytes
from games.staff.admin import finding, story
from games.staff.models import Action
from tests.review.tampering import tampering
from tests.staff.scenes import act, listed, lobby, page, report
from tests.support.api import play_out, some_move, start_match
from tests.support.backstage import next_seed
from tests.support.deals import play_until
from tests.support.pasting import wrapped

pytestmark = pytest.mark.postgresql

LISTS = ("moderation/report", "moderation/action", "games/room", "games/match", "accounts/player")


def cards_in(html):
    return re.findall(r'data-card="(\w\w)"', html)


def ago(**time):
    return timezone.now() - timedelta(**time)


def test_the_front_page_counts_what_needs_attention(moderator, vera, oleg):
    stuck, late, failed = (start_match(vera, oleg) for _ in range(3))
    vera.resign(failed["match_id"])
    Match.objects.filter(pk=stuck["match_id"]).update(due_at=ago(minutes=5))
    Match.objects.filter(pk=late["match_id"]).update(due_at=ago(seconds=5), created_at=ago(days=1))
    Match.objects.filter(pk=failed["match_id"]).update(audit_fault="chain", audited_at=ago())
    Room.objects.filter(pk=vera.open_room()["id"]).update(acted_at=ago(hours=1))
    report(vera, oleg, stuck)
    act(moderator, "moderation/report", "dismiss", report(oleg, vera, stuck).body["id"])

    shown = moderator.get("/admin/").context
    counts = {name: shown[name]["count"] for name in ("reports", "live", "stuck", "failed")}
    assert counts == {"reports": 1, "live": 3, "stuck": 1, "failed": 1}
    assert json.loads(shown["chart"]["data"])["datasets"][0]["data"] == [0] * 12 + [1, 2]
    assert listed(moderator, "games/match", trouble="stuck") == {stuck["match_id"]}
    assert listed(moderator, "games/match", trouble="audit") == {failed["match_id"]}


def test_rooms_are_found(moderator, vera, oleg, guest):
    leaver = guest("Марина")
    room, _other = lobby(vera, leaver), oleg.open_room()
    leaver.delete(f"/rooms/{room['id']}/seats/1")
    code = room["invite"]["code"]

    by_room = (room["id"].upper(), room["id"][:8], code, f"{code[:8]} - {code[8:]}")
    for words in (*by_room, room["invite"]["url"], "vER", vera.id, "марина", leaver.id):
        assert listed(moderator, "games/room", q=words) == {room["id"]}, words
    for words in ("%", "_", "' OR 1=1 --", str(uuid4())):
        assert listed(moderator, "games/room", q=words) == set(), words


def test_a_search_takes_whatever_was_pasted(moderator, vera, oleg):
    room, _other = start_match(vera, oleg), start_match(oleg, mode="computer")
    vera.resign(room["match_id"])
    share = vera.put(f"/matches/{room['match_id']}/share")
    invite, match = room["invite"], room["match_id"]

    for model, key, values in (
        ("games/room", room["id"], (invite["code"], invite["url"], room["id"], vera.id[:8])),
        ("games/match", match, (share["url"], f"http://durak.test/replay/{match}", match[:8])),
        ("accounts/player", vera.id, ("Vera", vera.id)),
    ):
        for words in (each for value in values for each in wrapped(value)):
            assert listed(moderator, model, q=words) == {key}, ascii(words)
    assert listed(moderator, "games/match", q=share["token"][:8]) == set()


def test_the_trail_is_found_by_the_short_ids_that_pages_print(moderator, vera, oleg):
    room, other = start_match(vera, oleg), oleg.open_room()
    act(moderator, "games/room", "close_room", other["id"])
    act(moderator, "games/match", "abandon_match", room["match_id"])
    act(moderator, "accounts/player", "reset_name", vera.id)
    _, abandoned, reset = map(str, Action.objects.order_by("pk").values_list("pk", flat=True))

    printed = f"Room {room['id'][:8]}"
    assert printed in page(moderator, "moderation/action/")
    for words in (printed, room["id"][:8].upper(), room["match_id"][:8]):
        assert listed(moderator, "moderation/action", q=words) == {abandoned}, words
    assert listed(moderator, "moderation/action", q=vera.id[:8]) == {reset}


def test_a_common_name_finds_the_closest_and_says_so(moderator, guest, monkeypatch):
    monkeypatch.setattr(finding, "MOST_NAMESAKES", 1)
    room = guest("Al").open_room()
    guest("Alexander").open_room()

    assert listed(moderator, "games/room", q="al") == {room["id"]}
    assert "Many players have such a name" in page(moderator, "games/room/", q="al")


def test_rooms_are_filtered(moderator, vera, oleg):
    moving, idle = start_match(vera, oleg)["id"], vera.open_room("computer")["id"]
    closed = vera.open_room()["id"]
    Room.objects.update(acted_at=ago(days=8))
    Room.objects.filter(pk=closed).update(status="closed", acted_at=ago(days=2))

    for query, rooms in [
        ({"mode": "computer"}, {idle}),
        ({"status": "closed"}, {closed}),
        ({"activity": "live"}, {moving}),
        ({"activity": "day"}, {moving}),
        ({"activity": "week"}, {moving, closed}),
        ({"activity": "idle"}, {idle}),
        ({"activity": "week", "status": "open", "q": "oleg"}, {moving}),
        ({"mode": "\0"}, set()),
    ]:
        assert listed(moderator, "games/room", **query) == rooms, query


def test_a_live_room_shows_rules_seats_and_only_the_cards_played(moderator, vera, oleg):
    room = start_match(vera, oleg, rules={"deck": 52})
    views = {person: person.view(room["match_id"]) for person in (vera, oleg)}
    [(mover, view)] = [(person, view) for person, view in views.items() if some_move(view)]
    mover.move(view)

    shown = page(moderator, f"games/room/{room['id']}/change/")
    assert all(text in shown for text in ("52 cards", "Vera", "Oleg", room["match_id"]))
    assert cards_in(shown) == some_move(view)["cards"]
    for at in (1, 2, 99):
        shown = page(moderator, f"games/match/{room['match_id']}/change/", at=at)
        assert cards_in(shown) == some_move(view)["cards"]


def test_an_ended_match_is_stepped_through_verified_and_downloaded(
    moderator, vera, oleg, monkeypatch
):
    monkeypatch.setattr(story, "LOG_PAGE", 10)
    match_id = start_match(vera, oleg)["match_id"]
    last = play_out(match_id, vera, oleg)["seq"]

    for asked, at in [(1, 1), (20, 20), (last, last), (last + 1, last), (-3, 1), ("x", 1)]:
        shown = page(moderator, f"games/match/{match_id}/change/", at=asked)
        truth = vera.get(f"/matches/{match_id}/replay?at={at}")
        hands = re.findall(r'class="m-(?:hand|talon)">(.*?)</div>', shown, re.S)
        assert list(map(cards_in, hands)) == [*truth["hands"], truth["talon"]]
        assert f"Move {at} of {last}" in shown and "This match verifies" in shown
        assert shown.count('aria-current="step"') == 1

    download = moderator.get(f"/admin/games/match/{match_id}/record/")
    assert download["Content-Disposition"].startswith("attachment")
    assert download.json() == vera.get(f"/matches/{match_id}/record")
    assert verify_bytes(download.content).holds


def test_a_match_under_house_rules_names_them_and_both_winners(moderator, guest):
    people = [guest(name) for name in ("Vera", "Oleg", "Anna", "Ivan")]
    rules = {"transfer": True, "show_trump": True}
    room = people[0].open_room(preset="teams", rules=rules)
    for person in people[1:]:
        person.join(room)
    room = play_until(lambda view: view["legal"]["show"], people, room, next_seed(room), within=2)
    defender = people[people[0].view(room["match_id"])["hand"]["defender"]]
    view = defender.view(room["match_id"])
    defender.move(view, type="show", cards=view["legal"]["show"])
    people[1].resign(view["id"])
    shown = page(moderator, f"games/match/{view['id']}/change/")
    for text in ("transfers by showing", "Even seats against odd", "Won by Vera, Anna", "verifies"):
        assert text in shown


def test_a_quitter_is_not_named_as_a_winner(moderator, vera, oleg):
    stayed, left = start_match(vera, oleg), start_match(vera, oleg)
    oleg.delete(f"/rooms/{left['id']}/seats/1")
    for room, result in ((stayed, "Won by Oleg"), (left, "no winner")):
        vera.resign(room["match_id"])
        assert result in page(moderator, f"games/match/{room['match_id']}/change/")


def test_a_match_is_audited_once_and_then_only_on_request(moderator, resigned):
    path = f"games/match/{resigned}"
    assert "This match verifies" in page(moderator, f"{path}/change/")
    with tampering():
        Match.objects.update(signature="0" * 128)

    assert moderator.get(f"/admin/{path}/audit/").status_code == 405
    assert Client().post(f"/admin/{path}/audit/").url.startswith("/admin/login/")
    shown = page(moderator, f"{path}/change/")
    assert "This match verifies" in shown and f'action="/admin/{path}/audit/"' in shown
    shown = moderator.post(f"/admin/{path}/audit/", follow=True).text
    assert "does not verify" in shown and "bad_signature" in shown
    assert listed(moderator, "games/match", trouble="audit") == {resigned}


@pytest.mark.django_db(transaction=True)
def test_a_damaged_log_is_reported_and_still_shown(moderator, vera, oleg):
    ended, playing = start_match(vera, oleg), start_match(vera, oleg)
    vera.resign(ended["match_id"])
    with triggers.lifted(connection):
        LogEntry.objects.filter(seq=1).update(by="clock")

    for _cached_or_not in range(2):
        shown = page(moderator, f"games/match/{ended['match_id']}/change/")
        assert "does not verify" in shown and "resigns" in shown
        read.forget_all()
    record = moderator.get(f"/admin/games/match/{ended['match_id']}/record/", follow=True)
    assert "log is damaged" in record.text
    assert "log is damaged" in act(moderator, "games/room", "close_room", playing["id"])


def test_a_page_that_is_gone_leads_back_to_its_list(moderator):
    for key in (uuid4(), "nonsense"):
        shown = moderator.get(f"/admin/accounts/player/{key}/change/", follow=True)
        assert "There is no such player" in shown.text


def test_lists_use_a_fixed_number_of_queries(moderator, guest):
    def add_one_of_everything():
        one, other = guest("Vera"), guest("Vera")
        room = start_match(one, other)
        report(one, other, room)
        act(moderator, "moderation/report", "dismiss", report(other, one, room).body["id"])
        Match.objects.update(due_at=ago(hours=1), audit_fault="chain")

    def queries():
        counts = {}
        for path in ("", *(f"{model}/{query}" for model in LISTS for query in ("", "?q=vera"))):
            with CaptureQueriesContext(connection) as captured:
                assert moderator.get(f"/admin/{path}").status_code == 200
            counts[path] = len(captured)
        return counts

    add_one_of_everything()
    with_one = queries()
    for _ in range(3):
        add_one_of_everything()
    assert queries() == with_one


def test_staff_see_who_was_kept_out_and_who_quit(moderator, vera, oleg):
    room = start_match(vera, oleg, pass_seconds=4)
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    vera.resign(room["match_id"])
    vera.delete(f"/rooms/{room['id']}/seats/1?occupant={oleg.id}&bar=true")
    shown = page(moderator, f"games/room/{room['id']}/change/")
    assert "4 seconds" in shown and "Oleg" in shown.partition("Kept out")[2].partition("</dd>")[0]
    assert ">Quit<" in page(moderator, f"games/match/{room['match_id']}/change/")
