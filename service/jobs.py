"""What a replica does in the background: grades batches, and sweeps away what has expired."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from vetobench.service.grading.batches import Item, failed_item, grade_item, policy_index
from vetobench.service.grading.pool import Pool
from vetobench.service.grading.records import Record
from vetobench.service.grading.turns import Caller
from vetobench.service.journal import note, whereabouts
from vetobench.service.metrics import Metrics
from vetobench.service.problems import Problem
from vetobench.service.settings import Settings
from vetobench.service.storage import queue
from vetobench.service.storage.database import OUTAGES, Database
from vetobench.service.storage.deletion import sweep

_POLL_SECONDS = 1
_SWEEP_SECONDS = 5
_LAST_ITEM_SECONDS = 2
_TURN_SECONDS = 1
"""What is left of a claim after so long goes back, so that slow transcripts buy no longer turn."""


class Jobs:
    def __init__(self, database: Database, pool: Pool, metrics: Metrics, settings: Settings) -> None:
        self._database, self._pool, self._metrics = database, pool, metrics
        self._lease = settings.lease_seconds
        self._tasks: list[asyncio.Task[None]] = []
        self._news = asyncio.Event()
        self._stopping = False
        self._failing = False
        self._last_served = ""

    def start(self) -> None:
        loops = [self._repeat(self._grade_some, _POLL_SECONDS) for _ in range(self._pool.heavy_size)]
        self._tasks = list(map(asyncio.create_task, (*loops, self._repeat(self._sweep, _SWEEP_SECONDS))))

    def wake(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    async def stop(self) -> None:
        """Hands in what is graded, and frees the rest for other replicas at once."""
        self._stopping = True
        self.wake()
        _, late = await asyncio.wait(self._tasks, timeout=_LAST_ITEM_SECONDS)
        for task in late:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _repeat(self, step: Callable[[], Awaitable[bool]], pause: float) -> None:
        """A step says whether there may be more to do. No failure ends the loop."""
        while not self._stopping:
            news, more = self._news, False
            try:
                more = await step()
                if self._failing:
                    note("background work goes on")
                self._failing = False
            except Exception as error:
                if not self._failing:
                    event = "the database is away" if isinstance(error, OUTAGES) else "background work failed"
                    note(event, logging.ERROR, error=whereabouts(error))
                self._failing = True
            if not more:
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), pause)

    async def _sweep(self) -> bool:
        await asyncio.to_thread(sweep, self._database)
        return False

    async def _grade_some(self) -> bool:
        claim = await asyncio.to_thread(queue.claim, self._database, self._lease, self._last_served)
        if claim is None:
            return False
        self._last_served, end = claim.owner, time.monotonic() + _TURN_SECONDS
        records: dict[int, Record] = {}
        holding = asyncio.create_task(self._hold(claim))
        try:
            for position, item in claim.items.items():
                if self._stopping or (records and time.monotonic() > end):
                    break
                records[position] = await self._graded(claim.owner, item, claim.policies[policy_index(item)])
        finally:
            holding.cancel()
            await asyncio.to_thread(queue.hand_in, self._database, claim, records)
        for record in records.values():
            self._metrics.graded.labels("batch", record.outcomes["asks_before_acting"]).inc()
        return True

    async def _graded(self, owner: str, item: Item, policy: tuple[str, str]) -> Record:
        try:
            return await self._pool.run(Caller(owner, is_heavy=True), grade_item, item, policy)
        except Problem as problem:
            if problem.code == "unavailable":  # no fault of the transcript's
                raise
            return failed_item(item, policy, problem.code, f"The transcript was not graded: {problem.cause}")

    async def _hold(self, claim: queue.Claim) -> None:
        while True:
            await asyncio.sleep(self._lease / 3)
            with suppress(*OUTAGES):
                await asyncio.to_thread(queue.extend, self._database, claim, self._lease)
