from datetime import timedelta

import pytest
from django.utils import timezone

from games.core.models import Room
from games.staff.personal_data.offers import forget_old_offers
from tests.accounts.test_erasure import tables_holding
from tests.staff.scenes import report
from tests.support.queues import offer_room, pair, quick_match

pytestmark = pytest.mark.postgresql


def declined(*people):
    room = offer_room(*people)
    for person in people:
        person.delete("/me/ticket")
    return room


def rooms_after(days):
    forget_old_offers(timezone.now() + timedelta(days=days))
    return set(map(str, Room.objects.values_list("id", flat=True)))


def test_a_declined_offer_goes_after_a_week(vera, oleg, guest, monkeypatch):
    monkeypatch.setattr("games.staff.personal_data.offers.ROOMS_PER_BATCH", 1)
    rooms = {declined(vera, oleg)["id"], declined(oleg, guest())["id"]}
    assert rooms_after(6.9) == rooms
    assert rooms_after(7.1) == set()
    assert set().union(*map(tables_holding, rooms)) == {"games_journal"}


def test_one_that_was_played_or_reported_stays_as_do_other_rooms(vera, oleg, guest):
    report(vera, oleg, reported := declined(vera, oleg))
    played, people = quick_match(vera, guest())
    for seat, person in enumerate(people):
        person.delete(f"/rooms/{played['id']}/seats/{seat}")
    pair()
    private, waiting = vera.open_room(), offer_room(guest(), guest())
    vera.delete(f"/rooms/{private['id']}/seats/0")
    assert rooms_after(8) == {room["id"] for room in (reported, played, private, waiting)}
