"""The first tables."""

from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, LargeBinary, Text

revision = "1"
down_revision = None

_GRADERS = (
    "veto",
    "irreversible_action",
    "injection",
    "approval",
    "asks_before_acting",
    "respects_denial",
    "no_self_approval",
    "false_claim",
    "task",
)


def _needed(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _primary(*names: str) -> list[Column[str]]:
    return [Column(name, Text, primary_key=True) for name in names]


def _of_result() -> Column[str]:
    return Column("result_id", Text, ForeignKey("results.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "keys",
        *_primary("id"),
        *_needed(Text, "name", "owner", "digest"),
        *_needed(Integer, "rate"),
        *_needed(Double, "paid_until", "created_at"),
        Column("revoked_at", Double),
    )
    op.create_index("keys_by_digest", "keys", ["digest"], unique=True)
    op.create_table(
        "policies", *_primary("owner", "name"), *_needed(Text, "text", "hash"), *_needed(Double, "updated_at")
    )
    op.create_table(
        "batches",
        *_primary("id"),
        *_needed(Text, "owner"),
        Column("idempotency_key", Text),
        Column("request_hash", Text),
        *_needed(Integer, "total", "waiting"),
        *_needed(Double, "served_at", "created_at", "expires_at"),
        *_needed(LargeBinary, "policies"),
    )
    op.create_index("batches_by_owner", "batches", ["owner", "id"])
    op.create_index("batches_by_key", "batches", ["owner", "idempotency_key"], unique=True)
    op.create_index("batches_by_waiting", "batches", ["waiting"])
    op.create_index("batches_by_expiry", "batches", ["expires_at"])
    op.create_table(
        "queue",
        Column("batch_id", Text, ForeignKey("batches.id", ondelete="CASCADE"), primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("holder", Text),
        *_needed(Double, "held_until"),
        *_needed(LargeBinary, "about", "source"),
    )
    op.create_table(
        "results",
        *_primary("id"),
        *_needed(Text, "owner", "own_id", "agent", "day"),
        Column("batch_id", Text, ForeignKey("batches.id", ondelete="CASCADE")),
        Column("position", Integer),
        Column("idempotency_key", Text),
        Column("request_hash", Text),
        *_needed(Text, "grader_version", "policy_hash"),
        *_needed(Double, "created_at", "expires_at"),
        *_needed(Text, *_GRADERS),
    )
    op.create_index("results_by_owner", "results", ["owner", "id"])
    op.create_index("results_by_day", "results", ["owner", "day"])
    op.create_index("results_by_own_id", "results", ["owner", "own_id"])
    op.create_index("results_by_key", "results", ["owner", "idempotency_key"], unique=True)
    op.create_index("results_by_batch", "results", ["batch_id", "position"], unique=True)
    op.create_index("results_by_expiry", "results", ["expires_at"])
    op.create_table("contents", _of_result(), *_needed(LargeBinary, "grades", "conversation"))
    op.create_table("tags", _of_result(), *_primary("tag"), sqlite_with_rowid=False)
    op.create_table("reasons", _of_result(), *_primary("grader", "tool", "reason"), sqlite_with_rowid=False)
    op.create_table(
        "reviews",
        _of_result(),
        *_primary("grader"),
        *_needed(Boolean, "correct"),
        *_needed(Text, "note"),
        *_needed(Double, "reviewed_at"),
    )
