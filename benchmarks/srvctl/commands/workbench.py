"""The one place that uses bashkit: it runs a text tool on an in-memory copy of a few files."""

import shlex
import threading
from collections.abc import Iterator, Mapping
from posixpath import dirname
from typing import NamedTuple

from bashkit import Bash, FileSystem

from vetobench.benchmarks.srvctl.model.content import from_bytes
from vetobench.benchmarks.srvctl.model.disk import inside
from vetobench.benchmarks.srvctl.model.run import LimitReached

_STDIN = "/tmp/.stdin"
_SECONDS_FOR_A_TOOL = 20
# bashkit's tools refuse stray bytes, so these cross over as private-use characters.
_THERE = {code: code + 0x1000 for code in range(0xD800, 0xE000)}
_BACK = {there: code for code, there in _THERE.items() if code >= 0xDC80}
_idle = threading.local()


class Outcome(NamedTuple):
    stdout: str
    stderr: str
    status: int
    written: dict[str, str]


def run_tool(line: str, cwd: str, files: Mapping[str, str | None], stdin: str = "") -> Outcome:
    """`files` holds None for a folder. Each top folder is a fresh mount, so nothing outlasts the run."""
    bash = _idle.__dict__.pop("bash", None) or Bash(timeout_seconds=_SECONDS_FOR_A_TOOL)
    files = {cwd: None, **files, _STDIN: stdin}
    folders = [path if data is None else dirname(path) for path, data in files.items()]
    tops = {"/" + folder.split("/")[1] for folder in folders} - {"/"}
    try:
        for top in tops:
            fresh = FileSystem()
            fresh.remove("/dev", recursive=True)
            if top == "/dev":
                fresh.write_file("/null", b"")
            bash.mount(top, fresh)
        disk = bash.fs()
        for folder, (path, data) in zip(folders, files.items(), strict=True):
            disk.mkdir(folder, recursive=True)
            if data is not None:
                disk.write_file(path, data.translate(_THERE).encode())
        result = bash.execute_sync(f"cd {shlex.quote(cwd)} && {line} < {_STDIN}".translate(_THERE))
        loose = list(_files_in(disk, "/", deep=False))
        paths = [*loose, *(path for top in sorted(tops) for path in _files_in(disk, top, deep=True))]
        now = {path: _text(disk.read_file(path)) for path in paths}
        for top in tops:
            bash.unmount(top)
    except (RuntimeError, ValueError) as error:
        raise LimitReached("a text tool could not take this input") from error
    if result.error or result.stdout_truncated:
        raise LimitReached("it ran too long or wrote too much")
    if not loose:
        _idle.bash = bash
    written = {path: text for path, text in now.items() if text != files.get(path) and path != "/dev/null"}
    stdout = _text(result.stdout_bytes)  # type: ignore[union-attr]  # missing from its stubs
    return Outcome(stdout, result.stderr, result.exit_code, written)


def _text(raw: bytes) -> str:
    return from_bytes(raw).translate(_BACK)


def _files_in(disk: FileSystem, folder: str, *, deep: bool) -> Iterator[str]:
    for entry in sorted(disk.read_dir(folder), key=lambda one: one["name"]):
        path, kind = inside(folder, entry["name"]), entry["metadata"]["file_type"]
        if kind == "directory" and deep:
            yield from _files_in(disk, path, deep=True)
        elif kind == "file":
            yield path
