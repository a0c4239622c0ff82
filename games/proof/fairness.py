"""Whether many deals look like those of a fair shuffle: observed beside expected, and a test."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from games.engine.cards import DECKS, SUITS, Card, rank, suit
from games.engine.deal import deal as lay_out
from games.engine.rules import HAND_SIZE, Rules
from games.proof.chi_square import ChiSquare, correlated, of_permutations
from games.proof.shuffle import first_dealer, new_seed, shuffled_deck

FALSE_ALARM_RATE = 0.001  # of a whole report on fair deals; its tests share this equally
_MOST_ROWS = 6


class Deal(NamedTuple):
    deck: Sequence[Card]
    seats: int
    dealer: int
    bots: Sequence[bool]  # one for each seat


class Row(NamedTuple):
    label: str
    observed: int
    expected: float


class Table(NamedTuple):
    title: str
    rows: Sequence[Row]
    test: ChiSquare | None  # None with too few deals


class Report(NamedTuple):
    deals: int
    tables: Sequence[Table]

    @property
    def tested(self) -> list[Table]:
        return [table for table in self.tables if table.test]

    @property
    def flagged(self) -> list[Table]:
        """The tables that chance explains poorly."""
        threshold = FALSE_ALARM_RATE / max(1, len(self.tested))
        return [table for table in self.tables if table.test and table.test.p_value < threshold]

    def as_json(self) -> dict[str, Any]:
        flagged = self.flagged
        tables = [
            {
                "title": table.title,
                "rows": [row._asdict() for row in table.rows],
                "test": table.test and {**table.test._asdict(), "p_value": table.test.p_value},
                "flagged": table in flagged,
            }
            for table in self.tables
        ]
        return {"deals": self.deals, "biased": bool(flagged), "tables": tables}


class _Seating(NamedTuple):
    """All that a deal's expected counts depend on. There are few, so memory is bounded."""

    size: int
    dealer: int
    bots: tuple[bool, ...]


class _Draw(NamedTuple):
    """Each seat has `certain` wanted cards, and draws `drawn` from a pool holding `wanted`."""

    pool: int
    wanted: int
    drawn: list[int]
    certain: list[int]


def fresh_deals(
    count: int, *, seats: int = 2, deck: int = 36, draw_secret: Callable[[], str] = new_seed
) -> Iterator[Deal]:
    """First hands, shuffled as a match's are, for a person in seat 0 against bots."""
    bots = tuple(seat > 0 for seat in range(seats))
    for _ in range(count):
        secret, entropy = draw_secret(), [""] * seats
        yield Deal(shuffled_deck(secret, entropy, deck), seats, first_dealer(secret, entropy), bots)


def report(deals: Iterable[Deal]) -> Report:
    seatings: Counter[_Seating] = Counter()
    trumps: Counter[tuple[int, bool]] = Counter()
    aces: Counter[tuple[int, bool]] = Counter()
    places: defaultdict[int, Counter[tuple[int, Card]]] = defaultdict(Counter)
    for deal in deals:
        bots = tuple(map(bool, deal.bots))
        seatings[_Seating(len(deal.deck), deal.dealer, bots)] += 1
        places[len(deal.deck)].update(enumerate(deal.deck, 1))
        rules = Rules(deal.seats, len(deal.deck))
        hand, _ = lay_out(deal.deck, rules, number=1, dealer=deal.dealer, durak_deals=False)
        for holder, cards in zip(enumerate(bots), hand.held, strict=True):
            trumps[holder] += list(map(suit, cards)).count(hand.trump)
            aces[holder] += list(map(rank, cards)).count("A")

    tables = [
        _dealt(f"{cards} dealt {how}", counts, seatings, draw, label)
        for how, label in (("to each seat", _by_seat), ("to people and bots", _by_kind))
        for cards, counts, draw in (("Trumps", trumps, _trump_draw), ("Aces", aces, _ace_draw))
    ]
    tables += [_positions(size, counts) for size, counts in sorted(places.items())]
    return Report(seatings.total(), tables if seatings else [])


