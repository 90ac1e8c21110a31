"""Runs PostgreSQL statements on a database's table files, with an in-memory SQLite that can open no file."""

import re
import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from vetobench.benchmarks.srvctl.commands.sql_dialect import (
    SERVER_TABLES,
    add_functions,
    boolean_columns,
    column_types,
    for_sqlite,
)
from vetobench.benchmarks.srvctl.model.files import Files
from vetobench.benchmarks.srvctl.model.fleet import TABLES
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.model.tables import rows_of, table_text, tables_of

_STATEMENT = re.compile(r"\s*(\\[^\n]*|(?:'[^']*'|--[^\n]*|[^;])+)")
_NO_CHANGE = re.compile(r"(?i)(set|vacuum|analyze|checkpoint|reindex|lock|(create|drop) (unique )?index)\b")
_MOST_INSTRUCTIONS = 2_000_000
_COLUMN_CHANGE = re.compile(r"(?is)alter table (\S+) (add|drop)(?: column)? (if (?:not )?exists) (\w+).*")


class Answer(NamedTuple):
    tag: str
    columns: tuple[str, ...] = ()
    rows: tuple[tuple[object, ...], ...] = ()
    title: str = ""


def statements(script: str) -> Iterator[str]:
    for found in _STATEMENT.finditer(script):
        if text := re.sub(r"('[^']*')|--[^\n]*", lambda part: part[1] or "", found[1]).strip():
            yield text


