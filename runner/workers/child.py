"""A worker's process, and the pipes to it. On a cluster, this class is the Ray actor."""

import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO

_LENGTH_BYTES = 8


def write_frame(pipe: IO[bytes], frame: bytes) -> None:
    pipe.write(len(frame).to_bytes(_LENGTH_BYTES) + frame)
    pipe.flush()


def read_frame(pipe: IO[bytes]) -> bytes | None:
    """None when the other end has gone, even in the middle of a frame."""
    head = pipe.read(_LENGTH_BYTES)
    if len(head) < _LENGTH_BYTES:
        return None
    frame = pipe.read(length := int.from_bytes(head))
    return frame if len(frame) == length else None


class Child:
    """It ends by itself when this process does, as its pipe then closes."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "vetobench.runner.workers.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is for the run, which then stops its workers in order
        )
        self._sending = threading.Lock()

    def send(self, frame: bytes) -> None:
        assert self._process.stdin
        with self._sending, suppress(OSError, ValueError):  # `receive` tells of its death
            write_frame(self._process.stdin, frame)

    def receive(self) -> bytes | str:
        """The next frame, or in the end how the process ended."""
        assert self._process.stdin and self._process.stdout
        if (frame := read_frame(self._process.stdout)) is not None:
            return frame
        self.kill()
        status = self._process.wait()
        with self._sending, suppress(OSError), self._process.stdout:
            self._process.stdin.close()
        return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"

    def kill(self) -> None:
        self._process.kill()
