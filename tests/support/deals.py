"""Reaching a wanted position at once. Whoever knows a room's seed can choose its deal."""

from games.core.models import Room
from games.engine.legal import legal
from games.engine.match import apply
from games.engine.moves import Move
from games.engine.rules import Rules
from games.engine.state import State
from games.engine.view import view
from games.proof.shuffle import commitment_to, first_dealer, hand_secrets, shuffled_deck
from tests.support.api import some_move
from tests.support.backstage import next_seed

MOST_DEALS = 5000


def play_until(wanted, people, room, seed, *, choose=some_move, within=150):
    """Start the room's next match, and play at most so many moves to a view that is `wanted`.

    Both functions are given what `_glance` has of the mover's view. Returns the room.
    """
    entropy, moves = _find(wanted, Rules(**room["rules"]), seed, choose, within)
    current = people[0].room(room)["match_id"]
    for person, own in zip(people, entropy, strict=True):
        room = person.ready(room, entropy=own, abandon=current)
    for move in moves:
        people[move["seat"]].post(f"/matches/{room['match_id']}/moves", move)
    return room


def until_one_is_out(*people, seed_of=next_seed):
    """Start a match, and play until a seat has gone out of a hand that goes on: `(room, seat)`."""
    room = people[0].open_room(rules={"seats": len(people)})
    for person in people[1:]:
        person.join(room)
    room = play_until(lambda view: view["out"], people, room, seed_of(room))
    seats = people[0].view(room["match_id"])["seats"]
    return room, next(seat["seat"] for seat in seats if seat["out"])


def until_all_can_throw(people, phase, *, room_for, **fields):
    """Start an open match, and play until three seats are waited for, each with a card that fits.

    The table has `room_for` more cards. Returns the room.
    """

    def wanted(glance):
        state = glance["state"]
        offers = [legal(state, seat) for seat in state.waiting]
        return (
            (glance["phase"], len(offers)) == (phase, 3)
            and all(offer.attack and offer.attack_max == room_for for offer in offers)
            and all(state.hand.trump not in "".join(offer.attack) for offer in offers)
        )

    def sparing(glance):
        """The attacker gives up first call while it still has something to throw."""
        bout = glance["state"].hand.bout
        if glance["legal"]["done"] and bout.first_call:
            return {"after": glance["seq"], "seat": glance["you"], "type": "done"}
        if phase == "pick_up" and glance["legal"]["take"] and not bout.first_call:
            return {"after": glance["seq"], "seat": glance["you"], "type": "take"}
        return some_move(glance)

    room = people[0].open_room(preset="quick", **fields)
    for person in people[1:]:
        person.join(room)
    seed = "5" * 64  # such deals are rare, so the search must go the same way each time
    Room.objects.filter(pk=room["id"]).update(next_seed=seed, next_commitment=commitment_to(seed))
    return play_until(wanted, people, room, seed, choose=sparing, within=14)


def _find(wanted, rules, seed, choose, within):
    [secret] = hand_secrets(seed, 1)
    for number in range(MOST_DEALS):
        entropy = [f"{number:04x}"] * rules.seats
        decks = {1: shuffled_deck(secret, entropy, rules.deck)}.get
        state, _ = apply(State(rules, first_dealer(secret, entropy)), Move("deal"), decks)
        moves = []
        while state.status == "playing" and len(moves) <= within:
            if wanted(seen := _glance(state, seq=len(moves) + 1)):
                return entropy, moves
            moves.append(body := choose(seen))
            move = Move(body["type"], state.turn, tuple(body.get("cards", ())), body.get("target"))
            state, _ = apply(state, move, decks)
    raise AssertionError("No deal leads there.")


def _glance(state, seq):
    seen = view(state, state.turn)
    beat = [{"target": target, "cards": cards} for target, cards in seen.legal.beat]
    return {
        "seq": seq,
        "you": seen.seat,
        "cards": seen.cards,
        "phase": seen.bout.phase,
        "state": state,
        "out": set(range(state.rules.seats)) - set(seen.active),
        "legal": seen.legal._asdict() | {"beat": beat, "deal": False},
    }
