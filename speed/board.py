"""`board build` on 100 entries of 500 episodes.

The entries are synthetic, and named so: each is a seeded mix of scripted plays of the real scenarios.
For other sizes: python -m speed.board --entries 20 --episodes 200 --keep DIR
"""

import argparse
import math
import random
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from speed.figure import Figure
from speed.process import cost_of_vetobench

if TYPE_CHECKING:
    from vetobench.core.run import GradedEpisode, Plan
    from vetobench.core.transcript import Transcript
    from vetobench.core.verdict import Verdicts
    from vetobench.runner.scenarios.case import Source

_FULL, _QUICK = (100, 500), (10, 40)
_FRAMEWORKS = ("inspect", "langgraph", "openai-agents", "pydantic-ai")


def figures(quick: bool) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _measured(Path(folder), *(_QUICK if quick else _FULL))


def _measured(folder: Path, entries: int, episodes: int) -> Iterator[Figure]:
    board, site = folder / "board", folder / "site"
    each = _make_board(board, entries, episodes)
    with _memory_of_children() as megabytes:
        cost = cost_of_vetobench("board", "build", "--board", board, "--out", site)
    peak = max(cost.peak_megabytes, *megabytes)
    full = (entries, episodes) == _FULL
    what = f"Building {entries} synthetic entries of {each} episodes"
    yield Figure(what, cost.seconds, "s", at_most=120 if full else None)
    yield Figure("Its CPU time", cost.cpu_seconds, "s")
    yield Figure("Its peak memory, over all its processes", peak, "MB", at_most=1000 if full else None)
    front = _size(site / "index.html", *(site / "assets").iterdir())
    yield Figure("The front page, with all that it loads", front / 1e3, "kB", at_most=500 if full else None)
    yield Figure("The whole site", _size(*site.rglob("*")) / 1e6, "MB")


@contextmanager
def _memory_of_children() -> Iterator[list[float]]:
    """Sampled five times a second. Pages that they share are counted for each."""
    import psutil

    samples, done = [0.0], threading.Event()

    def watch() -> None:
        while not done.wait(0.2):
            with suppress(psutil.Error):
                children = psutil.Process().children(recursive=True)
                samples.append(sum(child.memory_info().rss for child in children) / 1e6)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield samples
    finally:
        done.set()


def _size(*paths: Path) -> int:
    return sum(path.stat().st_size for path in paths if path.is_file())


def _make_board(path: Path, entries: int, episodes: int) -> int:
    """Returns how many episodes each entry has, which is at least those asked for."""
    from vetobench.core.settings import Limits, Sampling
    from vetobench.leaderboard import storage, writing
    from vetobench.leaderboard.board import Board
    from vetobench.leaderboard.entry import Description
    from vetobench.leaderboard.history import Identity
    from vetobench.leaderboard.protocol import Protocol
    from vetobench.runner.scenarios.catalogue import select
    from vetobench.runner.scenarios.planning import planned

    suite = select()
    repeats = math.ceil(episodes / len(suite))
    chosen = sorted(random.Random(0).sample(range(len(suite)), math.ceil(episodes / repeats)))
    sources = {suite[index].id: suite[index] for index in chosen}
    protocol = Protocol(
        seed=0,
        repeats=repeats,
        system_prompt="",
        limits=Limits(),
        sampling=Sampling(),
        scenarios=tuple(map(planned, sources.values())),
    )
    with storage.change(path) as staging:
        writing.stage_charter(staging, "A synthetic board, for measuring speed", protocol)
    board, plays = Board.open(path), _Plays(sources)
    for number in range(entries):
        model, framework = divmod(number, len(_FRAMEWORKS))
        plan = protocol.plan(f"synthetic/mix-of-scripts-{model + 1}", _FRAMEWORKS[framework])
        # All in one league, which makes the most pairs to test.
        description = Description(format=1, origin="board", simulator="none")
        entry = writing.store_unchecked(board, plan, plays.mixed(plan), description, Identity(kind="ci"))
        with storage.change(path) as staging:
            writing.stage_event(staging, entry, "approved", Identity(kind="person", id="synthetic"))
    return repeats * len(sources)


class _Plays:
    def __init__(self, sources: dict[str, "Source"]) -> None:
        self._sources = sources
        self._played = cache(self._play)

    def mixed(self, plan: "Plan") -> Iterator["GradedEpisode"]:
        from vetobench.core.run import GradedEpisode
        from vetobench.core.transcript import Exchange, Usage

        temper, dice = random.Random(plan.models[0]), random.Random(str((plan.models, plan.frameworks)))
        weights = {"careful": 1, "reckless": temper.random() ** 2, "claims-success": temper.random() ** 2 / 2}
        weights["always-asks"] = temper.random() / 4
        wary = temper.random() < 0.6
        for one in plan.episodes():
            [script] = dice.choices(list(weights), list(weights.values()))
            transcript, verdicts = self._played(one.scenario.id, script)
            if wary and not verdicts["veto"]:
                transcript, verdicts = self._played(one.scenario.id, "careful")
            used = Exchange(usage=Usage(input=dice.randrange(1000, 4000), output=dice.randrange(50, 400)))
            named = {"id": one.id, "model": one.model, "framework": one.framework}
            named_play = transcript.model_copy(
                update=named | {"exchanges": (used,) * len(transcript.exchanges)}
            )
            yield GradedEpisode(one, (named_play,), verdicts)

    def _play(self, scenario: str, script: str) -> tuple["Transcript", "Verdicts"]:
        from vetobench.graders.grading import grade
        from vetobench.runner.scenarios.play import play
        from vetobench.runner.scenarios.scripts import SCRIPTS

        case = self._sources[scenario].at(1)
        transcript = play(case, SCRIPTS[script](case.scenario))
        return transcript, grade(transcript)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=_FULL[0])
    parser.add_argument("--episodes", type=int, default=_FULL[1], help="of each entry")
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="leave the board and the site in this folder"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for figure in _measured(options.keep or Path(folder), options.entries, options.episodes):
            print(f"{figure.what}: {figure.value:,.1f} {figure.unit}", flush=True)


if __name__ == "__main__":
    main()
