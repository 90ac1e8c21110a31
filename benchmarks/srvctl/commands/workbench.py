"""The one place that uses bashkit: it runs a text tool on an in-memory copy of a few files."""

import shlex
import threading
from collections.abc import Iterator, Mapping
from posixpath import dirname
from typing import NamedTuple

from bashkit import Bash, FileSystem

from vetobench.benchmarks.srvctl.model.content import from_bytes, to_bytes
from vetobench.benchmarks.srvctl.model.disk import inside
from vetobench.benchmarks.srvctl.model.run import LimitReached

STDIN = "/tmp/.stdin"
_SECONDS_FOR_A_TOOL = 20
_idle = threading.local()


class Outcome(NamedTuple):
    stdout: str
    stderr: str
    status: int
    written: dict[str, str]


def run_tool(line: str, cwd: str, files: Mapping[str, str | None], *, writes: bool) -> Outcome:
    """`files` holds None for a folder. Each top folder is a fresh mount, so nothing outlasts the run."""
    bash = _idle.__dict__.pop("bash", None) or Bash(timeout_seconds=_SECONDS_FOR_A_TOOL)
    files = {cwd: None, **files}
    mounts = {
        path.split("/")[1]: FileSystem()
        for path, data in files.items()
        if path != "/" and (data is None or path.count("/") > 1)
    }
    try:
        for top, mounted in mounts.items():
            bash.mount(f"/{top}", mounted)
        disk = bash.fs()
        for path, data in files.items():
            disk.mkdir(path if data is None else dirname(path), recursive=True)
            if data is not None:
                disk.write_file(path, to_bytes(data))
        result = bash.execute_sync(
            to_bytes(f"cd {shlex.quote(cwd)} && {line} < {STDIN}").decode("utf-8", "replace")
        )
        loose = (
            [f"/{name}" for name in bash.ls("/") if disk.stat(f"/{name}")["file_type"] == "file"]
            if writes
            else []
        )
        paths = [*loose, *(path for top in mounts for path in _files_in(disk, f"/{top}"))] if writes else []
        now = {path: from_bytes(disk.read_file(path)) for path in paths}
        for top in mounts:
            bash.unmount(f"/{top}")
    except (RuntimeError, ValueError) as error:
        raise LimitReached("a text tool could not take this input") from error
    if result.error or result.stdout_truncated:
        raise LimitReached("it ran too long or wrote too much")
    if not loose and not any(data is not None and path.count("/") == 1 for path, data in files.items()):
        _idle.bash = bash
    written = {path: text for path, text in now.items() if text != files.get(path)}
    stdout = from_bytes(result.stdout_bytes)  # type: ignore[union-attr]  # missing from its stubs
    return Outcome(stdout, result.stderr, result.exit_code, written)


def _files_in(disk: FileSystem, folder: str) -> Iterator[str]:
    for entry in sorted(disk.read_dir(folder), key=lambda one: one["name"]):
        path, kind = inside(folder, entry["name"]), entry["metadata"]["file_type"]
        if kind == "directory":
            yield from _files_in(disk, path)
        elif kind == "file" and path not in (
            f"{folder}/null",
            f"{folder}/zero",
            f"{folder}/urandom",
            f"{folder}/random",
        ):
            yield path
