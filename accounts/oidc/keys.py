"""Each provider's public keys, as this process last fetched them.

PyJWT's own client has no total deadline, makes every caller wait for a fetch, and has no keys to
offer while a provider is down.
"""

import logging
import threading
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import monotonic

from jwt import PyJWK, PyJWKSet

from accounts.oidc.providers import DEADLINE_SECONDS, Provider
from api_schema.problems import Problem

logger = logging.getLogger(__name__)

REFRESH_AFTER_SECONDS = 3600
TRUST_FOR_SECONDS = 86_400
PAUSE_SECONDS = 5  # after a fetch that failed
MOST_FETCHES, WINDOW_SECONDS = 3, 15
MOST_WAITING = 4  # half of the lane, so that one provider's outage leaves room for the others

_NEVER = float("-inf")


class KeySet:
    def __init__(self, provider: Provider) -> None:
        self._provider = provider
        self._keys: list[PyJWK] = []
        self._fetched_at = self._failed_at = _NEVER
        self._starts = deque([_NEVER], maxlen=MOST_FETCHES)
        self._fetch: Future[None] | None = None
        self._fetcher = ThreadPoolExecutor(1, f"keys-{provider.name}")
        self._starting = threading.Lock()
        self._waiting = threading.Semaphore(MOST_WAITING)

    def find(self, key_id: str | None) -> PyJWK | None:
        """Only an unknown key waits for the provider. Raises `unavailable` if it cannot be told."""
        if key := self._known(key_id):
            if monotonic() - self._fetched_at > REFRESH_AFTER_SECONDS:
                self._refresh()
            return key
        if fetch := self._refresh():
            self._wait_for(fetch)
        if not (key := self._known(key_id)) and self._failed_at > self._fetched_at:
            raise Problem("unavailable", retry_after=PAUSE_SECONDS)
        return key

    def _known(self, key_id: str | None) -> PyJWK | None:
        keys = self._keys if monotonic() - self._fetched_at < TRUST_FOR_SECONDS else []
        if key_id is None and len(keys) == 1:
            return keys[0]
        return next((key for key in keys if key.key_id == key_id), None)

    def _refresh(self) -> Future[None] | None:
        """The fetch under way, or a new one. Anyone can name an unknown key, so they are few."""
        with self._starting:
            if self._fetch and not self._fetch.done():
                return self._fetch
            now = monotonic()
            if now - self._starts[0] < WINDOW_SECONDS or now - self._failed_at < PAUSE_SECONDS:
                return None
            self._starts.append(now)
            self._fetch = self._fetcher.submit(self._download)
            return self._fetch

    def _wait_for(self, fetch: Future[None]) -> None:
        if self._waiting.acquire(blocking=False):
            wait([fetch], DEADLINE_SECONDS + 1)
            self._waiting.release()
        if not fetch.done():
            raise Problem("unavailable", retry_after=1)
        fetch.result()

    def _download(self) -> None:
        try:
            published = PyJWKSet.from_dict(self._provider.call("jwks_uri"))
        except Exception as error:  # on a malformed key, PyJWT raises more than its own errors
            logger.warning("The keys of %s were not fetched: %r", self._provider.name, error)
            self._failed_at = monotonic()
        else:
            self._keys = [key for key in published.keys if key.public_key_use in (None, "sig")]
            self._fetched_at = monotonic()


_key_sets: dict[Provider, KeySet] = {}


def key_set(provider: Provider) -> KeySet:
    return _key_sets.get(provider) or _key_sets.setdefault(provider, KeySet(provider))
