"""The public address, how fast bots move, and how long rooms live."""

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import malformed, number, origin, switch, text, url


def _public_url() -> str:
    like = "https://durak.example.org"
    if not (given := url("DURAK_PUBLIC_URL", "http", "https", like=like)):
        return f"http://localhost:{text('PORT', '8000')}"
    if given.hostname and given.path.strip("/"):
        raise ImproperlyConfigured(
            f"DURAK_PUBLIC_URL cannot have a path: the server needs a host of its own, like {like}."
        )
    if not (address := origin(given.geturl())):
        raise malformed("DURAK_PUBLIC_URL", like=like)
    return address


DURAK_PUBLIC_URL = _public_url()
DURAK_BOT_DELAY_MS = number("DURAK_BOT_DELAY_MS", 600, least=0, most=86_400_000)
DURAK_ROOM_TTL_SECONDS = number("DURAK_ROOM_TTL_SECONDS", 7 * 86_400, least=1, most=10**9)
DURAK_SWEEP_SECONDS = number("DURAK_SWEEP_SECONDS", 5, least=0.01, most=86_400)
DURAK_RATE_LIMITS = switch("DURAK_RATE_LIMITS", default=True)
