"""Patterns that are tried only on text with one of their words, as few clauses of a log have any."""

import re

from vetobench.language.patterns import lazy

Tokens = frozenset[str]
"""The words of a clause in lower case, as they are written."""


class Cued:
    def __init__(self, cues: str, *patterns: str) -> None:
        self._cues = frozenset(cues.split())
        self._pattern = either(*patterns)

    def search(self, words: str, tokens: Tokens) -> re.Match[str] | None:
        return None if self._cues.isdisjoint(tokens) else self._pattern.search(words)

    def without(self, words: str) -> str:
        return self._pattern.sub(" ", words)


def has_any(text: str, cues: tuple[str, ...]) -> bool:
    """Several times quicker than a pattern of the same cues, on all but the shortest texts."""
    for cue in cues:  # noqa: SIM110 (`any` takes twice as long)
        if cue in text:
            return True
    return False


def either(*patterns: str) -> re.Pattern[str]:
    return lazy("|".join(patterns))
