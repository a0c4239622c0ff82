import json
from datetime import UTC, datetime

import pytest

from games.core.models import Match
from games.core.store import read
from games.engine.cards import DECKS
from tests.support.api import start_match


def test_each_replayed_position_is_the_view_that_was_seen_with_the_cards_that_were_held(vera, oleg):
    match_id = start_match(vera, oleg, rules={"penalty_limit": 2})["match_id"]
    seen = []
    while True:
        views = vera.view(match_id), oleg.view(match_id)
        seen.append(views)
        if views[0]["status"] == "finished":
            break
        if views[0]["status"] == "playing" and len(seen) % 7 == 0:
            oleg.resign(match_id)
        else:
            mover = views[0]["hand"]["turn"] or 0
            (vera, oleg)[mover].move(views[mover])
    read.forget_all()

    for hers, his in seen:
        replayed = vera.get(f"/matches/{match_id}/replay?at={hers['seq']}")
        assert replayed.pop("hands") == [hers["cards"], his["cards"]]
        assert len(replayed.pop("talon")) == hers["hand"]["talon"]
        assert replayed == hers | {"deal_at": None}


def test_the_talon_is_in_drawing_order(vera, resigned):
    dealt = vera.get(f"/matches/{resigned}/replay?at=1")
    assert sorted(dealt["talon"] + dealt["hands"][0] + dealt["hands"][1]) == sorted(DECKS[36])
    assert dealt["talon"][-1] == dealt["hand"]["trump_card"]


def test_only_the_ended_hands_of_an_unfinished_match_are_open(vera, second_hand):
    live_secret = Match.objects.get().seed, read.load(Match.objects.get().id).position.secrets[1]
    for at in (1, 2):
        text = json.dumps(vera.get(f"/matches/{second_hand}/replay?at={at}"))
        assert not any(secret in text for secret in live_secret)
    for query in ("?at=3", ""):
        answer = vera.call("GET", f"/matches/{second_hand}/replay{query}")
        assert answer.problem == (409, "match_in_play")


def test_an_abandoned_hand_is_open(vera, oleg):
    room = start_match(vera, oleg)
    for person in (vera, oleg):
        person.ready(room, abandon=room["match_id"])
    replayed = vera.get(f"/matches/{room['match_id']}/replay")
    assert (replayed["seq"], replayed["status"]) == (2, "abandoned")


@pytest.mark.parametrize("query", ["at=0", "at=-1", "at=6", "at=x", f"at={2**70}", "hand=1"])
def test_a_bad_query_is_refused(vera, resigned, query):
    assert vera.call("GET", f"/matches/{resigned}/replay?{query}").problem == (400, "invalid")


def test_a_replay_is_for_those_who_played(vera, guest, stranger, resigned):
    path = f"/matches/{resigned}/replay?at=1"
    assert stranger.call("GET", path).status == 401
    assert guest().call("GET", path).status == 404
    assert vera.call("GET", f"{path}&seat=1").status == 404


def test_matches_are_filtered(vera, oleg, resigned):
    room = start_match(vera, mode="computer")
    playing = room["match_id"]
    Match.objects.filter(pk=resigned).update(created_at=datetime(2020, 5, 17, 12, tzinfo=UTC))
    for query, expected in {
        "status=": [playing, resigned],
        "status=finished": [resigned],
        "mode=computer": [playing],
        "mode=computer&status=finished": [],
        f"room={room['id'].upper()}": [playing],
        "since=2020-05-18": [playing],
        "since=2020-05-17T12:00:00Z&until=2020-05-18": [resigned],
        "until=2020-05-17T15:00:00%2B03:00": [],
    }.items():
        assert [match["id"] for match in vera.get(f"/matches?{query}")["results"]] == expected
    assert oleg.get(f"/matches?room={room['id']}")["results"] == []


@pytest.mark.postgresql
@pytest.mark.parametrize(
    "query", ["status=won", "mode=%00", "room=7", "since=May", "until=0001-01-01T00:00%2B05:00"]
)
def test_a_bad_filter_is_refused(vera, query):
    answer = vera.call("GET", f"/matches?{query}")
    assert answer.problem == (400, "invalid")
    assert answer.body["errors"][0]["field"] == query.partition("=")[0]
