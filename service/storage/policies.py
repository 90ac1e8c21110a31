"""A team's named policies."""

import time
from collections.abc import Collection

from sqlalchemy import delete, func, select

from vetobench.service.problems import Problem, not_found
from vetobench.service.shapes import StoredPolicy
from vetobench.service.storage.database import Database
from vetobench.service.storage.tables import policies

MAX_POLICIES = 200

_COLUMNS = (policies.c.name, policies.c.hash.label("policy_hash"), policies.c.text, policies.c.updated_at)


def put_policy(database: Database, owner: str, name: str, text: str, hash: str) -> StoredPolicy:
    values = {"text": text, "hash": hash, "updated_at": time.time()}
    put = database.insert(policies).values(owner=owner, name=name, **values)
    with database.writing(lock=f"policies of {owner}") as connection:
        others = select(func.count()).where(policies.c.owner == owner, policies.c.name != name)
        if connection.execute(others).scalar_one() >= MAX_POLICIES:
            raise Problem("invalid", "path.name", f"a key keeps at most {MAX_POLICIES} policies; delete one")
        upsert = put.on_conflict_do_update(index_elements=["owner", "name"], set_=values)
        return StoredPolicy(**connection.execute(upsert.returning(*_COLUMNS)).one()._mapping)


def find_policies(database: Database, owner: str, names: Collection[str] | None = None) -> list[StoredPolicy]:
    query = select(*_COLUMNS).where(policies.c.owner == owner).order_by(policies.c.name)
    with database.reading() as connection:
        rows = connection.execute(query if names is None else query.where(policies.c.name.in_(names)))
        return [StoredPolicy(**row._mapping) for row in rows]


def delete_policy(database: Database, owner: str, name: str) -> None:
    with database.writing() as connection:
        gone = connection.execute(delete(policies).where(policies.c.owner == owner, policies.c.name == name))
        if not gone.rowcount:
            raise not_found("path.name", "policy")
