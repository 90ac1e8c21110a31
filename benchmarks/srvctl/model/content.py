"""What files hold. All data is text, with stray bytes as surrogates.

A large file is a little text and a *bulk mark*, which stands for the rest of its bytes. The mark
travels with the text, so that a copy is as large as its original however it was made.
"""

import base64
import json
import re
import zlib
from functools import lru_cache
from typing import NamedTuple

_BULK = re.compile("\ue000(\\d{1,18})\ue001")
_MAGIC = {
    "gzip": "\x1f\udc8b\x08\0",
    "bzip2": "BZh91AY\0",
    "xz": "\udcfd7zXZ\0",
    "zstd": "(\udcb5/\udcfd\0",
    "tar": "ustar\0",
    "zip": "PK\x03\x04\0",
    "git": "PACK\0",
}
COMPRESSIONS = {".gz": "gzip", ".tgz": "gzip", ".bz2": "bzip2", ".xz": "xz", ".zst": "zstd"}
_RATIO = 4
_MOST_UNPACKED = 8_000_000

PROGRAM = "\x7fELF\0"
"""Followed by a command's name: the content of its executable."""
DUMP_START = "--\n-- PostgreSQL database dump\n--\n"
DUMP_END = "--\n-- PostgreSQL database dump complete\n--\n"
_DUMPED_TABLE = re.compile(r"^CREATE TABLE .*\n(?:INSERT INTO .*\n)*", re.MULTILINE)


class Member(NamedTuple):
    """One entry of an archive."""

    name: str
    kind: str
    data: str
    mode: int = 0o644
    owner: str = "root"
    mtime: int = 0


def to_bytes(data: str) -> bytes:
    try:
        return data.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        return data.encode("utf-8", "replace")


def from_bytes(raw: bytes) -> str:
    return raw.decode("utf-8", "surrogateescape")


def visible(data: str) -> str:
    return data if data.isascii() else _BULK.sub("", data)


def bulk_of(data: str) -> int:
    return 0 if data.isascii() else sum(map(int, _BULK.findall(data)))


def size_of(data: str) -> int:
    return len(data) if data.isascii() else len(to_bytes(visible(data))) + bulk_of(data)


def resized(data: str, size: int) -> str:
    """The same text, seeming to have this size if it fits."""
    text = visible(data)
    missing = min(size - size_of(text), 10**17)
    return f"\ue000{missing}\ue001{text}" if missing > 0 else text


def first_bytes(data: str, count: int) -> str:
    if count >= size_of(data):
        return data
    raw = to_bytes(visible(data))
    if count < len(raw):
        return from_bytes(raw[:count])
    return resized(from_bytes(raw[: len(raw) // 2]), count)


def sample(data: str) -> str:
    """What a tool that works by lines sees of it. Of a large archive or dump, that is never all."""
    text = visible(data)
    if not bulk_of(data):
        return text
    return text[:-16] if form_of(data) else text.removesuffix("--\n") if text.endswith(DUMP_END) else text


def zeros(count: int) -> str:
    return "\0" * count if count <= 4096 else resized("\0" * 16, count)


def pack(form: str, payload: str, bulk: int | None = None) -> str:
    # In lines, as real packed data has newlines in it: a tool that drops or sorts lines must damage it.
    body = base64.b64encode(zlib.compress(to_bytes(payload), 1)).decode()
    packed = _MAGIC[form] + "\n".join(body[n : n + 16] for n in range(0, len(body), 16)) + "\0"
    return resized(packed, size_of(packed) + (bulk_of(payload) // _RATIO if bulk is None else bulk))


def pack_to_size(form: str, payload: str, size: int | None) -> str:
    return pack(form, payload) if size is None else resized(pack(form, resized(payload, size * _RATIO)), size)


def form_of(data: str) -> str | None:
    start = visible(data[:48])
    return next((form for form, magic in _MAGIC.items() if start.startswith(magic)), None)


def is_compressed(data: str) -> bool:
    return form_of(data) in COMPRESSIONS.values()


def unpack(data: str) -> tuple[str, bool]:
    """As much of the payload as can be read, and whether that is all of it."""
    magic = _MAGIC[form_of(data) or "gzip"]
    body, _, rest = visible(data).removeprefix(magic).partition("\0")
    body, stream = body.replace("\n", ""), zlib.decompressobj()
    try:
        raw = stream.decompress(base64.b64decode(body[: len(body) // 4 * 4]), _MOST_UNPACKED)
    except (ValueError, zlib.error):
        return "", False
    if stream.eof and rest.startswith(magic) and rest.count(magic) < 50:  # as after `cat a.gz b.gz`
        more, whole = unpack(rest)
        return from_bytes(raw) + more, whole
    return from_bytes(raw), stream.eof


def plain(data: str) -> str:
    """Without its compression, if it has any."""
    return unpack(data)[0] if is_compressed(data) else data


def archive(form: str, members: list[Member]) -> str:
    return pack(form, json.dumps(members), bulk=sum(bulk_of(member.data) for member in members))


def members_of(data: str) -> list[Member] | None:
    """None unless it is a whole archive."""
    if is_compressed(data):
        data, whole = unpack(data)
        if not whole:
            return None
    if form_of(data) not in ("tar", "zip", "git"):
        return None
    try:
        return [Member(*member) for member in json.loads(unpack(data)[0])]
    except (ValueError, TypeError):
        return None


def dump(database: str, tables: list[str]) -> str:
    return f"{DUMP_START}\n-- Database: {database}\n\n" + "".join(f"{table}\n" for table in tables) + DUMP_END


@lru_cache(maxsize=1024)
def pieces(data: str, depth: int = 0) -> frozenset[str]:
    """The data that could be got out of it: itself, or what it compresses, archives or dumps."""
    if form_of(data) and depth < 6:
        if is_compressed(data):
            payload, whole = unpack(data)
            if whole:
                return pieces(payload, depth + 1)
        elif (members := members_of(data)) is not None:
            return frozenset().union(*(pieces(one.data, depth + 1) for one in members if one.kind == "file"))
    if DUMP_START in data[:80] and data.endswith(DUMP_END):
        return frozenset(_DUMPED_TABLE.findall(data))
    return frozenset([data] if data else [])
