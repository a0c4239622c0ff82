"""What must hold of the database after any writes at all."""

from collections import Counter
from contextlib import contextmanager

from django.apps import apps
from django.db import transaction
from django.utils import timezone

from accounts.models import Block, Player
from games.core.models import Friendship, JournalEntry, Room
from games.core.store.rooms import count_free_seats, load_rooms
from games.social.models import Invitation
from games.staff.models import Report


def check_all(people):
    check_rooms()
    check_friends()
    check_erased(people)
    check_feed(people)
    check_shown(people)


def check_rooms():
    offered = Counter()
    for loaded in load_rooms(Room.objects.values_list("id", flat=True)).values():
        room = loaded.room
        assert room.free_seats == count_free_seats(loaded)
        assert len(loaded.people) == len(loaded.player_ids), "somebody has two seats"
        if room.status != "open":
            assert not room.in_play
            continue
        assert loaded.people or room.rated, "an open room is empty"
        assert not any(seat.player.is_banned(timezone.now()) for seat in loaded.people)
        assert not room.bars.filter(player__in=loaded.player_ids).exists()
        assert not (room.in_play and any(seat.free for seat in loaded.seats))
        offered.update(loaded.player_ids if room.awaits_acceptance else ())
    assert max(offered.values(), default=1) == 1


def check_friends():
    standing = {
        row[:2]: row[2] for row in Friendship.objects.values_list("player", "other", "status")
    }
    mirrors = {"friend": ["friend"], "asking": ["asked"], "asked": ["asking", None]}
    for (one, other), status in standing.items():
        assert standing.get((other, one)) in mirrors[status]
    assert not standing.keys() & set(Block.objects.values_list("blocker", "blocked"))
    for pair in Invitation.objects.values_list("sender", "guest"):
        assert standing.get(pair) == "friend"


def check_erased(people):
    for model in apps.get_models():
        for link in (field for field in model._meta.fields if field.related_model is Player):
            linked = model.objects.exclude(**{link.name: None})
            assert not linked.exclude(**{f"{link.attname}__in": Player.objects.all()}).exists()
    words = str(list(Report.objects.values_list("name", "note")))
    for person in people:
        assert person.name not in words or Player.objects.filter(pk=person.id).exists()


def check_feed(people):
    for person in people:
        events = JournalEntry.objects.filter(data__player_id=person.id).order_by("id")
        told = list(events.values_list("type", flat=True))
        player = Player.objects.filter(pk=person.id).first()
        assert told.count("player.deleted") == (player is None)
        is_banned = False
        for kind in (kind for kind in told if kind.endswith("banned")):
            assert is_banned or kind == "player.banned", "a ban ended twice"
            is_banned = kind == "player.banned"
        assert not player or player.is_banned(timezone.now()) == is_banned


def check_shown(people):
    """Each invitation and listed table that somebody is shown lets them in."""
    for person in people:
        invitations = person.call("GET", "/me/invitations")
        if invitations.status == 200:
            shown = [each["room_id"] for each in invitations.body["results"]]
            for room_id in shown + [each["id"] for each in person.get("/tables")["results"]]:
                with undone():
                    person.post(f"/rooms/{room_id}/join")


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
