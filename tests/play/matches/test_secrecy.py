from uuid import UUID

import pytest
from django.utils import timezone

from games.core.models import Match
from games.core.store import read
from games.proof.shuffle import hand_secrets
from games.proof.verify import verify
from games.staff.sanctions import remove_player
from tests.support.api import play_out, start_match
from tests.support.secrecy import HOUSE_RULES, assert_kept, cards_in, hidden_from, rarest_move


@pytest.mark.parametrize("rules", [{"seats": 3, "transfer": True}, HOUSE_RULES])
def test_nothing_a_player_or_a_watcher_can_fetch_names_a_hidden_card_or_secret(guest, rules):
    people, watcher = [guest() for _ in range(rules["seats"])], guest()
    room = start_match(*people, rules=rules, listed=True)
    match_id, path = room["match_id"], f"/matches/{room['match_id']}"
    for part in ("", "/events", "/hint", "/record", "/replay"):
        assert watcher.call("GET", path + part).status == 404

    while not (state := read.load(UUID(match_id)).state).ended:
        seat = state.waiting[0]
        person = people[seat]
        view = person.view(match_id)
        fetched = [view]
        if view["seq"] % 10 == 1:  # the first snapshot too
            fetched += [person.get(f"{path}/events"), person.get("/rooms"), person.get("/matches")]
            assert person.call("GET", f"{path}/record").problem == (409, "match_in_play")
        assert_kept(hidden_from(seat, match_id), fetched)
        if view["seq"] % 5 == 1:
            watched = watcher.get(f"/rooms/{room['id']}/watch")
            assert_kept(hidden_from(None, match_id), [watched, watcher.get("/tables?in_play=true")])
            assert not any(watched["match"]["legal"].values())
        person.post(f"{path}/moves", rarest_move(view))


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


@pytest.mark.parametrize("had_left", [False, True])
def test_a_removed_player_sees_no_more_than_the_table_until_the_match_ends(vera, oleg, had_left):
    room = start_match(vera, oleg, rules={"penalty_limit": 2})
    match_id, path = room["match_id"], f"/matches/{room['match_id']}"
    if had_left:
        oleg.delete(f"/rooms/{room['id']}/seats/1")
    remove_player(room_id=UUID(room["id"]), player_id=UUID(oleg.id), now=timezone.now())

    for _ in range(2):
        view = oleg.view(match_id)
        fetched = [view, oleg.get(f"{path}/events?after={view['seq'] - 1}"), oleg.get("/matches")]
        assert cards_in(fetched) == {view["hand"]["trump_card"]}
        assert (view["you"], any(view["legal"].values())) == (None, False)
        assert oleg.call("GET", f"{path}?seat=1").status == 404
        resign = {"after": view["seq"], "type": "resign"}
        assert oleg.call("POST", f"{path}/moves", resign).status == 404
        if (after := vera.resign(match_id))["legal"]["deal"]:
            vera.move(after)
    assert oleg.view(match_id)["you"] == 1
    assert oleg.get(f"{path}/record")["players"] == ["Vera", "Oleg"]
