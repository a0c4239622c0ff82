"""The notice, and the switch that stops new matches."""

import pytest
from django.contrib.auth.models import Permission, User
from django.db import OperationalError, connection
from django.utils import timezone

from games.core.models import Bar, Match, Queue, Room
from games.lobby import conduct, matcher
from games.lobby.pools import Pool
from games.play.rooms import attendance
from games.staff.models import Action
from tests.staff.scenes import lobby, page
from tests.support.api import play_out, start_match
from tests.support.queues import offer_room, pair, quick_match
from tests.support.staff import signed_in

pytestmark = pytest.mark.postgresql

PAGE = "/admin/maintenance/notice/"
REFUSED = (503, "maintenance")


@pytest.fixture
def switch(moderator):
    def switch(way):
        assert moderator.post(f"{PAGE}{way}/", {"reason": "New disks"}).status_code == 302

    switch.staff = moderator
    return switch


def ask(person, room, **fields):
    commitment = person.room(room)["next_commitment"]
    return person.call("POST", f"/rooms/{room['id']}/ready", {"commitment": commitment, **fields})


def sweep():
    attendance.unseat_unready(timezone.now())
    attendance.unseat_absent(timezone.now())


def trail():
    return list(Action.objects.order_by("pk").values_list("kind", "moderator", "remark__text"))


def test_the_notice_is_in_the_callers_language_or_else_english_or_else_any(switch, stranger):
    def seen():
        answers = (
            stranger.call("GET", "/config", headers={"Accept-Language": language})
            for language in ("en", "ru-RU", "uk", "de")
        )
        return [answer.body["notice"] for answer in answers]

    assert seen() == [None] * 4
    switch.staff.post(PAGE, {"ru": " Скоро\r\n  вернёмся "})
    assert seen() == ["Скоро вернёмся"] * 4
    for _ in range(2):
        switch.staff.post(PAGE, {"en": "<b>Soon", "ru": "Скоро"})
    assert seen() == ["<b>Soon", "Скоро", "<b>Soon", "<b>Soon"]
    assert "<b>Soon" not in page(switch.staff, "maintenance/notice/")
    assert "at most 500 characters" in switch.staff.post(PAGE, {"en": "x" * 501}).text
    switch.staff.post(PAGE, {"en": " "})
    assert seen() == [None] * 4
    assert [kind for kind, *_ in trail()] == ["set_notice", "set_notice", "clear_notice"]
    assert "no-store" in stranger.call("GET", "/config").headers["Cache-Control"]


def test_the_notice_outlasts_the_database(switch, stranger):
    def fail(*_):
        raise OperationalError("down on purpose")

    switch.staff.post(PAGE, {"en": "Back at noon"})
    switch("start")
    config = stranger.get("/config")
    assert (config["notice"], config["maintenance"]) == ("Back at noon", True)
    with connection.execute_wrapper(fail):
        assert stranger.get("/config") == config


