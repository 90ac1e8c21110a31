"""Connections and transactions, alike for SQLite and PostgreSQL."""

import os
import re
import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, Self

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import ExceptionContext
from tenacity import retry, retry_if_exception, stop_after_delay, wait_random

from vetobench.core.errors import InputError
from vetobench.service.storage.schema import is_current, migrate

OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)
"""The database is away, full, read-only, damaged or overloaded. The same call may work later."""

_BUSY_SECONDS = 30
_POOL = {"pool_size": 8, "max_overflow": 16, "pool_timeout": 10, "hide_parameters": True}
_MEANT_AS_URL = re.compile(
    r"(?:postgres|sqlite)[\w+]*(?::|//)|.*\b(?:host|dbname)=|\w+:[^/\\]*@", re.IGNORECASE
)
_FAIL_FAST = {"connect_timeout": "5", "tcp_user_timeout": "15000", "keepalives_idle": "15"}


class Damaged(exc.OperationalError):
    """Its name tells the operator, as the log holds no exception's words."""


class NoDatabase(InputError):
    """The SQLite file is not there, and was not to be made."""


class Database:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.is_sqlite = engine.dialect.name == "sqlite"
        # SQLite has one writer. Queueing here is quicker than its own polling.
        self._writer: AbstractContextManager[object] = threading.Lock() if self.is_sqlite else nullcontext()

    @classmethod
    def open(cls, address: str, create: bool = True) -> Self:
        """Takes a path, or a URL of SQLite or PostgreSQL. Migrates it if it is of an earlier release."""
        url = _url(address)
        try:
            database = cls(_sqlite(url, create) if url.drivername == "sqlite" else _postgresql(url))
            try:
                database._upgrade()
            except BaseException:
                database.close()
                raise
        except exc.DBAPIError as error:
            raise _unusable(url, error) from None
        except InputError as error:
            raise type(error)(f"{_shown(url)}: {error}") from None
        return database

    @classmethod
    @contextmanager
    def opened(cls, address: str, create: bool = True) -> Iterator[Self]:
        """For a command, which ends with the cause if the database fails it."""
        database = cls.open(address, create)
        try:
            yield database
        except exc.DBAPIError as error:
            raise _unusable(database._engine.url, error) from None
        finally:
            database.close()

    def __str__(self) -> str:
        return _shown(self._engine.url)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """All that is read in it is of one moment."""
        with self._engine.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self, lock: str | None = None, *, durable: bool = True) -> Iterator[Connection]:
        """Transactions with the same `lock` take turns, on all replicas.

        One that isn't `durable` doesn't wait for the disk, and a power cut may undo it.
        """
        with self._writer, self._engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                if not durable:
                    connection.exec_driver_sql("SET LOCAL synchronous_commit = off")
                if lock:
                    connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(lock.encode()))))
            yield connection

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """One that has `on_conflict_…`."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def ping(self) -> None:
        with self._engine.connect() as connection:
            connection.exec_driver_sql("SELECT 1")

    def scrub(self) -> bool:
        """After a deletion: SQLite has zeroed the text, but its write-ahead log holds older copies.

        False if a long query was in the way.
        """
        if not self.is_sqlite:
            return True
        with self._writer, self._engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA busy_timeout = 200")
            try:
                return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")

    def _upgrade(self) -> None:
        with self.reading() as connection:
            if is_current(connection):
                return
        with self.writing(lock="vetobench migrations") as connection:
            if not is_current(connection):  # another replica may have been first
                migrate(connection)


def _unusable(url: URL, error: exc.DBAPIError) -> InputError:
    return InputError(f"{_shown(url)}: can't be used: {str(error.orig).splitlines()[0]}")


def _url(address: str) -> URL:
    """A mistyped URL is no file's name: each replica would get a database of its own, with no keys."""
    if "://" not in address and not _MEANT_AS_URL.match(address):
        return URL.create("sqlite", database=address)
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        raise InputError("the database's URL is not like postgresql://user:password@host/name") from None
    kind = url.get_backend_name()
    if kind not in ("sqlite", "postgres", "postgresql"):
        raise InputError(f"the database must be SQLite or PostgreSQL, not {kind}")
    return url.set(drivername="sqlite" if kind == "sqlite" else "postgresql+psycopg")


def _shown(url: URL) -> str:
    if url.drivername == "sqlite":
        return str(Path(url.database or ".").expanduser().absolute())
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def _sqlite(url: URL, create: bool) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise InputError("SQLite needs the name of a file")
    path = Path(_shown(url))
    try:
        if not path.exists():
            if not create:
                raise NoDatabase("does not exist; name the service's database with --database")
            path.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):  # only its owner may read it
                os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
    except OSError as error:
        raise InputError(f"can't be made: {error.strerror}") from None
    options = {"timeout": _BUSY_SECONDS, "isolation_level": None}
    engine = create_engine(URL.create("sqlite", database=str(path)), connect_args=options, **_POOL)
    event.listen(engine, "connect", _set_up_sqlite)
    event.listen(engine, "handle_error", _damage_as_outage)
    return engine


def _damage_as_outage(context: ExceptionContext) -> None:
    """The driver files damage with mistakes in a query, though only the operator can mend it."""
    error = context.original_exception
    if getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        raise Damaged(None, None, error)


def _is_busy(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY


# The switch to WAL doesn't wait for another process that is making it too.
@retry(retry=retry_if_exception(_is_busy), wait=wait_random(0, 0.1), stop=stop_after_delay(10), reraise=True)
def _set_up_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    for setting in ("journal_mode = WAL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {setting}")


def _postgresql(url: URL) -> Engine:
    try:
        engine = create_engine(url.set(query=_FAIL_FAST | dict(url.query)), pool_pre_ping=True, **_POOL)
    except ImportError:
        raise InputError("needs its driver: pip install 'vetobench[postgres]'") from None
    event.listen(engine, "connect", _set_up_postgresql)
    return engine


def _set_up_postgresql(connection: Any, _: Any) -> None:
    """A replica that hangs must not keep its locks."""
    connection.execute("SET idle_in_transaction_session_timeout = '60s'")
    connection.commit()
