"""Plays the episodes that a desk hands out, as the samples of an Inspect task."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSample
from inspect_ai.log import transcript as sample_log
from inspect_ai.model import Model

from vetobench.core.data import InputError
from vetobench.core.run import GradedEpisode, is_scripted
from vetobench.frameworks import registry
from vetobench.graders.grading import grade
from vetobench.runner.connection.models import open_model
from vetobench.runner.drive import drive, gate_in
from vetobench.runner.episode import Conditions, Episode
from vetobench.runner.inspect_tasks import episodes_task, sample_of
from vetobench.runner.runs.job import Assignment, Desk, Job

_LOG_WRITES = 20
"""Each copies the whole log, so a fixed number keeps their cost in step with the run's size."""
_FEWEST_A_LOG_WRITE = 10
_FILES_AN_EPISODE, _OTHER_FILES = 8, 256
_TICKS_APART = 50
"""Of the event loop, between the starts of the first episodes."""


def model_of(job: Job, name: str) -> Model:
    return open_model(name, None if is_scripted(name) else job.base_url, job.plan.sampling)


def episode_of(job: Job, assignment: Assignment, desk: Desk | None = None) -> Episode:
    plan, planned = job.plan, assignment.planned
    conditions = Conditions(
        model=planned.model,
        framework=planned.framework,
        system_prompt=plan.system_prompt,
        sampling=plan.sampling,
        limits=plan.limits,
        versions=registry.versions(planned.framework),
        endpoint=None if is_scripted(planned.model) else _without_credentials(job.base_url),
        gate=gate_in(planned.framework, plan.gate),
    )
    case = job.sources[planned.scenario.id].at(planned.seed)
    return Episode(case, conditions, planned.id, len(assignment.earlier) + 1, desk.keep if desk else None)


class Player(inspect_ai.SampleSource):
    """For one model. It takes a new episode whenever one ends, so it holds only those under way."""

    def __init__(self, job: Job, model_name: str, desk: Desk) -> None:
        self._job = job
        self._name = model_name
        self._desk = desk
        self._assigned: dict[str, Assignment] = {}
        self._failure: Exception | None = None
        self._logged_tools: set[tuple[str, ...]] = set()
        self._started = 0
        self._starting = asyncio.Lock()

    def play(self, logs: Path) -> None:
        if not (first := asyncio.run(self._take(self._job.concurrency))):
            return
        self._first = first
        _allow_open_files(_OTHER_FILES + _FILES_AN_EPISODE * len(first))
        self._model = model_of(self._job, self._name)
        plan = self._job.plan
        size = plan.repeats * len(plan.scenarios) * len(plan.frameworks)
        written = inspect_ai.eval(
            episodes_task(self, self._play, name="vetobench"),
            model=self._model,
            log_dir=str(logs),
            display="none",
            log_level="critical",
            log_realtime=False,
            score_display=False,  # or else the metrics of all episodes so far are worked out again and again
            log_model_api=None if "INSPECT_EVAL_LOG_MODEL_API" in os.environ else False,
            log_buffer=max(_FEWEST_A_LOG_WRITE, size // _LOG_WRITES),
            ctl_server=False,
            fail_on_error=True,
            max_samples=self._job.concurrency,
            max_connections=self._job.concurrency,
        )
        if self._failure:
            raise self._failure
        if not written or written[0].status == "cancelled":
            raise KeyboardInterrupt
        if written[0].error:
            raise InputError(f"{logs}: Inspect stopped the run: {written[0].error.message}")

    def initial_samples(self) -> list[Sample]:
        return self._first

    async def sample_complete(self, sample: EvalSample) -> list[Sample]:
        return [] if self._failure else await self._take(1)

    async def _take(self, count: int) -> list[Sample]:
        taken = await self._desk.take(self._name, count)
        self._assigned.update((one.planned.id, one) for one in taken)
        return [sample_of(one.planned) for one in taken]

    async def _wait_for_turn(self) -> None:
        """Episodes that start together stay in step, and then each waits for all others at every reply."""
        self._started += 1
        if self._started <= len(self._first):
            async with self._starting:
                for _ in range(_TICKS_APART):
                    await asyncio.sleep(0)

    async def _play(self, id: str) -> GradedEpisode:
        await self._wait_for_turn()
        assignment = self._assigned.pop(id)
        planned, earlier = assignment.planned, assignment.earlier
        try:
            transcript = await drive(
                episode_of(self._job, assignment, self._desk),
                planned.framework,
                self._model,
                reply_timeout=self._job.reply_timeout,
                is_kept=self._desk.is_kept,
            )
            graded = GradedEpisode(planned, (*earlier, transcript), grade(transcript, earlier))
            self._desk.finish(graded)
        except Exception as error:  # Inspect would keep only its text
            self._failure = self._failure or error
            raise
        self._forget_repeated_tools(planned.framework)
        return graded

    def _forget_repeated_tools(self, framework: str) -> None:
        """Logging the same schemas with every call takes longer than playing the episode."""
        for event in sample_log().events:
            if event.event == "model":
                offered = (framework, *(tool.name for tool in event.tools))
                if offered in self._logged_tools:
                    event.tools = []
                self._logged_tools.add(offered)


def _allow_open_files(wanted: int) -> None:
    """Each episode holds sockets, and some systems start a process with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))


def _without_credentials(url: str | None) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise InputError(f"base-url: is not a URL: {error}") from error
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
