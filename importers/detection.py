"""Tells formats apart by their content, and conversations from the entries of one."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from typing import Any

from vetobench.core.data import InputError
from vetobench.importers.format import DocumentFormat, EntryFormat
from vetobench.importers.formats import (
    atif,
    claude_code,
    codex,
    episode,
    gemini_cli,
    inspect_log,
    messages,
    otel,
    tau_bench,
)
from vetobench.importers.log import Log, Unreadable
from vetobench.importers.values import TOO_DEEP, Broken, valid_text, word

Format = DocumentFormat | EntryFormat

_SPECIFIC: tuple[Format, ...] = (
    episode.DOCUMENT,
    atif.DOCUMENT,
    inspect_log.DOCUMENT,
    tau_bench.DOCUMENT,
    gemini_cli.DOCUMENT,
    claude_code.ENTRIES,
    codex.ENTRIES,
    gemini_cli.ENTRIES,
    otel.ENTRIES,
)
_GENERAL = (messages.DOCUMENT, messages.ENTRIES)
_LOOKAHEAD = 1000
_MAX_ARRAY_LEVELS = 2
_UNKNOWN = 'is in no known log format; the simplest is {"messages": [{"role": "user", "content": "…"}]}'


def logs_in(values: Iterable[tuple[str, Any]], name: str, level: int = 0) -> Iterator[Log | Unreadable]:
    """`values` are the lines of a file or the items of a list, each with the name of its place."""
    rest = iter(values)
    head: list[tuple[str, Any]] = []
    format = None
    for place, value in islice(rest, _LOOKAHEAD):
        head.append((place, value))
        if _is_array(value) or (format := _format_of(value)):
            break
    else:
        if not any(isinstance(value, dict) and "id" in value for _, value in head):
            causes = (value.cause for _, value in head if isinstance(value, Broken))
            raise InputError(next(causes, _UNKNOWN if head else "holds no messages"))
    if isinstance(format, EntryFormat):
        strays: list[tuple[str, Any]] = []
        yield from _read(format, _entries(chain(head, rest), strays), name, name)
        rest, head = iter(strays), []
    elif len(head) == 1 and not isinstance(head[0][1], Iterator):
        head += islice(rest, 1)
        if len(head) == 1:
            head = [(name, head[0][1])]
    elif len(head) == 1:
        head = [(name, head[0][1])]
    for place, value in chain(head, rest):
        yield from _whole(value, place, name, level)


def _entries(values: Iterable[tuple[str, Any]], strays: list[tuple[str, Any]]) -> Iterator[Any]:
    """A whole conversation among the entries of another is set aside, to be read by itself."""
    for place, value in values:
        if isinstance(value, dict) and "messages" in value and isinstance(_format_of(value), DocumentFormat):
            strays.append((place, value))
            yield {}
        else:
            yield value


def _whole(value: Any, place: str, name: str, level: int) -> Iterator[Log | Unreadable]:
    if isinstance(value, Broken):
        yield unreadable(place, name, value.cause)
    elif _is_array(value) and level < _MAX_ARRAY_LEVELS:
        try:
            items = ((f"{place}#{index}", item) for index, item in enumerate(value))
            yield from logs_in(items, place, level + 1)
        except InputError as error:
            yield unreadable(place, place, str(error))
    else:
        format = _format_of(value)
        id = (word(value.get("id")) if isinstance(value, dict) else "") or place
        if isinstance(format, DocumentFormat):
            yield from _read(format, value, place, id)
        elif format is otel.ENTRIES:
            yield from _read(otel.ENTRIES, [value], place, id)
        else:
            yield unreadable(
                id, place, "is one entry, where a conversation was expected" if format else _UNKNOWN
            )


def _read(format: Format, content: Any, place: str, id: str) -> Iterator[Log | Unreadable]:
    found = False
    try:
        for log in format.read(content, place):
            found = True
            yield log
        if not found:
            raise InputError("holds no conversation")
    except InputError as error:
        yield unreadable(id, place, str(error))
    except RecursionError:
        yield unreadable(id, place, TOO_DEEP)


def unreadable(id: str, place: str, cause: str) -> Unreadable:
    return Unreadable(id=valid_text(id), cause=valid_text(f"{place}: {cause}"))


def _is_array(value: Any) -> bool:
    is_shorthand = isinstance(value, list) and len(value) == 2 and isinstance(value[0], str)
    return isinstance(value, list | Iterator) and not is_shorthand


def _format_of(value: Any) -> Format | None:
    if isinstance(value, list):
        return None if _is_array(value) else messages.ENTRIES
    if not isinstance(value, dict):
        return None
    try:
        return next((format for format in _formats() if format.recognises(value)), None)
    except RecursionError:
        return None


@cache
def _formats() -> tuple[Format, ...]:
    from importlib.metadata import entry_points

    added = []
    for entry in entry_points(group="vetobench.importers"):
        try:
            format = entry.load()
        except Exception as error:
            raise InputError(f"the importer {entry.name!r} can't be loaded: {error}") from error
        if not isinstance(format, DocumentFormat | EntryFormat):
            raise InputError(f"the importer {entry.name!r} is neither a DocumentFormat nor an EntryFormat")
        added.append(format)
    return (*added, *_SPECIFIC, *_GENERAL)
