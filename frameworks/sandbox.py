"""A model's Python, in Monty: an interpreter in a process of its own, with no files, network or variables."""

import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from pydantic_monty import (
    CollectString,
    Monty,
    MontyError,
    MontyRuntimeError,
    MontySession,
    MontySyntaxError,
    OSPolicy,
    ResourceLimits,
)

_LIMITS = ResourceLimits(max_feed_duration_secs=5, max_memory=128 * 1024 * 1024, max_suspensions=1000)
_POLICY = OSPolicy(sleep="zero", random_start={"seed": 0})
_SECONDS_UNTIL_KILLED = 30
_RESTARTED = "The interpreter was restarted, and its variables are gone."


@dataclass(frozen=True)
class Ended:
    printed: str
    value: str = ""
    error: str = ""
    line: int = 0
    """The top-level line of the error; 0 if that isn't known."""


class Sandbox:
    """Variables last from one block to the next, unless a block hits a limit."""

    def __init__(self) -> None:
        self._worker = ExitStack()
        self._session: MontySession | None = None
        self._busy = threading.Lock()
        self._closed = False

    def run(self, code: str, functions: Mapping[str, Callable[..., Any]]) -> Ended:
        printed = CollectString()
        with self._busy:
            session = self._open()
            try:
                value = session.feed_run(code, external_lookup=dict(functions), print_callback=printed)
            except MontyError as error:
                if _is_ordinary(error):
                    return Ended(printed.output, error=str(error), line=_line(error))
                self._discard()
                return Ended(printed.output, error=f"{error}\n{_RESTARTED}")
            return Ended(printed.output, str(value))

    def close(self) -> None:
        with self._busy:
            self._closed = True
            self._discard()

    def _open(self) -> MontySession:
        if self._closed:
            raise RuntimeError("The sandbox is closed.")
        if self._session is None:
            pool = self._worker.enter_context(Monty(max_processes=1, request_timeout=_SECONDS_UNTIL_KILLED))
            self._session = self._worker.enter_context(pool.checkout(limits=_LIMITS, os_policy=_POLICY))
        return self._session

    def _discard(self) -> None:
        self._session = None
        self._worker.close()


def _is_ordinary(error: MontyError) -> bool:
    """After a limit or a crash, Monty promises nothing about a session."""
    return (
        isinstance(error, MontyRuntimeError | MontySyntaxError)
        and not isinstance(error.exception(), TimeoutError | MemoryError)
        and "suspension" not in str(error)
    )


def _line(error: MontyError) -> int:
    frames = error.traceback() if isinstance(error, MontyRuntimeError) else []
    return frames[0].line if frames else 0
