"""Jobs are held until they are due, and share messages."""

import math

from games.core.realtime.jobs import AT_ONCE, Agenda, Job


def holding(*jobs):
    agenda = Agenda(patience=0.2)
    for task, args, at in jobs:
        agenda.add(Job(task, args, "default", at))
    return agenda


def messages(agenda):
    sent = []
    while (now := agenda.next_at()) < math.inf:
        sent += [(now, job.task, job.args) for job in agenda.take_due(now)]
    return sent


def test_work_due_together_shares_a_message_that_is_early_for_none_of_it():
    agenda = holding(
        ("act", ("a", 1), 10.15),
        ("search", ("b", 2), 10),
        ("search", ("e", 5), 10.1),
        ("act", ("c", 3), 10.3),
        ("act", ("d", 4), 10),
    )
    assert agenda.take_due(9.99) == []
    assert messages(agenda) == [
        (10, "search", ("b", 2)),
        (10.1, "search", ("e", 5)),
        (10.15, "act", ("d", 4, "a", 1)),
        (10.3, "act", ("c", 3)),
    ]


def test_work_for_now_waits_for_no_company():
    agenda = holding(("act", ("a", 1), 10.1), ("act", ("b", 1), AT_ONCE))
    assert [job.args for job in agenda.take_due(10)] == [("b", 1)]


def test_only_a_few_searches_share_a_message():
    agenda = holding(*(("search", (match, 1), 10) for match in range(19)))
    shared = [args[::2] for *_, args in messages(agenda)]
    assert shared == [tuple(range(8)), tuple(range(8, 16)), (16, 17, 18)]


def test_a_clock_is_dropped_once_its_match_has_moved_on_and_not_before():
    agenda = holding(("act", ("a", 1), 20), ("search", ("a", 2), 10), ("act", ("a", 2), 15))
    assert messages(agenda) == [(10, "search", ("a", 2)), (15, "act", ("a", 2))]


def test_a_task_asked_for_again_and_again_goes_once_and_then_rests():
    agenda = holding(*[("pair", (), 10)] * 3, ("pair", (), 10.05), ("analyse", (1,), 10))
    assert messages(agenda) == [(10, "pair", ()), (10, "analyse", (1,)), (10.2, "pair", ())]


def test_a_process_that_ends_gives_up_what_is_still_wanted_with_its_time():
    agenda = holding(("act", ("a", 1), 20), ("act", ("a", 2), 30))
    assert agenda.take_all() == [Job("act", ("a", 2), "default", 30)]
    assert messages(agenda) == []


def test_a_match_that_has_gone_back_is_not_held_up():
    agenda = holding(("act", ("a", 40), 10))
    messages(agenda)
    agenda.add(Job("act", ("a", 30), "default", 20))
    assert messages(agenda) == [(20, "act", ("a", 30))]
