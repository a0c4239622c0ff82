"""Managing the queues of quick match."""

import pytest
from django.contrib.auth.models import Permission, User

from games.core.models import Queue
from games.engine.rules import Rules
from games.staff.models import Action
from tests.staff.scenes import page
from tests.support.queues import offer_room, quick_match
from tests.support.staff import signed_in

CLOCKS = {"turn_seconds": 30, "pass_seconds": 10, "position": 1}


def send(staff, path, **fields):
    """Returns the form's errors, by field."""
    response = staff.post(f"/admin/games/queue/{path}/", CLOCKS | fields)
    return {} if response.status_code == 302 else response.context["adminform"].form.errors


def trail():
    return list(Action.objects.order_by("id").values_list("kind", "remark__text"))


def names(person):
    return [queue["name"] for queue in person.get("/queues")["results"]]


def test_a_new_queue_is_a_single_hand_and_can_be_played(moderator, vera, oleg):
    fields = {"name": " Short ", "deck": 24, "transfer": True, "penalty_limit": 3, "position": 0}
    assert send(moderator, "add", **fields) == {}
    assert names(vera)[0] == "short"
    room, _ = quick_match(vera, oleg, queue="short")
    assert Rules(**room["rules"]) == Rules(deck=24, transfer=True)
    [(kind, remark)] = trail()
    assert kind == "add_queue" and remark.startswith("short: seats 2, deck 24, transfer True")


@pytest.mark.parametrize(
    "wrong",
    [
        {"name": "DUEL"},
        {"name": "дуэль"},
        {"name": "two words"},
        {"turn_seconds": 9},
        {"turn_seconds": 121},
        {"pass_seconds": 1},
        {"pass_seconds": 61},
        {"seats": 7},
        {"teams": True},
        {"show_trump": True},
    ],
)
def test_a_queue_that_could_not_be_played_is_refused(moderator, wrong):
    assert list(send(moderator, "add", **{"name": "new"} | wrong)) == list(wrong)
    assert (Queue.objects.count(), trail()) == (4, [])


def test_ordering_retiring_and_bringing_back_are_in_the_trail_once(moderator, vera):
    vera.put("/me/ticket", {"queue": "duel"})
    assert "Vera</bdi></a>, rated 1500" in page(moderator, "games/queue/duel/change/")
    for _ in range(2):
        send(moderator, "duel/change", retired=True)
    assert "duel" not in names(vera)
    assert vera.call("GET", "/me/ticket").status == 404
    send(moderator, "duel/change", position=9)
    assert names(vera)[-1] == "duel"
    assert trail() == [
        ("retire_queue", "duel"),
        ("change_queue", "duel: position 1 → 9"),
        ("restore_queue", "duel"),
    ]


def test_rules_can_change_only_until_a_rated_match_is_on_offer(moderator, vera, oleg):
    assert send(moderator, "duel/change", deck=52) == {}
    offer_room(vera, oleg)
    assert "cannot change" in send(moderator, "duel/change", deck=36)["__all__"][0]
    assert send(moderator, "duel/change", turn_seconds=15) == {}
    queue = Queue.objects.get(name="duel")
    assert (queue.rules["deck"], queue.turn_seconds) == (52, 15)


def test_nobody_deletes_a_queue_and_looking_changes_none(superuser):
    assert superuser.post("/admin/games/queue/duel/delete/", {"post": "yes"}).status_code == 403
    user = User.objects.create(username="new", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename="view_queue"))
    looker = signed_in(user)
    assert "2 seats, 36 cards" in page(looker, "games/queue/duel/change/")
    assert looker.post("/admin/games/queue/duel/change/", CLOCKS).status_code == 403


def test_titles_a_gate_and_a_wait_for_bots_are_set_in_the_form(moderator, vera):
    assert 'value="Дуэль"' in page(moderator, "games/queue/duel/change/")
    errors = send(moderator, "duel/change", bots_after=301, title_uk="Д" * 81)
    assert errors.keys() == {"bots_after", "title_uk"}
    assert send(moderator, "duel/change", title_en="", title_ru=" Один на один", bots_after=0) == {}
    assert send(moderator, "four/change", gated="on", position=3) == {}
    shown = [
        (each["title"], each["bots_after"], each["gated"])
        for each in vera.get("/queues")["results"]
    ]
    assert shown[::2] == [("Один на один", 0, False), ("Four", None, True)]
