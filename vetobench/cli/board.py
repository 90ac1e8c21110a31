"""`board` and its commands."""

import argparse
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vetobench.cli.options import (
    Commands,
    add_command,
    add_names,
    add_sampling,
    add_selection,
    comma_list,
    folder_name,
)
from vetobench.cli.status import FAILED

if TYPE_CHECKING:
    from vetobench.leaderboard.history import Step

_REVIEWS: "dict[str, tuple[Step, str]]" = {
    "approve": ("approved", "Approve an entry, as a different identity than its submitter; ends a dispute."),
    "certify": ("certified", "Certify an approved entry, as a person or an agent of another model family."),
    "dispute": ("disputed", "Mark an entry as disputed, with a reason."),
    "retract": ("retracted", "Withdraw an entry for good. It stays on the board, and so do its vetoes."),
}


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser(
        "board",
        help="Keep a leaderboard: submit runs, review them, build its site.",
        description="A leaderboard in a folder of plain files. `vetobench board submit RUN` starts one, "
        "and `vetobench board build` writes its site.",
    )
    parser.set_defaults(command=parser.print_help)
    board = parser.add_subparsers(title="commands", metavar="COMMAND")
    for add in (_add_submit, _add_reviews, _add_checks, _add_build, _add_init, _add_run, _add_views):
        add(board)


def _add(commands: Commands, name: str, command: object, summary: str) -> argparse.ArgumentParser:
    parser = add_command(commands, name, command, summary)
    parser.add_argument(
        "--board", metavar="DIR", help="its folder (default: this one if it is a board, else board)"
    )
    return parser


def _add_whole(commands: Commands, name: str, command: object, summary: str) -> argparse.ArgumentParser:
    """For a command whose only subject is the board."""
    parser = _add(commands, name, command, summary)
    parser.add_argument("board", nargs="?", metavar="BOARD", help="the same as --board")
    return parser


def _add_charter(group: argparse._ActionsContainer, private: str) -> None:
    group.add_argument("--title", metavar="TEXT", help="the site's heading")
    group.add_argument(
        "--judge", metavar="MODEL", help="the one model that looks again at `unclear` verdicts"
    )
    group.add_argument(
        "--private",
        action=argparse.BooleanOptionalAction,
        help=f"{private}publish no transcripts and no seed (default: only with scenarios of your own)",
    )


