import shutil
import sys
from datetime import timedelta
from uuid import UUID, uuid4

import pytest
from django.utils import timezone

from accounts.devices import MOST_DEVICES
from accounts.models import Device, Token
from games.core.models import Match, Push
from games.core.realtime import notify
from games.core.realtime.queue import app
from games.core.tasks import read_journal
from games.play import presence
from games.social import push, reminders
from games.social.tasks import remind
from games.staff import sanctions
from tests.support.api import some_move, start_match
from tests.support.deals import until_all_can_throw
from tests.support.due import run_due
from tests.support.firebase import FCM_URL, SEND_PATH, Firebase
from tests.support.lean import LeanInstallation
from tests.support.processes import wait_until

pytestmark = [
    pytest.mark.postgresql,
    pytest.mark.filterwarnings("ignore:Message.token is deprecated"),
]


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    pytest.importorskip("firebase_admin")
    with Firebase() as server, pytest.MonkeyPatch.context() as patch:
        patch.setattr(FCM_URL, server.url + SEND_PATH)
        patch.setenv("no_proxy", "127.0.0.1")
        server.key_file = tmp_path_factory.mktemp("firebase") / "key.json"
        server.key_file.write_text(server.service_account())
        yield server


@pytest.fixture
def firebase(stand_in, settings, monkeypatch):
    stand_in.reset()
    settings.DURAK_FCM_CREDENTIALS = str(stand_in.key_file)
    monkeypatch.setattr("urllib3.Retry.get_backoff_time", lambda self: 0)
    return stand_in


class Worker:
    """Does a worker's part when told. Nothing queued reaches it, as if Redis lost every message."""

    def __init__(self):
        self.ahead = timedelta(0)

    def run(self):
        read_journal()
        push.send_due(lambda: timezone.now() + self.ahead)

    def wait(self):
        """Until the next notification is due. Returns the minutes."""
        waited = Push.objects.earliest("due_at").due_at - timezone.now() - self.ahead
        self.ahead += waited
        return round(waited / timedelta(minutes=1))


@pytest.fixture
def worker():
    return Worker()


def register(person, token, device="phone", **fields):
    return person.put(f"/me/devices/{device}", {"platform": "android", "token": token, **fields})


def received(firebase):
    messages, firebase.delivered = firebase.delivered, []
    return [(message["token"], message["data"]["kind"]) for message in messages]


def tokens():
    return set(Device.objects.values_list("push_token", flat=True))


def test_a_real_server_sends_a_join_and_then_a_turn(stand_in, tmp_path):
    stand_in.reset()
    command = (sys.executable, "-m", "tests.support.firebase", stand_in.url)
    with LeanInstallation(
        tmp_path, command, DURAK_FCM_CREDENTIALS=str(stand_in.key_file)
    ) as running:
        node = running.serve()
        people = [node.guest("Vera"), node.guest("Oleg")]
        for seat, person in enumerate(people):
            register(person, f"seat-{seat}")
        assert people[0].get("/config")["push"]
        view = people[0].view(start_match(*people)["match_id"])
        wait_until(lambda: len(stand_in.delivered) == 2)
        assert "Traceback" not in running.logs()
    turn = f"seat-{view['hand']['turn']}"
    assert set(received(stand_in)) == {("seat-0", "joined"), (turn, "your_turn")}


@pytest.mark.parametrize(
    ("locale", "language"), [("uk_UA", "uk"), ("RU", "ru"), ("de-DE", "en"), ("../..", "en")]
)
def test_a_device_gets_the_nearest_language(vera, locale, language):
    assert register(vera, "t", locale=locale) == {
        "id": "phone",
        "platform": "android",
        "locale": language,
    }


def test_a_device_has_one_token_and_a_token_one_owner(vera, oleg):
    for token in ("old", "new", "new"):
        register(vera, token)
    oleg.delete("/me/devices/phone")
    assert tokens() == {"new"}
    register(oleg, "new", device="second-hand")
    assert str(Device.objects.get().player_id) == oleg.id


def test_a_device_is_forgotten_on_request_or_at_sign_out(vera):
    register(vera, "one", device="a")
    register(vera, "two", device="b")
    vera.delete("/me/devices/a")
    vera.delete("/me/devices/a")
    assert tokens() == {"two"}
    vera.delete("/tokens/current")
    assert tokens() == set()


