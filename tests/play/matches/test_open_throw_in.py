"""Several seats moving at once: late moves, the shared clock, and bots that move together."""

from collections import Counter
from datetime import datetime, timedelta
from functools import partial

import pytest

from games.core.models import LogEntry, Match
from games.core.store import read
from games.play.turns import due
from games.proof.verify import verify
from tests.support.api import start_match
from tests.support.deals import until_all_can_throw
from tests.support.due import run_due
from tests.support.threads import at_once

pytestmark = pytest.mark.postgresql


class Round:
    """Three people who are waited for, each holding the view from the round's start."""

    def __init__(self, guest, phase, room_for=3, **fields):
        people = [guest() for _ in range(4)]
        self.room = until_all_can_throw(people, phase, room_for=room_for, **fields)
        self.id = self.room["match_id"]
        self.views = {person: person.view(self.id) for person in people}
        self.start = self.views[people[0]]
        self.throwers = [people[seat] for seat in self.start["hand"]["waiting"]]
        self.defender = people[self.start["hand"]["defender"]]

    def send(self, person, kind, **move):
        view = self.views[person]
        if kind == "attack":
            move.setdefault("cards", view["legal"]["attack"][:1])
        body = {"after": view["seq"], "type": kind, **move}
        return person.call("POST", f"/matches/{self.id}/moves", body)

    def made(self):
        entries = LogEntry.objects.filter(match=self.id, seq__gt=self.start["seq"])
        return list(entries.order_by("seq").values_list("type", "by"))

    def hand(self):
        return self.defender.view(self.id)["hand"]


def test_each_seat_that_is_waited_for_is_told_that_it_has_the_turn(guest):
    round_ = Round(guest, "throw_in")
    waiting = round_.start["hand"]["waiting"]
    for person in round_.throwers:
        view = round_.views[person]
        assert (view["hand"]["turn"], view["hand"]["waiting"]) == (view["you"], waiting)
        [last] = person.get(f"/matches/{round_.id}/events?after={view['seq'] - 1}")["results"]
        assert last["turn"] == view["you"]
        assert person.get("/rooms")["results"][0]["your_turn"]
    assert round_.hand()["turn"] == waiting[0]
    assert not round_.defender.get("/rooms")["results"][0]["your_turn"]


def test_a_late_throw_is_made_once_and_its_reply_has_what_it_missed(guest):
    round_ = Round(guest, "throw_in")
    first, second, third = round_.throwers
    round_.send(third, "attack")
    round_.defender.move(round_.defender.view(round_.id))  # a beat, or a take
    for _ in range(2):
        events = round_.send(first, "attack").body["events"]
        assert [event["seq"] - round_.start["seq"] for event in events] == [1, 2, 3]
    assert round_.send(second, "done").problem == (409, "stale")  # meant for the round before
    assert round_.send(first, "done").problem == (409, "stale")  # it has moved since
    assert round_.send(second, "attack", after=999).problem == (409, "stale")
    assert len(round_.made()) == 3


def test_a_late_move_that_the_rules_refuse_is_stale_and_a_prompt_one_is_explained(guest):
    round_ = Round(guest, "throw_in")
    first, second, _ = round_.throwers
    unheld = round_.views[first]["cards"][:1]
    assert round_.send(second, "attack", cards=unheld).problem == (422, "card_not_held")
    round_.send(first, "done")
    assert round_.send(second, "attack", cards=unheld).problem == (409, "stale")


def test_a_throw_never_lands_in_a_later_bout(guest):
    round_ = Round(guest, "pick_up")
    for person in round_.throwers:
        assert round_.send(person, "done").status == 200
    assert round_.hand()["phase"] == "lead"
    assert {round_.send(person, "attack").problem for person in round_.throwers} == {(409, "stale")}
    assert round_.send(round_.throwers[0], "done").status == 200
    assert len(round_.made()) == 3


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("phase", "kinds", "made"),
    [
        ("throw_in", "attack attack attack", {"attack": 3}),
        ("throw_in", "done done done", {"done": 3}),
        ("pick_up", "attack done attack", {"attack": 2, "done": 1}),
    ],
)
def test_simultaneous_moves_each_count_once_however_often_they_are_sent(guest, phase, kinds, made):
    round_ = Round(guest, phase)
    sends = [
        partial(round_.send, *each) for each in zip(round_.throwers, kinds.split(), strict=True)
    ]
    assert {answer.status for answer in at_once(*sends * 3)} == {200}
    assert Counter(kind for kind, _ in round_.made()) == made
    round_.defender.resign(round_.id)
    assert verify(round_.defender.get(f"/matches/{round_.id}/record")).holds


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("phase", ["throw_in", "pick_up"])
def test_simultaneous_throws_never_pass_the_limit(guest, phase):
    round_ = Round(guest, phase, room_for=2)
    answers = at_once(*[partial(round_.send, person, "attack") for person in round_.throwers] * 2)
    statuses = [answer.status for answer in answers]
    assert sorted(statuses[:3]) == [200, 200, 409]
    assert statuses[:3] == statuses[3:]
    assert round_.made() == [("attack", "player")] * 2


