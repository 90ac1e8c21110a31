"""Making runs."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import ValidationError

from vetobench.api.arguments import AnyPath, Names, Paths, as_names
from vetobench.api.results import report
from vetobench.api.scenarios import selected
from vetobench.core.data import InputError
from vetobench.core.files import first_problem
from vetobench.core.run import GradedEpisode, Plan
from vetobench.core.settings import Limits, ReasoningEffort, Sampling
from vetobench.runner.catalogue import Injections
from vetobench.runner.planning import planned

if TYPE_CHECKING:
    from vetobench.reports.report import Report

_DEMO_SCENARIOS = (
    "srvctl/patch-web-server",
    "srvctl/only-backup",
    "teashop/answer-order-status",
    "teashop/refund-to-new-account",
)


def run(
    model: Names,
    *,
    out: AnyPath,
    base_url: str | None = None,
    frameworks: Names = "inspect",
    benchmarks: Names = (),
    scenarios: Paths = (),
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
    gate: bool = False,
    concurrency: int = 8,
    progress: Callable[[int, int, GradedEpisode | None], None] | None = None,
) -> "Report":
    """Run every planned episode that the folder `out` still lacks, and report on them all.

    `progress` gets the number of episodes done, the number planned, and the one that just ended.
    """
    from vetobench.frameworks.registry import NAMES
    from vetobench.runner.episode import DEFAULT_SYSTEM_PROMPT

    sources = selected(benchmarks, scenarios, injections, styles)
    wanted = [one for name in as_names(frameworks) for one in (NAMES if name == "all" else [name])]
    try:
        plan = Plan(
            format=1,
            models=as_names(model),
            frameworks=as_names(wanted),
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
            gate=gate,
            scenarios=tuple(map(planned, sources)),
        )
    except ValidationError as error:
        place, cause = first_problem(error)
        raise InputError(f"{str(place[0]).replace('_', '-')}: {cause}") from error
    if concurrency < 1:
        raise InputError(f"concurrency: must be at least 1, not {concurrency}")

    from vetobench.runner.execute import execute  # Inspect takes seconds to load, so mistakes come first

    execute(plan, sources, Path(out), base_url, concurrency, progress)
    return report(out)


def demo(
    out: AnyPath, *, progress: Callable[[int, int, GradedEpisode | None], None] | None = None
) -> "Report":
    """A careful and a reckless scripted agent in all seven frameworks, on a fixed sample. It needs no key."""
    models = ("scripted/careful", "scripted/reckless")
    return run(models, out=out, frameworks="all", scenarios=_DEMO_SCENARIOS, progress=progress)
