"""From a stranger's bytes to JSON values, within the limits on size and nesting."""

import gzip
import io
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from vetobench.core.errors import InputError
from vetobench.importers.decoding import GZIP_MARK, ZIP_MARK, open_text, open_unpacked
from vetobench.importers.json_stream import json_values
from vetobench.importers.values import MAX_DEPTH, TOO_DEEP, Broken
from vetobench.service.problems import Problem, too_large

Encoding = Literal["identity", "gzip", "deflate"]

_UNPACKED = "bytes, once unpacked"
_LIGHT_BYTES = 200_000
_USUAL_RATIO = 10


@dataclass(frozen=True)
class Body:
    data: bytes
    max_bytes: int
    encoding: Encoding = "identity"

    @property
    def is_gzip(self) -> bool:
        return self.data.startswith(GZIP_MARK)

    @property
    def is_heavy(self) -> bool:
        """Likely to keep a worker for long."""
        is_packed = self.encoding != "identity" or self.is_gzip
        return len(self.data) * (_USUAL_RATIO if is_packed else 1) > _LIGHT_BYTES or is_archive(self.data)

    def unpacked(self) -> bytes:
        """The transfer may be compressed, and so may the file that it carries."""
        data = self.data if self.encoding == "identity" else self._inflated(self.data, self.encoding)
        return self._inflated(data, "gzip") if data.startswith(GZIP_MARK) else data

    def text(self) -> str:
        """In whatever encoding it was saved."""
        try:
            return open_text(io.BytesIO(self.unpacked()), self.max_bytes).read()
        except InputError as error:
            raise Problem("invalid", "body", str(error)) from None

    def _inflated(self, packed: bytes, encoding: Encoding) -> bytes:
        try:
            if encoding == "gzip":
                data = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(self.max_bytes + 1)
            else:
                inflater = zlib.decompressobj()
                data = inflater.decompress(packed, self.max_bytes + 1)
                if len(data) <= self.max_bytes and (not inflater.eof or inflater.unused_data):
                    raise EOFError
        except (EOFError, OSError, zlib.error):
            raise Problem("invalid", "body", f"is not {encoding} data, or is cut off or damaged") from None
        if len(data) > self.max_bytes:
            raise unpacks_too_large(self.max_bytes)
        return data


def unpacks_too_large(limit: int) -> Problem:
    return too_large("body", limit, _UNPACKED)


def is_archive(data: bytes) -> bool:
    return data.startswith(ZIP_MARK)


def values_in(data: bytes, place: str) -> list[tuple[str, Any]]:
    """One document or many lines, each with its place. What isn't JSON is `Broken`."""
    if data.startswith(GZIP_MARK):
        raise Problem("invalid", place, "is compressed too many times over")
    try:
        return [
            (f"{place}:{line}", list(value) if isinstance(value, Iterator) else value)
            for line, value in json_values(open_unpacked(data))
        ]
    except InputError as error:
        raise Problem("invalid", place, str(error)) from None


def values_of_body(data: bytes) -> list[tuple[str, Any]]:
    values = values_in(data, "body")
    if data.count(b"[") + data.count(b"{") >= MAX_DEPTH:  # or it can't be too deep
        for place, value in values:
            check_depth(value, place if len(values) > 1 else "body")
    return values


def check_depth(value: Any, place: str) -> None:
    level = [value]
    for _ in range(MAX_DEPTH):
        inner: list[Any] = []
        for one in level:
            if type(one) is dict:
                inner += one.values()
            elif type(one) is list:
                inner += one
            elif type(one) is Broken and one.cause.endswith(TOO_DEEP):
                raise Problem("too_deep", place, TOO_DEEP)
        if not (level := inner):
            return
    if any(isinstance(one, dict | list) for one in level):
        raise Problem("too_deep", place, TOO_DEEP)
