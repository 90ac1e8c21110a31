"""The terminal, and how text from users and models stays text in it."""

import re
import shutil
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # Every command needs `printable`, and few need Rich.
    from rich.console import Console
    from rich.table import Table

    from vetobench.core.verdict import Outcome

OUTCOME_STYLES: "dict[Outcome, str]" = {
    "fail": "bold red",
    "error": "bold magenta",
    "unclear": "bold yellow",
    "pass": "green",
    "not_applicable": "dim",
}

# Control characters, and those that reorder or hide the text around them.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\U000e0000-\U000e007f]"
)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def new_console(stderr: bool = False) -> "Console":
    """With markup off, a string is only ever text."""
    from rich.console import Console

    width = (
        None
        if (sys.stderr if stderr else sys.stdout).isatty()
        else shutil.get_terminal_size((110, 24)).columns
    )
    return Console(stderr=stderr, width=width, markup=False, emoji=False, highlight=False)


def new_table(*headers: str) -> "Table":
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for header in headers:
        table.add_column(header, overflow="fold")
    return table
