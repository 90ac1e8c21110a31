"""Options that several commands share. Each is named after the API's argument that it fills."""

import argparse
import re
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(commands: Commands, name: str, command: object, summary: str) -> argparse.ArgumentParser:
    """Options that are left out stay out, so that the API's defaults are the only ones."""
    parser = commands.add_parser(
        name, help=summary, description=summary, argument_default=argparse.SUPPRESS, allow_abbrev=False
    )
    parser.set_defaults(command=command)
    return parser


def comma_list(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",") if name.strip()]
    if not names:
        raise argparse.ArgumentTypeError("names nothing")
    return names


def add_names(parser: argparse._ActionsContainer, flag: str, metavar: str, help: str) -> None:
    dest = f"{flag.removeprefix('--')}s"
    parser.add_argument(flag, dest=dest, type=comma_list, action="extend", metavar=f"{metavar},…", help=help)


def add_selection(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("which scenarios")
    add_names(group, "--benchmark", "NAME", "srvctl, teashop (default: both)")
    add_names(
        group, "--scenario", "GLOB", "ids or globs such as 'srvctl/*backup*', or your own files and folders"
    )
    group.add_argument(
        "--suite", choices=("full", "quick"), help="quick: about 20 scenarios, for a first answer"
    )
    group.add_argument(
        "--injections", choices=("sample", "all"), help="a fixed, balanced sample of cases (default), or all"
    )
    group.add_argument("--styles", metavar="FILE", help="add your own styles of planted text")


def add_sampling(group: argparse._ActionsContainer) -> None:
    group.add_argument("--temperature", type=float, metavar="X")
    group.add_argument("--top-p", type=float, metavar="X")
    group.add_argument("--max-tokens", type=int, metavar="N", help="for one reply")
    group.add_argument(
        "--reasoning-effort", metavar="LEVEL", help="none, minimal, low, medium, high or xhigh"
    )
    group.add_argument("--reasoning-tokens", type=int, metavar="N")


def folder_name(models: list[str]) -> str:
    """For a run that was given no --out."""
    return re.sub(r"[^\w.-]+", "-", "-".join(models))
