"""The standings of an arena of duels, from its records. It shares no code with the server's."""

from collections import Counter

from games.proof.parse import read_record
from games.proof.verify import checked_steps

FORFEIT_BOUTS = 3


def points_by_seat(record):
    """For the seats that it counts for. In a duel, whoever leaves is made to resign."""
    parsed = read_record(record)
    steps = list(checked_steps(parsed.header_text, parsed.secrets, parsed.log))
    if steps[-1].state.status != "finished":
        return {}
    bouts = sum(each.type in ("discarded", "picked_up") for step in steps for each in step.effects)
    [(_, durak, ending)] = steps[-1].state.scorecard
    if durak is None:
        return {0: 1, 1: 1}
    if ending == "resigned" and bouts < FORFEIT_BOUTS:
        return {durak: 0}
    return {durak: 0, 1 - durak: 2}


def standings(entrants, matches):
    """Rows of (rank, player, points, matches), for entrants in the order of their joining.

    Each match is its record and its players by seat.
    """
    points, played, reached_at = Counter(), Counter(), {}
    for record, players in matches:
        for seat, earned in points_by_seat(record).items():
            player = players[seat]
            points[player] += earned
            played[player] += 1
            if earned:
                reached_at[player] = max(reached_at.get(player, ""), record["log"][-1]["at"])
    in_order = sorted(
        entrants, key=lambda each: (-points[each], not played[each], reached_at.get(each, ""))
    )
    return [(rank, each, points[each], played[each]) for rank, each in enumerate(in_order, 1)]
