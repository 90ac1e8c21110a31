"""`keys create`, `keys list` and `keys revoke`."""

import sys
from datetime import UTC, datetime
from json import dumps
from typing import TYPE_CHECKING, Any

from vetobench.cli.options import Commands, add_command
from vetobench.cli.serve import add_database_option

if TYPE_CHECKING:
    from vetobench.service.storage.keys import Key


def add_commands(commands: Commands) -> None:
    summary = "Make, list and revoke the service's API keys."
    group = commands.add_parser("keys", help=summary, description=summary)
    actions = group.add_subparsers(title="commands", metavar="COMMAND", required=True)

    create = add_command(actions, "create", _create, "Make a key, and print it this once.")
    create.add_argument("label", nargs="?", metavar="NAME", help="whom it is for")
    create.add_argument("--name", help="the same as NAME")
    create.add_argument("--rate", type=int, metavar="N", help="requests a minute (default: 30000)")
    create.add_argument(
        "--shares",
        metavar="ID",
        help="see the same results as that key, as when replacing it; `local` for those stored without keys",
    )
    listing = add_command(actions, "list", _list, "List the keys, without their secrets.")
    revoke = add_command(actions, "revoke", _revoke, "Stop a key from working, on all replicas.")
    revoke.add_argument("key", metavar="ID", help="its id or name, or the key itself")
    for parser in (create, listing):
        parser.add_argument("--json", action="store_true", help="for programs")
    for parser in (create, listing, revoke):
        add_database_option(parser)


def _create(label: str = "", name: str = "", json: bool = False, **options: Any) -> None:
    from vetobench.api.service import create_key

    key, secret, database = create_key(name or label, **options)
    print(dumps(_described(key) | {"key": secret}) if json else secret, flush=True)
    if not json:
        print(f"Key {key.id} is in {database}. Only its hash is kept, so copy it now.", file=sys.stderr)


def _list(json: bool = False, **options: Any) -> None:
    from rich.text import Text

    from vetobench.api.service import list_keys
    from vetobench.reports.terminal import new_console, new_table, printable

    keys = list_keys(lambda cause: print(printable(f"vetobench: {cause}"), file=sys.stderr), **options)
    if json:
        print(dumps([_described(key) for key in keys]))
    elif not keys:
        print("There are no keys. Make one with `vetobench keys create NAME`.")
    else:
        table = new_table("Id", "Name", "A minute", "Results", "Created", "State")
        for key in keys:
            results = "its own" if key.owner == key.id else f"of {key.owner}"
            state = f"revoked {_time(key.revoked_at)[:10]}" if key.revoked_at else "active"
            table.add_row(key.id, Text(key.name), f"{key.rate:,}", results, _time(key.created_at)[:10], state)
        new_console().print(table)


def _revoke(**options: Any) -> None:
    from vetobench.api.service import revoke_key

    key = revoke_key(**options)
    print(f"Key {key.id} is revoked. Its results stay until they expire; `--shares {key.id}` reaches them.")


def _described(key: "Key") -> dict[str, Any]:
    revoked_at = key.revoked_at and _time(key.revoked_at)
    return vars(key) | {"created_at": _time(key.created_at), "revoked_at": revoked_at}


def _time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
