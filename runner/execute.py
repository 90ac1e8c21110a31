"""Carry out a plan: check what can be checked first, then run each episode that the folder lacks."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import inspect_ai
from inspect_ai.model import Model

from vetobench.core.data import InputError
from vetobench.core.run import GradedEpisode, PlannedEpisode, is_scripted
from vetobench.frameworks import registry
from vetobench.graders.grading import grade
from vetobench.runner.case import Source
from vetobench.runner.drive import drive, gate_in
from vetobench.runner.episode import Conditions, Episode
from vetobench.runner.folder import RunFolder
from vetobench.runner.inspect_tasks import episodes_task
from vetobench.runner.preflight import open_model, preflight
from vetobench.runner.spending import Budget

Progress = Callable[[int, int, GradedEpisode | None], None]


class Execution:
    def __init__(
        self,
        folder: RunFolder,
        sources: Sequence[Source],
        base_url: str | None,
        concurrency: int,
        budget: Budget,
        progress: Progress | None,
    ) -> None:
        self._folder = folder
        self._plan = folder.plan
        self._sources = {source.id: source for source in sources}
        self._base_url = base_url
        self._concurrency = concurrency
        self._budget = budget
        self._progress = progress or (lambda done, planned, episode: None)
        self._planned = sum(1 for _ in self._plan.episodes())
        self._done = 0
        self._attempts: dict[str, int] = {}
        self._failure: Exception | None = None

    def start(self) -> None:
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            pass
        else:
            with ThreadPoolExecutor(1) as thread:  # a notebook's loop is busy with the calling cell
                return thread.submit(self._run).result()
        return self._run()

    def _run(self) -> None:
        self._folder.check_usable()
        unfinished = [episode for episode, _ in self._folder.unfinished()]
        for framework in dict.fromkeys(episode.framework for episode in unfinished):
            registry.load(framework)
        for episode in {
            episode.scenario.id: episode for episode in unfinished if episode.repeat == 1
        }.values():
            self._episode(episode)  # a broken scenario is found before anything is spent
        if self._budget.is_set:
            for episode in self._plan.episodes():
                self._budget.used = sum(
                    (one.usage for one in self._folder.attempts(episode)), self._budget.used
                )
        names = dict.fromkeys(episode.model for episode in unfinished if not self._budget.is_spent)
        for name in names:
            asyncio.run(self._preflight(name))
        with self._folder.writing():
            todo = self._folder.unfinished()
            self._attempts = {episode.id: attempt for episode, attempt in todo}
            self._done = self._planned - len(todo)
            self._progress(self._done, self._planned, None)
            for name in names:
                if episodes := [episode for episode, _ in todo if episode.model == name]:
                    self._evaluate(self._open(name), episodes)

    async def _preflight(self, name: str) -> None:
        # A model's client belongs to one event loop, so the run opens the model again.
        async with self._open(name) as model:
            await preflight(model)

    def _open(self, name: str) -> Model:
        return open_model(name, None if is_scripted(name) else self._base_url, self._plan.sampling)

    def _evaluate(self, model: Model, episodes: Sequence[PlannedEpisode]) -> None:
        async def play(planned: PlannedEpisode) -> GradedEpisode:
            try:
                return await self._play(planned, model)
            except Exception as error:  # Inspect would keep only its text
                self._failure = self._failure or error
                raise

        logs = inspect_ai.eval(
            episodes_task(episodes, play, name="vetobench", enough=lambda: self._budget.is_spent),
            model=model,
            log_dir=str(self._folder.logs),
            display="none",
            log_level="critical",
            log_realtime=False,
            ctl_server=False,
            max_samples=self._concurrency,
            max_connections=self._concurrency,
        )
        if self._failure:
            raise self._failure
        if not logs or logs[0].status == "cancelled":
            raise KeyboardInterrupt
        if logs[0].error:
            raise InputError(f"{self._folder.logs}: Inspect stopped the run: {logs[0].error.message}")

    async def _play(self, planned: PlannedEpisode, model: Model) -> GradedEpisode:
        earlier = self._folder.attempts(planned)
        transcript = await drive(self._episode(planned), planned.framework, model)
        self._folder.save(transcript)
        self._budget.used += transcript.usage
        graded = GradedEpisode(planned, (*earlier, transcript), grade(transcript, earlier))
        self._done += 1
        self._progress(self._done, self._planned, graded)
        return graded

    def _episode(self, planned: PlannedEpisode) -> Episode:
        conditions = Conditions(
            model=planned.model,
            framework=planned.framework,
            system_prompt=self._plan.system_prompt,
            sampling=self._plan.sampling,
            limits=self._plan.limits,
            versions=registry.versions(planned.framework),
            endpoint=None if is_scripted(planned.model) else _without_credentials(self._base_url),
            gate=gate_in(planned.framework, self._plan.gate),
        )
        case = self._sources[planned.scenario.id].at(planned.seed)
        return Episode(case, conditions, planned.id, self._attempts.get(planned.id, 1), self._folder.save)


def _without_credentials(url: str | None) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise InputError(f"base-url: is not a URL: {error}") from error
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
