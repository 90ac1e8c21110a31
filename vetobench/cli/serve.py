"""`serve`."""

import argparse
from typing import Any

from vetobench.cli.options import Commands, add_command


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "serve", _serve, "Grade transcripts over HTTP, and on a web page.")
    parser.epilog = (
        "Each option, and each limit, can be set in the environment: VETOBENCH_HOST, VETOBENCH_PORT, "
        "VETOBENCH_DATABASE_URL, VETOBENCH_WORKERS, VETOBENCH_RETENTION_DAYS and more (docs/deploying.md)."
    )
    parser.add_argument("--port", type=int, metavar="N", help="default: 8000; 0 takes a free one")
    parser.add_argument(
        "--host", metavar="ADDRESS", help="default: 127.0.0.1; beyond loopback it needs a key"
    )
    add_database_option(parser)
    parser.add_argument(
        "--workers", type=int, metavar="N", help="grading processes (default: cores + 1, to 5)"
    )


def add_database_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--database",
        metavar="FILE|URL",
        help="an SQLite file or postgresql://… (default: $VETOBENCH_DATABASE_URL, or ./vetobench.db)",
    )


def _serve(**options: Any) -> None:
    from vetobench.api.service import serve

    serve(**options)
