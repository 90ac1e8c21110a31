"""Batches as their owner sees them: submitted, polled and paged through."""

import time

from sqlalchemy import ColumnElement, Connection, func, insert, select

from vetobench.service.grading.batches import Split
from vetobench.service.grading.records import as_json
from vetobench.service.problems import Problem, not_found, too_large
from vetobench.service.shapes import Batch, Batches, Results
from vetobench.service.storage.database import Database
from vetobench.service.storage.idempotency import Once
from vetobench.service.storage.results import DAY, page_of_results, visible_to
from vetobench.service.storage.tables import batches, new_id, queue, results

_RETRY_SECONDS = 10


def submit_batch(
    database: Database, owner: str, split: Split, retention_days: float, max_queued: int, once: Once | None
) -> Batch:
    """When this returns, every item is on disk."""
    id, now, size = new_id("b"), time.time(), len(split.items)
    if size > max_queued:
        raise too_large("body", max_queued, "waiting transcripts")
    with database.writing(lock=f"batches of {owner}") as connection:
        if once:
            if earlier := once.earlier(connection, batches, owner):
                return _one(connection, owner, earlier)
            once.free(connection, batches, owner)
        waiting = select(func.sum(batches.c.waiting)).where(batches.c.owner == owner, batches.c.waiting > 0)
        if (connection.scalar(waiting) or 0) + size > max_queued:
            cause = f"would put over {max_queued:,} of your transcripts in the queue"
            raise Problem("rate_limited", "body", cause, _RETRY_SECONDS)
        batch = insert(batches).values(
            id=id,
            owner=owner,
            policies=as_json(split.policies),
            total=size,
            waiting=size,
            served_at=0,
            created_at=now,
            expires_at=now + min(retention_days, split.retention_days or retention_days) * DAY,
            **(vars(once) if once else {}),
        )
        accepted = _batch(*connection.execute(batch.returning(*_COLUMNS)).one())
        rows = [
            {"batch_id": id, "position": at, "held_until": 0, **vars(one)}
            for at, one in enumerate(split.items)
        ]
        connection.execute(insert(queue), rows)
    return accepted


def earlier_batch(database: Database, owner: str, once: Once) -> Batch | None:
    with database.reading() as connection:
        id = once.earlier(connection, batches, owner)
        return _one(connection, owner, id) if id else None


def read_batch(database: Database, owner: str, id: str) -> Batch:
    with database.reading() as connection:
        return _one(connection, owner, id)


def find_batches(database: Database, owner: str, limit: int, cursor: str | None) -> Batches:
    """The newest first."""
    where = _visible_to(owner) & (batches.c.id < cursor) if cursor else _visible_to(owner)
    with database.reading() as connection:
        query = select(*_COLUMNS).where(where).order_by(batches.c.id.desc()).limit(limit + 1)
        found = [_batch(*row) for row in connection.execute(query)]
    return Batches(batches=found[:limit], next_cursor=found[limit - 1].batch_id if found[limit:] else None)


def batch_results(database: Database, owner: str, id: str, limit: int, start: int) -> Results:
    """In the order of submission, and only up to the first that still waits, so that paging skips none."""
    with database.reading() as connection:
        _one(connection, owner, id)
        waits = connection.scalar(select(func.min(queue.c.position)).where(queue.c.batch_id == id))
        where = visible_to(owner) & (results.c.batch_id == id) & (results.c.position >= start)
        where = where if waits is None else where & (results.c.position < waits)
        page, more = page_of_results(connection, where, results.c.position, limit)
    following = (page[-1].position or 0) + 1 if page else start
    return Results(results=page, next_cursor=str(following) if more or waits is not None else None)


_COLUMNS = (batches.c.id, batches.c.total, batches.c.waiting, batches.c.created_at, batches.c.expires_at)


def _visible_to(owner: str) -> ColumnElement[bool]:
    return (batches.c.owner == owner) & (batches.c.expires_at > time.time())


def _one(connection: Connection, owner: str, id: str) -> Batch:
    row = connection.execute(select(*_COLUMNS).where(_visible_to(owner), batches.c.id == id)).first()
    if row is None:
        raise not_found("path.batch_id", "batch")
    return _batch(*row)


def _batch(id: str, total: int, waiting: int, created_at: float, expires_at: float) -> Batch:
    status = "done" if not waiting else "queued" if waiting == total else "running"
    times = {"created_at": created_at, "expires_at": expires_at}
    return Batch.model_validate(
        {"batch_id": id, "status": status, "total": total, "graded": total - waiting} | times
    )
