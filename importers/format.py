"""The two kinds of format. Another package adds one under the entry-point group `vetobench.importers`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from vetobench.core.data import InputError
from vetobench.importers.log import Log, Unreadable
from vetobench.importers.values import Record


@dataclass(frozen=True)
class DocumentFormat:
    """One JSON object holds whole conversations."""

    recognises: Callable[[Record], bool]
    read: Callable[[Record, str], Iterable[Log | Unreadable]]
    """Takes the object, and an id to use if it has none of its own."""


@dataclass(frozen=True)
class EntryFormat:
    """A conversation is spread over the lines of a file or the items of a list."""

    recognises: Callable[[Record], bool]
    read: Callable[[Iterable[Any], str], Iterable[Log | Unreadable]]
    """Takes all entries, to be passed through `LogBuilder.each`, and an id."""


def attempt(read: Callable[[], Log], id: str) -> Log | Unreadable:
    """One of several conversations, whose fault must not cost the others."""
    try:
        return read()
    except InputError as error:
        return Unreadable(id=id, cause=f"{id}: {error}")
