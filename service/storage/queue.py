"""Batches as the replicas see them: work to take, hold for a while, and hand in.

An item leaves the queue in the transaction that stores its result. So it has exactly one, whoever
crashes and however often it is graded. Leases only keep replicas from doing the same work.
"""

import json
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, Row, delete, exists, func, select, update

from vetobench.service.grading.batches import Item
from vetobench.service.grading.records import Record
from vetobench.service.storage.database import Database
from vetobench.service.storage.results import insert_results
from vetobench.service.storage.tables import batches, queue

_CLAIM_ITEMS = 50
_CLAIM_BYTES = 1_000_000


@dataclass(frozen=True)
class Claim:
    batch_id: str
    owner: str
    holder: str
    items: dict[int, Item]
    """By position."""
    policies: list[tuple[str, str]]

    @property
    def held(self) -> ColumnElement[bool]:
        among = (queue.c.batch_id == self.batch_id) & queue.c.position.in_(self.items)
        return among & (queue.c.holder == self.holder)


def claim(database: Database, seconds: float, after: str = "") -> Claim | None:
    """From the next owner `after` that one, so that many batches get no more turns than one.

    Of that owner's, the one unserved the longest, so that a small one doesn't wait for a large one.
    """
    now, holder = time.time(), secrets.token_hex(8)
    is_free = queue.c.held_until <= now
    has_work = exists().where(queue.c.batch_id == batches.c.id, is_free)
    in_turn = (batches.c.owner <= after, batches.c.owner, batches.c.served_at)
    wanting = select(batches.c.id, batches.c.owner).where(batches.c.waiting > 0, has_work)
    with database.reading() as connection:
        neediest = connection.execute(wanting.order_by(*in_turn).limit(1)).first()
    if neediest is None:
        return None
    id, owner = neediest
    with database.writing() as connection:
        served = update(batches).where(batches.c.id == id).values(served_at=now)
        policies = connection.scalar(served.returning(batches.c.policies))  # which locks the batch
        free = select(queue.c.position, func.length(queue.c.source)).where(queue.c.batch_id == id, is_free)
        positions, total = [], 0
        for position, size in connection.execute(free.order_by(queue.c.position).limit(_CLAIM_ITEMS)).all():
            if total <= _CLAIM_BYTES:
                positions.append(position)
            total += size
        taken = update(queue).where(queue.c.batch_id == id, queue.c.position.in_(positions))
        taken = taken.values(holder=holder, held_until=time.time() + seconds)
        rows = connection.execute(taken.returning(queue.c.position, queue.c.about, queue.c.source)).all()
    items = {position: Item(about, source) for position, about, source in sorted(rows)}
    return Claim(id, owner, holder, items, json.loads(policies)) if policies and items else None


def extend(database: Database, claim: Claim, seconds: float) -> None:
    with database.writing() as connection:
        _lock(connection, claim)
        connection.execute(update(queue).where(claim.held).values(held_until=time.time() + seconds))


def hand_in(database: Database, claim: Claim, records: Mapping[int, Record]) -> int:
    """Stores the results that no one has stored yet, says how many, and lets go of the other items."""
    with database.writing() as connection:
        if (batch := _lock(connection, claim)) is None:  # deleted meanwhile
            return 0
        done = delete(queue).where(queue.c.batch_id == claim.batch_id, queue.c.position.in_(records))
        positions = sorted(connection.scalars(done.returning(queue.c.position)))
        columns = {"owner": batch.owner, "batch_id": claim.batch_id, "expires_at": batch.expires_at}
        stored = [(records[at], columns | {"position": at}) for at in positions]
        insert_results(connection, stored, since=batch.created_at)
        fewer = batches.c.waiting - len(positions)
        connection.execute(update(batches).where(batches.c.id == claim.batch_id).values(waiting=fewer))
        if len(records) < len(claim.items):
            connection.execute(update(queue).where(claim.held).values(holder=None, held_until=0))
    return len(positions)


def queue_length(database: Database) -> int:
    with database.reading() as connection:
        return connection.scalar(select(func.sum(batches.c.waiting)).where(batches.c.waiting > 0)) or 0


def _lock(connection: Connection, claim: Claim) -> Row[str, float, float] | None:
    """Whoever changes a batch's items locks the batch first, so there is no deadlock."""
    query = select(batches.c.owner, batches.c.created_at, batches.c.expires_at)
    return connection.execute(query.where(batches.c.id == claim.batch_id).with_for_update()).first()
