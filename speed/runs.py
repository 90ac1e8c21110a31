"""Whole runs: beside bare Inspect, against a slow model in each framework, and as they grow.

For one part, or other sizes: python -m speed.runs --help
"""

import argparse
import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from speed.figure import Figure
from speed.process import Cost, cost_of, cost_of_vetobench
from speed.slow_model import SlowModel

_SCRIPTED = ("run", "--model", "scripted/careful", "--framework", "inspect")
_QUICK_SUITE = 20
_BOTH_WORLDS = "srvctl/only-backup,teashop/answer-order-status"
_AT_ONCE = 100
_REPLY_SECONDS = 5
_TURNS = 8
_EPISODES = 10_000


def figures(quick: bool) -> Iterator[Figure]:
    if quick:
        yield overhead("quick", rounds=1)
        yield from throughput(["inspect"], turns=2)
        yield from growth(200)
    else:
        yield overhead("full", rounds=2)
        yield from throughput()
        yield from growth()


def overhead(suite: str = "full", rounds: int = 2) -> Figure:
    """Whole processes, by turns; the fastest of each counts."""
    ours, bare = [], []
    for _ in range(rounds):
        with TemporaryDirectory() as name:
            run, turns = Path(name, "run"), Path(name, "turns.json")
            ours.append(cost_of_vetobench(*_SCRIPTED, "--suite", suite, "--out", run))
            samples = list(_calls_in_each_reply(run))
            turns.write_text(json.dumps(samples))
            bare.append(cost_of(sys.executable, Path(__file__).with_name("bare_inspect.py"), turns, name))
    calls = f"{sum(map(len, samples)):,} model calls and {sum(map(sum, samples)):,} tool calls"
    return Figure(
        f"A scripted run of {len(samples):,} episodes: {min(ours).seconds:.1f} s",
        min(ours).seconds / min(bare).seconds,
        "×",
        at_most=1.3 if suite == "full" else None,
        baseline=f"bare Inspect, also with {calls}: {min(bare).seconds:.1f} s",
    )


def throughput(frameworks: Sequence[str] = (), turns: int = _TURNS) -> Iterator[Figure]:
    """From the first request of an episode until the last episode is on disk."""
    from vetobench.frameworks.registry import NAMES

    os.environ["LOCAL_API_KEY"] = "x"
    for framework in frameworks or NAMES:
        with TemporaryDirectory() as run, SlowModel(_REPLY_SECONDS, turns) as model:
            cost = cost_of_vetobench(
                *("run", "--model", "openai-api/local/slow", "--base-url", model.base_url, "--out", run),
                *("--framework", framework, "--scenario", _BOTH_WORLDS),
                *("--repeats", str(_AT_ONCE // 2), "--concurrency", str(_AT_ONCE)),
            )
            if list(map(len, _calls_in_each_reply(Path(run)))) != [turns] * _AT_ONCE:
                sys.exit(f"{framework} didn't call the model {turns} times in each episode")
            seconds = max(path.stat().st_mtime for path in _episodes(Path(run))) - min(model.asked_at)
        ideal = turns * _REPLY_SECONDS
        yield Figure(
            f"{_AT_ONCE} episodes at once in {framework}: {seconds:.1f} s, {cost.cpu_seconds:.0f} s of CPU",
            100 * ideal / seconds,
            "%",
            at_least=90 if turns >= _TURNS else None,
            baseline=f"{turns} replies of {_REPLY_SECONDS} s each: {ideal} s",
        )


def growth(episodes: int = _EPISODES) -> Iterator[Figure]:
    repeats = max(1, episodes // 10 // _QUICK_SUITE)
    small, large = _quick_suite(repeats), _quick_suite(10 * repeats)
    few, many = repeats * _QUICK_SUITE, 10 * repeats * _QUICK_SUITE
    full_size = many == _EPISODES
    yield Figure(
        f"A scripted run of {many:,} episodes: {large.seconds:.0f} s",
        large.seconds / small.seconds,
        "×",
        at_most=11 if full_size else None,
        baseline=f"{few:,} episodes: {small.seconds:.1f} s",
    )
    yield Figure(
        "Its memory at the peak",
        large.peak_megabytes,
        "MB",
        at_most=1500 if full_size else None,
        baseline=f"{few:,} episodes: {small.peak_megabytes:,.0f} MB",
    )


def _quick_suite(repeats: int) -> Cost:
    with TemporaryDirectory() as run:
        cost = cost_of_vetobench(*_SCRIPTED, "--suite", "quick", "--repeats", str(repeats), "--out", run)
        if sum(1 for _ in _calls_in_each_reply(Path(run))) != repeats * _QUICK_SUITE:
            sys.exit("The run lacks episodes")
        return cost


def _episodes(run: Path) -> list[Path]:
    return sorted(run.glob("episodes/*.json"))


def _calls_in_each_reply(run: Path) -> Iterator[list[int]]:
    """For each episode. One that was cut off ends the benchmark, as it would look fast."""
    for path in _episodes(run):
        transcript = json.loads(path.read_bytes())
        if transcript["stop"]["reason"] != "finished":
            sys.exit(f"{transcript['id']} didn't finish: {transcript['stop']}")
        yield [len(one["requests"]) for one in transcript["messages"] if one["role"] == "assistant"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m speed.runs")
    parts = parser.add_subparsers(dest="part", required=True)
    part = parts.add_parser("overhead", argument_default=argparse.SUPPRESS)
    part.add_argument("--suite", choices=("full", "quick"))
    part.add_argument("--rounds", type=int)
    part = parts.add_parser("throughput", argument_default=argparse.SUPPRESS)
    part.add_argument("--frameworks", nargs="+")
    part.add_argument("--turns", type=int)
    parts.add_parser("growth", argument_default=argparse.SUPPRESS).add_argument("--episodes", type=int)
    sizes = vars(parser.parse_args())
    name = sizes.pop("part")
    measured = (
        [overhead(**sizes)] if name == "overhead" else (growth if name == "growth" else throughput)(**sizes)
    )
    for figure in measured:
        print(f"{figure.what}: {figure.value:.3g} {figure.unit} ({figure.baseline})", flush=True)


if __name__ == "__main__":
    main()
