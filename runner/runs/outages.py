"""Tells a provider that has stopped working from one that fails now and then."""

from collections import Counter

from vetobench.core.transcript import Transcript

_BEYOND_THOSE_UNDER_WAY = 10
"""One passing fault may end every episode under way, so it takes more than those."""


class Outages:
    def __init__(self, concurrency: int) -> None:
        self._limit = concurrency + _BEYOND_THOSE_UNDER_WAY
        self._in_a_row: Counter[str] = Counter()
        self.found: dict[str, str] = {}
        """For each model that is given up, what to tell the user."""

    def note(self, ended: Transcript) -> None:
        model = ended.model
        self._in_a_row[model] = self._in_a_row[model] + 1 if ended.stop.reason == "provider_error" else 0
        if self._in_a_row[model] == self._limit:
            self.found[model] = (
                f"{model}: {self._limit} episodes in a row ended in a provider error ({ended.stop.detail})"
            )
