"""What happens before a moderator comes in."""


def lobby(host, *others, **fields):
    room = host.open_room(**fields)
    for person in others:
        person.join(room)
    return room


def report(reporter, player, room, **fields):
    body = {"player_id": player.id, "room_id": room["id"], "reason": "stalling"}
    return reporter.call("POST", "/reports", body | fields)
