"""A match's page says who was connected when, and when the server failed."""

import re
from uuid import UUID, uuid4

import pytest
from django.utils import timezone

from accounts.models import Token
from games.core import outages
from games.core.models import Outage, Visit
from games.play import presence
from games.play.tasks import forget_old_visits
from tests.staff.scenes import page
from tests.support.api import start_match

pytestmark = pytest.mark.postgresql


def test_it_lists_comings_goings_and_outages_for_30_days(moderator, vera, oleg, later):
    def connect(person):
        later(seconds=1)
        token = Token.objects.get(player=person.id)
        where = {"socket_id": uuid4(), "node_id": node, "room_id": UUID(room["id"])}
        presence.arrive(**where, token=token, now=timezone.now())
        return where["socket_id"]

    def shown():
        text = page(moderator, f"games/match/{room['match_id']}/change/")
        panel = text[text.index("Connections and outages") :].partition("</table>")[0]
        return re.findall(r"Seat \d [a-z ]+|was interrupted|node stopped", panel)

    node, room = uuid4(), start_match(vera, oleg)
    outages.report_node(node, "web", timezone.now(), interrupted=False)
    hers, _his = connect(vera), connect(oleg)
    later(seconds=1)
    presence.depart([hers])
    later(seconds=1)
    outages.report_node(node, "web", timezone.now(), interrupted=False)
    later(seconds=3)
    outages.report_node(node, "web", timezone.now(), interrupted=True)
    later(seconds=5)
    presence.forget_nodes([node], timezone.now())
    assert shown() == [
        "Seat 0 connected",
        "Seat 1 connected",
        "Seat 0 dropped",
        "was interrupted",
        "node stopped",
        "Seat 1 was cut off by the server",
    ]
    oleg.resign(room["match_id"])
    later(days=31)
    forget_old_visits()
    assert (Visit.objects.count(), Outage.objects.count()) == (0, 0)