def test_the_oldest_device_makes_room(vera):
    for number in range(MOST_DEVICES + 1):
        register(vera, str(number), device=number)
    assert tokens() == {str(number + 1) for number in range(MOST_DEVICES)}


def test_unconfigured_there_is_no_push(vera, oleg, worker):
    register(vera, "vera")
    start_match(vera, oleg)
    read_journal()
    assert (Push.objects.count(), Match.objects.get().remind_at) == (0, None)


def test_each_device_hears_in_its_language_with_ids_and_nothing_else(firebase, worker, vera, oleg):
    register(vera, "phone", locale="uk")
    register(vera, "tablet", device="tablet")
    register(oleg, "oleg")
    room = vera.open_room()
    oleg.join(room)
    oleg.join(room)
    worker.run()
    assert [(each["token"], each["notification"]) for each in firebase.delivered] == [
        ("phone", {"body": "За ваш стіл сів новий гравець."}),
        ("tablet", {"body": "Someone has joined your table."}),
    ]
    data = {"kind": "joined", "room_id": room["id"], "match_id": "", "seq": ""}
    assert firebase.delivered[0]["data"] == data

    vera.ready(room)
    match_id = oleg.ready(room)["match_id"]
    vera.ready(room, abandon=match_id)
    firebase.reset()
    worker.run()
    [message] = firebase.delivered
    assert message["token"] == "oleg"
    assert message["data"] == data | {"kind": "new_round", "match_id": match_id, "seq": "1"}


def test_a_notification_is_kept_for_a_day_on_both_platforms(firebase, worker, vera, oleg):
    register(vera, "vera")
    oleg.join(vera.open_room())
    worker.run()
    [message] = firebase.delivered
    assert message["android"]["ttl"] == "86400s"
    expires_in = int(message["apns"]["headers"]["apns-expiration"]) - timezone.now().timestamp()
    assert round(expires_in / 3600) == 24


def test_a_web_push_has_a_lifetime_a_tag_and_a_link(firebase, worker, vera, oleg, settings):
    settings.DURAK_PUBLIC_URL = "https://durak.example"
    register(vera, "vera", platform="web")
    oleg.join(room := vera.open_room())
    worker.run()
    [message] = firebase.delivered
    assert message["webpush"] == {
        "headers": {"TTL": "86400", "Urgency": "high"},
        "notification": {"tag": room["id"], "renotify": True},
        "fcm_options": {"link": f"https://durak.example/play/{room['id']}"},
    }


def test_joining_over_and_over_stops_being_news(firebase, worker, vera, oleg, rate_limits):
    register(vera, "vera")
    room = vera.open_room()
    for _ in range(12):
        oleg.join(room)
        worker.run()
        oleg.delete(f"/rooms/{room['id']}/seats/1")
    assert len(firebase.delivered) == 10


@pytest.mark.parametrize(
    ("faults", "attempts", "delivered", "kept", "retried"),
    [
        (["UNREGISTERED"], 1, False, False, False),
        (["INVALID_ARGUMENT"], 1, False, True, False),
        (["SENDER_ID_MISMATCH"], 1, False, True, False),
        (["THIRD_PARTY_AUTH_ERROR"] * 3, 3, False, True, False),
        (["QUOTA_EXCEEDED"], 1, False, True, True),
        (["INTERNAL"], 1, False, True, True),
        (["UNAVAILABLE"], 1, False, True, True),
        (["hang up"], 2, True, True, False),
        (["hang up"] * 2, 2, False, True, True),
    ],
)
def test_what_follows_each_fault(
    firebase, worker, vera, oleg, faults, attempts, delivered, kept, retried
):
    register(vera, "troubled")
    register(vera, "sound", device="tablet")
    firebase.faults["troubled"] = list(faults)
    oleg.join(vera.open_room())
    worker.run()
    assert firebase.attempts == attempts + 1
    assert received(firebase) == [("troubled", "joined")] * delivered + [("sound", "joined")]
    assert ("troubled" in tokens()) == kept
    worker.ahead = timedelta(minutes=1)
    worker.run()
    assert received(firebase) == [("troubled", "joined")] * retried


def test_retries_wait_and_then_stop(firebase, worker, vera, oleg):
    register(vera, "vera")
    firebase.faults["vera"] = ["QUOTA_EXCEEDED"] * 9
    oleg.join(vera.open_room())
    waits = []
    while worker.run() or Push.objects.exists():
        waits.append(worker.wait())
    assert (waits, firebase.attempts) == ([1, 5], 3)


