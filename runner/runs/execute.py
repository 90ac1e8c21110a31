"""Carry out a plan: check what can be checked first, then run each episode that the folder lacks."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import vetobench.benchmarks
from vetobench.frameworks import registry
from vetobench.runner.connection.preflight import preflight
from vetobench.runner.runs.folder import RunFolder
from vetobench.runner.runs.job import Job
from vetobench.runner.runs.ledger import Ledger, OwnDesk, Progress
from vetobench.runner.runs.player import Player, episode_of, model_of
from vetobench.runner.runs.spending import Budget
from vetobench.runner.workers.crew import Crew, Hosts
from vetobench.runner.workers.local import ThisMachine

_BUILT_IN = Path(vetobench.benchmarks.__file__).parent
"""The scenarios here were checked before their release."""


class Execution:
    def __init__(self, folder: RunFolder, job: Job, budget: Budget, progress: Progress | None) -> None:
        self._folder = folder
        self._job = job
        self._budget = budget
        self._progress = progress
        self._ledger: Ledger | None = None
        self._key_variables: set[str] = set()

    def start(self, workers: int | None, ray: str | None) -> None:
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            pass
        else:
            with ThreadPoolExecutor(1) as thread:  # a notebook's loop is busy with the calling cell
                try:
                    return thread.submit(self._run, workers, ray).result()
                finally:
                    if self._ledger:  # Ctrl-C reaches only this thread
                        self._ledger.halt()
        return self._run(workers, ray)

    def _run(self, workers: int | None, ray: str | None) -> None:
        self._folder.check_usable()
        with ExitStack() as stack:
            # A folder in use is refused at once, but none is made for a run that can't start.
            if resuming := self._folder.holds_a_run:
                stack.enter_context(self._folder.writing())
            ledger = self._check()
            hosts = self._hosts(stack, workers, ray) if ledger.waiting() else None
            if not resuming:
                stack.enter_context(self._folder.writing())
                ledger = self._read_ledger()  # another run may have come first
            self._ledger = ledger
            stack.callback(ledger.close)
            ledger.announce()
            if ledger.waiting():
                ledger.reserve.hold(self._job.concurrency)
            if hosts:
                Crew(self._job, ledger, hosts, self._folder.logs).work()
            else:
                for name in self._job.plan.models:
                    Player(self._job, name, OwnDesk(ledger)).play(self._folder.logs)
        ledger.check_providers()

    def _read_ledger(self) -> Ledger:
        return Ledger(self._folder, self._budget, self._job.concurrency, self._progress)

    def _check(self) -> Ledger:
        """Whatever is broken is found before anything is spent."""
        ledger = self._read_ledger()
        waiting = ledger.waiting()
        for framework in dict.fromkeys(one.planned.framework for one in waiting):
            registry.load(framework)
        for first in {one.planned.scenario.id: one for one in waiting if one.planned.repeat == 1}.values():
            if not self._job.sources[first.planned.scenario.id].file.path.is_relative_to(_BUILT_IN):
                episode_of(self._job, first)
        for name in dict.fromkeys(one.planned.model for one in waiting):
            asyncio.run(self._preflight(name))
        return ledger

    async def _preflight(self, name: str) -> None:
        # A model's client belongs to one event loop, so a player opens the model again.
        async with model_of(self._job, name) as model:
            await preflight(model, self._job.reply_timeout)
            self._key_variables.update(model.api.api_key_vars)

    def _hosts(self, stack: ExitStack, workers: int | None, ray: str | None) -> Hosts | None:
        if ray is not None:
            from vetobench.runner.workers.cluster import joined

            return stack.enter_context(joined(ray, workers, self._job.plan, self._key_variables))
        return ThisMachine(workers) if workers and workers > 1 else None
