"""Handing a state from the socket's thread to the app's, which gets only the newest."""

import threading
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

State = TypeVar("State", bound="DataclassInstance")


class Latest(Generic[State]):
    def __init__(self, state: State) -> None:
        self.state, self.over = state, False
        self._unseen = True
        self._changed = threading.Condition()

    def __iter__(self) -> Iterator[State]:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._unseen or self.over)
                if not self._unseen:
                    return
                state, self._unseen = self.state, False
            yield state

    def wait_for_change(self, seen: State | None, seconds: float) -> State:
        with self._changed:
            self._changed.wait_for(lambda: self.state != seen, seconds)
            return self.state

    def revise(self, *, last: bool = False, **fields: Any) -> None:
        with self._changed:
            if not self.over:
                state = replace(self.state, **fields)
                self._unseen |= state != self.state
                self.state, self.over = state, last
                self._changed.notify_all()
