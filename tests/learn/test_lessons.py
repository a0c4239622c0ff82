import json

from games.engine.cards import DECKS
from games.learn.course import COURSE


def send(person, lesson, moves):
    return person.call("POST", f"/lessons/{lesson['id']}/attempt", {"moves": moves})


def course(person, language="en"):
    return person.call("GET", "/lessons", headers={"Accept-Language": language}).body["results"]


def moves_of(lesson):
    return [task["move"] for task in lesson["tasks"]]


def test_each_lesson_goes_as_its_texts_say(stranger):
    answers = {}
    for lesson in course(stranger):
        played = send(stranger, lesson, moves_of(lesson)).body
        assert played["status"] == "solved"
        theirs = (each for each in played["line"] if each["by"] == "them")
        answers[lesson["id"]] = " ".join("".join(each["cards"]) or each["type"] for each in theirs)
        if lesson["id"] == "drawing":
            drawn = [(it["seat"], it["cards"]) for it in played["line"][-1]["effects"][1:]]
            assert drawn == [(0, ["QC"]), (1, ["TH"])]
    assert played["line"][-1]["effects"][-2] == {
        "type": "hand_over",
        "seat": 1,
        "count": 0,
        "cards": [],
    }
    assert answers == {
        "attacking": "8C",
        "beating": "done",
        "trumps": "done",
        "taking": "done",
        "throwing_in": "9C JD TS",
        "piling_on": "take",
        "drawing": "8D",
        "saving_trumps": "done",
        "transferring": "QS JD",
        "counting": "take 7C",
    }


def test_every_position_could_come_from_one_deck():
    for lesson in COURSE:
        cards = [
            *lesson.position.yours,
            *lesson.position.theirs,
            *lesson.position.lead,
            *lesson.talon,
        ]
        assert len(set(cards)) == len(cards) and set(cards) <= set(DECKS[36]), lesson.id


def test_progress_is_the_callers_and_only_a_whole_lesson_counts(vera, oleg):
    first, second, *_ = course(vera)
    assert send(vera, first, moves_of(first)[:1]).body["status"] == "playing"
    for _ in range(2):
        send(vera, second, moves_of(second))
    assert [each["id"] for each in course(vera) if each["done"]] == ["beating"]
    assert not any(each["done"] for each in course(oleg))


def test_another_move_is_not_played_and_an_illegal_one_says_why(vera):
    beating = course(vera)[1]
    failed = send(vera, beating, [{"type": "take"}]).body
    assert failed == {"status": "failed", "line": [], "legal": beating["legal"]}
    too_low = [{"type": "beat", "cards": ["6s"], "target": "7S"}]
    assert send(vera, beating, too_low).problem == (422, "does_not_beat")
    assert send(vera, beating, moves_of(beating) * 2).problem == (422, "match_over")
    assert send(vera, {"id": "bluffing"}, []).status == 404


def test_it_is_short_and_in_three_languages(stranger):
    assert [course(stranger, each)[2]["title"] for each in ("en", "ru", "uk")] == [
        "Trumps",
        "Козыри",
        "Козирі",
    ]
    texts = [[each["moral"], *(it["text"] for it in each["tasks"])] for each in course(stranger)]
    assert len(json.dumps(texts).split()) < 400, "two minutes of reading"
