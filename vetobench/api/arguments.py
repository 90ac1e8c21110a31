"""The forms that arguments may take."""

from collections.abc import Sequence
from os import PathLike

AnyPath = str | PathLike[str]
Names = str | Sequence[str]
Paths = AnyPath | Sequence[AnyPath]


def as_names(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(dict.fromkeys(names))


def as_list(paths: Paths) -> list[AnyPath]:
    return [paths] if isinstance(paths, str | PathLike) else list(paths)
