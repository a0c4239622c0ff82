import json
import re
from uuid import UUID

from games.models import Match, Room
from games.proof.shuffle import hand_secrets
from games.proof.verify import verify
from games.store import read
from tests.support.api import play_out, some_move, start_match


def cards_in(value):
    return set(re.findall(r'"([2-9TJQKA][CDHS])"', json.dumps(value)))


def test_nothing_a_player_can_fetch_names_a_hidden_card_or_an_unrevealed_secret(guest):
    people = [guest() for _ in range(3)]
    room = start_match(*people, rules={"seats": 3, "transfer": True})
    match_id, path = room["match_id"], f"/matches/{room['match_id']}"
    seed = Match.objects.get().seed
    secrets = {seed, *hand_secrets(seed, 2), Room.objects.get().next_seed}

    while not (state := read.load(UUID(match_id)).state).ended:
        hand, seat = state.hand, state.turn
        others = [cards for holder, cards in enumerate(hand.held) if holder != seat]
        hidden = set(hand.talon).union(*others) - hand.shown
        person = people[seat]
        view = person.view(match_id)
        fetched = [view]
        if view["seq"] % 10 == 1:  # the first snapshot too
            fetched += [person.get(f"{path}/events"), person.get("/rooms"), person.get("/matches")]
            assert person.call("GET", f"{path}/record").problem == (409, "match_in_play")
        assert not cards_in(fetched) & hidden
        assert not any(secret in json.dumps(fetched) for secret in secrets)
        person.post(f"{path}/moves", some_move(view))


def test_each_secret_is_revealed_when_its_hand_ends_and_no_later_one_ever(vera, oleg):
    room = start_match(vera, oleg, rules={"penalty_limit": 3})
    secrets = list(hand_secrets(Match.objects.get().seed, 2))
    between = vera.resign(room["match_id"])
    assert between["secrets"] == secrets[:1]
    assert vera.move(between)["secrets"] == secrets[:1]
    for person in (vera, oleg):
        person.ready(room, abandon=room["match_id"])
    assert vera.view(room["match_id"])["secrets"] == secrets


def test_the_record_verifies_against_the_listed_key_and_the_head_a_player_saw(vera, oleg):
    room = start_match(vera, oleg, rules={"penalty_limit": 2, "deck": 52})
    seen = vera.view(room["match_id"])
    play_out(room["match_id"], vera, oleg)
    record = oleg.get(f"/matches/{room['match_id']}/record")
    [key] = vera.get("/keys")["results"]
    assert verify(record, key=key["public_key"], head=seen["head"]).holds
    assert record["commitment"] == seen["commitment"]


def test_a_loaded_match_does_not_print_its_secrets(vera, oleg):
    match = read.load(UUID(start_match(vera, oleg)["match_id"]))
    assert match.position.seed not in repr(match)
    assert match.position.secrets[0] not in repr(match)
    assert "talon" not in repr(match)
