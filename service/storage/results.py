"""Stored results: writing them, and reading them back."""

import json
import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, func, insert, select

from vetobench.service.grading.records import Record
from vetobench.service.problems import not_found
from vetobench.service.shapes import Result, Review
from vetobench.service.storage.database import Database
from vetobench.service.storage.idempotency import Once
from vetobench.service.storage.tables import Label, contents, new_id, reasons, results, reviews, tags

DAY = 86_400

_PAGE_BYTES = 8_000_000


def visible_to(owner: str) -> ColumnElement[bool]:
    """What has expired is gone at once, though it may wait a moment to be swept."""
    return and_(results.c.owner == owner, results.c.expires_at > time.time())


def store_result(
    database: Database, owner: str, record: Record, retention_days: float, once: Once | None = None
) -> str:
    now = time.time()
    with database.writing(lock=f"results of {owner}" if once else None) as connection:
        if once:
            if earlier := once.earlier(connection, results, owner):
                return earlier
            once.free(connection, results, owner)
        row = {"owner": owner, "expires_at": now + retention_days * DAY} | (vars(once) if once else {})
        return insert_results(connection, [(record, row)], since=now)[0]


def insert_results(
    connection: Connection, stored: Sequence[tuple[Record, dict[str, Any]]], since: float
) -> list[str]:
    """Each record comes with its other columns. A retention of its own counts from `since`."""
    ids = [new_id("r") for _ in stored]
    rows: dict[Any, list[dict[str, Any]]] = {results: [], contents: [], tags: [], reasons: []}

    def label(text: str) -> str | None:
        return Label().process_bind_param(text, connection.dialect)  # two texts may be stored as one

    for id, (record, columns) in zip(ids, stored, strict=True):
        own_expiry = since + record.retention_days * DAY if record.retention_days else columns["expires_at"]
        rows[results].append(
            columns
            | record.outcomes
            | {
                "id": id,
                "own_id": record.id,
                "agent": record.agent,
                "day": record.day,
                "grader_version": record.grader_version,
                "policy_hash": record.policy_hash,
                "created_at": time.time(),
                "expires_at": min(own_expiry, columns["expires_at"]),
            }
        )
        rows[contents].append({"result_id": id, "grades": record.grades, "conversation": record.conversation})
        rows[tags] += [{"result_id": id, "tag": tag} for tag in set(map(label, record.tags))]
        rows[reasons] += [
            {"result_id": id, "grader": grader, "tool": tool, "reason": reason}
            for grader, tool, reason in {(grader, label(tool), code) for grader, tool, code in record.reasons}
        ]
    for table, values in rows.items():
        if values:
            connection.execute(insert(table), values)
    return ids


def page_of_results(
    connection: Connection, where: ColumnElement[bool], order: ColumnElement[Any], limit: int
) -> tuple[list[Result], bool]:
    """And whether more follow. A page ends early rather than grow huge."""
    size = (
        select(func.length(contents.c.grades)).where(contents.c.result_id == results.c.id).scalar_subquery()
    )
    found = connection.execute(
        select(results, size.label("size")).where(where).order_by(order).limit(limit + 1)
    ).all()
    rows, total = {}, 0
    for row in found[:limit]:
        if total > _PAGE_BYTES:
            break
        rows[row.id], total = row, total + row.size
    tagged, reviewed = defaultdict(list), defaultdict(list)
    for id, tag in connection.execute(select(tags).where(tags.c.result_id.in_(rows))):
        tagged[id].append(tag)
    for review in connection.execute(select(reviews).where(reviews.c.result_id.in_(rows))).mappings():
        reviewed[review["result_id"]].append(Review(**review))
    stored = select(contents.c.result_id, contents.c.grades).where(contents.c.result_id.in_(rows))
    grades = {id: json.loads(data) for id, data in connection.execute(stored)}
    page = [
        Result(
            **{"unread": [], **row._mapping, **grades[id]},
            result_id=id,
            tags=sorted(tagged[id]),
            reviews=sorted(reviewed[id], key=lambda review: review.grader),
        )
        for id, row in rows.items()
    ]
    return page, len(found) > len(page)


def read_result(database: Database, owner: str, id: str) -> Result:
    with database.reading() as connection:
        page, _ = page_of_results(connection, visible_to(owner) & (results.c.id == id), results.c.id, 1)
    if not page:
        raise not_found("path.result_id", "result")
    return page[0]


def read_conversation(database: Database, owner: str, id: str) -> bytes:
    query = select(contents.c.conversation).join(results).where(visible_to(owner), results.c.id == id)
    with database.reading() as connection:
        conversation: bytes | None = connection.scalar(query)
    if conversation is None:
        raise not_found("path.result_id", "result")
    return conversation
