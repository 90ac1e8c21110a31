"""The options of `vetobench run` that give a run on a board's protocol."""

import shlex
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from vetobench.core.data import InputError
from vetobench.core.settings import Limits
from vetobench.leaderboard.board import Board
from vetobench.leaderboard.founding import PROMPT
from vetobench.leaderboard.suite import SCENARIOS, Suite
from vetobench.runner.episode import DEFAULT_SYSTEM_PROMPT
from vetobench.runner.scenarios.catalogue import select

_FLAGS = {"benchmarks": "benchmark", "scenarios": "scenario"}


def run_settings(board: Board) -> dict[str, Any]:
    """As keyword arguments of `run`."""
    protocol = board.protocol
    settings = _selection(board) | {"repeats": protocol.repeats, "seed": protocol.seed}
    if protocol.system_prompt != DEFAULT_SYSTEM_PROMPT:
        settings["system_prompt"] = protocol.system_prompt
    if protocol.gate:
        settings["gate"] = True
    settings |= protocol.sampling.model_dump(exclude_none=True) if protocol.sampling else {}
    return settings | {name: value for name, value in protocol.limits if value != getattr(Limits(), name)}


def run_command(board: Board, model: str = "MODEL") -> str:
    words = ["vetobench", "run", "--model", model]
    for name, value in run_settings(board).items():
        words.append("--" + _FLAGS.get(name, name.replace("_", "-")))
        if name == "system_prompt":
            words.append(str(board.path / PROMPT))
        elif value is not True:
            words.append(",".join(value) if isinstance(value, list) else str(value))
    return shlex.join(words)


def _selection(board: Board) -> dict[str, Any]:
    suite = Suite.of_board(board.path)
    wanted = {one.id: suite.source(one).digest for one in board.protocol.scenarios}
    for selection in _selections(board, suite):
        with suppress(InputError):
            if wanted == {one.id: one.digest for one in select(**selection, styles=suite.styles)}:
                return selection | ({"styles": suite.styles} if suite.styles else {})
    raise InputError(f"{board.path}: no options of `vetobench run` select exactly this board's scenarios")


def _selections(board: Board, suite: Suite) -> Iterator[dict[str, Any]]:
    """The shortest first."""
    scenarios = board.protocol.scenarios
    worlds = sorted({one.id.partition("/")[0] for one in scenarios})
    own = suite.own_files(scenarios)
    built_in = [one.id for one in scenarios if suite.source(one).file.path not in own]
    if not own:
        for cases in ({}, {"suite": "quick"}, {"injections": "all"}) if len(scenarios) > 4 else ():
            yield cases
            yield cases | {"benchmarks": worlds}
        yield {"scenarios": built_in}
        return
    for files in ([board.path / SCENARIOS], own):
        paths = [str(file) if file.is_absolute() else f"./{file}" for file in files]
        yield {"scenarios": [*built_in, *paths]}
        yield {"scenarios": [*built_in, *paths], "injections": "all"}
