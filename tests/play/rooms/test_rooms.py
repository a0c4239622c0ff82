import pytest

from games.engine.rules import OPTIONS
from tests.support.api import App, start_match


def occupants(room):
    return [seat["player"]["name"] if seat["player"] else seat["bot"] for seat in room["seats"]]


def test_a_preset_gives_defaults_and_rules_override_them(vera):
    room = vera.open_room(preset="table", rules={"deck": 52, "seats": None})
    assert room["rules"] == {
        "seats": 4,
        "deck": 52,
        "transfer": False,
        "throw_in": "all",
        "refill": "opener_first",
        "penalty_limit": 6,
        "opening_limit": 6,
        "opening_transfer": True,
        "show_trump": False,
        "teams": False,
        "throw_order": "in_turn",
        "next_leader": "after_durak",
    }


@pytest.mark.parametrize("option", OPTIONS)
def test_every_value_of_every_option_reaches_the_match(vera, option):
    for value in OPTIONS[option]:
        rules = {"seats": 4, "transfer": True, option: value}
        room = start_match(vera, mode="computer", rules=rules)
        assert vera.view(room["match_id"])["rules"][option] == value


@pytest.mark.parametrize(
    ("mode", "bots", "expected"),
    [
        ("online", ["easy"], ["Vera", None, None, "easy"]),
        ("computer", ["easy"], ["Vera", "standard", "standard", "easy"]),
        ("same_device", [], ["Vera"] * 4),
    ],
)
def test_each_mode_fills_its_seats(vera, mode, bots, expected):
    room = vera.open_room(mode, preset="table", bots=bots)
    assert occupants(room) == expected
    assert (room["invite"] is not None) == (mode == "online")
    assert room["match_id"] is None


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"mode": None}, "mode"),
        ({"mode": "solo"}, "mode"),
        ({"colour": "red"}, "colour"),
        ({"rules": {"teams": True}}, "rules.teams"),
        ({"rules": {"seats": 7}}, "rules.seats"),
        ({"rules": {"seats": "3"}}, "rules.seats"),
        ({"rules": {"deck": 32}}, "rules.deck"),
        ({"rules": {"deck": 24, "seats": 5}}, "rules.deck"),
        ({"rules": {"show_trump": True}}, "rules.show_trump"),
        ({"rules": {"opening_transfer": False}}, "rules.opening_transfer"),
        ({"preset": "teams", "rules": {"throw_in": "neighbours"}}, "rules.teams"),
        ({"rules": {"transfer": 1}}, "rules.transfer"),
        ({"rules": []}, "rules"),
        ({"bots": ["greedy"]}, "bots"),
        ({"bots": "easy"}, "bots"),
        ({"bots": ["easy", "easy"]}, "bots"),
        ({"mode": "same_device", "bots": ["easy"]}, "bots"),
        ({"turn_seconds": 4}, "turn_seconds"),
        ({"turn_seconds": 86401}, "turn_seconds"),
        ({"mode": "computer", "turn_seconds": 30}, "turn_seconds"),
        ({"resume": True}, "resume"),
    ],
)
def test_a_bad_room_is_refused_by_field(vera, body, field):
    answer = vera.call("POST", "/rooms", {"mode": "online"} | body)
    assert answer.problem == (400, "invalid")
    assert [error["field"] for error in answer.body["errors"]] == [field]
    assert vera.get("/rooms")["results"] == []


def test_resume_finds_the_saved_game_of_each_mode_and_variant(vera):
    saved = start_match(vera, mode="computer", bots=["easy"])
    resumed = vera.call("POST", "/rooms", {"mode": "computer", "resume": True})
    assert (resumed.status, resumed.body) == (200, saved)
    for other in ({"mode": "same_device"}, {"mode": "computer", "rules": {"transfer": True}}):
        assert vera.call("POST", "/rooms", other | {"resume": True}).status == 201


def test_an_idempotency_key_makes_one_room_for_each_player(vera, oleg):
    def create(person, mode="online"):
        return person.call("POST", "/rooms", {"mode": mode}, headers={"Idempotency-Key": "k"})

    first = create(vera)
    assert create(vera).body == first.body
    assert create(oleg).body["id"] != first.body["id"]
    assert create(vera, "computer").problem == (409, "idempotency_key_reused")
    assert len(vera.get("/rooms")["results"]) == 1


def test_rooms_are_listed_by_latest_activity_with_whose_turn_it_is(vera, oleg):
    played, idle = start_match(vera, oleg), vera.open_room()
    assert [room["id"] for room in vera.get("/rooms")["results"]] == [idle["id"], played["id"]]

    leader, other = (
        (vera, oleg) if vera.view(played["match_id"])["hand"]["turn"] == 0 else (oleg, vera)
    )
    leader.move(leader.view(played["match_id"]))
    assert vera.get("/rooms")["results"][0]["id"] == played["id"]
    assert other.get("/rooms")["results"][0]["your_turn"]
    assert not leader.get("/rooms")["results"][0]["your_turn"]


def test_a_long_list_comes_in_pages(vera, monkeypatch):
    monkeypatch.setattr("api_schema.pages.PAGE_SIZE", 2)
    made = [vera.open_room()["id"] for _ in range(5)]
    listed, cursor = [], ""
    while cursor is not None:
        page = vera.get(f"/rooms?cursor={cursor}")
        listed += [room["id"] for room in page["results"]]
        cursor = page["next_cursor"]
    assert listed == made[::-1]
    assert vera.call("GET", "/rooms?cursor=nonsense").problem == (400, "invalid")


def test_an_invite_is_public_and_forgives_how_it_is_typed(vera):
    room = vera.open_room(rules={"seats": 3})
    code = room["invite"]["code"]
    assert room["invite"]["url"].endswith(f"/i/{code}")
    invite = App().get(f"/invites/{code[:4]}-{code[4:8]}%20{code[8:]}")
    assert (invite["host_name"], invite["free_seats"]) == ("Vera", 2)
    assert App().call("GET", "/invites/0000").problem == (404, "not_found")


def test_joining_gives_the_same_seat_again_or_the_lowest_free_one(vera, oleg, guest):
    room = vera.open_room(rules={"seats": 3})
    joined = oleg.join(room)
    assert joined["your_seats"] == [1]
    assert oleg.join(room) == joined
    assert guest().join(room)["your_seats"] == [2]
    late = guest().call("POST", f"/invites/{room['invite']['code']}/join")
    assert late.problem == (409, "room_full")


def test_the_host_replaces_the_invite(vera, oleg):
    room = vera.open_room()
    oleg.join(room)
    assert oleg.call("POST", f"/rooms/{room['id']}/invite").problem == (403, "host_only")
    replaced = vera.post(f"/rooms/{room['id']}/invite")
    assert App().call("GET", f"/invites/{room['invite']['code']}").status == 404
    assert oleg.join(replaced)["your_seats"] == [1]


def test_a_room_is_hidden_from_strangers_whatever_they_send(vera, oleg):
    path = f"/rooms/{vera.open_room()['id']}"
    for method, tail in [
        ("GET", ""),
        ("POST", "/ready"),
        ("DELETE", "/ready"),
        ("PUT", "/seats/1"),
        ("DELETE", "/seats/0"),
        ("POST", "/seats/0/stand-in"),
        ("POST", "/invite"),
        ("POST", "/reactions"),
    ]:
        assert oleg.call(method, path + tail, raw=b"{").problem == (404, "not_found")


def test_an_id_may_be_in_capitals(vera):
    room = vera.open_room()
    assert vera.get(f"/rooms/{room['id'].upper()}") == room
