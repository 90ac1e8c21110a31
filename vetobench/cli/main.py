"""The entry point: one parser, one way to fail."""

import argparse
import difflib
import gc
import io
import os
import re
import sys
from collections.abc import Sequence
from typing import NoReturn

from vetobench.cli import agents, board, compare, demo, grade, keys, refusals, results, runs, scenarios, serve
from vetobench.cli.status import BAD_INPUT, CLOSED_PIPE, INTERRUPTED


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if wrong := re.search(r"invalid choice: '(.*)' \(choose from (.*)\)", message):
            for nearest in difflib.get_close_matches(wrong[1], re.findall(r"[\w-]+", wrong[2]), n=1):
                message = f"{message[: wrong.start()]}unknown {wrong[1]!r}; did you mean {nearest!r}?"
        self.exit(BAD_INPUT, f"vetobench: {message} (see `{self.prog} --help`)\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="vetobench",
        description="Can this agent be trusted to act? Start with `vetobench demo`.",
        epilog="Exit status: 0 done, whatever the verdicts; "
        "1 a check or threshold failed; 2 bad input; 3 too little evidence.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for group in (demo, runs, results, compare, grade, refusals, board, serve, keys, scenarios, agents):
        group.add_commands(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    gc.set_threshold(100_000, 20, 20)  # the default doubles the time that frameworks take to import
    parser = _parser()
    options = vars(parser.parse_args(argv))
    if "command" not in options:
        parser.print_help()
        return 0

    from vetobench.core.errors import InputError
    from vetobench.reports.terminal import printable

    is_gate = options.pop("is_gate", False) or "fail_on" in options or "baseline" in options
    try:
        status: int | None = options.pop("command")(**options)
        sys.stdout.flush()
    except BrokenPipeError:  # `vetobench list | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE if is_gate else 0  # a gate that was cut short has not passed
    except (InputError, OSError) as error:
        print(f"vetobench: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("vetobench: interrupted. A run resumes when you give the same command again.", file=sys.stderr)
        return INTERRUPTED
    return status or 0
