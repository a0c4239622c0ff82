"""A flag's counts as a moderator reads them, each beside what is usual in its queue."""

from collections.abc import Callable
from typing import NamedTuple

from games.staff.fair_play import engine, examinations, feeding
from games.staff.fair_play.examinations import Totals
from games.staff.fair_play.feeding import Diet
from games.staff.fair_play.models import Flag

NO_FIGURE = "–"


class Line(NamedTuple):
    what: str
    theirs: str
    usual: str = NO_FIGURE


EXPLANATIONS = {
    Flag.Kind.ENGINE: "A choice is hard if Master makes a move there that no lower level of bot"
    f" would. Master itself, asked again, agrees in about {engine.MASTER:.0%} of them. A spread"
    f" of think times under {engine.EVEN_SPREAD} is too even for a person.",
    Flag.Kind.FED: "A dependent account has played a large part of its matches against this player."
    " Newcomers are dependent too, so see whether these tried to win.",
    Flag.Kind.SPARING: "To spare an opponent is to keep back a low card that could be thrown in at"
    " them, or to take an attack of theirs that could be beaten without a trump.",
}


def summary(flag: Flag) -> str:
    counts = flag.evidence
    if flag.kind == Flag.Kind.ENGINE:
        return f"Master's move in {counts['agreed']} of {counts['hard']} hard choices"
    if flag.kind == Flag.Kind.FED:
        return f"{counts['wins']} wins over {counts['opponents']} dependent accounts"
    return f"Spared them in {counts['spared']} of {counts['chances']} chances"


def lines(flag: Flag) -> list[Line]:
    return _LINES[Flag.Kind(flag.kind)](flag)


def _engine(flag: Flag) -> list[Line]:
    def figures(totals: Totals) -> list[str]:
        spread = NO_FIGURE if totals.spread is None else f"{totals.spread:.2f}"
        return [_share(totals.agreed, totals.hard), spread, f"{totals.matches:,}"]

    names = ("Master's move, in hard choices", "Spread of think times", "Matches examined")
    usual = examinations.usual_in(flag.queue_id, but_for=flag.player_id)
    return list(map(Line, names, figures(Totals(**flag.evidence)), figures(usual)))


def _fed(flag: Flag) -> list[Line]:
    def figures(diet: Diet) -> list[str]:
        return [
            _share(diet.wins, diet.all_wins),
            _share(diet.wins, diet.matches),
            _share(diet.cut_short, diet.matches),
            _share(diet.repeated_wins, diet.wins),
        ]

    names = (
        "Wins that were over dependent accounts",
        "Matches against those that were won",
        "Matches against those that were very short, or given up",
        f"Wins over those that were met {feeding.REPEATED} times or more",
    )
    usual = feeding.usual_in(flag.queue_id, but_for=flag.player_id)
    return list(map(Line, names, figures(Diet(**flag.evidence)), figures(usual)))


def _sparing(flag: Flag) -> list[Line]:
    counts, totals = flag.evidence, examinations.usual_in(flag.queue_id, but_for=flag.player_id)
    usual = _share(totals.spared, totals.chances)
    return [
        Line("Spared this opponent", _share(counts["spared"], counts["chances"]), usual),
        Line("Spared all others", _share(counts["others_spared"], counts["other_chances"]), usual),
        Line("Was spared in return", _share(counts["spared_back"], counts["chances_back"]), usual),
    ]


_LINES: dict[Flag.Kind, Callable[[Flag], list[Line]]] = {
    Flag.Kind.ENGINE: _engine,
    Flag.Kind.FED: _fed,
    Flag.Kind.SPARING: _sparing,
}


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%} ({part:,} of {whole:,})" if whole else NO_FIGURE
