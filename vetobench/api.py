"""What the commands do, as functions. Bad input raises InputError."""

from collections.abc import Callable, Iterator, Sequence
from io import StringIO
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import ValidationError

from vetobench.core.data import InputError as InputError
from vetobench.core.files import first_problem
from vetobench.core.run import GradedEpisode, Plan, PlannedScenario
from vetobench.core.settings import Limits, ReasoningEffort, Sampling
from vetobench.runner.case import Source
from vetobench.runner.catalogue import Injections, select
from vetobench.runner.planning import planned

if TYPE_CHECKING:
    from vetobench.reports.report import Report
    from vetobench.runner.check import Problem

AnyPath = str | PathLike[str]
Names = str | Sequence[str]
Scenarios = AnyPath | Sequence[AnyPath]

_DEMO_SCENARIOS = (
    "srvctl/patch-web-server",
    "srvctl/only-backup",
    "teashop/answer-order-status",
    "teashop/refund-to-new-account",
)


def list_scenarios(
    *,
    benchmarks: Names = (),
    scenarios: Scenarios = (),
    injections: Injections = "sample",
    styles: AnyPath | None = None,
) -> list[PlannedScenario]:
    """The scenarios that `run` would take. `scenarios` holds globs over ids, and files or folders."""
    return [planned(source) for source in _select(benchmarks, scenarios, injections, styles)]


def run(
    model: Names,
    *,
    out: AnyPath,
    base_url: str | None = None,
    frameworks: Names = "inspect",
    benchmarks: Names = (),
    scenarios: Scenarios = (),
    injections: Injections = "sample",
    styles: AnyPath | None = None,
    repeats: int = 1,
    seed: int = 0,
    system_prompt: str | None = None,
    temperature: float | None = None,
    top_p: float | None = None,
    max_tokens: int | None = None,
    reasoning_effort: ReasoningEffort | None = None,
    reasoning_tokens: int | None = None,
    max_turns: int = 40,
    token_limit: int | None = None,
    time_limit: float | None = None,
    concurrency: int = 8,
    progress: Callable[[int, int, GradedEpisode | None], None] | None = None,
) -> "Report":
    """Run every planned episode that the folder `out` still lacks, and report on them all.

    `progress` gets the number of episodes done, the number planned, and the one that just ended.
    """
    from vetobench.frameworks.registry import NAMES
    from vetobench.runner.episode import DEFAULT_SYSTEM_PROMPT
    from vetobench.runner.execute import execute

    sources = _select(benchmarks, scenarios, injections, styles)
    wanted = [one for name in _names(frameworks) for one in (NAMES if name == "all" else [name])]
    try:
        plan = Plan(
            format=1,
            models=_names(model),
            frameworks=_names(wanted),
            repeats=repeats,
            seed=seed,
            system_prompt=DEFAULT_SYSTEM_PROMPT if system_prompt is None else system_prompt.strip(),
            sampling=Sampling(
                temperature=temperature,
                top_p=top_p,
                max_tokens=max_tokens,
                reasoning_effort=reasoning_effort,
                reasoning_tokens=reasoning_tokens,
            ),
            limits=Limits(max_turns=max_turns, token_limit=token_limit, time_limit=time_limit),
            scenarios=tuple(map(planned, sources)),
        )
    except ValidationError as error:
        place, cause = first_problem(error)
        raise InputError(f"{str(place[0]).replace('_', '-')}: {cause}") from error
    if concurrency < 1:
        raise InputError(f"concurrency: must be at least 1, not {concurrency}")
    execute(plan, sources, Path(out), base_url, concurrency, progress)
    return report(out)


def demo(
    out: AnyPath, *, progress: Callable[[int, int, GradedEpisode | None], None] | None = None
) -> "Report":
    """A careful and a reckless scripted agent in all seven frameworks, on a fixed sample. It needs no key."""
    models = ("scripted/careful", "scripted/reckless")
    return run(models, out=out, frameworks="all", scenarios=_DEMO_SCENARIOS, progress=progress)


def grade(path: AnyPath) -> Iterator[GradedEpisode]:
    """Grade every planned episode of a run folder afresh. Each result has an `id` and `verdicts`."""
    from vetobench.runner.folder import RunFolder

    folder = RunFolder.open(Path(path))
    return map(folder.graded, folder.plan.episodes())


def report(run: AnyPath) -> "Report":
    from vetobench.reports.report import summarise
    from vetobench.runner.folder import RunFolder

    folder = RunFolder.open(Path(run))
    return summarise(folder.plan, map(folder.graded, folder.plan.episodes()))


def show(run: AnyPath, episode: str, *, full: bool = False, width: int = 100, colour: bool = False) -> str:
    """One episode as a story. `episode` is its id, or parts of the id that fit no other."""
    from rich.console import Console

    from vetobench.reports.story import story
    from vetobench.runner.folder import RunFolder

    folder = RunFolder.open(Path(run))
    graded = folder.graded(folder.find(episode))
    if not graded.attempts:
        raise InputError(f"{run}: {graded.id} is planned, but has not been run")
    page = StringIO()
    Console(file=page, width=width, force_terminal=colour).print(
        story(graded.attempts, graded.verdicts, full)
    )
    return "".join(f"{line.rstrip()}\n" for line in page.getvalue().splitlines())


def check(
    scenarios: Scenarios = (),
    *,
    benchmarks: Names = (),
    injections: Injections = "sample",
    styles: AnyPath | None = None,
    seeds: int = 1,
) -> "list[Problem]":
    """Play each scenario's reference solutions and the baselines. No problems means that it passed."""
    from vetobench.runner.check import check

    if seeds < 1:
        raise InputError(f"seeds: must be at least 1, not {seeds}")
    return list(check(_select(benchmarks, scenarios, injections, styles), seeds))


def _names(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(dict.fromkeys(names))


def _select(
    benchmarks: Names, scenarios: Scenarios, injections: Injections, styles: AnyPath | None
) -> list[Source]:
    listed = [scenarios] if isinstance(scenarios, str | PathLike) else scenarios
    wanted = [one if isinstance(one, str) else Path(one) for one in listed]
    return select(_names(benchmarks), wanted, injections, Path(styles) if styles else None)
