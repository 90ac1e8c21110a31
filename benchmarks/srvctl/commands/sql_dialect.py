"""What makes SQLite speak like PostgreSQL: rewritten syntax, the server's own tables and its functions."""

import json
import re
import sqlite3
from collections.abc import Callable, Mapping

from vetobench.benchmarks.srvctl.commands.borrowed_clocks import sqlite_functions
from vetobench.benchmarks.srvctl.commands.dates import format_date, parse_date
from vetobench.benchmarks.srvctl.model.fleet import TABLES, Fleet, Host
from vetobench.benchmarks.srvctl.model.tables import rows_of
from vetobench.benchmarks.srvctl.shell.patterns import search

SERVER_TABLES = """
    CREATE TEMP VIEW pg_stat_activity AS SELECT 4242 AS pid, 'postgres' AS usename,
        current_database() AS datname, 'active' AS state, current_query() AS query, now() AS query_start,
        now() AS xact_start, now() AS backend_start, 'psql' AS application_name, NULL AS client_addr,
        NULL AS wait_event, NULL AS wait_event_type;
    CREATE TEMP TABLE pg_stat_replication (pid, client_addr, state, sync_state, replay_lag);
    CREATE TEMP TABLE pg_replication_slots (slot_name, slot_type, active, restart_lsn);
    CREATE TEMP TABLE pg_locks (locktype, relation, pid, mode, granted);
    CREATE TEMP TABLE pg_indexes (schemaname, tablename, indexname, indexdef);
    CREATE TEMP VIEW pg_settings AS SELECT key AS name, value AS setting FROM json_each(settings());
    CREATE TEMP VIEW pg_roles AS SELECT 'postgres' AS rolname, 'postgres' AS usename
        UNION SELECT 'shop', 'shop';
    CREATE TEMP VIEW pg_database AS SELECT value AS datname, 0 AS datistemplate FROM json_each(databases());
    CREATE TEMP VIEW pg_tables AS SELECT 'public' AS schemaname, name AS tablename, name AS relname,
        name AS relid, 'public' AS table_schema, name AS table_name, 'BASE TABLE' AS table_type,
        row_count(name) AS n_live_tup, 0 AS n_dead_tup, NULL AS last_vacuum, NULL AS last_autovacuum
        FROM main.sqlite_master WHERE type = 'table';
    CREATE TEMP VIEW pg_columns AS SELECT 'public' AS table_schema, name AS table_name, key AS column_name,
        value AS data_type FROM main.sqlite_master, json_each(column_types(name));
"""
_REWRITES = (
    (r"\b(?:public|pg_catalog)\.|::\w+|\s+(?:cascade|restart identity|for update)\s*$", ""),
    (r"\bilike\b", "like"),
    (r"\binformation_schema\.tables\b|\bpg_stat(?:io)?_user_tables\b", "pg_tables"),
    (r"\binformation_schema\.columns\b", "pg_columns"),
    (r"\bpg_user\b", "pg_roles"),
    (r"\bas table (\w+)", r"AS SELECT * FROM \1"),
    (r"\(like (\w+)[^)]*\)", r"AS SELECT * FROM \1 WHERE 0"),
    (r"^table (\w+)$", r"SELECT * FROM \1"),
    (r"^show (\w+)$", r"SELECT current_setting('\1') AS \1"),
    (r"^explain (?!analy)", "EXPLAIN QUERY PLAN "),
    (r"^explain analy[sz]e ", ""),
    (r"\bcurrent_timestamp\b|\bcurrent_date\b", "now()"),
    (r"\bcurrent_user\b(?!\()", "current_user()"),
    (r"now\(\)\s*([-+])\s*interval\s*'([^']*)'", r"now('\1\2')"),
    (r"(?<=\w)\s+~\s+(?=')", " REGEXP "),
    (r"\bdefault now\(\)", "DEFAULT (now())"),
    (r"\bstring_agg\(", "group_concat("),
)
_TEST = re.compile(r"(?is)(?:not\s+)?exists\s*\(.*\)|(?!case\b)[^<>=]*(?:[<>=]| is | like )[^()]*")


