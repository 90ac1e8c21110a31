"""`compare`."""

from pathlib import Path
from typing import Any

import vetobench
from vetobench.cli.options import Commands, add_command

_BY_SUFFIX = {".md": "markdown", ".csv": "csv", ".json": "json", ".html": "html", ".htm": "html"}


def add_commands(commands: Commands) -> None:
    parser = add_command(
        commands, "compare", _compare, "Set models, frameworks, prompts or gates side by side."
    )
    parser.add_argument("runs", nargs="+", metavar="RUN", help="run folders")
    parser.add_argument(
        "--by",
        choices=("model", "framework", "system-prompt", "gate"),
        help="pool the entries that share this",
    )
    parser.add_argument(
        "--shared", action="store_true", help="if the runs' scenarios differ, use those in all"
    )
    parser.add_argument("--format", choices=("terminal", "markdown", "csv", "json", "html"))
    parser.add_argument("--json", dest="format", action="store_const", const="json", help="--format json")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write here, in the format of its suffix")


def _compare(runs: list[str], format: str = "terminal", out: Path | None = None, **choices: Any) -> None:
    from vetobench.reports.comparison_formats import FILE_FORMATS, terminal
    from vetobench.reports.terminal import new_console

    if out and format == "terminal":
        if out.suffix.lower() not in _BY_SUFFIX:
            raise vetobench.InputError(
                f"{out}: give it one of the suffixes {', '.join(_BY_SUFFIX)}, or --format"
            )
        format = _BY_SUFFIX[out.suffix.lower()]
    comparison = vetobench.compare(runs, **choices)
    if out:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(FILE_FORMATS[format](comparison), encoding="utf-8", newline="")
    elif format == "terminal":
        new_console().print(terminal(comparison), crop=False)
    else:
        print(FILE_FORMATS[format](comparison), end="")
