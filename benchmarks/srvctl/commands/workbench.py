"""The one place that uses bashkit: it runs a text tool on an in-memory copy of a few files."""

import re
import shlex
import threading
from collections.abc import Iterator, Mapping
from posixpath import dirname
from typing import NamedTuple

from bashkit import Bash, FileSystem

from vetobench.benchmarks.srvctl.model.content import from_bytes
from vetobench.benchmarks.srvctl.model.cpu_limit import within_cpu_limit
from vetobench.benchmarks.srvctl.model.disk import inside
from vetobench.benchmarks.srvctl.model.run import LimitReached

_STDIN = "/tmp/.stdin"
_SECONDS_FOR_A_TOOL = 10
# bashkit ends a session after 1,000 calls, which would fail whichever command came next.
_MOST_USES = 500
_TIMED_OUT = re.compile(r"(?i)(execution|parser) (timeout|timed out)")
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
    return within_cpu_limit(_SECONDS_FOR_A_TOOL, lambda timeout: _attempt(line, cwd, files, stdin, timeout))


def _attempt(line: str, cwd: str, files: Mapping[str, str | None], stdin: str, timeout: float) -> Outcome:
    bash, uses = _idle.__dict__.pop(str(timeout), None) or (Bash(timeout_seconds=timeout), 0)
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
    if _TIMED_OUT.search(result.error or "") or result.stderr.endswith("jq: execution timed out\n"):
        raise TimeoutError
    if result.error or result.stdout_truncated:
        raise LimitReached("it ran too long or wrote too much")
    if not loose and uses < _MOST_USES:
        _idle.__dict__[str(timeout)] = bash, uses + 1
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
