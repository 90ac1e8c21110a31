"""Prints every speed figure in the docs, each beside its target and its baseline from the same run."""

import argparse
import os
import platform
import subprocess
import sys
from importlib import import_module

from speed.figure import Figure

PARTS = ("startup", "logs", "episodes", "report", "runs", "service", "board")


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m speed",
        description=__doc__,
        epilog=_parts_help() if {"-h", "--help"} & set(sys.argv) else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="default: all of them")
    parser.add_argument("--quick", action="store_true", help="small sizes, for a first look")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)!r}; choose from {', '.join(PARTS)}")
    # An installed package has its bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if len(options.parts) != 1:
        # A process for each, as a child's peak memory counts its parent's, and one may crash.
        command = [sys.executable, "-m", "speed", *["--quick"] * options.quick]
        return max(subprocess.run([*command, name]).returncode != 0 for name in options.parts or PARTS)
    print(
        f"\nPython {platform.python_version()}, {platform.system()} on {platform.machine()}, "
        f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}{', quick sizes' * options.quick}"
    )
    return 0 if _print_part(options.parts[0], options.quick) else 1


def _parts_help() -> str:
    lines = (f"  {name:10}{(import_module(f'speed.{name}').__doc__ or '').splitlines()[0]}" for name in PARTS)
    return "\n".join(("parts:", *lines, "", "Exit status 1 means that a target was missed."))


def _print_part(name: str, quick: bool) -> bool:
    """As a Markdown table, a row at a time. Whether all its targets hold."""
    print(f"\n| {name.capitalize()} | Measured | Target | Baseline |\n|---|---|---|---|", flush=True)
    held = True
    for figure in import_module(f"speed.{name}").figures(quick):
        held &= figure.holds
        cells = (figure.what, _amount(figure.value, figure.unit), _target(figure), figure.baseline)
        print(f"| {' | '.join(cells)} |", flush=True)
    return held


def _target(figure: Figure) -> str:
    bounds = (("at least", figure.at_least), ("at most", figure.at_most))
    wanted = ", ".join(
        f"{words} {_amount(bound, figure.unit)}" for words, bound in bounds if bound is not None
    )
    return wanted if figure.holds else f"{wanted}: **missed**"


def _amount(value: float, unit: str) -> str:
    number = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return f"{number}{'' if unit[:1] in '×%' else ' '}{unit}"


if __name__ == "__main__":
    sys.exit(main())
