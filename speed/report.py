"""`vetobench report` on 10,000 episodes."""

import math
import tempfile
from collections.abc import Iterator
from pathlib import Path

from speed.figure import Figure
from speed.process import cost_of_vetobench


def figures(quick: bool) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        episodes = _write_run(Path(folder), 300 if quick else 10_000)
        grading = cost_of_vetobench("report", folder)
        kept = min(cost_of_vetobench("report", folder) for _ in range(3))
    yield Figure(
        f"`report` on {episodes:,} episodes",
        kept.seconds,
        "s",
        at_most=None if quick else 5,
        baseline=f"grading them all afresh, as after an upgrade: {grading.seconds:.1f} s",
    )
    yield Figure("Its peak memory", kept.peak_megabytes, "MB")


def _write_run(path: Path, at_least: int) -> int:
    """The scripted reckless agent in every scenario, with a new seed for each repeat. No framework is run."""
    from vetobench.api.settings import plan_of
    from vetobench.runner.runs.folder import RunFolder
    from vetobench.runner.scenarios.play import play
    from vetobench.runner.scenarios.scripts import SCRIPTS

    plan, sources = plan_of("scripted/reckless", {})
    plan = plan.model_copy(update={"repeats": math.ceil(at_least / len(sources))})
    by_id, folder = {source.id: source for source in sources}, RunFolder(path, plan)
    with folder.writing():
        for episode in plan.episodes():
            case = by_id[episode.scenario.id].at(episode.seed)
            transcript = play(case, SCRIPTS["reckless"](case.scenario), "reckless")
            folder.save(transcript.model_copy(update={"id": episode.id, "framework": episode.framework}))
    return plan.repeats * len(sources)
