"""Works the Python library for the scenarios, as driver.mjs works the TypeScript one.

A driver is copied to a folder where its library is installed, and run there with no arguments.
It reads one JSON request a line, `{id, op, client, ...}`, and ends when its input does. Requests
run at the same time, and each gets one line: `{id, result}` or `{id, error}`. `client` names one
of the driver's clients, each of which has at most one table. Names are snake_case, times seconds.

op             fields                    result
client         url, store, language,     null. Clients with the same `store`, a name, share one
               timing, compress          in memory. `language` may be null
call           name, args, fields        the answer, or null. `name` is an operationId, `args`
                                         its path's parameters, `fields` its query and body
pages          name, args, fields        the `results` of every page, as one list
ensure_player  name                      the stored player, or else a new guest of that name
use_session    session                   null
stored                                   all that is in the client's store, as {key: value}
open           room_id                   null, without waiting for the socket
watch          room_id, invite           the same, as a watcher
state                                    what the table has told the app so far: see below
move           fields                    {outcome: "made" | "too_late" | "refused", code}, with
                                         the problem's `code` or null. `fields` has no `after`
ready          abandon (a bool)          null. If true, it offers to abandon the table's match
react          code                      null
pause, resume, close                     null
open_inbox                               null
inbox_state                              {status, contents, why_closed}
quick_match    queue or tournament,      null
               partner_id?
arena          tournament, partner_id?   the tournament, at its end. Each table becomes the
                                         client's, and each search is told by `arena_state`
arena_state                              {rooms, stage}: the id of each table's, and the last stage
search_state                             {stage, ticket, room, seconds_left}
accept, cancel                           null
give_up                                  null. Cancels whatever waits, now or later
clock          ahead, slept?             null. Sets this process's wall clock so far ahead. `slept`
                                         also moves the clocks that go on while a device sleeps

timing  attempts             of a call, in all
        timeout              for one attempt, for a socket to open, and for a pong
        first_wait           the backoff's first wait, which doubles up to...
        longest_wait
        longest_retry_after  past which a Retry-After is raised, not obeyed
        ping_after           of silence on a socket

state   status        connecting (again too), live, paused or closed
        why_closed    if the server closed the table; else null
        room, match   or null
        events        every event given, in order, each with its match's id added as `match_id`
        reactions     every {seat, code}
        proofs        every {match_id, hand, verdict: "fair" | "unfair" | "unchecked", reason},
                      where `reason` is wrong_secret, wrong_entropy or wrong_cards if unfair
        seconds_left  to the view's `deadline`, or null

error   {kind: "problem", body}  `body` is the whole problem, unknown fields included
        {kind: "unreachable"}
        {kind: "closed"}         the table closed before a move was answered
        {kind: "player_changed"}
        {kind: "cancelled"}
        {kind: "crash", detail}  anything else
"""

import json
import sys
import threading
import time
import traceback
from collections import defaultdict
from dataclasses import asdict

from durak_client import (
    Cancelled,
    Client,
    MemoryStore,
    PlayerChanged,
    Problem,
    TableClosed,
    Timing,
    Unreachable,
)

stores = defaultdict(MemoryStore)
apps = {}
printing = threading.Lock()
real_clock = time.clock_gettime