def test_a_revoked_key_is_logged_and_costs_no_device(
    firebase, worker, vera, oleg, settings, tmp_path, caplog
):
    settings.DURAK_FCM_CREDENTIALS = str(shutil.copy(firebase.key_file, tmp_path))
    firebase.key_is_revoked = True
    register(vera, "vera")
    oleg.join(vera.open_room())
    worker.run()
    assert "invalid_grant" in caplog.text
    assert (firebase.attempts, tokens(), Push.objects.count()) == (0, {"vera"}, 0)


def test_a_notification_outlives_the_worker_that_was_sending_it(
    firebase, worker, vera, oleg, monkeypatch
):
    register(vera, "vera")
    oleg.join(vera.open_room())
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("accounts.fcm.send", lambda *_: sys.exit())
        worker.run()
    worker.run()
    assert received(firebase) == []
    worker.wait()
    worker.run()
    assert (received(firebase), Push.objects.count()) == ([("vera", "joined")], 0)


def test_a_task_queued_by_the_first_release_is_still_sent(firebase, vera, oleg):
    register(vera, "vera")
    room = oleg.join(vera.open_room())
    app.tasks["push"]("joined", room["id"], vera.id)
    app.tasks["push"]("joined", room["id"], vera.id, Device.objects.get().pk, 2)
    assert received(firebase) == [("vera", "joined")] * 2


class Duel:
    """Two people with phones, and no sockets."""

    def __init__(self, firebase, worker, people, **plan):
        self.firebase, self.worker = firebase, worker
        self.room = start_match(*people, **plan)
        self.id = self.room["match_id"]
        worker.run()
        self.attacker, self.defender = (
            people if some_move(people[0].view(self.id)) else people[::-1]
        )
        register(self.attacker, "attacker")
        register(self.defender, "defender")

    def reminded_after(self, seconds):
        reminders.claim_due(timezone.now() + timedelta(seconds=seconds))
        self.worker.run()
        return [token for token, kind in received(self.firebase) if kind == "your_turn"]

    def move(self, person, **move):
        return person.move(person.view(self.id), **move)


@pytest.fixture
def duel(firebase, worker, vera, oleg):
    return Duel(firebase, worker, [vera, oleg])


def test_a_turn_is_told_once_after_twenty_seconds(duel):
    assert duel.reminded_after(10) == []
    assert duel.reminded_after(20) == ["attacker"]
    assert duel.reminded_after(600) == []
    duel.move(duel.attacker)
    assert duel.reminded_after(20) == ["defender"]


def test_a_turn_of_several_moves_is_told_once_and_the_next_turn_again(duel, later):
    duel.move(duel.attacker)
    duel.move(duel.defender, type="take")
    assert duel.reminded_after(20) == ["attacker"]
    assert duel.move(duel.attacker, type="done")["legal"]["attack"]
    assert duel.reminded_after(20) == []
    later(seconds=21)
    duel.move(duel.attacker)
    duel.move(duel.defender, type="take")
    assert duel.reminded_after(20) == ["attacker"]


def test_someone_at_the_table_is_told_only_if_they_go(duel):
    socket_id, token = uuid4(), Token.objects.get(player_id=duel.attacker.id)
    presence.arrive(
        socket_id=socket_id,
        node_id=uuid4(),
        room_id=UUID(duel.room["id"]),
        token=token,
        now=timezone.now(),
    )
    assert duel.reminded_after(20) == []
    presence.depart([socket_id])
    assert duel.reminded_after(41) == ["attacker"]


def test_a_reminder_read_before_a_move_leaves_the_next_one_alone(duel):
    read_earlier = Match.objects.get()
    duel.move(duel.attacker)
    reminders.remind(read_earlier, timezone.now())
    assert duel.reminded_after(0) == []
    assert duel.reminded_after(20) == ["defender"]


def test_a_turn_taken_while_its_notification_was_queued_is_not_told(duel):
    Match.objects.update(remind_at=timezone.now())
    remind()
    read_journal()
    assert Push.objects.count() == 1
    duel.move(duel.attacker)
    assert duel.reminded_after(0) == []


