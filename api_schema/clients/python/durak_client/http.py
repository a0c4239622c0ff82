"""Sending a call until it is answered."""

import time
from collections.abc import Callable
from typing import Any
from urllib.parse import quote
from uuid import uuid4

import httpx

from durak_client.clock import Clock, ticks
from durak_client.errors import DurakError, Problem, Unreachable
from durak_client.operation import Operation
from durak_client.retries import Timing

_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_FROM_A_PROXY_AND_PASSING = (429, 502, 503, 504)


class Http:
    def __init__(self, url: str, headers: dict[str, str], timing: Timing, clock: Clock) -> None:
        self._client = httpx.Client(base_url=url, headers=headers)
        self._timing, self._clock = timing, clock

    def close(self) -> None:
        self._client.close()

    def call(
        self,
        operation: Operation,
        token: str | None,
        path: dict[str, Any],
        query: dict[str, Any],
        body: dict[str, Any] | bytes | None,
        before_retry: Callable[[], None] = lambda: None,  # raises to give up
    ) -> Any:
        segments = {name: quote(str(value), safe="") for name, value in path.items()}
        has_file = operation.binary or operation.downloads
        request = self._client.build_request(
            operation.method,
            operation.path.format_map(segments),
            params=_given(query),
            json=_given(body) if isinstance(body, dict) else None,
            content=body if isinstance(body, bytes) else None,
            headers={"Idempotency-Key": str(uuid4())},
            timeout=self._timing.upload_timeout if has_file else self._timing.timeout,
        )
        if token:
            request.headers["Authorization"] = f"Bearer {token}"
        return self._persist(request, operation, before_retry)

    def _persist(
        self, request: httpx.Request, operation: Operation, before_retry: Callable[[], None]
    ) -> Any:
        waits, attempts, may_have_arrived = self._timing.backoff(), 0, False
        while True:
            failure: DurakError
            try:
                sent = ticks()
                response = self._client.send(request)
                if operation.downloads and _is_file(response):
                    return response.content
                answer = _read(response)
                self._clock.hear_date(response.headers.get("Date", ""), sent)
                return answer
            except httpx.RequestError as error:
                failure, asked = Unreachable(str(error) or type(error).__name__), 0
                may_have_arrived |= not isinstance(error, _NEVER_SENT)
            except Problem as problem:
                if may_have_arrived and problem.status in operation.already_done:
                    return None
                if not self._timing.is_worth_retrying(problem):
                    raise
                failure, asked = problem, problem.retry_after or 0
                may_have_arrived |= problem.status >= 500
            except Unreachable as error:
                failure, asked = error, _retry_after(response)
                passing = response.status_code in _FROM_A_PROXY_AND_PASSING
                if not passing or asked > self._timing.longest_retry_after:
                    raise
                may_have_arrived |= response.is_server_error
            attempts += 1
            if attempts >= self._timing.attempts:
                raise failure
            time.sleep(asked + next(waits))
            before_retry()


def _is_file(response: httpx.Response) -> bool:
    """A Wi-Fi login page is a 200 too."""
    return response.is_success and response.headers.get("Content-Type") == "application/zip"


def _read(response: httpx.Response) -> Any:
    if response.status_code == 204:
        return None
    try:
        body = response.json()
        if response.is_success:
            return body
        raise Problem(body)
    except (ValueError, KeyError, TypeError):
        raise Unreachable(f"the answer, a {response.status_code}, is not the API's") from None


def _retry_after(response: httpx.Response) -> int:
    seconds = response.headers.get("Retry-After", "")
    return int(seconds) if seconds.isdecimal() else 0


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