def test_it_takes_the_permission_and_a_reason_and_counts_once(switch, stranger):
    user = User.objects.create(username="onlooker", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_notice"))
    for path in ("", "start/", "end/"):
        assert signed_in(user).post(PAGE + path, {"reason": "x", "en": "x"}).status_code == 403
    assert "required" in switch.staff.post(f"{PAGE}start/").text
    assert not stranger.get("/config")["maintenance"]
    for way in ("start", "start", "end", "end"):
        switch(way)
    assert trail() == [(f"maintenance_{way}", "anna", "New disks") for way in ("on", "off")]


def test_a_match_plays_all_its_hands_and_no_other_starts(switch, vera, oleg, later):
    start_match(vera, mode="same_device")
    later(minutes=16)
    room = start_match(vera, oleg, rules={"penalty_limit": 2})
    switch("start")
    assert switch.staff.get(PAGE).context["left"] == {"in_play": 1, "idle": 1}
    assert "1 is still in play" in page(switch.staff, "")
    assert ask(vera, room, abandon=room["match_id"]).problem == REFUSED
    assert ask(vera, vera.open_room("computer")).problem == REFUSED
    repeat = {"commitment": Match.objects.get(pk=room["match_id"]).commitment}
    assert vera.post(f"/rooms/{room['id']}/ready", repeat)["in_play"]

    queries = []
    with connection.execute_wrapper(lambda run, sql, *rest: queries.append(sql) or run(sql, *rest)):
        view = vera.view(room["match_id"])
        mover = (vera, oleg)[view["hand"]["turn"]]
        mover.move(mover.view(room["match_id"]))
    assert queries and "maintenance" not in str(queries)
    oleg.resign(room["match_id"])
    assert play_out(room["match_id"], vera, oleg)["status"] == "finished"
    assert switch.staff.get(PAGE).context["left"]["in_play"] == 0
    assert ask(vera, room).problem == REFUSED
    switch("end")
    vera.ready(room)
    assert oleg.ready(room)["in_play"]


def test_its_refusals_are_not_logged_as_errors(switch, vera, caplog):
    room = vera.open_room("computer")
    switch("start")
    with caplog.at_level("INFO", "config.requests"):
        assert ask(vera, room).problem == REFUSED
    assert [line.levelname for line in caplog.records if "503" in line.message.split()] == ["INFO"]


def test_filling_the_last_seat_starts_nothing_and_leaves_nobody_hanging(switch, vera):
    room = vera.open_room()
    vera.ready(room)
    switch("start")
    room = vera.put(f"/rooms/{room['id']}/seats/1", {"bot": "easy"})
    assert (room["match_id"], room["seats"][0]["ready"]) == (None, False)
    switch("end")
    assert vera.ready(room)["in_play"]


def test_tickets_are_refused_and_dropped_even_in_the_middle_of_a_wave(switch, vera, oleg):
    for person in (vera, oleg):
        person.put("/me/ticket", {"queue": "duel"})
    queue = Queue.objects.get(name="duel")
    tables = matcher.plan_tables(Pool(queue), timezone.now())
    switch("start")
    matcher.seat_tables(Pool(queue), tables, timezone.now())
    pair()
    assert tables and not Room.objects.exists()
    assert vera.call("GET", "/me/ticket").status == 404
    assert vera.call("PUT", "/me/ticket", {"queue": "duel"}).problem == REFUSED
    switch("end")
    assert quick_match(vera, oleg)[0]["in_play"]


@pytest.mark.parametrize("lifted", [False, True])
@pytest.mark.parametrize("way", ["wait", "cancel"])
def test_an_offer_that_could_not_be_accepted_is_nobodys_fault(
    switch, vera, oleg, later, way, lifted
):
    room = offer_room(vera, oleg)
    vera.ready(room)
    switch("start")
    assert ask(oleg, room).problem == REFUSED
    if lifted:
        switch("end")
    if way == "cancel":
        oleg.delete("/me/ticket")
    later(seconds=21)
    sweep()
    assert vera.room(room)["status"] == "closed"
    assert conduct.recent_faults(oleg.id, timezone.now()) == []


@pytest.mark.parametrize("lifted", [False, True])
def test_nobody_is_barred_from_a_public_table(switch, vera, oleg, later, lifted):
    room = lobby(vera, oleg, listed=True)
    assert vera.ready(room)["ready_by"]
    switch("start")
    assert ask(oleg, room).problem == REFUSED
    later(seconds=20)
    if lifted:
        switch("end")
    later(seconds=11)
    sweep()
    room = vera.room(room)
    assert [(bool(seat["player"]), seat["ready"]) for seat in room["seats"]] == [(True, False)] * 2
    assert room["ready_by"] is None
    later(seconds=30)  # Oleg has walked away
    sweep()
    assert (vera.room(room)["seats"][1]["player"], Bar.objects.count()) == (None, 0)

    switch("end")
    later(seconds=1)
    oleg.join(room)
    vera.ready(room)
    later(seconds=31)
    sweep()
    assert Bar.objects.filter(player=oleg.id).exists()  # the excuse has ended


@pytest.mark.parametrize("is_swept", [True, False])
def test_a_ready_from_before_it_starts_nothing_after_it(switch, vera, oleg, is_swept):
    room = oleg.join(vera.open_room())
    vera.ready(room)
    switch("start")
    if is_swept:
        attendance.take_back_requests(timezone.now())
        assert not vera.room(room)["seats"][0]["ready"]
    switch("end")
    assert oleg.ready(room)["match_id"] is None
    attendance.take_back_requests(timezone.now())
    assert vera.ready(room)["match_id"]
