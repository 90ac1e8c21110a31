"""Who is calling, and whether they may just now. Most requests are decided without the database.

What is known of a busy key is renewed before it runs out. Else all its requests would stop for the database
several times a second, with the workers idle.
"""

import asyncio
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from vetobench.service.problems import Problem, database_away
from vetobench.service.storage import keys
from vetobench.service.storage.database import OUTAGES, Database

T = TypeVar("T")

_PLACE = "header.Authorization"
_MOST_DRAWN = 100


@dataclass
class Standing:
    key: keys.Key
    read_at: float
    drawn: int = 0
    """Requests that this replica has taken from the shared allowance, and not yet let in."""
    empty_until: float = 0
    reading: asyncio.Lock = field(default_factory=asyncio.Lock)
    drawing: asyncio.Lock = field(default_factory=asyncio.Lock)


class Admission:
    def __init__(self, database: Database, on_loopback: bool) -> None:
        self._database = database
        self._standings: dict[str, Standing] = {}
        self._may_be_keyless = on_loopback
        self._keyless_at = self._away_until = float("-inf")
        self._threads = ThreadPoolExecutor(4)  # its own, so that slow queries keep no one out
        self._renewals: dict[asyncio.Lock, asyncio.Task[None]] = {}

    def close(self) -> None:
        for renewal in self._renewals.values():
            renewal.cancel()
        self._threads.shutdown(cancel_futures=True)

    async def needs_key(self) -> bool:
        """For routes that must answer while the database is away: as last known."""
        with suppress(Problem, *OUTAGES):
            await self.is_keyless()
        return not self._may_be_keyless

    async def is_keyless(self) -> bool:
        """On loopback, until the first key is made."""
        now = time.monotonic()
        if self._may_be_keyless and now - self._keyless_at > keys.TRUSTED_SECONDS:
            if await self._ask(keys.ever_had_keys):
                self._may_be_keyless = False
            self._keyless_at = now
        return self._may_be_keyless

    async def identify(self, secret: str | None) -> Standing:
        if not secret:
            raise Problem("no_key", _PLACE, "is missing; send your key as `Authorization: Bearer KEY`")
        digest = keys.digest_of(secret)
        standing = await self._standing(digest) if digest else None
        if standing is None:
            raise Problem("bad_key", _PLACE, "holds a key that is unknown or revoked")
        return standing

    async def charge(self, standing: Standing) -> None:
        """Holds up to a tenth of a second's allowance, so a limit under 1,200 a minute is exact."""
        most = min(max(1, standing.key.rate // 600), _MOST_DRAWN)
        if not standing.drawn:
            await self._draw(standing, most, low=0)
        if not standing.drawn:
            cause = f"this key is over its limit of {standing.key.rate:,} requests a minute"
            raise Problem("rate_limited", _PLACE, cause, standing.empty_until - time.monotonic())
        standing.drawn -= 1
        if 0 < standing.drawn <= most // 2:
            self._renew(standing.drawing, lambda: self._draw(standing, most, low=most // 2))

    async def _draw(self, standing: Standing, most: int, low: int) -> None:
        async with standing.drawing:
            if standing.drawn <= low and time.monotonic() >= standing.empty_until:
                granted, wait = await self._ask(keys.draw, standing.key, most - standing.drawn)
                standing.drawn += granted
                standing.empty_until = time.monotonic() + wait

    async def _standing(self, digest: str) -> Standing | None:
        arrived = time.monotonic()
        standing = self._standings.get(digest)
        if standing is None:
            key = await self._ask(keys.active_key, digest)
            return self._standings.setdefault(digest, Standing(key, arrived)) if key else None
        if arrived - standing.read_at > keys.TRUSTED_SECONDS:
            is_active = await self._read(digest, standing, since=arrived - keys.TRUSTED_SECONDS)
            return standing if is_active else None
        if arrived - standing.read_at > keys.TRUSTED_SECONDS / 2:
            self._renew(standing.reading, lambda: self._read(digest, standing, since=arrived))
        return standing

    async def _read(self, digest: str, standing: Standing, since: float) -> bool:
        """Whether the key was active at some time `since` then."""
        async with standing.reading:
            if standing.read_at < since:
                asked = time.monotonic()
                if await self._ask(keys.active_key, digest) is None:
                    self._standings.pop(digest, None)
                    return False
                standing.read_at = asked
        return True

    def _renew(self, lock: asyncio.Lock, work: Callable[[], Coroutine[None, None, object]]) -> None:
        """In the background, one for each lock. If it fails, a later request asks again and is told why."""

        async def renewing() -> None:
            try:
                with suppress(Problem, *OUTAGES):
                    await work()
            finally:
                del self._renewals[lock]

        if lock not in self._renewals:
            self._renewals[lock] = asyncio.create_task(renewing())

    async def _ask(self, query: Callable[..., T], *arguments: Any) -> T:
        """Once the database has failed, those who queued behind that call don't each wait for it in turn."""
        if time.monotonic() < self._away_until:
            raise database_away()
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._threads, query, self._database, *arguments
            )
        except OUTAGES:
            self._away_until = time.monotonic() + keys.TRUSTED_SECONDS
            raise
