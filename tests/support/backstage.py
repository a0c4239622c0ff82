"""Doing to a running service what no player can: `node.backstage(function, *arguments)`."""

import asyncio
import gc
import time
from datetime import datetime, timedelta
from types import SimpleNamespace
from uuid import UUID
from weakref import WeakSet

from django.conf import settings
from django.contrib.auth.models import User
from django.db import OperationalError, connection, transaction
from django.db.models import F
from django.utils.timezone import now

from accounts.models import Block, Identity
from config.runtime import slow_peers
from config.runtime.server import Protocol
from games.core.maintenance.models import Notice
from games.core.models import JournalEntry, Liveness, Match, Node, Presence, Room
from games.core.realtime import notify
from games.core.store.write import make_stale, reschedule, revise
from games.integration.keys import create_key
from games.integration.models import Webhook
from games.play import rate_limits
from games.play.rooms import attendance
from games.play.rooms.table import changing
from games.play.sockets.hub import hub
from games.social.inbox import inboxes
from games.social.inbox.reading import read_inboxes
from games.staff import notices, sanctions
from tests.lobby.ratings.scenes import establish

_aged = WeakSet()


def add_superuser(username, password):
    User.objects.create_superuser(username, password=password)


def ban(player_id, until, reason):
    until = until and datetime.fromisoformat(until)
    sanctions.ban(player_id=player_id, until=until, reason=reason, now=now())


def remove_player(room, player_id):
    sanctions.remove_player(room_id=UUID(room["id"]), player_id=UUID(player_id), now=now())


def write_notice(texts):
    notices.write_notice(texts=texts, moderator="anna", now=now())


def link_identity(player_id, provider):
    Identity.objects.create(
        player_id=player_id,
        provider=provider,
        subject=player_id,
        linked_at=now(),
        resets_password_from=now(),
    )


def swap_settings(values):
    """Returns the old ones, to be swapped back."""
    old = {name: getattr(settings, name) for name in values}
    for name, value in values.items():
        setattr(settings, name, value)
    return old


def next_seed(room):
    return Room.objects.get(pk=room["id"]).next_seed


def postgresql_setting(name):
    with connection.cursor() as cursor:
        return cursor.execute("SELECT current_setting(%s)", [name]).fetchone()[0]


def latest_fact_at():
    return JournalEntry.objects.latest("at").at


def has_swept():
    return Liveness.objects.filter(part="sweep").exists()


def let_an_hour_pass(room):
    """For the seat that has the turn."""
    then = now() - timedelta(hours=1)
    Liveness.objects.update(resumed_at=None)  # or the server's start would fall within that hour
    with changing(UUID(room["id"]), now=now()) as table:
        table.match = reschedule(revise(table.match, moved_at=then), then, then)


def bring_work_forward(match_id, span):
    """In the database alone, so that only a sweep can find it."""
    make_stale(match_id, due_at=F("due_at") - span, sweep_at=F("sweep_at") - span)


def leave_idle(room, span):
    for rows in (Match.objects.filter(room=room["id"]), Room.objects.filter(pk=room["id"])):
        rows.update(acted_at=F("acted_at") - span)


def move_the_event_loop_on(seconds):
    """Only for a server on asyncio's own loop: uvloop's clock cannot be moved."""
    asyncio.BaseEventLoop.time = lambda _: time.monotonic() + seconds


def stop_the_clock_of_rate_limits(at):
    rate_limits.time = SimpleNamespace(time=lambda: at)


def lose_patience_with_peers():
    slow_peers.PATIENCE_SECONDS = 0


def break_inbox_reads(broken):
    def fail(*_):
        raise OperationalError("broken on purpose")

    inboxes.read_inboxes = fail if broken else read_inboxes


def give_up_on_other_nodes():
    """For the next sweep to find."""
    Node.objects.exclude(pk=hub.node_id).update(seen_at=now() - timedelta(hours=1))


def traces_of_sockets(ids):
    """The subscriptions and rows that name these rooms or players."""
    wanted = [name for line in hub.subscriptions.lines.values() for name in list(line._wanted)]
    groups = [name for name in wanted if name.partition(".")[2] in ids]
    return groups + list(Presence.objects.filter(player__in=ids).values_list("id"))


def play_in_private(room):
    """Unlist a room, start and abandon a match, and list it again, all in one commit."""
    with transaction.atomic():
        with changing(UUID(room["id"]), now=now()) as table:
            table.room.listed = False
            for seat in table.seats:
                seat.ready = True
        with changing(UUID(room["id"]), now=now()) as table:
            table.abandon("moderator", by="moderator")
            table.room.listed = True


def block_unannounced(blocker_id, blocked_id):
    Block.objects.create(blocker_id=blocker_id, blocked_id=blocked_id, created_at=now())


def end_the_webhooks_lease():
    Webhook.objects.update(due_at=now())


def make_service_key(name):
    return create_key(name=name, by="test", now=now())


def put_off_ready_by(room):
    Room.objects.filter(pk=room["id"]).update(ready_by=now() + timedelta(minutes=5))


def run_out_ready_by(room):
    with changing(UUID(room["id"]), now=now()) as table:
        attendance._stop_waiting(table, up_since=now() - timedelta(hours=1))


def switch_maintenance(is_on):
    """Off, it leaves no trace, which would excuse whoever is late in the next test."""
    Notice.objects.all().delete()
    if is_on:
        Notice.objects.create(pk=Notice.ONLY, maintenance_since=now())
    notify.notice_changed()


def fill_a_leaderboard(last_id):
    """Of duels: sixty new players, and then this one."""
    for rating in range(2001, 2061):
        establish(rating)
    establish(2000, SimpleNamespace(id=last_id))


def age_sockets():
    """Put the open sockets out of reach of any but a full collection. Returns how many."""
    gc.collect()
    protocols = [each for each in gc.get_objects() if type(each) is Protocol]
    outboxes = [listener.outbox for listener in list(hub.listeners.values())]
    _aged.update([*protocols, *(protocol.conn for protocol in protocols), *outboxes])
    return len(protocols)


def aged_sockets_left():
    return len(_aged)
