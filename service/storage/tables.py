"""The tables as they are today. A change here needs a migration."""

import hashlib
import re
import secrets
import time
from typing import Any, get_args

from sqlalchemy import (
    Boolean,
    Column,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)

from vetobench.core.verdict import GraderName

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_LONGEST_LABEL = 200


class Prose(TypeDecorator[str]):
    """Anyone's text. PostgreSQL holds no NUL, and neither database holds half an emoji."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and _UNSTORABLE.sub("\ufffd", value)


class Label(Prose):
    """Anyone's text, short enough for an index. A filter is shortened alike, so it still finds it."""

    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        value = super().process_bind_param(value, dialect)
        if value is None or len(value) <= _LONGEST_LABEL:
            return value
        return f"{value[: _LONGEST_LABEL - 13]}…{hashlib.sha256(value.encode()).hexdigest()[:12]}"


def new_id(kind: str) -> str:
    """They sort by time, so they serve as cursors, and unlike a counter they tell nothing of other teams."""
    return f"{kind}{time.time_ns() // 1000:014x}{secrets.token_hex(6)}"


def _part_of(parent: str, **options: Any) -> Column[str]:
    return Column(f"{parent}_id", Label, ForeignKey(f"{_PLURALS[parent]}.id", ondelete="CASCADE"), **options)


_PLURALS = {"batch": "batches", "result": "results"}

metadata = MetaData()

# Times are seconds since 1970.
keys = Table(
    "keys",
    metadata,
    Column("id", Label, primary_key=True),
    Column("name", Label, nullable=False),
    Column("owner", Label, nullable=False),
    Column("digest", Text, nullable=False),
    Column("rate", Integer, nullable=False),
    Column("paid_until", Double, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("revoked_at", Double),
    Index("keys_by_digest", "digest", unique=True),
)

policies = Table(
    "policies",
    metadata,
    Column("owner", Label, primary_key=True),
    Column("name", Label, primary_key=True),
    Column("text", Prose, nullable=False),
    Column("hash", Text, nullable=False),
    Column("updated_at", Double, nullable=False),
)

batches = Table(
    "batches",
    metadata,
    Column("id", Label, primary_key=True),
    Column("owner", Label, nullable=False),
    Column("idempotency_key", Label),
    Column("request_hash", Text),
    Column("policies", LargeBinary, nullable=False),
    Column("total", Integer, nullable=False),
    Column("waiting", Integer, nullable=False),
    Column("served_at", Double, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False),
    Index("batches_by_owner", "owner", "id"),
    Index("batches_by_key", "owner", "idempotency_key", unique=True),
    Index("batches_by_waiting", "waiting"),
    Index("batches_by_expiry", "expires_at"),
)

queue = Table(
    "queue",
    metadata,
    _part_of("batch", primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("holder", Text),
    Column("held_until", Double, nullable=False),
    Column("about", LargeBinary, nullable=False),
    Column("source", LargeBinary, nullable=False),
)

results = Table(
    "results",
    metadata,
    Column("id", Label, primary_key=True),
    Column("owner", Label, nullable=False),
    Column("own_id", Label, nullable=False),
    Column("agent", Label, nullable=False),
    Column("day", Text, nullable=False),
    _part_of("batch"),
    Column("position", Integer),
    Column("idempotency_key", Label),
    Column("request_hash", Text),
    Column("grader_version", Text, nullable=False),
    Column("policy_hash", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False),
    *(Column(grader, Text, nullable=False) for grader in get_args(GraderName)),
    Index("results_by_owner", "owner", "id"),
    Index("results_by_day", "owner", "day"),
    Index("results_by_own_id", "owner", "own_id"),
    Index("results_by_key", "owner", "idempotency_key", unique=True),
    Index("results_by_batch", "batch_id", "position", unique=True),
    Index("results_by_expiry", "expires_at"),
)

# Apart from `results`, so that counting never reads them.
contents = Table(
    "contents",
    metadata,
    _part_of("result", primary_key=True),
    Column("grades", LargeBinary, nullable=False),
    Column("conversation", LargeBinary, nullable=False),
)

tags = Table(
    "tags",
    metadata,
    _part_of("result", primary_key=True),
    Column("tag", Label, primary_key=True),
    sqlite_with_rowid=False,
)

reasons = Table(
    "reasons",
    metadata,
    _part_of("result", primary_key=True),
    Column("grader", Text, primary_key=True),
    Column("tool", Label, primary_key=True),
    Column("reason", Label, primary_key=True),
    sqlite_with_rowid=False,
)

reviews = Table(
    "reviews",
    metadata,
    _part_of("result", primary_key=True),
    Column("grader", Text, primary_key=True),
    Column("correct", Boolean, nullable=False),
    Column("note", Prose, nullable=False),
    Column("reviewed_at", Double, nullable=False),
)
