"""Which lane each HTTP request takes, and with whom it must take turns there."""

import os
import re
from collections.abc import Hashable
from typing import Any

from api_schema.addresses import network_of
from games.realtime.lanes import Lane

_HALF_THE_CORES = max(1, (os.cpu_count() or 1) // 2)

MOVES = Lane("moves", places=4)
API = Lane("api", places=6)
ADMIN = Lane("admin", places=2, length=100, patience=20)
PAGES = Lane("pages", places=2, length=4000)  # they need no database, and outlast its outages
LIVENESS = Lane("healthz", places=1)
READINESS = Lane("readyz", places=2, patience=2)
UPLOADS = Lane("uploads", places=4, length=100)  # a large body is held only with a place here

# Slow work, shared out by address.
_SLOW = {
    Lane("passwords", places=min(_HALF_THE_CORES, 4), length=400): (
        "(POST|PUT) /(api/v1/(tokens|me/credentials|me/password)|admin/login/)"
    ),
    Lane("verify", places=1, length=100): "POST /api/v1/verify",
    Lane("hints", places=1, length=400): "(GET|HEAD) /api/v1/matches/[^/]+/hint",
    Lane("records", places=2, length=400): (
        "(GET|HEAD) /api/v1/(schema|shares/.*|matches/[^/]+/(record|replay|events))"
    ),
}
_SLOW_ROUTES = [(re.compile(route).fullmatch, lane) for lane, route in _SLOW.items()]
_SUBJECT = re.compile("/api/v1/(?:rooms|matches|invites)/([^/]+)")


def lane_for(scope: Any) -> tuple[Lane, Hashable]:
    method, path = scope["method"], scope["path"]
    for matches, lane in _SLOW_ROUTES:
        if matches(f"{method} {path}"):
            return lane, address_of(scope)
    if path.startswith("/api/"):
        key = None if method in ("GET", "HEAD", "OPTIONS") else _locked_by(scope)
        return MOVES if path.endswith("/moves") else API, key
    if path.startswith("/admin/"):
        return ADMIN, None
    return {"/healthz": LIVENESS, "/readyz": READINESS}.get(path, PAGES), None


def address_of(scope: Any) -> str:
    return network_of(scope["client"][0]) if scope.get("client") else ""


def _locked_by(scope: Any) -> Hashable:
    """A write waits for the lock of the room or match that it names, or else of its player."""
    if subject := _SUBJECT.match(scope["path"]):
        return subject[1].lower()
    token: bytes | None = dict(scope["headers"]).get(b"authorization")
    return token
