"""A server whose frames hold two events, and whose sockets hear of a hand when it has ended."""

from importlib import import_module

from config.settings import *  # noqa: F403
from games.core.realtime.layers import LocalLayer

CHANNEL_LAYERS = {"default": {"BACKEND": f"{__name__}.LayerWithoutMoves"}}
DURAK_SWEEP_SECONDS = 3600


class LayerWithoutMoves(LocalLayer):
    def __init__(self):
        super().__init__()
        import_module("games.play.sockets.backlog").EVENTS_PER_FRAME = 2

    def post(self, group, message):
        if "entry" not in message:
            super().post(group, message)
