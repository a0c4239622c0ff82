"""A player as JSON."""

from typing import Annotated, TypedDict
from uuid import UUID

from accounts.models import Player


class PersonJson(TypedDict):
    id: UUID
    name: str
    avatar: Annotated[str | None, "One of the `avatars` in the configuration, once chosen."]


class PlayerJson(PersonJson):
    is_guest: Annotated[bool, "Whether they have neither a password nor a linked identity."]
    terms_version: Annotated[str | None, "The terms that they last accepted."]


class SessionJson(TypedDict):
    token: Annotated[str, "Shown only once. It does not expire."]
    player: PlayerJson


def person(player: Player) -> PersonJson:
    """A player as others see them."""
    return {"id": player.id, "name": player.name, "avatar": player.avatar}


def account(player: Player) -> PlayerJson:
    """A player as they see themselves."""
    return {**person(player), "is_guest": player.is_guest, "terms_version": player.terms_version}


def session(player: Player, token: str) -> SessionJson:
    return {"token": token, "player": account(player)}
