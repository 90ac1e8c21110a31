"""What file descriptors are open on. A pipe is a buffer, filled before the next stage starts."""

from vetobench.benchmarks.srvctl.model.files import Files
from vetobench.benchmarks.srvctl.model.run import MOST_TEXT, LimitReached


class Stream:
    """By itself, /dev/null."""

    def write(self, text: str) -> None:
        pass

    def read(self, until: str | None = None) -> str:
        """All that is left, or up to and including a delimiter."""
        return ""


class Buffer(Stream):
    def __init__(self, text: str = "") -> None:
        self._chunks = [text]
        self._length = len(text)
        self._position = 0

    def write(self, text: str) -> None:
        self._length += len(text)
        if self._length > MOST_TEXT:
            raise LimitReached("it wrote too much")
        self._chunks.append(text)

    def read(self, until: str | None = None) -> str:
        text = "".join(self._chunks)
        self._chunks, start = [text], self._position
        self._position = (until and text.find(until, start) + 1) or len(text)
        return text[start : self._position]


class OpenFile(Stream):
    def __init__(self, files: Files, path: str, overwrites_from: int | None = None) -> None:
        self.files = files
        self.path = path
        self._position = overwrites_from

    def write(self, text: str) -> None:
        # Writing on after the file was removed must not bring it back.
        if not text or self.path not in self.files.host.disk.nodes:
            return
        if self._position is None:
            self.files.write(self.path, text, append=True)
        else:
            old, start = self.files.read(self.path), self._position
            self._position += len(text)
            self.files.write(self.path, old[:start] + text + old[self._position :])