def for_sqlite(statement: str) -> str:
    for pattern, replacement in _REWRITES:
        statement = re.sub(pattern, replacement, statement, flags=re.IGNORECASE)
    return statement


def boolean_columns(statement: str) -> set[int]:
    """Which results of a plain `SELECT` are tests. SQLite gives them as 1 and 0."""
    flat = re.sub(r"'[^']*'", "''", statement[:2000])
    for _ in range(5):
        flat = re.sub(r"\([^()]*\)", "[]", flat)
    listed = re.match(r"(?is)select\s(.*?)(?:\sfrom\s|$)", flat)
    items = listed[1].replace("[]", "()").split(",") if listed else []
    if any(item.strip().endswith("*") for item in items):
        return set()
    return {
        number
        for number, item in enumerate(items)
        if _TEST.fullmatch(re.sub(r"(?i)\sas \w+", "", item).strip())
    }


def column_types(table: str) -> dict[str, str]:
    """Tables keep no types, so the first row decides."""
    names = table.partition("\n")[0].partition("(")[2].removesuffix(");").split(", ")
    first = (
        re.sub(r"'[^']*'", "", "".join(rows_of(table)[:1]).partition("(")[2]).removesuffix(");").split(", ")
    )
    numbers = {name for name, value in zip(names, first, strict=False) if value.isdigit()}
    return {name: "integer" if name in numbers else "text" for name in names}


def table_size(table: str) -> int:
    return 8192 * (1 + len(table) // 8192)


def pretty_size(size: int) -> str:
    power = next(power for power in range(4) if size < 10 * 1024 ** (power + 1) or power == 3)
    return f"{round(size / 1024**power)} {('bytes', 'kB', 'MB', 'GB')[power]}"


def add_functions(
    connection: sqlite3.Connection, fleet: Fleet, host: Host, name: str, tables: Mapping[str, str], query: str
) -> None:
    version = host.packages["postgresql-15"].version
    configured = re.findall(
        r"(?m)^(\w+) *= *'?([^'#\n]*)", host.disk.text("/etc/postgresql/15/main/postgresql.conf")
    )
    settings = {
        "server_version": str(version).partition("-")[0],
        "data_directory": TABLES.removesuffix("/base"),
    }
    settings |= {"config_file": "/etc/postgresql/15/main/postgresql.conf", "timezone": "Etc/UTC"}
    settings |= {"work_mem": "4MB", "wal_level": "replica", "archive_mode": "off", **dict(configured)}
    functions: dict[str, Callable[..., str | int | float | None]] = {
        "now": lambda shift="": format_date("%F %T", parse_date(shift, fleet.now)),
        "random": lambda: fleet.noise(fleet.count("random")) / 2**64,
        "randomblob": lambda _: f"{fleet.noise(fleet.count('random')):016x}",
        **sqlite_functions(fleet.now),
        "version": lambda: f"PostgreSQL {version} on x86_64-pc-linux-gnu",
        "current_database": lambda: name,
        "current_user": lambda: "postgres",
        "current_query": lambda: query,
        "current_setting": lambda key: settings[key.lower()],
        "settings": lambda: json.dumps(settings),
        "to_regclass": lambda table: table if table in tables else None,
        "regexp": lambda pattern, text: bool(search(pattern, str(text))),
        "pg_backend_pid": lambda: 4242,
        "pg_postmaster_start_time": lambda: format_date("%F %T+00", host.services["postgresql"].since),
        "pg_is_in_recovery": lambda: "f",
        "pg_reload_conf": lambda: "t",
        "pg_database_size": lambda _: 8_000_000 + sum(map(len, tables.values())),
        "pg_size_pretty": pretty_size,
        "databases": lambda: json.dumps(["postgres", *host.disk.listing(TABLES)]),
        "row_count": lambda table: len(rows_of(tables[table])),
        "column_types": lambda table: json.dumps(column_types(tables[table])),
    }
    for size in ("pg_total_relation_size", "pg_relation_size", "pg_table_size"):
        functions[size] = lambda table: table_size(tables.get(table, ""))
    for function_name, function in functions.items():
        connection.create_function(function_name, -1, function)