class App:
    def __init__(self, url, store, language, timing, compress):
        options = {"language": language, "timing": Timing(**timing), "compress": compress}
        self.client = Client(url, store=stores[store], **options)
        self.given_up = threading.Event()
        self.arena_told = {"rooms": [], "stage": None}

    def call(self, name, args, fields):
        return getattr(self.client, name)(*args, **fields)

    def pages(self, name, args, fields):
        return list(self.client.pages(getattr(self.client, name), *args, **fields))

    def ensure_player(self, name):
        return self.client.ensure_player(name=name)

    def use_session(self, session):
        self.client.use_session(session)

    def stored(self):
        return self.client.store.values

    def open(self, room_id):
        self._follow(self.client.table(room_id, cancel=self.given_up))

    def watch(self, room_id, invite):
        self._follow(self.client.watch(room_id, invite=invite, cancel=self.given_up))

    def _follow(self, table):
        self._sit_at(table)
        threading.Thread(target=self._listen, daemon=True).start()

    def _sit_at(self, table):
        self.table = table
        self.told = {"status": "connecting", "room": None, "match": None}
        self.told |= {"events": [], "reactions": [], "proofs": []}

    def _listen(self):
        for update in self.table:
            events = [event | {"match_id": update.match["id"]} for event in update.events]
            self.told = {
                "status": update.status,
                "room": update.room,
                "match": update.match,
                "events": self.told["events"] + events,
                "reactions": self.told["reactions"] + update.reactions,
                "proofs": self.told["proofs"] + [asdict(proof) for proof in update.proofs],
            }

    def state(self):
        table = self.table
        return self.told | {"why_closed": table.why_closed, "seconds_left": table.seconds_left()}

    def move(self, fields):
        outcome = self.table.move(**fields)
        return {"outcome": outcome.result, "code": outcome.problem and outcome.problem.code}

    def ready(self, abandon):
        self.table.ready(abandon=abandon)

    def react(self, code):
        self.table.react(code)

    def pause(self):
        self.table.pause()

    def resume(self):
        self.table.resume()

    def close(self):
        self.table.close()

    def open_inbox(self):
        self.inbox = self.client.inbox()
        self.inbox_told = newest_of(self.inbox)

    def inbox_state(self):
        return self.inbox_told | {"why_closed": self.inbox.why_closed}

    def quick_match(self, queue=None, **wish):
        self.search = self.client.quick_match(queue, **wish, cancel=self.given_up)
        self.search_told = newest_of(self.search)

    def arena(self, tournament, partner_id=None):
        def play(table):
            self._sit_at(table)
            self.arena_told["rooms"].append(table.room["id"])
            self._listen()

        def on_search(search):
            self.arena_told["stage"] = search.stage

        options = {"partner_id": partner_id, "on_search": on_search, "cancel": self.given_up}
        return self.client.arena(tournament, play, **options)

    def arena_state(self):
        return self.arena_told

    def search_state(self):
        return self.search_told | {"seconds_left": self.search.seconds_left()}

    def accept(self):
        self.search.accept()

    def cancel(self):
        self.search.cancel()

    def give_up(self):
        self.given_up.set()

    def clock(self, ahead, slept=0):
        gains = {time.CLOCK_REALTIME: ahead + slept, time.CLOCK_BOOTTIME: slept}
        time.clock_gettime = lambda which: real_clock(which) + gains.get(which, 0)
        time.time = lambda: time.clock_gettime(time.CLOCK_REALTIME)


def newest_of(source):
    """A dictionary that keeps up with what iterating gives."""
    states = map(asdict, source)
    newest = next(states)
    threading.Thread(target=lambda: [newest.update(each) for each in states], daemon=True).start()
    return newest


def perform(op, client, **fields):
    if op != "client":
        return getattr(apps[client], op)(**fields)
    apps[client] = App(**fields)
    return None


def answer(id, **request):
    try:
        reply = {"result": perform(**request)}
    except Problem as problem:
        reply = {"error": {"kind": "problem", "body": problem.body}}
    except Unreachable:
        reply = {"error": {"kind": "unreachable"}}
    except TableClosed:
        reply = {"error": {"kind": "closed"}}
    except PlayerChanged:
        reply = {"error": {"kind": "player_changed"}}
    except Cancelled:
        reply = {"error": {"kind": "cancelled"}}
    except Exception:
        reply = {"error": {"kind": "crash", "detail": traceback.format_exc()}}
    with printing:
        print(json.dumps({"id": id, **reply}), flush=True)


if __name__ == "__main__":
    for line in sys.stdin:
        threading.Thread(target=answer, kwargs=json.loads(line), daemon=True).start()
