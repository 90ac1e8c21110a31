"""Patterns that are compiled when first used, as any one log needs few of them and start-up must be quick."""

import re
from typing import Any, cast


class _Lazy:
    def __init__(self, source: str, flags: int) -> None:
        self._source = source
        self._flags = flags

    def __getattr__(self, name: str) -> Any:
        value = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, value)
        return value


def lazy(source: str, flags: int = 0) -> re.Pattern[str]:
    """Call its own methods: the functions of `re` won't take it."""
    return cast("re.Pattern[str]", _Lazy(source, flags))
