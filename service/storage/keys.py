"""API keys, kept as hashes, and the allowance of requests that all replicas draw on."""

import hashlib
import re
import secrets
import time
from dataclasses import dataclass

from sqlalchemy import Connection, Row, bindparam, insert, or_, select, update

from vetobench.core.errors import InputError
from vetobench.service.storage.database import Database
from vetobench.service.storage.tables import keys

KEYLESS_OWNER = "local"
DEFAULT_RATE = 30_000
MAX_RATE = 1_000_000_000
TRUSTED_SECONDS = 0.25
"""For how long a replica goes by what it last read of a key."""

_SECRET = re.compile(r"vb_([0-9a-f]{8})_[0-9a-f]{48}")
_MINUTE = 60
_COLUMNS = (keys.c.id, keys.c.name, keys.c.owner, keys.c.rate, keys.c.created_at, keys.c.revoked_at)
_ACTIVE = select(*_COLUMNS).where(keys.c.digest == bindparam("digest"), keys.c.revoked_at.is_(None))
_PAID = select(keys.c.paid_until).where(keys.c.id == bindparam("key")).with_for_update()
_PAY = update(keys).where(keys.c.id == bindparam("key"))


@dataclass(frozen=True)
class Key:
    id: str
    name: str
    owner: str
    """Whose results it sees: its own id, unless it shares another key's."""
    rate: int
    """Requests a minute."""
    created_at: float
    revoked_at: float | None


def digest_of(secret: str) -> str | None:
    """A key has 192 random bits, so a fast hash is enough. None for what can't be a key."""
    return hashlib.sha256(secret.encode()).hexdigest() if _SECRET.fullmatch(secret) else None


def create_key(
    database: Database, name: str = "", rate: int = DEFAULT_RATE, shares: str | None = None
) -> tuple[Key, str]:
    """The key, and its secret, which is not kept."""
    if not 1 <= rate <= MAX_RATE:
        raise InputError(f"the rate must be from 1 to {MAX_RATE:,} requests a minute, not {rate}")
    if len(name) > 100 or not name.isprintable():
        raise InputError("a key's name must be printable, and at most 100 characters")
    id = secrets.token_hex(4)
    secret = f"vb_{id}_{secrets.token_hex(24)}"
    with database.writing() as connection:
        owner = (
            id if shares is None else shares if shares == KEYLESS_OWNER else _one(connection, shares).owner
        )
        key = Key(id, name, owner, rate, time.time(), None)
        connection.execute(insert(keys).values(**vars(key), digest=digest_of(secret), paid_until=0))
    return key, secret


def all_keys(database: Database) -> list[Key]:
    with database.reading() as connection:
        return [_key(row) for row in connection.execute(select(*_COLUMNS).order_by(keys.c.created_at))]


def revoke_key(database: Database, which: str) -> Key:
    """By id, name or secret. Its row stays, so that revoking the last key doesn't open the service."""
    with database.writing() as connection:
        key = _one(connection, which)
        revoked = update(keys).where(keys.c.id == key.id).values(revoked_at=key.revoked_at or time.time())
        return _key(connection.execute(revoked.returning(*_COLUMNS)).one())


def ever_had_keys(database: Database) -> bool:
    with database.reading() as connection:
        return connection.scalar(select(keys.c.id).limit(1)) is not None


def active_key(database: Database, digest: str) -> Key | None:
    with database.reading() as connection:
        row = connection.execute(_ACTIVE, {"digest": digest}).first()
    return row and _key(row)


def draw(database: Database, key: Key, wanted: int) -> tuple[int, float]:
    """Takes up to so many requests from the key's allowance: how many it got, or else how long to wait.

    The allowance is a bucket that holds a minute's requests and refills evenly. It is kept as one
    number: the time at which it will be full again.
    """
    each = _MINUTE / key.rate
    with database.writing(durable=False) as connection:
        paid_until = connection.execute(_PAID, {"key": key.id}).scalar_one()
        now = time.time()
        owed = max(0.0, paid_until - now)
        granted = min(wanted, int((_MINUTE - owed) / each + 1e-6))
        if granted <= 0:
            return 0, owed + each - _MINUTE
        connection.execute(_PAY, {"key": key.id, "paid_until": now + owed + granted * each})
    return granted, 0


def _one(connection: Connection, which: str) -> Key:
    named = or_(keys.c.id == which, keys.c.name == which, keys.c.digest == (digest_of(which) or ""))
    found = [_key(row) for row in connection.execute(select(*_COLUMNS).where(named))] if which else []
    found = [key for key in found if key.id == which] or [key for key in found if not key.revoked_at] or found
    if not found:
        shown = "with that secret" if which.startswith("vb_") else repr(which)
        raise InputError(f"there is no key {shown}; see `vetobench keys list`")
    if len(found) > 1:
        raise InputError(
            f"several keys are called {which!r}; give an id: {', '.join(key.id for key in found)}"
        )
    return found[0]


def _key(row: Row[*tuple[object, ...]]) -> Key:
    return Key(**row._mapping)
