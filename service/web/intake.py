"""Reads requests' bodies and queries, within limits on each body and on all that are held at once."""

import asyncio
import hashlib
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TypeVar

from fastapi import Request
from pydantic import BaseModel, ValidationError
from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect

from vetobench.service.grading.bodies import Body, Encoding
from vetobench.service.problems import Problem, too_large
from vetobench.service.settings import Settings
from vetobench.service.storage.idempotency import Once
from vetobench.service.web.errors import invalid

M = TypeVar("M", bound=BaseModel)

_ENCODINGS: dict[str, Encoding] = {
    "": "identity",
    "identity": "identity",
    "gzip": "gzip",
    "x-gzip": "gzip",
    "deflate": "deflate",
}
_OVERHEAD = 100_000
"""What a request is taken to cost beside its body, which bounds how many wait."""
_LEAST_ROOM = 200_000_000
_MAX_KEY = 200
_GZIP_HEADER = 10


class Intake:
    def __init__(self, settings: Settings) -> None:
        self._seconds = settings.body_seconds
        self._share = max(_LEAST_ROOM, 2 * settings.max_bytes, 2 * settings.max_batch_bytes)
        self._held: Counter[str] = Counter()

    @asynccontextmanager
    async def body(self, request: Request, max_bytes: int) -> AsyncIterator[Body]:
        """Counts what arrives, whatever length was announced. Workers unpack it, within the same limit."""
        headers, owner = request.headers, request.scope["vetobench.owner"]
        encoding = _ENCODINGS.get(headers.get("content-encoding", "").strip().lower())
        if encoding is None:
            raise Problem(
                "unsupported_media", "header.Content-Encoding", "must be gzip or deflate, or left out"
            )
        if headers.get("content-type", "").lower().startswith("multipart/"):
            advice = "send the file itself as the body, as with `curl --data-binary @FILE`"
            raise Problem("unsupported_media", "header.Content-Type", advice)
        length = headers.get("content-length", "").lstrip("0")
        if length.isdecimal() and int(length[:20]) > max_bytes:
            raise too_large("body", max_bytes)
        chunks, size = [], 0
        self._held[owner] += _OVERHEAD
        try:
            try:
                async with asyncio.timeout(self._seconds):
                    async for chunk in request.stream():
                        chunks.append(chunk)
                        size += len(chunk)
                        self._held[owner] += len(chunk)
                        if size > max_bytes:
                            raise too_large("body", max_bytes)
                        self._check_room(owner)
            except TimeoutError:
                raise Problem("slow_body", "body", f"took over {self._seconds:g} seconds to arrive") from None
            except ClientDisconnect:
                raise Problem("slow_body", "body", "was broken off") from None
            body = Body(b"".join(chunks), max_bytes, encoding)
            chunks.clear()
            yield body
        finally:
            self._held[owner] -= size + _OVERHEAD
            if not self._held[owner]:
                del self._held[owner]

    def _check_room(self, owner: str) -> None:
        """One team can fill only a third of it."""
        if self._held[owner] > self._share or self._held.total() > 3 * self._share:
            raise Problem("busy", "body", "too many requests are being worked on; try again", retry_after=1)


def check_query(query: bytes) -> None:
    """The framework would go by the last of two values, and drop a policy or a filter unseen."""
    seen: dict[str, str] = {}
    for name, value in QueryParams(query).multi_items():
        if seen.setdefault(name, value) != value and name != "tag":
            raise Problem("invalid", f"query.{name}", "is given twice, and takes one value")


def query_as(model: type[M], request: Request) -> M:
    given = request.query_params
    values = {name: given.getlist(name) if name == "tag" else given[name] for name in given}
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise invalid(error.errors(), "query") from None


def once_of(request: Request, body: Body) -> Once | None:
    key = request.headers.get("idempotency-key")
    if key is None:
        return None
    if not 1 <= len(key) <= _MAX_KEY:
        raise Problem("invalid", "header.Idempotency-Key", f"must have 1 to {_MAX_KEY} characters")
    digest = hashlib.sha256(request.scope["query_string"] + b"\n")
    # A gzip header holds the time of packing, which a retry may change.
    digest.update(memoryview(body.data)[_GZIP_HEADER:] if body.is_gzip else body.data)
    return Once(key, digest.hexdigest())
