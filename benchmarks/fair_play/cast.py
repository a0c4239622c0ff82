"""The simulated people: how each chooses a move, and how long they take over it."""

import asyncio
import random

from ai import simple
from ai.levels import choose
from benchmarks.support.visitors import Stranger
from games.engine.moves import Move
from games.engine.state import PASSING_PHASES

THINK_SECONDS = 0.1  # the median person's median


class Person(Stranger):
    """Plays as a level of bot, but for a share of moves made at random, or as Master would."""

    def __init__(self, port, role, level, queue="duel", *, random_moves=0, masters_moves=0):
        super().__init__(port, level, queue)
        self.role, self.random_moves, self.masters_moves = role, random_moves, masters_moves
        self.effort = 0.2
        self.pace = THINK_SECONDS * random.lognormvariate(0, 0.3)
        self.spread = random.uniform(0.5, 1)  # of the logarithm of the time
        self.played, self.ranked_after, self.peak = 0, None, 0

    async def sign_up(self):
        await self.sign_in()
        self.id = (await self.call("GET", "/me"))["id"]
        credentials = {"username": f"u{self.id[:8]}", "password": random.randbytes(12).hex()}
        await self.call("POST", "/me/credentials", credentials)
        self.standing = await self.call("GET", f"/leaderboards/{self.queue}/me")
        return self

    async def decide(self, view, history):
        await asyncio.sleep(min(self.pace * random.lognormvariate(0, self.spread), 5))
        return self.pick(view, history)

    def pick(self, view, history):
        if random.random() < self.random_moves:
            return any_move(view)
        level = "master" if random.random() < self.masters_moves else self.level
        return choose(level, view, history, random.getrandbits(32), self.effort)

    async def look_at_standing(self, room):
        self.played += 1
        await self.call("GET", f"/matches/{room['match_id']}/ratings", allowing={"not_found"})
        self.standing = await self.call("GET", f"/leaderboards/{self.queue}/me")
        self.peak = max(self.peak, self.standing["rating"])
        if self.standing["rank"] and not self.ranked_after:
            self.ranked_after = self.standing["matches"]


class Colluder(Person):
    """Throws nothing in at their accomplice. If `yields`, beats nothing of theirs either."""

    yields, accomplice = False, None

    def pick(self, view, history):
        def is_accomplice(seat):
            return (self.view["seats"][seat]["player"] or {}).get("id") == self.accomplice.id

        bout = view.bout
        if bout.phase in PASSING_PHASES and is_accomplice(bout.defender):
            return Move("done", view.seat)
        if self.yields and bout.phase == "defend" and view.talon and is_accomplice(bout.attacker):
            return Move("take", view.seat)
        return super().pick(view, history)


class Script(Person):
    """One of a farm or a ring. It never hesitates, quits or declines."""

    quits = declines = 0

    async def decide(self, view, history):
        if self.role == "resigns":
            return Move("resign", view.seat)
        if self.role == "plays to lose" and view.bout.phase != "lead":
            return Move("take" if view.legal.take else "done", view.seat)
        return simple.standard(view)


def any_move(view):
    legal, seat = view.legal, view.seat
    moves = [Move("attack", seat, (card,)) for card in legal.attack]
    moves += [Move("beat", seat, (card,), target) for target, cards in legal.beat for card in cards]
    moves += [Move(kind, seat) for kind in ("take", "done") if getattr(legal, kind)]
    return random.choice(moves)


def honest(port, number, queue="duel"):
    """In every ten: two of each level, three who are careless and one who is very strong."""
    place = number % 10
    level = ("easy", "standard", "expert")[place % 3]
    if place < 6:
        return Person(port, level, level, queue)
    if place < 9:
        return Person(port, "careless", level, queue, random_moves=random.uniform(0.1, 0.4))
    return Person(port, "strong", "expert", queue, masters_moves=random.uniform(0.55, 0.75))


def engine(port, number):
    """Half search at a fifth of the effort. Of each kind, half vary their timing as people do."""
    is_even = number % 2
    cheat = Person(port, "even timing" if is_even else "human timing", "master")
    cheat.effort = 1 if number % 4 < 2 else 0.2
    if is_even:
        cheat.spread = 0.1
    return cheat


def colluders(port, number):
    """Every other pair yields."""
    role = "also take" if number % 2 else "only hold back"
    pair = [Colluder(port, role, level, "four") for level in ("standard", "expert")]
    for one, other in (pair, reversed(pair)):
        one.accomplice, one.yields = other, bool(number % 2)
    return pair
