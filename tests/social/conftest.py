from datetime import timedelta

import pytest
from django.utils import timezone

from games.core.models import Push
from games.core.tasks import read_journal
from games.social import push
from tests.support.firebase import FCM_URL, SEND_PATH, Firebase


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    pytest.importorskip("firebase_admin")
    with Firebase() as server, pytest.MonkeyPatch.context() as patch:
        patch.setattr(FCM_URL, server.url + SEND_PATH)
        patch.setenv("no_proxy", "127.0.0.1")
        server.key_file = tmp_path_factory.mktemp("firebase") / "key.json"
        server.key_file.write_text(server.service_account())
        yield server


@pytest.fixture
def firebase(stand_in, settings, monkeypatch):
    stand_in.reset()
    settings.DURAK_FCM_CREDENTIALS = str(stand_in.key_file)
    monkeypatch.setattr("urllib3.Retry.get_backoff_time", lambda self: 0)
    return stand_in


class Worker:
    """Does a worker's part when told. Nothing queued reaches it, as if Redis lost every message."""

    def __init__(self):
        self.ahead = timedelta(0)

    def run(self):
        read_journal()
        push.send_due(lambda: timezone.now() + self.ahead)

    def wait(self):
        """Until the next notification is due. Returns the minutes."""
        waited = Push.objects.earliest("due_at").due_at - timezone.now() - self.ahead
        self.ahead += waited
        return round(waited / timedelta(minutes=1))


@pytest.fixture
def worker():
    return Worker()


@pytest.fixture
def friends(vera, oleg):
    vera.put(f"/me/friends/{oleg.id}")
    oleg.put(f"/me/friends/{vera.id}")
    return vera, oleg
