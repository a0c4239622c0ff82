from datetime import UTC, datetime

import pytest
from django.utils import timezone

from tests.lobby.tournaments.scenes import Arena


@pytest.fixture(autouse=True)
def mid_month(monkeypatch):
    """Or a season could end during a test."""
    moment = datetime(timezone.now().year + 1, 3, 10, 12, tzinfo=UTC)
    monkeypatch.setattr(timezone, "now", lambda: moment)


@pytest.fixture
def arena(backend, later):
    return Arena(backend, later)
