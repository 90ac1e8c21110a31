"""World, episode and all graders with reference solutions, beside AgentDojo (which uv installs apart)."""

import gc
import json
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass
from pathlib import Path

from speed.figure import Figure

_AGENTDOJO = "agentdojo==0.1.35"


@dataclass(frozen=True)
class Work:
    episodes: int
    solved: int
    calls: int
    seconds: float

    @property
    def episode_rate(self) -> float:
        return self.episodes / self.seconds

    @property
    def call_rate(self) -> float:
        return self.calls / self.seconds


def figures(quick: bool) -> Iterator[Figure]:
    # In turns, so that a change in the machine's load meets both.
    rounds = [(_ours(range(3 * turn + 1, 3 * turn + 4)), *_agentdojo()) for turn in range(1 if quick else 5)]
    ours, theirs, preloaded = (_total(works) for works in zip(*rounds, strict=True))
    yield Figure(
        f"Episodes, {ours.solved} of {ours.episodes} solved",
        ours.episode_rate,
        "a second",
        baseline=f"AgentDojo, {theirs.solved} of {theirs.episodes} solved: {theirs.episode_rate:.1f}",
    )
    yield Figure("Episodes a second", ours.episode_rate / theirs.episode_rate, "× AgentDojo's", at_least=8)
    yield Figure("Tool calls", ours.call_rate, "a second", baseline=f"AgentDojo: {theirs.call_rate:.1f}")
    yield Figure(
        "Episodes a second, if AgentDojo parses each suite only once",
        ours.episode_rate / preloaded.episode_rate,
        "× AgentDojo's",
        baseline=f"AgentDojo: {preloaded.episode_rate:.1f}",
    )


def _total(works: Iterable[Work]) -> Work:
    return Work(*map(sum, zip(*map(astuple, works), strict=True)))


def _ours(seeds: range) -> Work:
    """Each scenario's first good solution, in a new world from a new seed, after a round to warm up."""
    from vetobench.graders.grading import grade
    from vetobench.runner.scenarios.catalogue import select
    from vetobench.runner.scenarios.play import play

    gc.set_threshold(100_000, 20, 20)  # as the command does; AgentDojo gets the same
    sources = [source for source in select() if source.variant is None]

    def round_at(seed: int) -> Iterator[tuple[bool, int]]:
        for source in sources:
            case = source.at(seed)
            transcript = play(case, case.scenario.good_solutions[0].steps)
            yield all(grade(transcript).values()), len(transcript.actions)

    list(round_at(0))
    start = time.process_time()
    played = [episode for seed in seeds for episode in round_at(seed)]
    seconds = time.process_time() - start
    return Work(len(played), sum(solved for solved, _ in played), sum(calls for _, calls in played), seconds)


def _agentdojo() -> tuple[Work, Work]:
    if (uv := shutil.which("uv")) is None:
        sys.exit("AgentDojo needs an environment of its own, which uv makes: pip install uv")
    apart = [uv, "run", "-q", "--no-project", "--isolated", "--python", sys.executable, "--with", _AGENTDOJO]
    script = Path(__file__).with_name("dojo_baseline.py")
    printed = subprocess.check_output([*apart, "python", "-P", script])
    found = json.loads(printed)
    return Work(**found["as_it_runs"]), Work(**found["preloaded"])
