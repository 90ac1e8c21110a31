"""Worker processes, arranged so that a slow transcript holds up no one else."""

import asyncio
import logging
import os
import pickle
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ParamSpec, TypeVar, cast

from vetobench.service.grading.turns import Caller, Turns
from vetobench.service.grading.worker import LENGTH, Crashed, framed
from vetobench.service.journal import note, whereabouts
from vetobench.service.problems import Problem

P = ParamSpec("P")
T = TypeVar("T")

_COMMAND = (sys.executable, "-P", "-c", "from vetobench.service.grading.worker import main; main()")
_TICK_SECONDS = 0.1
_STALLED_SECONDS = 0.3
_SPARE_SECONDS = 60
_MAX_SPARES = 8
_KEPT_SPARES = 2
"""The last are only for teams that have no call running."""
_SPARES_AT_ONCE = 2
_LIFETIME_BYTES = 300_000_000
"""A worker is replaced after so much in long calls, as the graders' caches may hold on to their texts."""
_LONG_CALL_BYTES = 100_000


@dataclass(eq=False)
class _Worker:
    process: asyncio.subprocess.Process
    since: float = 0
    """When it last took or finished a call."""
    bytes_read: int = 0

    async def ask(self, call: bytes) -> Any:
        assert self.process.stdin
        self.bytes_read += len(call) if len(call) > _LONG_CALL_BYTES else 0
        if self.process.stdin.is_closing():
            raise EOFError
        self.process.stdin.write(call)
        return await self.hear()

    async def hear(self) -> Any:
        assert self.process.stdout
        (length,) = LENGTH.unpack(await self.process.stdout.readexactly(LENGTH.size))
        return pickle.loads(await self.process.stdout.readexactly(length))


