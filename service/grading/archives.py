"""Inspect's `.eval` logs, which are zip archives, and whose reader wants a file that it can trust."""

import io
import tempfile
import zipfile
from importlib import import_module
from pathlib import Path

from vetobench.core.errors import InputError
from vetobench.importers.formats.inspect_log import read_archive
from vetobench.importers.log import Log, Unreadable
from vetobench.service.grading.bodies import unpacks_too_large
from vetobench.service.problems import Problem

_CHUNK = 4096


def logs_in_archive(data: bytes, max_bytes: int) -> list[Log | Unreadable]:
    # The file has no name, so nothing stays on disk even if this process is killed.
    with tempfile.TemporaryFile() as file:
        file.write(_repacked(data, max_bytes))
        file.flush()
        path = f"/dev/fd/{file.fileno()}"
        try:
            logs = list(read_archive(Path(path)))
        except InputError as error:
            raise Problem("invalid", "body", str(error).replace(path, "body")) from None
    if not logs:
        raise Problem("invalid", "body", "holds no samples")
    return [_renamed(log, path) for log in logs]


def _renamed(log: Log | Unreadable, path: str) -> Log | Unreadable:
    texts = {name: value for name, value in log if name in ("id", "cause")}
    return log.model_copy(update={name: text.replace(path, "body", 1) for name, text in texts.items()})


def _repacked(data: bytes, max_bytes: int) -> bytes:
    """Without compression, so that the sizes which it states are true."""
    packed = io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed, "w") as target:
            members = {member.filename: member for member in source.infolist()}
            if sum(member.file_size for member in members.values()) > max_bytes:
                raise unpacks_too_large(max_bytes)
            if not members.keys() & {"header.json", "_journal/start.json"}:
                raise zipfile.BadZipFile
            import_module("inspect_ai.log")  # which teaches zipfile to read zstd
            for name, member in members.items():
                with source.open(member) as opened, target.open(name, "w") as copy:
                    while chunk := opened.read(_CHUNK):  # never past the stated size
                        copy.write(chunk)
    except Problem:
        raise
    except Exception:  # the zip reader and each decompressor raise their own
        raise Problem("invalid", "body", "is a zip archive, but no Inspect log that can be read") from None
    return packed.getvalue()