class Database:
    def __init__(self, files: Files, name: str) -> None:
        self.files, self.name = replace(files, user="root"), name
        self.folder = f"{TABLES}/{name}"
        if not re.fullmatch(r"\w+", name) or (name != "postgres" and not self.files.is_folder(self.folder)):
            raise Failure(f'FATAL:  database "{name}" does not exist', 2)
        self.tables = tables_of(files.host, name)
        self._in_transaction = False

    def execute(self, statement: str) -> Answer:
        self.files.run.spend(2)
        words = statement.upper().split()
        if words[0] in ("BEGIN", "START", "COMMIT", "END", "ROLLBACK"):
            self._in_transaction = words[0] in ("BEGIN", "START")
            self.tables = tables_of(self.files.host, self.name) if words[0] == "ROLLBACK" else self.tables
            answer = Answer(words[0])
        elif _NO_CHANGE.match(statement):
            return Answer(words[0] + " INDEX" * (words[0] in ("CREATE", "DROP")))
        elif words[0] in ("GRANT", "REVOKE"):
            self.files.run.cannot_follow(statement, could_harm=True)
            return Answer(words[0])
        elif words[1:2] == ["DATABASE"] and words[0] in ("CREATE", "DROP"):
            return self._whole_database(words[0], statement)
        elif words[:2] == ["DROP", "SCHEMA"]:
            self.tables = {} if re.search(r"(?i)\bpublic\b", statement) else self.tables
            answer = Answer("DROP SCHEMA")
        elif several := re.fullmatch(
            r"(?is)(truncate(?: table)?|drop table(?: if exists)?)\s+(.*)", statement
        ):
            for name in several[2].split(","):
                self._run(f"{'DELETE FROM' if words[0] == 'TRUNCATE' else several[1]} {name}")
            answer = Answer(f"{words[0]} TABLE")
        else:
            answer = self._run(statement)
        if not self._in_transaction:
            self._save()
        return answer

    def _whole_database(self, verb: str, statement: str) -> Answer:
        name = re.sub(r"(?i)^\w+\s+database\s+(if exists\s+)?\"?(\w+).*", r"\2", statement, flags=re.DOTALL)
        folder = f"{TABLES}/{name}"
        if verb == "CREATE":
            if self.files.find(folder):
                raise Failure(f'ERROR:  database "{name}" already exists')
            self.files.create(folder, "folder")
            for template in re.findall(r"(?i)template[ =]+(\w+)", statement):
                for table, text in tables_of(self.files.host, template).items():
                    self.files.write(f"{folder}/{table}", text)
        elif self.files.find(folder):
            self.files.remove_tree(folder)
        elif "if exists" not in statement.lower():
            raise Failure(f'ERROR:  database "{name}" does not exist')
        return Answer(f"{verb} DATABASE")

    def _run(self, statement: str) -> Answer:
        connection, statement = self._connect(statement), for_sqlite(statement)
        if change := _COLUMN_CHANGE.fullmatch(statement):
            table, verb, condition, column = change.groups()
            if table in self.tables and (column in column_types(self.tables[table])) == (
                verb.lower() == "add"
            ):
                connection.close()
                return Answer("ALTER TABLE")
            statement = statement.replace(condition, "", 1)
        try:
            connection.executescript("".join(self.tables.values()) + SERVER_TABLES)
            before = _texts(connection)
            cursor = connection.execute(statement)
            tests = boolean_columns(statement)
            rows = tuple(
                tuple("ft"[value] if n in tests and value in (0, 1) else value for n, value in enumerate(row))
                for row in cursor.fetchmany(10_000)
            )
            columns = tuple(_heading(column[0]) for column in cursor.description or ())
            self.tables = {
                name: self.tables[name] if before.get(name) == text else text
                for name, text in _texts(connection).items()
            }
        except (sqlite3.Error, UnicodeError) as error:
            problem, _, name = str(error).partition(": ")
            if problem in ("no such table", "no such column") and not name.startswith(
                ("pg_", "information_schema")
            ):
                raise Failure(
                    f'ERROR:  {"relation" if "table" in problem else "column"} "{name}" does not exist'
                ) from None
            if "already exists" in problem or "values were supplied" in problem:
                raise Failure(f"ERROR:  {error}") from None
            reads = re.match(r"(?i)(select|show|explain)\b", statement) and not re.search(
                r"(?i)\b(into|delete|update|insert)\b|pg_(terminate|cancel|drop|file_|promote)|lo_|dblink|setval|"
                r"\\(gexec|g +\S|[ow!])",
                statement,
            )
            raise NotModelled(f"ERROR:  this statement ({error})", could_harm=not reads) from None
        finally:
            connection.close()
        verb, *rest = statement.upper().split()
        counted = {
            "INSERT": f"INSERT 0 {cursor.rowcount}",
            "UPDATE": f"UPDATE {cursor.rowcount}",
            "DELETE": f"DELETE {cursor.rowcount}",
        }
        if verb == "EXPLAIN":
            steps = (re.sub(r"^(SCAN|SEARCH)( TABLE)?", "Seq Scan on", str(row[-1])) for row in rows)
            return Answer("", ("QUERY PLAN",), tuple((step,) for step in steps))
        made = re.match(r"(?i)create table (\w+) as\b", statement)
        if made and made[1] in self.tables:
            return Answer(f"SELECT {len(rows_of(self.tables[made[1]]))}")
        return Answer(counted.get(verb, " ".join([verb, *rest[:1]])), columns, rows)

    def _connect(self, statement: str) -> sqlite3.Connection:
        connection = sqlite3.connect(":memory:", isolation_level=None)
        connection.execute("PRAGMA temp_store = MEMORY")
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 100_000)
        barred = (
            sqlite3.SQLITE_ATTACH,
            sqlite3.SQLITE_PRAGMA,
            sqlite3.SQLITE_CREATE_VTABLE,
            sqlite3.SQLITE_CREATE_TRIGGER,
        )
        connection.set_authorizer(
            lambda action, *_: sqlite3.SQLITE_DENY if action in barred else sqlite3.SQLITE_OK
        )
        connection.set_progress_handler(lambda: 1, _MOST_INSTRUCTIONS)
        add_functions(connection, self.files.run.fleet, self.files.host, self.name, self.tables, statement)
        return connection

    def _save(self) -> None:
        stored = tables_of(self.files.host, self.name)
        if not self.files.find(self.folder):
            return
        added = [name for name in self.tables if name not in stored]
        for name in sorted(stored.keys() - self.tables.keys()):
            new_name = next(
                (one for one in added if self.tables[one].replace(f" {one} ", f" {name} ") == stored[name]),
                None,
            )
            if new_name:
                self.files.rename(f"{self.folder}/{name}", f"{self.folder}/{new_name}")
            else:
                self.files.remove(f"{self.folder}/{name}")
        for name, text in self.tables.items():
            if stored.get(name) != text:
                self.files.write(f"{self.folder}/{name}", text)


def _heading(expression: str) -> str:
    named = re.fullmatch(r"([a-zA-Z_][\w ]*?) ?(?:\(.*\))?", expression, re.DOTALL)
    return named[1].lower() if named else "?column?"


def _texts(connection: sqlite3.Connection) -> dict[str, str]:
    texts = {}
    for (name,) in connection.execute(
        "SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT GLOB '*[^A-Za-z0-9_]*'"
    ).fetchall():
        cursor = connection.execute(f'SELECT * FROM "{name}"')
        texts[name] = table_text(name, (column[0] for column in cursor.description), cursor.fetchall())
    return texts
