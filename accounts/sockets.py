"""Posting to the web nodes' sockets. It is here so that a change of access can be told."""

from typing import Any
from uuid import UUID
from zlib import crc32

from channels.layers import channel_layers
from django.conf import settings
from django.db import transaction

ALL_NODES = "nodes"


def layer_of(group: str) -> str:
    """Groups are divided among the channel layers, of which each is one Redis."""
    names = list(settings.CHANNEL_LAYERS)
    return names[crc32(group.encode()) % len(names)]


def post(group: str, message: dict[str, Any]) -> None:
    layer: Any = channel_layers[layer_of(group)]
    layer.post(group, message)


def post_after_commit(group: str, message: dict[str, Any]) -> None:
    transaction.on_commit(lambda: post(group, message), robust=True)


def access_changed(player_id: UUID) -> None:
    """After a ban, a bar, a block or a revoked token. If it is lost, a sweep finds out."""
    post_after_commit(ALL_NODES, {"type": "access", "player": str(player_id)})