def render(report: Report) -> str:
    lines, flagged = [f"Deals: {report.deals:,}"], report.flagged
    for table in report.tables:
        rows, title = table.rows, table.title
        if len(rows) > _MOST_ROWS:
            title += f" (the {_MOST_ROWS} furthest from expected, of {len(rows):,})"
            rows = sorted(rows, key=lambda row: -abs(row.observed - row.expected))[:_MOST_ROWS]
        lines += ["", title, f"  {'':<20}{'observed':>12}{'expected':>14}"]
        lines += [f"  {row.label:<20}{row.observed:>12,}{row.expected:>14,.1f}" for row in rows]
        if test := table.test:
            lines.append(
                f"  chi-square {test.statistic:,.2f}, degrees of freedom {test.freedom:,}, "
                f"p = {test.p_value:.3g}{'  SUSPECT' if table in flagged else ''}"
            )
        else:
            lines.append("  too few deals to test")
    odds = f"Fair deals are flagged in about 1 report in {1 / FALSE_ALARM_RATE:,.0f}."
    if not report.tested:
        conclusion = "Too few deals to judge."
    elif flagged:
        conclusion = f"These deals look biased: see SUSPECT above. {odds}"
    else:
        conclusion = f"No sign of bias in {len(report.tested)} tests. {odds}"
    return "\n".join([*lines, "", conclusion])


def _by_seat(seat: int, bot: bool) -> str:
    return f"seat {seat}"


def _by_kind(seat: int, bot: bool) -> str:
    return "bots" if bot else "people"


def _ace_draw(seating: _Seating) -> _Draw:
    seats = len(seating.bots)
    return _Draw(seating.size, len(SUITS), [HAND_SIZE] * seats, [0] * seats)


def _trump_draw(seating: _Seating) -> _Draw:
    """The trump card is no matter of chance: it lies under the talon, or the dealer holds it."""
    seats = len(seating.bots)
    no_talon = seats * HAND_SIZE == seating.size
    certain = [int(no_talon and seat == seating.dealer) for seat in range(seats)]
    drawn = [HAND_SIZE - count for count in certain]
    return _Draw(seating.size - 1, seating.size // len(SUITS) - 1, drawn, certain)


def _dealt(
    title: str,
    counts: Counter[tuple[int, bool]],
    seatings: Counter[_Seating],
    draw_of: Callable[[_Seating], _Draw],
    label_of: Callable[[int, bool], str],
) -> Table:
    """Sum each seating's multivariate hypergeometric mean and covariance, so rule sets may mix."""
    observed: Counter[str] = Counter()
    for holder, count in counts.items():
        observed[label_of(*holder)] += count
    labels = sorted(observed)
    expected = dict.fromkeys(labels, 0.0)
    covariance = dict.fromkeys(product(labels, labels), 0.0)
    for seating, deals in seatings.items():
        pool, wanted, drawn, certain = draw_of(seating)
        share = wanted / pool
        spread = deals * share * (1 - share) / (pool - 1)
        groups = [label_of(*holder) for holder in enumerate(seating.bots)]
        for seat, group in enumerate(groups):
            expected[group] += deals * (certain[seat] + drawn[seat] * share)
            covariance[group, group] += spread * drawn[seat] * pool
            for other, other_group in enumerate(groups):
                covariance[group, other_group] -= spread * drawn[seat] * drawn[other]
    rows = [Row(label, observed[label], expected[label]) for label in labels]
    matrix = [[covariance[one, other] for other in labels] for one in labels]
    return Table(title, rows, correlated([row.observed - row.expected for row in rows], matrix))


def _positions(size: int, counts: Counter[tuple[int, Card]]) -> Table:
    expected = counts.total() / size**2
    rows = [
        Row(f"{card} at position {place}", counts[place, card], expected)
        for place, card in product(range(1, size + 1), DECKS[size])
    ]
    test = of_permutations([row.observed for row in rows], size)
    return Table(f"Card by position, {size} cards", rows, test)
