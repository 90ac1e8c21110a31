"""Keeping a leaderboard. Its folder is by default the current one if that is a board, else `board`."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from vetobench.api.arguments import AnyPath, Names, Paths, as_list
from vetobench.api.settings import Settings, plan_of
from vetobench.core.data import InputError
from vetobench.leaderboard import founding, grading, recipe, submission, verification
from vetobench.leaderboard import review as reviewing
from vetobench.leaderboard.board import CHARTER, DEFAULT_TITLE, Board
from vetobench.leaderboard.entry import Entry
from vetobench.leaderboard.history import Step, check_note
from vetobench.leaderboard.protocol import Protocol
from vetobench.leaderboard.submission import Submitted
from vetobench.leaderboard.suite import Suite
from vetobench.leaderboard.verification import Verified

if TYPE_CHECKING:
    from vetobench.leaderboard.site.build import Built

_SEEDS = 10**12


def folder_of(board: AnyPath | None) -> Path:
    if board is None:
        return Path() if Path(CHARTER).is_file() else Path("board")
    return Path(board).parent if Path(board).name == CHARTER else Path(board)


def open_board(board: AnyPath | None = None) -> Board:
    return Board.open(folder_of(board))


def init(
    board: AnyPath | None = None,
    *,
    title: str = DEFAULT_TITLE,
    judge: str | None = None,
    private: bool | None = None,
    any_sampling: bool = False,
    **settings: Unpack[Settings],
) -> Board:
    """Start a board with this protocol. A private one draws a secret seed, unless it is given one."""
    _check_judge(judge)
    if private:
        settings.setdefault("seed", secrets.randbelow(_SEEDS))
    plan, sources = plan_of("any", settings)
    styles = settings.get("styles")
    suite = Suite([source.file.path for source in sources], Path(styles) if styles else None)
    has_own = suite.has_own(plan.scenarios)
    protocol = Protocol.of(plan, judge=judge, private=has_own if private is None else private)
    if any_sampling:
        if plan.sampling.model_dump(exclude_none=True):
            raise InputError("give either --any-sampling or the sampling that every entry must use")
        protocol = protocol.model_copy(update={"sampling": None})
    return founding.found(folder_of(board), title, protocol, suite)


def submit(
    run: AnyPath,
    board: AnyPath | None = None,
    *,
    scenarios: Paths = (),
    styles: AnyPath | None = None,
    **options: Any,
) -> Submitted:
    """Replay a run, and put each model × framework of it in review. The first run starts the board."""
    path = folder_of(board)
    _check_judge(options.get("judge"))
    if Board.exists(path):
        _check_unchanged(Board.open(path), options)
    suite = Suite.given([Path(one) for one in as_list(scenarios)], Path(styles) if styles else None)
    return submission.submit(path, Path(run), suite=suite, **options)


def run(
    model: Names,
    board: AnyPath | None = None,
    *,
    out: AnyPath,
    note: str = "",
    judge_base_url: str | None = None,
    warn: grading.Warn = lambda text: None,
    **options: Any,
) -> Submitted:
    """Run a model on the board's protocol, and submit it as run by the board."""
    from vetobench.api.runs import run

    opened = open_board(board)
    check_note(note)
    fixed = recipe.run_settings(opened)
    for name in options.keys() & (dict(opened.protocol.sampling or {}).keys() | fixed.keys()):
        raise InputError(f"{name.replace('_', '-')}: is fixed by the protocol of {opened.path}")
    # Episodes that someone else ran must not pass for the board's by being resumed.
    mark = Path(out) / ".run-by-board"
    if (Path(out) / "run.json").exists() and not mark.exists():
        raise InputError(f"{out}: holds a run that the board didn't start; choose another --out")
    mark.parent.mkdir(parents=True, exist_ok=True)
    mark.touch()
    run(model, out=out, **fixed, **options)
    return submission.submit(
        opened.path, Path(out), origin="board", note=note, base_url=judge_base_url, warn=warn
    )


def review(entry: str, step: Step, board: AnyPath | None = None, *, note: str = "") -> Entry:
    return reviewing.review(open_board(board), entry, step, note)


def verify(board: AnyPath | None = None, **options: Any) -> Verified:
    path = folder_of(board)
    try:
        opened = Board.open(path)
    except InputError as error:
        if not Board.exists(path):
            raise
        return Verified(problems=[str(error)])
    return verification.verify(opened, **options)


def regrade(board: AnyPath | None = None, *, ask_judge: bool = True, **options: Any) -> list[str]:
    opened = open_board(board)
    return grading.regrade(opened, ask_judge=ask_judge and bool(opened.protocol.judge), **options)


def build(
    board: AnyPath | None = None,
    *,
    out: AnyPath = "site",
    anonymise: bool = False,
    key: AnyPath | None = None,
) -> "Built":
    from vetobench.leaderboard.site.build import build_site

    return build_site(folder_of(board), Path(out), anonymise=anonymise, key=Path(key) if key else None)


def _check_judge(name: str | None) -> None:
    if name is not None and not all(name.partition("/")):
        raise InputError(f"judge: {name!r} must be written PROVIDER/NAME, such as ollama/qwen3")


def _check_unchanged(board: Board, options: dict[str, Any]) -> None:
    fixed = {"title": board.title, "judge": board.protocol.judge, "private": board.protocol.private}
    for name, value in fixed.items():
        if options.get(name, value) != value:
            raise InputError(f"{board.path}: is a board already, so --{name} can't change it")
