from typing import NamedTuple

import pytest

from games.core.models import LogEntry
from tests.support.api import App, play_out, some_move, start_match


class Duel(NamedTuple):
    leader: App
    defender: App
    id: str

    def send(self, person, **body):
        return person.call("POST", f"/matches/{self.id}/moves", body)


def start_duel(vera, oleg, **rules):
    match_id = start_match(vera, oleg, rules=rules)["match_id"]
    people = (vera, oleg) if vera.view(match_id)["hand"]["turn"] == 0 else (oleg, vera)
    return Duel(*people, match_id)


@pytest.fixture
def duel(vera, oleg):
    return start_duel(vera, oleg)


def test_a_move_answers_with_its_event_and_the_new_view(duel):
    card = duel.leader.view(duel.id)["cards"][0]
    typed = card.replace("T", "10").lower()
    played = duel.send(duel.leader, after=1, type="attack", cards=[typed], target=None).body
    [event] = played["events"]
    assert (event["seq"], event["cards"], event["phase"]) == (2, [card], "defend")
    assert played["match"] == duel.leader.view(duel.id)
    assert played["match"]["head"] == event["hash"]
    assert played["match"]["hand"]["table"] == [{"attack": card, "defence": None}]


def test_a_repeat_makes_no_second_move_and_brings_the_events_since(duel):
    lead = some_move(duel.leader.view(duel.id))
    duel.send(duel.leader, **lead)
    duel.send(duel.defender, after=2, type="take")
    repeat = duel.send(duel.leader, **lead)
    assert [event["type"] for event in repeat.body["events"]] == ["attack", "take"]
    assert repeat.body["match"]["seq"] == LogEntry.objects.count() == 3


def test_a_move_on_any_other_view_is_stale(duel):
    view = duel.leader.view(duel.id)
    duel.leader.move(view)
    another = duel.send(duel.leader, after=1, type="attack", cards=view["cards"][1:2])
    assert another.problem == (409, "stale")
    for after in (0, 1, 3):
        assert duel.send(duel.defender, after=after, type="take").problem == (409, "stale")


def test_a_refusal_has_the_rules_code_and_changes_nothing(duel):
    before = duel.leader.view(duel.id)
    theirs = duel.defender.view(duel.id)["cards"][:1]
    assert duel.send(duel.leader, after=1, type="attack", cards=theirs).problem == (
        422,
        "card_not_held",
    )
    assert duel.send(duel.defender, after=1, type="take").problem == (422, "not_your_turn")
    assert duel.leader.view(duel.id) == before


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"type": "attack"}, "cards"),
        ({"type": "attack", "cards": ["1X"]}, "cards"),
        ({"type": "attack", "cards": ["TS", "10s"]}, "cards"),
        ({"type": "attack", "cards": "TS"}, "cards"),
        ({"type": "attack", "cards": [None]}, "cards"),
        ({"type": "beat", "cards": ["TS"]}, "target"),
        ({"type": "beat", "cards": ["TS", "JS"], "target": "9S"}, "cards"),
        ({"type": "take", "cards": ["TS"]}, "cards"),
        ({"type": "abandon"}, "type"),
        ({"type": "take", "by": "clock"}, "by"),
        ({"type": "take", "after": None}, "after"),
        ({"type": "take", "after": True}, "after"),
        ({"type": "take", "after": -1}, "after"),
        ({"type": "take", "after": 10**30}, "after"),
    ],
)
def test_a_malformed_move_names_its_field(duel, body, field):
    answer = duel.send(duel.leader, **{"after": 1} | body)
    assert answer.problem == (400, "invalid")
    assert answer.body["errors"][0]["field"] == field


def test_a_resignation_may_lag_within_its_hand_and_never_costs_two(vera, oleg):
    duel = start_duel(vera, oleg, penalty_limit=3)
    duel.leader.move(duel.leader.view(duel.id))
    resigned = duel.send(oleg, after=1, type="resign").body
    assert [event["seq"] for event in resigned["events"]] == [2, 3]

    duel.send(vera, after=3, type="deal")
    repeat = duel.send(oleg, after=1, type="resign").body["match"]
    assert (repeat["status"], repeat["seats"][1]["penalties"]) == ("playing", 1)
    assert duel.send(vera, after=1, type="resign").problem == (409, "stale")


def test_only_the_host_deals_and_only_once(vera, oleg):
    duel = start_duel(vera, oleg, penalty_limit=2)
    assert duel.send(vera, after=1, type="deal").problem == (422, "hand_in_play")
    view = vera.resign(duel.id)
    assert view["legal"]["deal"]
    assert view["deal_at"]
    assert duel.send(oleg, after=2, type="deal").problem == (403, "host_only")
    for _ in range(2):
        assert duel.send(vera, after=2, type="deal").body["match"]["seq"] == 3