class Pool:
    """One team's heavy calls never take the last worker. If all are stuck even so, spares are started."""

    def __init__(self, size: int, time_limit: float) -> None:
        self.size = size
        self.heavy_size = max(1, size - 1)
        self.lost = 0
        self._time_limit = time_limit
        self._workers: set[_Worker] = set()
        self._idle: deque[_Worker] = deque()
        self._turns: Turns[asyncio.Future[_Worker | None]] = Turns(
            size + _MAX_SPARES - _KEPT_SPARES, self.heavy_size
        )
        self._starting: set[asyncio.Task[None]] = set()
        self._ending: set[asyncio.Task[int]] = set()
        self._tending: asyncio.Task[None] | None = None

    @property
    def ready(self) -> int:
        return len(self._workers)

    @property
    def waiting(self) -> int:
        return self._turns.waiting

    def start(self) -> None:
        self._tending = asyncio.create_task(self._tend())

    async def stop(self) -> None:
        tasks = [task for task in (self._tending, *self._starting) if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        for worker in list(self._workers):
            self._end(worker)
        await asyncio.gather(*self._ending)

    async def run(self, caller: Caller, function: Callable[P, T], *arguments: P.args, **_: P.kwargs) -> T:
        """Raises what the function refuses with, or a Problem if it runs out of time or breaks."""
        call = framed((function, arguments, self._time_limit))
        outcome = await self._attempt(caller, call)
        if isinstance(outcome, Crashed):  # the worker may have been killed from outside
            outcome = await self._attempt(caller, call)
        if isinstance(outcome, Crashed):
            raise Problem("not_gradable", "body", "vetobench failed on this; please report it")
        if isinstance(outcome, Exception):
            raise outcome
        return cast("T", outcome)

    async def _attempt(self, caller: Caller, call: bytes) -> Any:
        worker = await self._take(caller)
        is_sound = False
        try:
            async with asyncio.timeout(self._time_limit):
                outcome = await worker.ask(call)
            is_sound = True
        except TimeoutError:
            note("a worker ran out of time", logging.WARNING)
            return Problem("too_slow", "body", f"took over the limit of {self._time_limit:g} seconds")
        except (EOFError, OSError):
            outcome = Crashed("its process ended")
        finally:
            self._turns.finish(caller)
            self.lost += not is_sound
            if is_sound and worker.bytes_read < _LIFETIME_BYTES:
                self._offer(worker)
            else:
                self._end(worker)
                self._deal()
        if isinstance(outcome, Crashed):
            note("a worker broke", logging.ERROR, error=str(outcome))
        return outcome

    async def _take(self, caller: Caller) -> _Worker:
        turn: asyncio.Future[_Worker | None] = asyncio.get_running_loop().create_future()
        self._turns.join(caller, turn)
        self._deal()
        try:
            # Shielded, so that a ticket is either in line or has been dealt, and never cancelled in between.
            worker = turn.result() if turn.done() else await asyncio.shield(turn)
        except asyncio.CancelledError:
            if not turn.done():
                self._turns.leave(caller, turn)
                raise
            self._turns.finish(caller)
            if unused := turn.result():
                self._offer(unused)
            raise
        if worker is None:
            self._turns.finish(caller)
            raise Problem("unavailable", "workers", "can't be started", retry_after=1)
        return worker

    def _offer(self, worker: _Worker) -> None:
        worker.since = time.monotonic()
        self._idle.append(worker)
        self._deal()

    def _deal(self) -> None:
        """The latest worker first, whose caches are warm, and so that spares stay idle."""
        while self._idle:
            if self._idle[-1].process.returncode is not None:
                self._bury(self._idle.pop())
            elif turn := self._turns.take():
                self._idle[-1].since = time.monotonic()
                turn.set_result(self._idle.pop())
            else:
                return

    def _bury(self, worker: _Worker) -> None:
        note("a worker broke", logging.ERROR, error="its process ended")
        self.lost += 1
        self._end(worker)

    def _end(self, worker: _Worker) -> None:
        self._workers.discard(worker)
        with suppress(ProcessLookupError):
            worker.process.kill()
        ending = asyncio.create_task(worker.process.wait())
        self._ending.add(ending)
        ending.add_done_callback(self._ending.discard)

    def _is_stalled(self, now: float) -> bool:
        stuck = [worker for worker in self._workers if now - worker.since > _STALLED_SECONDS]
        return not self._idle and 0 < len(stuck) == self.ready

    async def _tend(self) -> None:
        is_stalled = False
        while True:
            now = time.monotonic()
            for worker in [one for one in self._idle if one.process.returncode is not None]:
                self._idle.remove(worker)
                self._bury(worker)
            if self.ready > self.size and self._idle and now - self._idle[0].since > _SPARE_SECONDS:
                self._end(self._idle.popleft())
            # Seen twice, as after a pause of this process itself every worker looks stuck.
            was_stalled, is_stalled = is_stalled, self._is_stalled(now)
            spares = min(self._turns.held_up, _SPARES_AT_ONCE) if was_stalled and is_stalled else 0
            wanted = min(max(self.size, self.ready + spares), self.size + _MAX_SPARES)
            for _ in range(wanted - self.ready - len(self._starting)):
                starting = asyncio.create_task(self._add())
                self._starting.add(starting)
                starting.add_done_callback(self._starting.discard)
            await asyncio.sleep(_TICK_SECONDS)

    async def _add(self) -> None:
        worker = None
        try:
            pipe = asyncio.subprocess.PIPE
            process = await asyncio.create_subprocess_exec(
                *_COMMAND, stdin=pipe, stdout=pipe, env=_environment(), start_new_session=True
            )
            await (worker := _Worker(process)).hear()
            self._workers.add(worker)
            self._offer(worker)
        except (EOFError, OSError) as error:
            note("a worker did not start", logging.ERROR, error=whereabouts(error))
            while not self._workers and (turn := self._turns.take()):
                turn.set_result(None)
            await asyncio.sleep(1)
        finally:
            if worker and worker not in self._workers:
                self._end(worker)


def _environment() -> dict[str, str]:
    """Workers read strangers' input, and have no use for the database's password."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("VETOBENCH_", "PG"))}
    return kept | {"OPENBLAS_NUM_THREADS": "1"}
