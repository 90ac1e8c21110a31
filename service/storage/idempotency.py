"""A request that is sent again with the same key is done once."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, Table, select, update

from vetobench.service.problems import Problem


@dataclass(frozen=True)
class Once:
    idempotency_key: str
    request_hash: str

    def earlier(self, connection: Connection, table: Table, owner: str) -> str | None:
        """The id of what the same request made before."""
        query = select(table.c.id, table.c.request_hash).where(
            table.c.owner == owner, table.c.idempotency_key == self.idempotency_key
        )
        row = connection.execute(query.where(table.c.expires_at > time.time())).first()
        if row and row.request_hash != self.request_hash:
            raise Problem("idempotency_conflict", "header.Idempotency-Key", "was used for another request")
        return str(row.id) if row else None

    def free(self, connection: Connection, table: Table, owner: str) -> None:
        """Takes the key from a row that has expired, but is not swept yet."""
        held = update(table).where(table.c.owner == owner, table.c.idempotency_key == self.idempotency_key)
        connection.execute(held.values(idempotency_key=None))
