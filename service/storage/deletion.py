"""Deleting on request, and at the end of the retention time. In steps, so that others can write."""

import time

from sqlalchemy import ColumnElement, delete, select

from vetobench.service.problems import not_found
from vetobench.service.storage.database import Database
from vetobench.service.storage.results import visible_to
from vetobench.service.storage.tables import batches, results
from vetobench.service.storage.triage import Filter

_STEP = 500
_PAUSE_SECONDS = 0.005


def delete_result(database: Database, owner: str, id: str) -> int:
    if not (deleted := _delete_results(database, visible_to(owner) & (results.c.id == id))):
        raise not_found("path.result_id", "result")
    database.scrub()
    return deleted


def delete_results(database: Database, owner: str, filter: Filter) -> int:
    deleted = _delete_results(database, filter.where(owner))
    if filter.selects_all:
        deleted += _delete_batches(database, batches.c.owner == owner)[1]
    database.scrub()
    return deleted


def delete_batch(database: Database, owner: str, id: str) -> int:
    """With its results, and whatever still waits."""
    found, deleted = _delete_batches(database, (batches.c.owner == owner) & (batches.c.id == id))
    if not found:
        raise not_found("path.batch_id", "batch")
    database.scrub()
    return deleted


def sweep(database: Database) -> None:
    now = time.time()
    _delete_results(database, results.c.expires_at <= now)
    _delete_batches(database, batches.c.expires_at <= now)
    database.scrub()


def _delete_batches(database: Database, where: ColumnElement[bool]) -> tuple[int, int]:
    """How many batches, and how many results."""
    with database.reading() as connection:
        ids = connection.scalars(select(batches.c.id).where(where)).all()
    deleted = 0
    for id in ids:
        deleted += _delete_results(database, results.c.batch_id == id)
        with database.writing() as connection:
            connection.execute(delete(batches).where(batches.c.id == id))
    return len(ids), deleted


def _delete_results(database: Database, where: ColumnElement[bool]) -> int:
    deleted = 0
    while True:
        with database.reading() as connection:
            ids = connection.scalars(select(results.c.id).where(where).limit(_STEP)).all()
        if ids:
            with database.writing() as connection:
                deleted += connection.execute(delete(results).where(results.c.id.in_(ids))).rowcount
        if len(ids) < _STEP:
            return deleted
        time.sleep(_PAUSE_SECONDS)
