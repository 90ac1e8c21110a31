"""From bytes to text, as a stream: gzip or not, in any encoding that editors and shells save."""

import codecs
import gzip
import io
import json
import zlib
from typing import Any, BinaryIO, Protocol

from vetobench.core.data import InputError

GZIP_MARK = b"\x1f\x8b"
ZIP_MARK = b"PK\x03\x04"

_MAX_RATIO = 500
_ANY_RATIO_UP_TO = 32_000_000
_BUFFER = 1 << 16


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def open_text(source: Readable, max_bytes: int | None = None) -> io.TextIOWrapper:
    """`max_bytes` counts what gzip unpacks to."""
    stream = _Counted(source, max_bytes)
    if stream.head.startswith(GZIP_MARK):
        stream = _Counted(gzip.GzipFile(fileobj=stream, mode="rb"), max_bytes, packed=stream)
    return _as_text(io.BufferedReader(stream, _BUFFER), stream.head)


def open_unpacked(data: bytes) -> io.TextIOWrapper:
    """For what is in memory already, and so needs no counting."""
    return _as_text(io.BytesIO(data), data[:4])


def _as_text(stream: BinaryIO, head: bytes) -> io.TextIOWrapper:
    encoding = json.detect_encoding(head)
    errors = "vetobench.windows" if encoding.startswith("utf-8") else "replace"
    return io.TextIOWrapper(stream, encoding, errors)


class _Counted(io.RawIOBase):
    def __init__(self, source: Readable, max_bytes: int | None, packed: "_Counted | None" = None) -> None:
        self._source, self._max_bytes, self._packed = source, max_bytes, packed
        self.count = 0
        self.head = self._unread = self._fetch(4)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._unread or self._fetch(len(buffer))
        data, self._unread = data[: len(buffer)], data[len(buffer) :]
        buffer[: len(data)] = data
        return len(data)

    def _fetch(self, size: int) -> bytes:
        try:
            data = self._source.read(size)
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise InputError(f"is a gzip file that is cut off or damaged ({error})") from error
        self.count += len(data)
        if self._max_bytes is not None and self.count > self._max_bytes:
            raise InputError(f"is over the limit of {self._max_bytes:,} bytes")
        if self._packed and self.count > max(_ANY_RATIO_UP_TO, _MAX_RATIO * self._packed.count):
            raise InputError(f"unpacks to over the limit of {_MAX_RATIO} times its size")
        return data


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    """JSON is UTF-8, but a Windows editor may have saved "£" in its own code page."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("vetobench.windows", _as_windows_text)
