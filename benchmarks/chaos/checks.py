"""What must hold after a chaos run. Each check gives a list of what broke it."""

import re

from config.storage.bounded import LOCK_SECONDS, REPLY_SECONDS
from tests.operations.people import OutOfOrder

# A lane's queue, the pool, a lock and a reply, one after another.
DEADLINE_SECONDS = 5 + 2 + LOCK_SECONDS + REPLY_SECONDS


def to_nodes_that_were_up(requests, was_down):
    return [
        each for each in requests if not was_down(each.node, each.sent, each.sent + each.seconds)
    ]


def late(requests, deadline=DEADLINE_SECONDS):
    return [each for each in requests if each.dropped or each.seconds > deadline]


def server_errors(requests):
    return [each for each in requests if (each.status or 0) >= 500 and each.status != 503]


def out_of_order(clients):
    return [client.failure for client in clients if isinstance(client.failure, OutOfOrder)]


def wrong_answers(clients):
    failures = [client.failure for client in clients if client.failure]
    return [failure for failure in failures if not isinstance(failure, OutOfOrder)]


def unfinished(database):
    [ids] = database.sql("SELECT array_agg(id) FROM games_match WHERE status <> 'finished'")
    return ids or []


def misjournalled(database):
    """Matches with other than one `match.ended` if they have ended, and none if they have not."""
    [ids] = database.sql("""
        SELECT array_agg(id)
        FROM (SELECT id, 1 AS due FROM games_match WHERE ended_at IS NOT NULL) AS ended
        FULL JOIN (
            SELECT (data ->> 'match_id')::uuid AS id, count(*) AS written
            FROM games_journal WHERE type = 'match.ended' GROUP BY 1
        ) AS facts USING (id)
        WHERE due IS DISTINCT FROM written
    """)
    return ids or []


def audit_faults(installation, matches):
    audit = installation.run("audit", check=False)
    clean = audit.returncode == 0 and re.search(
        rf"\b{matches} good, 0 repaired, 0 bad", audit.stdout
    )
    return [] if clean else [audit.stdout + audit.stderr]


def exited(installation):
    return [each.log.name for each in installation.processes if each.child.poll() is not None]
