"""Making runs."""

import math
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from vetobench.api import kept_rows
from vetobench.api.arguments import AnyPath, Names
from vetobench.api.results import report
from vetobench.api.settings import Settings, plan_of
from vetobench.core.data import InputError
from vetobench.core.run import GradedEpisode
from vetobench.frameworks import registry
from vetobench.runner.runs import spending
from vetobench.runner.runs.folder import RunFolder
from vetobench.runner.runs.job import Job
from vetobench.runner.runs.ledger import Progress

if TYPE_CHECKING:
    from vetobench.reports.report import Report

_CONCURRENCY = 8


def run(
    model: Names,
    *,
    out: AnyPath,
    base_url: str | None = None,
    concurrency: int | None = None,
    workers: int | None = None,
    ray: str | None = None,
    reply_timeout: float | None = None,
    token_budget: int | None = None,
    cost_budget: float | None = None,
    progress: Progress | None = None,
    **settings: Unpack[Settings],
) -> "Report":
    """Run every planned episode that the folder `out` still lacks, and report on them all.

    `concurrency` episodes run at once, shared among `workers` processes, here or on the cluster `ray`.
    No episode starts once the folder has used a budget. `progress` gets the number of episodes done,
    the number planned, and the one that just ended.
    """
    plan, sources = plan_of(model, settings)
    budget = spending.Budget(token_budget, cost_budget, plan.prices)
    for name, number in (("concurrency", concurrency), ("workers", workers)):
        if number is not None and number < 1:
            raise InputError(f"{name}: must be at least 1, not {number}")
    if reply_timeout is not None and not 0 < reply_timeout < math.inf:
        raise InputError(f"reply-timeout: must be a number of seconds above 0, not {reply_timeout}")
    at_once = concurrency or max(_CONCURRENCY, workers or 1)
    job = Job(plan, {source.id: source for source in sources}, base_url, reply_timeout, at_once)

    from vetobench.runner.runs.execute import (
        Execution,  # Inspect takes seconds to load, so mistakes come first
    )

    folder = RunFolder(Path(out), plan)

    def ended(done: int, planned: int, episode: GradedEpisode | None) -> None:
        if episode:
            kept_rows.keep(folder, episode)  # so that the report needn't grade it again
        if progress:
            progress(done, planned, episode)

    Execution(folder, job, budget, ended).start(workers, ray)
    return report(out)


def estimate(model: Names, *, out: AnyPath, **settings: Unpack[Settings]) -> spending.Estimate:
    """The episodes and tokens that `run` would take. It calls no model and writes nothing."""
    plan, sources = plan_of(model, settings)
    for framework in plan.frameworks:
        registry.versions(framework)  # refuses one that is unknown or missing
    return spending.estimate(RunFolder(Path(out), plan), sources)
