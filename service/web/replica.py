"""The parts of one running replica, which the routes share."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Annotated, TypeVar, cast

from anyio import to_thread
from fastapi import Depends, Request

from vetobench.service.grading.policies import NeedsPolicies, is_name
from vetobench.service.grading.pool import Pool
from vetobench.service.grading.turns import Caller
from vetobench.service.jobs import Jobs
from vetobench.service.metrics import Metrics
from vetobench.service.problems import Problem
from vetobench.service.settings import Settings
from vetobench.service.storage.database import Database
from vetobench.service.storage.policies import find_policies
from vetobench.service.web.admission import Admission
from vetobench.service.web.intake import Intake

A = TypeVar("A")
T = TypeVar("T")


class Replica:
    def __init__(self, settings: Settings, database: Database, on_loopback: bool) -> None:
        self.settings, self.database = settings, database
        self.pool = Pool(settings.workers, settings.time_limit)
        self.metrics = Metrics(self.pool)
        self.jobs = Jobs(database, self.pool, self.metrics, settings)
        self.admission = Admission(database, on_loopback)
        self.intake = Intake(settings)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        # With admission's, these are as many threads as the database has connections, so none waits for one.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(12))
        to_thread.current_default_thread_limiter().total_tokens = 8
        self.pool.start()
        self.jobs.start()
        try:
            yield
        finally:
            await self.jobs.stop()
            await self.pool.stop()
            self.admission.close()

    async def with_policies(
        self, caller: Caller, work: Callable[[A, Mapping[str, str]], T], argument: A, policy: str | None
    ) -> T:
        """Runs it in a worker, with the stored `policy` that the query names; again if the body names any."""
        names = [policy] if policy and is_name(policy) else []
        try:
            return await self.pool.run(caller, work, argument, await self._stored(caller.owner, names))
        except NeedsPolicies as need:
            names = need.names
        return await self.pool.run(caller, work, argument, await self._stored(caller.owner, names))

    async def _stored(self, owner: str, names: list[str]) -> dict[str, str]:
        found = await asyncio.to_thread(find_policies, self.database, owner, names) if names else []
        texts = {policy.name: policy.text for policy in found}
        for name in names:
            if name not in texts:
                raise Problem("invalid", "policy", f"you have no stored policy called {name!r}")
        return texts


async def replica_of(request: Request) -> Replica:
    return cast("Replica", request.app.state.replica)


async def owner_of(request: Request) -> str:
    """The gate has let the request in, and noted whose it is."""
    return cast("str", request.scope["vetobench.owner"])


async def _database_of(request: Request) -> Database:
    return (await replica_of(request)).database


TheReplica = Annotated[Replica, Depends(replica_of)]
TheDatabase = Annotated[Database, Depends(_database_of)]
Owner = Annotated[str, Depends(owner_of)]