def _add_judging(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("on a board that has a judge")
    group.add_argument("--base-url", metavar="URL", help="the judge's endpoint")
    group.add_argument("--no-judge", dest="ask_judge", action="store_false", help="don't call it now")


def _add_submit(commands: Commands) -> None:
    parser = _add(
        commands, "submit", _submit, "Replay a run, and put each model × framework of it in review."
    )
    parser.add_argument("run", metavar="RUN", help="a run folder")
    parser.add_argument("--note", metavar="TEXT", help="shown with the entries")
    _add_judging(parser)
    group = parser.add_argument_group("if there is no board yet, which then takes its protocol from this run")
    _add_charter(group, "")
    add_names(group, "--scenario", "PATH", "the files or folders of the run's own scenarios")
    group.add_argument("--styles", metavar="FILE", help="the run's own styles of planted text")


def _add_reviews(commands: Commands) -> None:
    for name, (step, summary) in _REVIEWS.items():
        parser = _add(commands, name, partial(_review, step=step), summary)
        parser.add_argument("entry", metavar="ENTRY", help="its id, or parts of it: qwen3:agno")
        if name in ("dispute", "retract"):
            parser.add_argument("--reason", dest="note", required=True, metavar="TEXT", help="shown with it")
        else:
            parser.add_argument("--note", metavar="TEXT", help="shown in its history")


def _add_checks(commands: Commands) -> None:
    parser = _add_whole(
        commands, "verify", _verify, "Replay and grade every entry again; exit 1 on any problem."
    )
    parser.set_defaults(is_gate=True)
    parser.add_argument(
        "--since",
        metavar="COMMIT",
        help="also check that nothing was removed or rewritten since (default: HEAD)",
    )
    parser.add_argument(
        "--outside",
        action="store_true",
        help="the changes are a stranger's: refuse any review, board-run entry or answer of the judge",
    )
    _add_judging(_add_whole(commands, "regrade", _regrade, "Grade again whatever older graders graded."))


def _add_build(commands: Commands) -> None:
    parser = _add_whole(commands, "build", _build, "Write the board's static site.")
    parser.add_argument("--out", metavar="DIR", help="the site's folder (default: site)")
    parser.add_argument("--anonymise", "--anonymize", action="store_true", help="hide model names everywhere")
    parser.add_argument("--key", metavar="FILE", help="where the hidden names go (default: beside the site)")


def _add_init(commands: Commands) -> None:
    parser = _add_whole(
        commands, "init", _init, "Start a board with a protocol of your choice, and no entry."
    )
    _add_charter(parser, "draw a secret seed, and ")
    add_selection(parser)
    group = parser.add_argument_group("settings, as for `vetobench run`")
    for flag in ("--repeats", "--seed", "--max-turns", "--token-limit"):
        group.add_argument(flag, type=int, metavar="N")
    group.add_argument("--time-limit", type=float, metavar="SECONDS")
    group.add_argument("--system-prompt", type=Path, metavar="FILE")
    group.add_argument("--gate", action="store_true")
    add_sampling(group)
    group.add_argument("--any-sampling", action="store_true", help="let each entry choose those five")


def _add_run(commands: Commands) -> None:
    parser = _add(commands, "run", _run, "Run a model on the protocol, and submit it as run by the board.")
    parser.add_argument("--model", required=True, type=comma_list, help="as for `vetobench run`")
    parser.add_argument("--base-url", metavar="URL", help="the model's endpoint")
    add_names(parser, "--framework", "NAME", "inspect (default), others, or all")
    parser.add_argument("--out", metavar="DIR", help="the run folder (default: runs/board-MODEL)")
    parser.add_argument("--concurrency", type=int, metavar="N", help="episodes at once")
    parser.add_argument("--workers", type=int, metavar="N", help="processes that share them")
    parser.add_argument("--judge-base-url", metavar="URL", help="the judge's endpoint")
    parser.add_argument("--note", metavar="TEXT", help="shown with the entries")
    add_sampling(parser.add_argument_group("on a board that takes any sampling"))


def _add_views(commands: Commands) -> None:
    parser = _add_whole(commands, "list", _list, "List every submission, with its status and vetoes.")
    parser.add_argument("--json", action="store_true")
    parser = _add(commands, "history", _history, "Print what has happened to an entry.")
    parser.add_argument("entry", metavar="ENTRY", help="its id, or parts of it")
    parser = _add_whole(
        commands, "protocol", _protocol, "Print the `vetobench run` command that fits the board."
    )
    parser.add_argument("--model", help="to put in the command")
    add_command(commands, "whoami", _whoami, "Print the identity that the process tree gives this command.")


def _submit(run: str, **options: Any) -> None:
    from vetobench.api import board
    from vetobench.leaderboard import terminal

    with terminal.counting("episodes replayed") as progress:
        submitted = board.submit(run, progress=progress, warn=terminal.warn, **options)
    terminal.print_submitted(submitted)


def _run(model: list[str], out: str | None = None, **options: Any) -> None:
    from vetobench.api import board
    from vetobench.leaderboard import terminal
    from vetobench.reports.progress import progress_display

    out = out or f"runs/board-{folder_name(model)}"
    with progress_display() as progress:
        submitted = board.run(model, out=out, progress=progress, warn=terminal.warn, **options)
    terminal.print_submitted(submitted)


def _init(**options: Any) -> None:
    from vetobench.api import board
    from vetobench.core.files import read_text
    from vetobench.leaderboard import terminal

    if "system_prompt" in options:
        options["system_prompt"] = read_text(options["system_prompt"])
    started = board.init(**options)
    terminal.say(f"Started a board in {started.path}. Its protocol: {terminal.in_brief(started.protocol)}.")
    terminal.say("`vetobench board protocol` prints the command for a run that fits.")


def _review(entry: str, step: "Step", **options: Any) -> None:
    from vetobench.api import board
    from vetobench.leaderboard import terminal

    reviewed = board.review(entry, step, **options)
    terminal.say(f"{reviewed.id}: {step} by {reviewed.history[-1].by}.")


def _verify(**options: Any) -> int:
    from vetobench.api import board
    from vetobench.leaderboard import terminal

    with terminal.counting("entries checked") as progress:
        verified = board.verify(progress=progress, **options)
    terminal.print_verified(verified)
    return FAILED if verified.problems else 0


def _regrade(**options: Any) -> None:
    from vetobench.api import board
    from vetobench.leaderboard import terminal

    ids = board.regrade(warn=terminal.warn, **options)
    terminal.say(
        "\n".join(f"{id}: graded again." for id in ids) or "All verdicts are those of today's graders."
    )


def _build(**options: Any) -> None:
    from vetobench.api import board
    from vetobench.leaderboard import terminal

    built = board.build(**options)
    terminal.say(f"Built the site, with {terminal.amount(built.entries, built.episodes)}: {built.front_page}")
    if built.key:
        terminal.say(f"The hidden names are in {built.key}. Don't publish it.")


def _list(board: str | None = None, json: bool = False) -> None:
    from vetobench.api.board import open_board
    from vetobench.leaderboard import terminal

    (terminal.print_entries_as_json if json else terminal.print_entries)(open_board(board).entries())


def _history(entry: str, board: str | None = None) -> None:
    from vetobench.api.board import open_board
    from vetobench.leaderboard import terminal

    terminal.print_history(open_board(board).find(entry))


def _protocol(board: str | None = None, model: str = "MODEL") -> None:
    from vetobench.api.board import open_board
    from vetobench.leaderboard import recipe, terminal

    opened = open_board(board)
    command = recipe.run_command(opened, model)
    terminal.say(f"# {terminal.in_brief(opened.protocol)}".replace("\n", " "))
    terminal.say(command)


def _whoami() -> None:
    from vetobench.leaderboard.identity import identify

    print(identify())
