"""The lessons, in order. Hearts are trumps in all of them, and Standard plays the other side."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from ai.puzzles.position import YOU, Position
from games.engine.cards import Card
from games.engine.moves import Move

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Task(NamedTuple):
    text: "StrOrPromise"
    move: Move


class Lesson(NamedTuple):
    id: str  # stored with a player's progress
    title: "StrOrPromise"
    position: Position
    tasks: Sequence[Task]
    moral: "StrOrPromise"
    talon: tuple[Card, ...] = ("JS", "QC", "TH")
    face_up: bool = False  # the opponent's cards


def _set(yours: str, theirs: str, lead: str = "", *, transfer: bool = False) -> Position:
    own, other, led = (tuple(cards.split()) for cards in (yours, theirs, lead))
    return Position("H", own, other, led, transfer=transfer)


def _attack(card: Card) -> Move:
    return Move("attack", YOU, (card,))


def _beat(target: Card, card: Card) -> Move:
    return Move("beat", YOU, (card,), target)


_DONE = Move("done", YOU)

COURSE = (
    Lesson(
        "attacking",
        _("Attacking"),
        _set("6C KC 9D AD QH KS", "8C AC JD QD 7S TS"),
        [
            Task(
                _("Get rid of your cards: the last to hold any is the durak. Attack with 6♣."),
                _attack("6C"),
            ),
            Task(_("Your opponent has beaten it with a higher club. End your attack."), _DONE),
        ],
        _("Beaten cards leave the game, and the defender attacks next."),
    ),
    Lesson(
        "beating",
        _("Beating"),
        _set("TC AC QD KD 6S 9S", "8C JC JD AD KS", "7S"),
        [
            Task(
                _("Ranks go 6 to 10, jack, queen, king, ace. Beat 7♠ with a higher spade."),
                _beat("7S", "9S"),
            )
        ],
        _("You have beaten off the attack, so it is your turn to attack."),
    ),
    Lesson(
        "trumps",
        _("Trumps"),
        _set("9C TC 8D QD 6H KS", "7C JC 7D KD 9S", "AC"),
        [
            Task(
                _("The card under the deck makes hearts trumps. Beat the ace with a trump."),
                _beat("AC", "6H"),
            )
        ],
        _("Any trump beats any other suit. Only a higher trump beats a trump."),
    ),
    Lesson(
        "taking",
        _("Taking"),
        _set("6C JC 7D 9D 8S AS", "7C KC TD 6S TS", "QD"),
        [Task(_("You have no higher diamond and no trump. Take the card."), Move("take", YOU))],
        _("Whoever takes keeps the cards, and misses their turn to attack."),
    ),
    Lesson(
        "throwing_in",
        _("Throwing in"),
        _set("7C KC 7D AD AH 9S", "9C AC JD QD 6S TS"),
        [
            Task(_("Attack with 7♣."), _attack("7C")),
            Task(_("You may add any card whose rank is on the table. Throw in 7♦."), _attack("7D")),
            Task(
                _("The defender's cards count too. There is a nine: throw in yours."), _attack("9S")
            ),
            Task(_("Nothing else matches. End your attack."), _DONE),
        ],
        _("An attack has at most six cards, and no more than the defender held."),
        talon=("JS", "QC", "8D", "6D", "QS", "KS", "TH"),
    ),
    Lesson(
        "piling_on",
        _("When they take"),
        _set("8C KC QD AD KH 8S", "7C TC 9D JD 6S 7S"),
        [
            Task(_("Attack with 8♠."), _attack("8S")),
            Task(_("Your opponent is taking. Give them your other eight as well."), _attack("8C")),
            Task(_("Nothing else matches. End your attack."), _DONE),
        ],
        _("You are rid of two cards, and you attack again."),
    ),
    Lesson(
        "drawing",
        _("Drawing"),
        _set("JC AC 6D KD 9H KS", "7C KC 8D QD 7S TS"),
        [
            Task(_("Only two cards are left in the deck. Attack with 6♦."), _attack("6D")),
            Task(_("End your attack, and watch the deck."), _DONE),
        ],
        _("Both draw up to six cards, the attacker first. The face-up trump is drawn last."),
        talon=("QC", "TH"),
    ),
    Lesson(
        "saving_trumps",
        _("Saving trumps"),
        _set("TC 6D KD 7H AH 9S", "JC JD QD 6S KS", "8C"),
        [
            Task(
                _("Three of your cards beat 8♣. Use the one that is not a trump."),
                _beat("8C", "TC"),
            )
        ],
        _("Play low cards first, and keep your trumps for the end."),
    ),
    Lesson(
        "transferring",
        _("Transferring"),
        _set("6C KC 9D AD 8H 7S", "JC AC JD 6S QS", "9S", transfer=True),
        [
            Task(
                _("Some tables allow transfers. Add your own nine to pass the attack back."),
                Move("transfer", YOU, ("9D",)),
            ),
            Task(_("Your opponent had to beat both. End your attack."), _DONE),
        ],
        _("You can transfer only before you have beaten a card."),
    ),
    Lesson(
        "counting",
        _("The last cards"),
        _set("6C AS", "7C KS"),
        [
            Task(
                _("With no deck left, all unplayed cards are known. Lead what cannot be beaten."),
                _attack("AS"),
            ),
            Task(_("Your opponent has to take it. End your attack."), _DONE),
            Task(_("Now play your last card."), _attack("6C")),
        ],
        _("You are out, and your opponent is the durak. You are ready for a real game."),
        talon=(),
        face_up=True,
    ),
)
