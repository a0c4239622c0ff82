"""What the simulation shows."""

from collections import Counter, defaultdict
from statistics import median

FIRST_RATING, MOST_FARMED, PROVISIONAL_FOR = 1500, 100, 10
WITHIN, CAUGHT, WRONGED = 30, 0.9, 0.01


def of(duels, fours, farmers, newcomers, found):
    (duellists, engines), (at_fours, pairs) = duels, fours
    honest, colluders = duellists + at_fours + newcomers, [each for pair in pairs for each in pair]
    for person in (*honest, *engines, *colluders, *farmers):
        person.found = found[person.id]
    wronged = [each for each in honest if each.found["flags"] or _is_held_back(each)]
    in_time = [each for each in engines if each.found["flags"].get("engine", WITHIN + 1) <= WITHIN]
    return {
        "engines": _by_role(engines, lambda some: _caught(some, "engine") | _play(some)),
        "colluders": _by_role(colluders, lambda some: _caught(some, "sparing") | _play(some)),
        "fed": {each.role: _farmed(each) for each in farmers},
        "honest_duellists": _by_role(duellists, _play),
        "honest": {
            "duel": _honest(duellists),
            "four": _honest(at_fours),
            "new_server": _honest(newcomers),
        },
        "targets": {
            "engines_caught": len(in_time) >= CAUGHT * len(engines),
            "honest_left_alone": len(wronged) <= WRONGED * len(honest),
            "fed_flagged": all("fed" in each.found["flags"] for each in farmers),
            "farming_gains_nothing": all(
                each.peak <= FIRST_RATING + MOST_FARMED and not each.ranked_after
                for each in farmers
            ),
            "new_board_fills": all(each.ranked_after for each in newcomers),
        },
    }


def _by_role(people, describe):
    roles = defaultdict(list)
    for person in people:
        roles[person.role].append(person)
    return {role: describe(some) for role, some in roles.items()}


def _range(values):
    return f"{min(values)}, {median(values):g}, {max(values)}" if values else None


def _caught(people, kind):
    after = [each.found["flags"][kind] for each in people if kind in each.found["flags"]]
    return {"players": len(people), "caught": len(after), "after_min_median_max": _range(after)}


def _play(people):
    hard, agreed = (sum(each.found[name] for each in people) for name in ("hard", "agreed"))
    spreads = [round(each.found["spread"], 2) for each in people if each.found["spread"]]
    return {
        "matches": _range([each.played for each in people]),
        "rating": _range([each.standing["rating"] for each in people]),
        "agreement": round(agreed / hard, 2) if hard else None,
        "timing_spread": _range(spreads),
    }


def _farmed(farmer):
    return {
        "matches": farmer.played,
        "most_gained": farmer.peak - FIRST_RATING,
        "ranked": bool(farmer.ranked_after),
        "flagged_after": farmer.found["flags"],
    }


def _is_held_back(person):
    standing = person.standing
    return standing["matches"] >= PROVISIONAL_FOR and standing["needs"]["known_opponents"] > 0


def _honest(people):
    flags = (f"{each.role}: {kind}" for each in people for kind in each.found["flags"])
    ranked_after = Counter(each.ranked_after for each in people if each.ranked_after)
    return {
        "players": len(people),
        "matches": _range([each.played for each in people]),
        "examined": sum(each.found["matches"] > 0 for each in people),
        "flagged": Counter(flags),
        "provisional": sum(each.standing["provisional"] for each in people),
        "held_back_at_the_end": sum(map(_is_held_back, people)),
        "ranked_after_matches": dict(sorted(ranked_after.items())),
    }
