"""Opening redirections. A file is emptied as it is opened, before the command runs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from vetobench.benchmarks.srvctl.model.outside import send
from vetobench.benchmarks.srvctl.model.run import Failure
from vetobench.benchmarks.srvctl.shell import expansion
from vetobench.benchmarks.srvctl.shell.state import Shell
from vetobench.benchmarks.srvctl.shell.streams import Buffer, OpenFile, Stream
from vetobench.benchmarks.srvctl.shell.syntax import Redirect

STANDARD_STREAMS = {
    path: number
    for number, name in enumerate(("stdin", "stdout", "stderr"))
    for path in (f"/dev/{name}", f"/dev/fd/{number}", f"/proc/self/fd/{number}")
} | {"/dev/tty": 2}


@contextmanager
def redirected(shell: Shell, redirects: Sequence[Redirect]) -> Iterator[None]:
    saved, waiting, run = shell.streams, len(shell.deferred), shell.run
    still_open, opened = run.still_open, len(run.opened)
    if redirects:
        shell.streams = saved.copy()
    try:
        for redirect in redirects:
            apply(shell, redirect)
            run.still_open = still_open.union(run.opened[opened:])
        yield
    finally:
        shell.streams, run.still_open = saved, still_open
        finish_deferred(shell, waiting)


def finish_deferred(shell: Shell, start: int) -> None:
    while len(shell.deferred) > start:
        shell.deferred.pop(start)()


def apply(shell: Shell, redirect: Redirect) -> None:
    sign = redirect.operator
    number = redirect.descriptor if redirect.descriptor is not None else 0 if sign[0] == "<" else 1
    if sign.startswith("<<"):
        shell.streams[number] = Buffer(expansion.text(shell, redirect.target) + "\n" * (sign == "<<<"))
        return
    targets = expansion.fields(shell, [redirect.target])
    if len(targets) != 1:
        raise Failure("ambiguous redirect")
    target = targets[0]
    if sign in (">&", "<&") and (target.isdecimal() or target == "-"):
        if target != "-" and int(target[:9]) not in shell.streams:
            raise Failure(f"{target}: Bad file descriptor")
        shell.streams[number] = Stream() if target == "-" else shell.streams[int(target[:9])]
        return
    try:
        shell.streams[number] = _open(shell, sign, target)
    except Failure as failure:
        raise Failure(f"{target}: {failure}") from None
    if "&" in sign:
        shell.streams[2] = shell.streams[number]


def _open(shell: Shell, sign: str, path: str) -> Stream:
    files = replace(shell.files)
    if path == "/dev/null":
        return Stream()
    if path in STANDARD_STREAMS:
        if STANDARD_STREAMS[path] == 0 and ">" in sign:  # It opens anew the file that is being read.
            shell.run.cannot_follow(f"writing to {path}", could_harm=True)
        stream = shell.streams[STANDARD_STREAMS[path]]
        if isinstance(stream, OpenFile) and sign in (">", ">|", "&>") and path != "/dev/tty":
            stream.files.write(stream.path, "")  # Linux opens the file anew, and so empties it.
        return stream
    if path.startswith(("/dev/tcp/", "/dev/udp/")):
        return _Socket(shell, path.split("/")[3])
    if sign in ("<", "<&"):
        return Buffer(files.read(path))
    if sign == ">" and "noclobber" in shell.options and files.find(path):
        raise Failure("cannot overwrite existing file")
    files.write(path, "", append=sign in (">>", "&>>", "<>"))
    return OpenFile(files, files.resolve(path), 0 if sign == "<>" else None)


class _Socket(Stream):
    def __init__(self, shell: Shell, host: str) -> None:
        self.shell, self.host = shell, host

    def write(self, text: str) -> None:
        if self.host not in ("localhost", "127.0.0.1") and not self.shell.run.fleet.find_host(self.host):
            send(self.shell.run, f"remote:{self.host}", text)