def test_one_deadline_runs_through_a_round_and_missing_it_is_no_strike(guest, later):
    round_ = Round(guest, "pick_up", turn_seconds=30)
    first, _, second = round_.throwers
    for person, kind in ((first, "attack"), (second, "done")):
        later(seconds=5)
        assert round_.send(person, kind).body["match"]["deadline"] == round_.start["deadline"]
    assert first.view(round_.id)["deadline"] == round_.start["deadline"]
    run_due(round_.id)
    assert round_.made()[2:] == [("done", "clock")] * 2
    assert round_.hand()["phase"] == "lead"

    assert round_.hand()["turn"] != round_.views[second]["you"]  # the leader missed that pass
    run_due(round_.id)  # a second timeout in a row, if a pass had counted
    assert [seat["bot"] for seat in first.view(round_.id)["seats"]] == [None] * 4


def test_the_clock_restarts_when_the_attacker_gives_up_first_call(guest, later):
    people = [guest() for _ in range(4)]
    match_id = start_match(*people, preset="quick", turn_seconds=30, pass_seconds=5)["match_id"]
    hand = people[0].view(match_id)["hand"]
    attacker, defender = people[hand["attacker"]], people[hand["defender"]]
    attacker.move(attacker.view(match_id))
    taken = defender.move(defender.view(match_id), type="take")
    assert taken["hand"]["waiting"] == [hand["attacker"]]
    run_due(match_id)
    view = defender.view(match_id)
    assert len(view["hand"]["waiting"]) == 2
    deadlines = [datetime.fromisoformat(each["deadline"]) for each in (taken, view)]
    assert deadlines[1] - deadlines[0] == timedelta(seconds=5)


@pytest.mark.parametrize("phase", ["throw_in", "pick_up"])
def test_a_person_keeps_the_shared_deadline_while_a_bot_moves_beside_them(guest, phase):
    round_ = Round(guest, phase, turn_seconds=30)
    person, _, leaver = round_.throwers
    leaver.delete(f"/rooms/{round_.room['id']}/seats/{round_.views[leaver]['you']}")
    assert person.view(round_.id)["deadline"] == round_.start["deadline"]
    while read.load(Match.objects.get().id).bots_to_move:
        run_due(round_.id)
    assert {by for _, by in round_.made()} == {"bot:standard"}
    assert round_.send(person, "attack").status == 200


def test_bots_that_are_waited_for_together_move_together_after_one_delay(vera):
    waits, unseen = set(), {("done", "done"), ("attack", "attack")}
    for _ in range(40):
        if not (unseen := unseen - {kinds[:2] for kinds, _ in waits}):
            break
        match_id = start_match(vera, mode="computer", preset="quick")["match_id"]
        match = Match.objects.filter(pk=match_id)
        while (before := match.get()).ended_at is None:
            if 0 in before.waiting:
                vera.move(vera.view(match_id))
                continue
            while (after := match.get()).seq == before.seq:
                due.act_together({after.id: after.seq}, clock=lambda after=after: after.due_at)
            made = after.log.filter(seq__gt=before.seq).order_by("seq")
            kinds = tuple(made.values_list("type", flat=True))
            if before.together and before.moved_at <= before.waiting_since:  # from a round's start
                waited = (after.moved_at - before.waiting_since).total_seconds()
                waits.add((kinds, round(waited, 1)))
    assert not unseen
    assert {wait for kinds, wait in waits if "attack" in kinds} == {0.6}
    assert {wait for kinds, wait in waits if "attack" not in kinds} == {0.2}
