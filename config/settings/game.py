"""The pace of play, and how long rooms live."""

from config.settings.environment import number, switch

DURAK_BOT_DELAY_MS = number("DURAK_BOT_DELAY_MS", 600, least=0, most=86_400_000)
DURAK_ROOM_TTL_SECONDS = number("DURAK_ROOM_TTL_SECONDS", 7 * 86_400, least=1, most=10**9)
DURAK_SWEEP_SECONDS = number("DURAK_SWEEP_SECONDS", 5, least=0.01, most=86_400)
DURAK_RATE_LIMITS = switch("DURAK_RATE_LIMITS", default=True)
