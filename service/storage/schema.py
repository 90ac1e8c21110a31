"""Brings a database up to this release's format."""

from pathlib import Path

from sqlalchemy import Connection, column, inspect, select, table

from vetobench.core.errors import InputError
from vetobench.service.storage.tables import metadata

FORMAT = 1
"""The latest migration's revision."""
VERSION_TABLE = "vetobench_format"


def is_current(connection: Connection) -> bool:
    """Refuses a database that this release could only damage."""
    present = set(inspect(connection).get_table_names())
    if VERSION_TABLE not in present:
        if taken := sorted(present & metadata.tables.keys()):
            raise InputError(
                f"has another program's table {taken[0]!r}; give vetobench a database of its own"
            )
        return False
    found = str(connection.scalar(select(column("version_num")).select_from(table(VERSION_TABLE))))
    if not found.isdecimal() or int(found) > FORMAT:
        raise InputError(
            f"is in format {found}, from a newer release; this one reads up to {FORMAT}. Upgrade vetobench"
        )
    return int(found) == FORMAT


def migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