def test_a_match_is_hidden_from_strangers(duel, guest):
    stranger = guest()
    for method, tail in [("GET", ""), ("GET", "/events"), ("GET", "/record"), ("POST", "/moves")]:
        answer = stranger.call(method, f"/matches/{duel.id}{tail}", raw=b"{")
        assert answer.problem == (404, "not_found")
    assert stranger.get("/matches")["results"] == []


def test_anothers_seat_does_not_exist(vera, oleg):
    duel = start_duel(vera, oleg)
    assert vera.call("GET", f"/matches/{duel.id}?seat=1").status == 404
    assert vera.call("GET", f"/matches/{duel.id}/events?seat=1&after=-1").status == 404
    assert duel.send(vera, after=1, type="resign", seat=1).status == 404
    assert duel.send(vera, type="nonsense", seat=1).status == 404


def test_on_one_device_cards_are_shown_only_for_the_seat_named(vera):
    match_id = start_match(vera, mode="same_device")["match_id"]
    table = vera.view(match_id)
    assert (table["you"], table["cards"]) == (None, [])
    assert not any(table["legal"].values())
    unnamed = vera.call("POST", f"/matches/{match_id}/moves", {"after": 1, "type": "resign"})
    assert unnamed.body["errors"][0]["field"] == "seat"

    while (turn := table["hand"]["turn"]) is not None:
        table = vera.move(vera.get(f"/matches/{match_id}?seat={turn}"))
        assert table["you"] == turn
    assert table["status"] == "finished"


def test_events_come_in_pages_from_any_point(vera, oleg, monkeypatch):
    duel = start_duel(vera, oleg, penalty_limit=2)
    last = play_out(duel.id, vera, oleg)["seq"]
    everything = vera.get(f"/matches/{duel.id}/events")["results"]
    assert [event["seq"] for event in everything] == list(range(1, last + 1))

    monkeypatch.setattr("games.play.matches.api.EVENTS_PER_PAGE", 17)
    paged, cursor = [], ""
    while cursor is not None:
        page = vera.get(f"/matches/{duel.id}/events?after=5&cursor={cursor}")
        paged += page["results"]
        cursor = page["next_cursor"]
    assert paged == everything[5:]


def test_matches_are_listed_newest_first_after_their_room_has_closed(vera):
    room = start_match(vera, mode="computer")
    vera.resign(room["match_id"])
    second = vera.ready(room)["match_id"]
    vera.delete(f"/rooms/{room['id']}/seats/0")
    rows = vera.get("/matches")["results"]
    assert [(row["id"], row["status"], row["winners"]) for row in rows] == [
        (second, "abandoned", []),
        (room["match_id"], "finished", [1]),
    ]


@pytest.mark.parametrize("is_repeat", [True, False])
def test_a_reply_from_far_back_is_one_page_with_the_view_after_it(
    vera, oleg, monkeypatch, is_repeat
):
    monkeypatch.setattr("games.play.matches.api.EVENTS_PER_PAGE", 3)
    match_id = start_match(vera, oleg)["match_id"]
    leader = (vera, oleg)[vera.view(match_id)["hand"]["turn"]]
    views, path = [leader.view(match_id)], f"/matches/{match_id}"
    move = some_move(views[0]) if is_repeat else {"after": 1, "type": "resign"}
    for _ in range(5):
        mover = (vera, oleg)[views[-1]["hand"]["turn"]]
        mover.move(mover.view(match_id))
        views.append(leader.view(match_id))
        if is_repeat and len(views) == 4:
            whole = leader.post(f"{path}/moves", move)
            assert (whole["match"], whole["next_cursor"]) == (views[3], None)

    reply = leader.post(f"{path}/moves", move)
    assert reply["match"] == views[3] | {"legal": reply["match"]["legal"]}
    assert not any(reply["match"]["legal"].values())
    rest = leader.get(f"{path}/events?cursor={reply['next_cursor']}")["results"]
    last = leader.view(match_id)["seq"]
    assert last == (6 if is_repeat else 7)
    assert [event["seq"] for event in reply["events"] + rest] == list(range(2, last + 1))


def test_the_copy_kept_from_the_last_move_hides_no_later_change(duel):
    duel.leader.move(duel.leader.view(duel.id))
    duel.leader.succeed("PATCH", "/me", {"name": "Renamed"})
    answer = duel.send(duel.defender, after=2, type="take")
    assert answer.body["match"] == duel.defender.view(duel.id)
    assert "Renamed" in [seat["player"]["name"] for seat in answer.body["match"]["seats"]]
