from collections.abc import Iterable
from uuid import UUID

from games.engine.state import Score, State
from games.engine.view import View, view, visible
from games.models import Match
from games.present.players import Json, person, person_in
from games.proof.chain import Header
from games.proof.replay import Step
from games.store.loaded import LoadedMatch


def match_view(match: LoadedMatch, seat: int | None) -> Json:
    """A match as one seat sees it or, with no seat, as the whole table does."""
    position, state = match.position, match.state
    seen, penalties = view(state, seat), state.penalties
    between_hands = state.status == "between_hands"
    return {
        "id": match.id,
        "room_id": match.room_id,
        "rules": state.rules._asdict(),
        "status": state.status,
        "seq": position.seq,
        "head": position.head,
        "commitment": position.header.commitment,
        "entropy": position.header.entropy,
        "secrets": position.revealed_secrets,
        "deadline": None if between_hands or match.bot_to_move else match.due_at,
        "deal_at": match.due_at if between_hands else None,
        "you": seat,
        "cards": seen.cards,
        "hand": _hand(seen),
        "seats": [
            {
                "seat": number,
                "player": person(sitter.player_id, sitter.name),
                "bot": sitter.bot,
                "count": seen.counts[number],
                "known": seen.known[number],
                "out": number not in seen.active,
                "penalties": penalties[number],
            }
            for number, sitter in enumerate(match.sitters)
        ],
        "legal": {
            **seen.legal._asdict(),
            "beat": [answer._asdict() for answer in seen.legal.beat],
            "deal": between_hands and seat == match.host,
        },
        "scorecard": [score._asdict() for score in state.scorecard],
        "winners": state.winners,
    }


def events(steps: Iterable[Step], seat: int | None) -> list[Json]:
    return [_event(step, seat) for step in steps]


def summary(match: Match, player_id: UUID) -> Json:
    """From a row with its room, participants and their players already fetched."""
    scorecard = tuple(Score(*score) for score in match.scorecard)
    state = State(Header.from_text(match.header).rules, 0, scorecard, match.status)
    participants = sorted(match.participants.all(), key=lambda participant: participant.seat)
    return {
        "id": match.id,
        "room_id": match.room_id,
        "mode": match.room.mode,
        "rules": state.rules._asdict(),
        "status": match.status,
        "seq": match.seq,
        "your_seats": [each.seat for each in participants if each.player_id == player_id],
        "seats": [
            {
                "seat": each.seat,
                "player": person_in(each.player),
                "bot": each.bot,
                "penalties": penalties,
            }
            for each, penalties in zip(participants, state.penalties, strict=True)
        ],
        "scorecard": [score._asdict() for score in scorecard],
        "winners": state.winners,
        "started_at": match.created_at,
        "ended_at": match.ended_at,
    }


def _hand(seen: View) -> Json:
    bout = seen.bout
    return {
        "number": seen.number,
        "dealer": seen.dealer,
        "trump": seen.trump,
        "trump_card": seen.trump_card,
        "talon": seen.talon,
        "discarded": len(seen.discards),
        "phase": bout.phase,
        "turn": bout.turn,
        "opener": bout.opener,
        "attacker": bout.attacker,
        "defender": bout.defender,
        "limit": bout.limit,
        "table": [
            {"attack": attack, "defence": defence}
            for attack, defence in zip(bout.attacks, bout.defences, strict=True)
        ],
    }


def _event(step: Step, seat: int | None) -> Json:
    assert step.state.hand, "every log begins with a deal"
    bout = step.state.hand.bout
    return step.entry.as_json() | {
        "phase": bout.phase,
        "turn": bout.turn,
        "defender": bout.defender,
        "effects": [
            {"type": effect.type, "seat": effect.seat, "count": effect.size, "cards": effect.cards}
            for effect in visible(step.effects, step.state, seat)
        ],
    }