def test_on_a_short_clock_the_turn_is_told_in_time_and_so_is_the_stand_in(
    firebase, worker, vera, oleg, monkeypatch
):
    queued = []
    monkeypatch.setattr(notify, "queue_task", lambda task, *_, eta=None: queued.append((task, eta)))
    duel = Duel(firebase, worker, [vera, oleg], turn_seconds=8)
    assert ("remind", Match.objects.get().created_at + timedelta(seconds=2)) in queued
    assert duel.reminded_after(2) == ["attacker"]

    run_due(duel.id)
    duel.move(duel.defender, type="take")
    run_due(duel.id)
    worker.ahead = timedelta(minutes=1)
    worker.run()
    assert received(firebase) == [("attacker", "stand_in")]


def test_a_blocked_players_requests_do_not_reach_the_blocker(duel):
    duel.defender.put(f"/me/blocks/{duel.attacker.id}")
    for asker, told in ((duel.attacker, []), (duel.defender, [("attacker", "new_round")])):
        asker.ready(duel.room, abandon=duel.id)
        duel.worker.run()
        assert received(duel.firebase) == told
        asker.delete(f"/rooms/{duel.room['id']}/ready")


def test_all_who_are_waited_for_together_are_reminded_once_a_round(guest, firebase, worker, later):
    people = [guest() for _ in range(4)]
    match_id = until_all_can_throw(people, "pick_up", room_for=3)["match_id"]
    worker.run()
    for seat, person in enumerate(people):
        register(person, f"seat-{seat}")
    first, *others = people[0].view(match_id)["hand"]["waiting"]
    for expected in ([first, *others], []):
        later(seconds=21)
        reminders.claim_due(timezone.now())
        worker.run()
        assert sorted(received(firebase)) == sorted((f"seat-{n}", "your_turn") for n in expected)
        if expected:
            people[first].move(people[first].view(match_id), type="done")


def test_a_friend_who_is_away_is_told_of_an_invitation_once(vera, oleg, firebase, worker):
    register(oleg, "oleg")
    vera.put(f"/me/friends/{oleg.id}"), oleg.put(f"/me/friends/{vera.id}")
    path = f"/rooms/{vera.open_room()['id']}/invitations"
    for _ in range(2):
        vera.post(path, {"player_id": oleg.id})
        worker.run()
    assert received(firebase) == [("oleg", "invitation")]


@pytest.mark.parametrize("where", ["at a table", "on their own socket", "banned"])
def test_an_invitation_is_pushed_only_to_one_who_would_miss_it(where, vera, oleg, firebase, worker):
    register(oleg, "oleg")
    vera.put(f"/me/friends/{oleg.id}"), oleg.put(f"/me/friends/{vera.id}")
    token, now = Token.objects.get(player_id=oleg.id), timezone.now()
    socket = {"socket_id": uuid4(), "node_id": uuid4(), "token": token, "now": now}
    if where == "at a table":
        presence.arrive(room_id=UUID(oleg.open_room()["id"]), **socket)
    elif where == "on their own socket":
        presence.look_in(**socket)
    else:
        sanctions.ban(player_id=oleg.id, until=None, reason="spam", now=now)
    vera.post(f"/rooms/{vera.open_room()['id']}/invitations", {"player_id": oleg.id})
    worker.run()
    assert received(firebase) == ([("oleg", "invitation")] if where == "at a table" else [])


@pytest.mark.parametrize("then", ["block", "decline", "unfriend", "fill the room"])
def test_an_invitation_is_not_pushed_once_it_is_off_the_list(then, vera, oleg, firebase, worker):
    register(oleg, "oleg")
    vera.put(f"/me/friends/{oleg.id}"), oleg.put(f"/me/friends/{vera.id}")
    room_id = vera.open_room()["id"]
    vera.post(f"/rooms/{room_id}/invitations", {"player_id": oleg.id})
    read_journal()
    {
        "block": lambda: oleg.put(f"/me/blocks/{vera.id}"),
        "decline": lambda: oleg.delete(f"/me/invitations/{room_id}"),
        "unfriend": lambda: oleg.delete(f"/me/friends/{vera.id}"),
        "fill the room": lambda: vera.put(f"/rooms/{room_id}/seats/1", {"bot": "easy"}),
    }[then]()
    worker.run()
    assert received(firebase) == []


def test_what_a_person_did_is_not_pushed_once_they_are_blocked(vera, oleg, firebase, worker):
    register(vera, "vera")
    room = start_match(vera, oleg)
    oleg.resign(room["match_id"])
    oleg.ready(room)
    read_journal()
    assert set(Push.objects.values_list("kind", flat=True)) == {"joined", "new_round"}
    vera.put(f"/me/blocks/{oleg.id}")
    worker.run()
    assert received(firebase) == []
