import math
import re
import threading
from datetime import timedelta
from functools import partial

import pytest
from django.contrib.auth.models import Permission, User
from django.utils import timezone
from django.utils.http import http_date

from config.runtime.metrics import _read_backlog
from games.integration import posting, webhooks
from games.integration.models import Webhook
from games.staff.models import Action
from tests.integration.backend import Backend
from tests.integration.receiver import SECRET, Receiver
from tests.support import backstage
from tests.support.api import http_transport, start_match
from tests.support.lean import lean_service
from tests.support.processes import wait_until
from tests.support.threads import at_once

pytestmark = pytest.mark.postgresql

deliver = partial(webhooks.deliver, lambda: timezone.now())

PAGE = "/admin/integration/servicekey/"
PROCESSING = b"", b"HTTP/1.1 102 Processing\r\n\r\n"


@pytest.fixture
def receiver(settings):
    with Receiver() as server:
        settings.DURAK_WEBHOOK_URL, settings.DURAK_WEBHOOK_SECRET = server.url, [SECRET]
        yield server


def test_a_receiver_that_is_down_for_a_day_is_asked_ever_less_and_then_gets_everything(
    receiver,
    backend,
    guest,
    superuser,
    later,
    caplog,
):
    later(days=-1)
    receiver.answer, waits = lambda: 500, []
    for _ in range(11):
        guest()
        deliver(), deliver()
        waits.append((Webhook.objects.get().due_at - timezone.now()).total_seconds())
        later(seconds=waits[-1])
    assert (waits, receiver.attempts) == ([1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300], 11)

    page = superuser.get("/admin/integration/servicekey/").text
    assert "11 events" in page and "The receiver answered 500." in page
    gauges = {gauge.name: gauge.samples for gauge in _read_backlog()}
    [backlog], [failures] = gauges["durak_webhook_backlog"], gauges["durak_webhook_failures"]
    assert (backlog.value, failures.value, failures.labels) == (
        11,
        11,
        {"error": "The receiver answered 500."},
    )
    assert "hunter2" not in page + caplog.text

    later(seconds=timedelta(days=1).total_seconds() - sum(waits))
    receiver.answer = lambda: 200
    deliver(), deliver()
    assert receiver.accepted == backend.events()
    assert Webhook.objects.get().failures == 0


def test_a_backlog_is_sent_in_turns_so_that_a_worker_can_stop(receiver, backend, guest, later):
    guest(), guest(), guest()
    later(seconds=0)
    receiver.answer = lambda: (later(seconds=1.5), 204)[1]
    deliver()
    assert len(receiver.accepted) == 2
    deliver()
    assert receiver.accepted == backend.events()


def test_staff_can_cut_the_wait_short(receiver, vera, superuser):
    receiver.answer = lambda: 302
    deliver()
    Webhook.objects.update(due_at=timezone.now() + timedelta(minutes=5))
    receiver.answer = lambda: 200
    superuser.post("/admin/integration/servicekey/retry/")
    deliver()
    assert len(receiver.accepted) == 1


@pytest.mark.parametrize(
    "trickle",
    [(b"", b""), PROCESSING, (b"HTTP/1.1 200 OK\r\nServer: ", b"x")],
    ids=["silence", "102", "headers"],
)
def test_a_receiver_has_one_deadline_whatever_it_trickles(receiver, vera, monkeypatch, trickle):
    monkeypatch.setattr(posting, "DEADLINE_SECONDS", 0.3)
    receiver.trickle = trickle
    deliver()
    assert Webhook.objects.get().last_error == "The receiver did not answer in 0.3 s."


@pytest.mark.parametrize(
    ("framing", "drop"),
    [
        (b"Content-Length: 200", b""),
        (b"Transfer-Encoding: chunked", b"1\r\nx\r\n"),
        (b"Transfer-Encoding: chunked", b"not a chunk\r\n"),
    ],
    ids=["stalled", "endless", "broken"],
)
def test_a_200_is_a_success_whatever_becomes_of_its_body(
    receiver, vera, oleg, later, framing, drop
):
    later(seconds=0)
    receiver.trickle = b"HTTP/1.1 200 OK\r\n%b\r\n\r\n" % framing, drop
    deliver()
    hook = Webhook.objects.get()
    assert (receiver.attempts, hook.last_error, webhooks.backlog(hook).count()) == (2, "", 0)


@pytest.mark.slow
def test_a_server_stops_without_waiting_for_the_receiver_or_blaming_it(receiver, tmp_path):
    receiver.trickle = PROCESSING
    hook = {"DURAK_WEBHOOK_URL": receiver.url, "DURAK_WEBHOOK_SECRET": SECRET}
    with lean_service(tmp_path, **hook) as (installation, node):
        node.guest()
        wait_until(lambda: receiver.attempts)
        sender = next((each for each in installation.processes if "worker" in each.command), node)
        sender.child.terminate()
        assert sender.child.wait(60) == 0
        assert "A webhook failed" not in installation.logs()  # as it would have, at its deadline
        assert "Traceback" not in installation.logs()
        receiver.trickle = None
        sender.start()
        wait_until(lambda: receiver.accepted)


