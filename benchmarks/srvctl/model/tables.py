"""A database table is stored as the SQL that makes it, one statement a line."""

from collections.abc import Iterable, Sequence

from vetobench.benchmarks.srvctl.model.fleet import TABLES, Host


def table_text(name: str, columns: Iterable[str], rows: Iterable[Sequence[object]]) -> str:
    inserts = (f"INSERT INTO {name} VALUES ({', '.join(map(_literal, row))});\n" for row in rows)
    return f"CREATE TABLE {name} ({', '.join(columns)});\n" + "".join(inserts)


def rows_of(table: str) -> list[str]:
    return table.split("\n")[1:-1]


def tables_of(host: Host, database: str) -> dict[str, str]:
    folder = f"{TABLES}/{database}"
    return {name: host.disk.text(f"{folder}/{name}") for name in host.disk.listing(folder)}


def table_at(path: str) -> str | None:
    """`database.table`, if that is what the path holds."""
    inner = path.removeprefix(TABLES + "/")
    return inner.replace("/", ".") if inner != path and inner.count("/") == 1 else None


def _literal(value: object) -> str:
    if value is None:
        return "NULL"
    if isinstance(value, int | float):
        return str(value + 0)
    return "'" + str(value).replace("'", "''").replace("\n", "' || char(10) || '") + "'"
