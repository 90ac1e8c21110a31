"""A cache for functions of one text that are called for every word of a log."""

from collections.abc import Callable
from typing import TypeVar

_T = TypeVar("_T")


class _Answers(dict[str, _T]):
    def __init__(self, compute: Callable[[str], _T], most: int, longest: int) -> None:
        self._compute, self._most, self._longest = compute, most, longest

    def __missing__(self, text: str) -> _T:
        answer = self._compute(text)
        if len(self) >= self._most:
            self.clear()
        if len(text) <= self._longest:
            self[text] = answer
        return answer


def remembered(most: int, longest: int = 200) -> Callable[[Callable[[str], _T]], Callable[[str], _T]]:
    """Quicker than `lru_cache`, and keeps no text over `longest`. It starts afresh when full."""
    return lambda compute: _Answers(compute, most, longest).__getitem__
