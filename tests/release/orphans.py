"""Make a database of 1.1.0 in which one of three players was erased and their rows were not."""

from itertools import permutations

import django
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

RELEASED = [
    ("accounts", "0005_identities_recovery_and_terms"),
    ("games", "0010_arranged_rooms"),
    ("friends", "0001_initial"),
    ("lobby", "0001_initial"),
    ("ratings", "0001_initial"),
]


def main():
    django.setup()
    apps, now = MigrationExecutor(connection).migrate(RELEASED).apps, timezone.now()

    def add(model, **fields):
        return apps.get_model(model).objects.create(**fields)

    names = ("Vera", "Oleg", "Erased")
    people = [add("accounts.Player", name=name, created_at=now, seen_at=now) for name in names]
    room = add("games.Room", mode="online", rules={}, created_at=now, acted_at=now)
    add("ratings.Rung", queue_id="duel", value=1500, players=3)
    for player in people:
        rating = add("ratings.Rating", player=player, queue_id="duel", value=1500, listed=True)
        add("ratings.Exclusion", player=player)
        add("games.Bar", room=room, player=player)
        add("games.Tally", player=player, mode="online", counts={})
        add("lobby.Pairing", player=player, room=room, rated=True, since=now, at=now)
        add("lobby.Ticket", player=player, queue_id="duel", rating=rating, since=now, seen_at=now)
    for player, other in permutations(people, 2):
        add("friends.Friendship", player=player, other=other, status="friend", since=now)
        add("friends.Invitation", room=room, sender=player, guest=other, created_at=now)
        add("friends.Rebuff", player=player, other=other, kind="request", until=now)
    connection.cursor().execute("DELETE FROM accounts_player WHERE name = 'Erased'")


if __name__ == "__main__":
    main()