@pytest.mark.parametrize(
    ("header", "wait"),
    [("120", 120), (timedelta(hours=2), 7200), ("9" * 5000, 86_400)]
    + [(useless, 1) for useless in ("0", "-5", "soon", timedelta(hours=-2))],
    ids=lambda value: str(value)[:8],
)
def test_retry_after_puts_the_next_attempt_off(receiver, vera, later, header, wait):
    later(seconds=0)
    if isinstance(header, timedelta):
        header = http_date((timezone.now() + header).timestamp())
    receiver.answer, receiver.headers = lambda: 429, {"Retry-After": header}
    deliver()
    assert math.ceil((Webhook.objects.get().due_at - timezone.now()).total_seconds()) == wait


@pytest.mark.parametrize("mended_by", ["staff", "a new address"])
def test_a_410_stops_the_webhook_and_loses_nothing(
    receiver, backend, vera, superuser, settings, later, mended_by
):
    later(days=-1)
    receiver.answer = lambda: 410
    deliver()
    later(days=1)
    receiver.answer = lambda: 200
    deliver()
    assert receiver.attempts == 1
    assert "asked to be sent no more" in superuser.get(PAGE).text

    if mended_by == "staff":
        superuser.post(f"{PAGE}retry/")
    else:
        settings.DURAK_WEBHOOK_URL += "&version=2"
    deliver()
    assert receiver.accepted == backend.events()


def test_either_of_two_secrets_checks_out(receiver, guest, settings):
    settings.DURAK_WEBHOOK_SECRET = ["whsec_" + "bmV3" * 8, SECRET]
    for receiver.secret in settings.DURAK_WEBHOOK_SECRET:
        guest()
        deliver()
    assert len(receiver.accepted) == 2


def test_only_its_own_setting_sends_it_through_a_proxy(receiver, guest, settings, monkeypatch):
    with Receiver() as proxy:
        address = f"http://127.0.0.1:{proxy.server_port}"
        monkeypatch.setenv("http_proxy", address)
        monkeypatch.setenv("no_proxy", "")
        guest()
        deliver()
        assert (receiver.attempts, proxy.attempts) == (1, 0)
        settings.DURAK_WEBHOOK_PROXY = address
        guest()
        deliver()
        assert (receiver.attempts, proxy.attempts) == (1, 1)


def skip_button(staff):
    return re.search(rf"{PAGE}skip/\w+/", staff.get(PAGE).text)[0]


@pytest.mark.django_db(transaction=True)
def test_staff_skip_one_event_however_often_they_click(receiver, backend, vera, oleg, superuser):
    receiver.answer = lambda: 422
    deliver()
    skipped, *rest = backend.events()
    button = skip_button(superuser)
    at_once(*[partial(superuser.post, button)] * 2)
    assert "already been skipped" in superuser.post(button, follow=True).text

    receiver.answer = lambda: 200
    deliver()
    assert receiver.accepted == rest != []
    [action] = Action.objects.filter(kind="skip_event")
    assert action.remark.text == f"player.created {skipped['id']}"


def test_staff_who_may_only_look_cannot_skip(receiver, vera, moderator):
    receiver.answer = lambda: 422
    deliver()
    User.objects.get().user_permissions.add(Permission.objects.get(codename="view_servicekey"))
    event_id = webhooks.next_event(Webhook.objects.get())["id"]
    page = moderator.get(PAGE).text
    assert event_id in page and "Skip this event" not in page
    assert moderator.post(f"{PAGE}skip/{event_id}/").status_code == 403


@pytest.mark.django_db(transaction=True)
def test_several_senders_at_once_post_each_event_once_and_in_order(
    receiver, backend, guest, monkeypatch
):
    for _ in range(8):
        guest()
    events = backend.events()
    monkeypatch.setattr(webhooks, "TURN", timedelta(minutes=1))
    at_once(*[deliver] * 4)
    assert receiver.accepted == events


def test_play_goes_on_past_a_hung_receiver_and_a_crash_loses_no_event(receiver, tmp_path):
    let_go = threading.Event()
    receiver.answer = lambda: let_go.wait(60) and 500
    hook = {"DURAK_WEBHOOK_URL": receiver.url, "DURAK_WEBHOOK_SECRET": SECRET}
    with lean_service(tmp_path, **hook) as (installation, node):
        vera = node.guest()
        wait_until(lambda: receiver.attempts)
        vera.resign(start_match(vera, mode="computer")["match_id"])
        for process in installation.processes:
            process.kill()
        receiver.answer = lambda: 200
        let_go.set()
        for process in installation.processes:
            process.start()
        node.backstage(backstage.end_the_webhooks_lease)
        wait_until(lambda: len(receiver.accepted) == 3)
        key = installation.run("service_key", "create", "coins").stdout.strip()
        assert receiver.accepted == Backend(http_transport(node.http), key).events()


def test_a_backlog_goes_down_one_connection(receiver, guest, later):
    later(seconds=0)
    for _ in range(3):
        guest()
    deliver()
    assert (len(receiver.accepted), len(receiver.peers)) == (3, 1)
