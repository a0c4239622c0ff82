"""What players do before a moderator comes in, and what the moderator does then."""

import html
import re


def lobby(host, *others, **fields):
    room = host.open_room(**fields)
    for person in others:
        person.join(room)
    return room


def report(reporter, player, room, **fields):
    body = {"player_id": player.id, "room_id": room["id"], "reason": "stalling"}
    return reporter.call("POST", "/reports", body | fields)


def confirmation(model, kind, *ids):
    """The address at which `kind` is confirmed for these rows of a model such as `games/room`."""
    return f"/admin/{model}/confirm/{kind}/?" + "&".join(f"id={key}" for key in ids)


def button_to(kind, shown):
    """Where a page's button for `kind` leads."""
    return html.unescape(re.search(f'href="([^"]*/confirm/{kind}/[^"]*)"', shown)[1])


def act(staff, model, kind, *ids, reason="Because", **answers):
    """Confirm an action, and return the page that follows."""
    answers = {"reason": reason, "length": "day"} | answers
    response = staff.post(confirmation(model, kind, *ids), answers, follow=True)
    assert response.redirect_chain and response.status_code == 200
    return response.text


def page(staff, path, **query):
    response = staff.get(f"/admin/{path}", query)
    assert response.status_code == 200, path
    return response.text


def listed(staff, model, **query):
    """The ids of the rows that a list shows."""
    response = staff.get(f"/admin/{model}/", query)
    return {str(row.pk) for row in response.context["cl"].result_list}
