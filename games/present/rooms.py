from uuid import UUID

from django.conf import settings

from games.engine.rules import Rules
from games.present.players import Json, person_in
from games.store.rooms import LoadedRoom


def room(loaded: LoadedRoom, player_id: UUID) -> Json:
    row, own = loaded.room, loaded.seats_of(player_id)
    code = row.invite_code
    return {
        "id": row.id,
        "version": row.version,
        "mode": row.mode,
        "status": row.status,
        "rules": Rules(**row.rules)._asdict(),
        "turn_seconds": row.turn_seconds,
        "host": row.host,
        "your_seats": [seat.number for seat in own],
        "invite": code and {"code": code, "url": f"{settings.DURAK_PUBLIC_URL}/i/{code}"},
        "seats": [
            {
                "seat": seat.number,
                "player": person_in(seat.player),
                "bot": seat.bot,
                "ready": seat.ready,
                "online": seat.player_id in loaded.online,
            }
            for seat in loaded.seats
        ],
        "match_id": row.match_id if any(seat.in_match for seat in own) else None,
        "next_commitment": row.next_commitment,
        "expires_at": row.expires_at,
    }


def room_row(loaded: LoadedRoom, player_id: UUID) -> Json:
    match = loaded.room.match
    playing = [seat.number for seat in loaded.seats_of(player_id) if not seat.bot]
    return room(loaded, player_id) | {"your_turn": match is not None and match.turn in playing}


def invite(loaded: LoadedRoom) -> Json:
    host = loaded.seats[loaded.room.host].player
    return {
        "rules": Rules(**loaded.room.rules)._asdict(),
        "turn_seconds": loaded.room.turn_seconds,
        "host_name": host.name if host else "",
        "free_seats": sum(seat.free for seat in loaded.seats),
    }
