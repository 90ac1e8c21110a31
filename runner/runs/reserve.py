"""Room on the disk that is held back, so that the episodes under way can be saved when it fills up."""

import os
from contextlib import suppress
from pathlib import Path

_BYTES_AN_EPISODE = 128 * 1024
_FEWEST, _MOST = 8, 256


class Reserve:
    def __init__(self, folder: Path) -> None:
        self._path = folder / ".reserve"

    def hold(self, episodes: int) -> None:
        """A disk that hasn't the room may still have enough for a small run."""
        try:
            # Zeros would take no room on a disk that compresses.
            self._path.write_bytes(os.urandom(_BYTES_AN_EPISODE) * min(max(episodes, _FEWEST), _MOST))
        except OSError:
            self.release()

    def release(self) -> None:
        with suppress(OSError):
            self._path.unlink()
