"""A server whose channel layer drops, repeats and reorders messages, and never sends the last."""

import random

from config.settings import *  # noqa: F403
from games.core.realtime.layers import LocalLayer

CHANNEL_LAYERS = {"default": {"BACKEND": f"{__name__}.LossyLayer"}}


class LossyLayer(LocalLayer):
    chance = random.Random(1)
    held = []

    def post(self, group, message):
        if len(self.held) >= 3:
            for _ in range(4):
                super().post(*self.chance.choice(self.held))
            self.held.clear()
        self.held.append((group, message))
