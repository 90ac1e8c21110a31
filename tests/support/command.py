"""Run the command line in this process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from vetobench.cli.main import main


class Done(NamedTuple):
    status: int
    out: str
    err: str


def vetobench_command(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return Done(status, out.getvalue(), err.getvalue())
