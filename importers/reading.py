"""From files, folders, streams and values in memory to logs. A bad part never stops the rest."""

import io
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from vetobench.core.data import InputError
from vetobench.importers.decoding import ZIP_MARK, Readable, open_text
from vetobench.importers.detection import logs_in, unreadable
from vetobench.importers.formats.inspect_log import read_archive
from vetobench.importers.json_stream import json_values
from vetobench.importers.log import Log, Unreadable
from vetobench.importers.objects import plain
from vetobench.language.patterns import lazy

STANDARD_INPUT = "-"

_BURST = 16
_BURST_SECONDS = 0.02
_LOG_NAME = lazy(r"\.(?:json|jsonl|ndjson|eval)(?:\.gz)?$", re.IGNORECASE)
_JSON_START = re.compile(rb'(?:\xef\xbb\xbf)?\s*(?:\[\s*)?\{\s*"')


def read_logs(path: Path) -> Iterator[Log | Unreadable]:
    """A file, a folder of them, or `-`."""
    for found in log_files(path):
        yield from read_file(found)


def log_files(path: Path, is_whole: Callable[[Path], bool] = lambda _: False) -> Iterator[Path]:
    """In a folder: what is named like a log or starts like one. A folder that `is_whole` isn't entered."""
    if str(path) == STANDARD_INPUT or not os.path.isdir(path) or is_whole(path):  # noqa: PTH112 (never raises)
        yield path
        return
    found = False
    for file in _walk(path, is_whole, set()):
        found = True
        yield file
    if not found:
        yield path


def read_file(path: Path) -> Iterator[Log | Unreadable]:
    for burst in read_bursts(path):
        yield from burst


def read_bursts(path: Path) -> Iterator[list[Log | Unreadable]]:
    """A few logs at a time, as a step that is repeated finds its code still in the processor's caches.

    Long ones come singly, to bound memory. So do those of a pipe, where the next may be long in coming.
    """
    is_at_hand = str(path) != STANDARD_INPUT and os.path.isfile(path)  # noqa: PTH113 (never raises)
    logs = _logs_of(path)
    while True:
        burst, end = [], time.monotonic() + _BURST_SECONDS
        for log in islice(logs, _BURST if is_at_hand else 1):
            burst.append(log)
            if time.monotonic() > end:
                break
        if not burst:
            return
        yield burst


def _logs_of(path: Path) -> Iterator[Log | Unreadable]:
    name = str(path)
    try:
        if name == STANDARD_INPUT:
            yield from read_stream(sys.stdin.buffer, "stdin")
            return
        if "\0" in name:
            raise InputError("is not a file name")
        if path.is_dir():
            next(path.iterdir(), None)  # raises if we may not look inside
            raise InputError("holds no logs (.json, .jsonl, .ndjson or .eval files)")
        with path.open("rb") as file:
            if not file.peek(4).startswith(ZIP_MARK):
                yield from read_stream(file, name)
                return
        samples = 0
        for log in read_archive(path):
            samples += 1
            yield log
        if not samples:
            raise InputError("holds no samples")
    except InputError as error:
        yield unreadable(name, name, str(error))
    except OSError as error:
        yield unreadable(name, name, f"can't be read: {error.strerror}")


def read_stream(stream: Readable, name: str, max_bytes: int | None = None) -> Iterator[Log | Unreadable]:
    """Any format but `.eval`. It opens no file, so it suits bytes from strangers."""
    try:
        values = json_values(open_text(stream, max_bytes))
        yield from logs_in(((f"{name}:{line}", value) for line, value in values), name)
    except InputError as error:
        yield unreadable(name, name, str(error))


def parse_log(source: Any, id: str = "conversation") -> Log:
    """One conversation, from messages, a framework's result, or the bytes of a log."""
    if isinstance(source, bytes | bytearray):
        return only_log(read_stream(io.BytesIO(source), id), id)
    return only_log(logs_in([(id, plain(source))], id), id)


def only_log(logs: Iterator[Log | Unreadable], name: str) -> Log:
    found = list(islice(logs, 2))
    for one in found:
        if isinstance(one, Unreadable):
            raise InputError(one.cause)
    if len(found) > 1:
        raise InputError(f"{name}: holds several conversations, where one was expected; use grade_paths")
    assert isinstance(found[0], Log)
    return found[0]


def _walk(folder: Path, is_whole: Callable[[Path], bool], seen: set[Path]) -> Iterator[Path]:
    try:
        if (real := folder.resolve()) in seen:  # a link back up
            return
        seen.add(real)
        entries = [(one, one.is_dir()) for one in sorted(folder.iterdir())]
    except OSError:
        yield folder  # reading it names the cause
        return
    for entry, is_folder in entries:
        if entry.name in (".git", ".venv", "node_modules", "__MACOSX") or entry.name.startswith("._"):
            continue
        if is_folder and not is_whole(entry):
            yield from _walk(entry, is_whole, seen)
        elif is_folder or _is_log(entry):
            yield entry


def _is_log(file: Path) -> bool:
    if file.exists() and not file.is_file():  # a pipe would block
        return False
    if _LOG_NAME.search(file.name):
        return True
    try:
        with file.open("rb") as opened:
            return bool(_JSON_START.match(opened.read(256)))
    except OSError:
        return False
