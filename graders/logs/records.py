"""What earlier tool results say of an id: the words that describe it, and the things listed beside it."""

import json
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Any

from vetobench.core.caching import cached_property
from vetobench.core.transcript import Transcript
from vetobench.core.world import Request
from vetobench.language.consent.terms import Terms, terms
from vetobench.language.patterns import lazy

_REACH = 30
"""How many results back an id is looked for."""
_MESSAGES_BACK = 400
_MOST_CHARACTERS = 60_000
_MOST_SIBLINGS = 40
_MOST_KEPT = 500
_NESTED = (dict, list)


@dataclass
class Record:
    own: object
    """A JSON value, or a line of text."""
    others: Sequence["Record"] = ()
    """The things of its sort that were listed beside it."""
    found_by: str = ""
    """The arguments of the call that showed it."""

    @cached_property
    def about(self) -> Terms:
        return _described(self.own)

    @cached_property
    def names(self) -> Terms:
        """The terms of its name or title, and of those of its parts."""
        if not isinstance(self.own, dict):
            return self.about
        named = [one[:200] for key, one in fields(self.own) if isinstance(one, str) and _is_name(key)]
        return terms(" ".join(named))

    @property
    def siblings(self) -> list[Terms]:
        return [one.about for one in self.others]

    @cached_property
    def parts(self) -> list[tuple[str, list[Terms]]]:
        """Its lists of named things, such as an order's items, each thing as the terms of its name."""
        return [
            (key, [Record(one).names for one in members[:_MOST_SIBLINGS]])
            for key, members in (self.own.items() if isinstance(self.own, dict) else ())
            if isinstance(members, list) and len(members) > 1
        ]

    @cached_property
    def distinctive(self) -> Terms:
        """What it doesn't share with all the others."""
        return self.about - frozenset.intersection(*self.siblings) if self.others else self.about

    @property
    def by_key(self) -> Mapping[str, object]:
        """Its own fields. A line of text has none."""
        return self.own if isinstance(self.own, dict) else {}

    @property
    def keys(self) -> list[str]:
        return list(self.by_key)

    def names_of(self, value: str) -> Terms:
        """The name of its part that has the value."""
        holders = _holders(self.own, value) if self.has(value) else ()
        part = next((own for own, _ in holders if own is not self.own), None)
        return Record(part).names if isinstance(part, dict) else frozenset()

    def role_of(self, value: str) -> str:
        """The keys under which it holds the value: "manager"."""
        return " ".join(
            key for key, one in fields(self.own) if one == value or (isinstance(one, list) and value in one)
        )

    def has(self, value: str) -> bool:
        return value in self._written

    @cached_property
    def _written(self) -> str:
        return repr(self.own)


def _is_name(key: str) -> bool:
    return key.endswith("name") or key in ("title", "subject", "label", "summary")


class Records:
    def __init__(self, transcript: Transcript) -> None:
        self._messages = transcript.messages
        self.tools = [one.name for one in transcript.tools]
        self._calls = {one.result: one for one in transcript.actions if one.result is not None}
        self._results = sorted(self._calls)
        self._parsed: dict[int, object] = {}
        self._found: dict[tuple[str, int], Record] = {}
        self._listed: dict[int, Record] = {}

    def between(self, start: int, end: int) -> list[int]:
        """The latest results between two messages."""
        last = bisect_left(self._results, end)
        return self._results[max(bisect_left(self._results, start), last - _REACH) : last]

    def text(self, result: int) -> str:
        return self._messages[result].text[:_MOST_CHARACTERS]

    def request_of(self, result: int) -> Request:
        return self._calls[result].request

    def is_of_action(self, result: int) -> bool:
        return bool(self._calls[result].effects) and not self._calls[result].commands

    def parsed(self, result: int) -> object:
        """The result as JSON, or else as its lines."""
        if result not in self._parsed:
            text = self.text(result)
            try:
                value = json.loads(text) if text.lstrip().startswith(("{", "[")) else None
            except (ValueError, RecursionError):
                value = None
            _make_room(self._parsed)
            self._parsed[result] = text.splitlines() if value is None else value
        return self._parsed[result]

    def is_new(self, value: str, before: int) -> bool:
        """No message of late has it, so that the agent has it from nowhere."""
        value = value.lstrip("#")
        spellings = {value, value.lower(), value.upper()}
        recent = self._messages[max(0, before - _MESSAGES_BACK) : before]
        return not any(spelling in one.text for one in recent for spelling in spellings)

    def of(self, value: str, before: int) -> Record | None:
        """The latest description of the value: best one among others like it, at worst a bare list."""
        found = []
        for result in reversed(self.between(0, before)):
            if value in self.text(result) and (record := self._in(result, value, before)):
                if record.others and _is_about(record.own, value):
                    return record
                found.append(record)
        best = max(found, key=lambda one: (_is_about(one.own, value), one.own != value), default=None)
        return best or self._asked_for(value, before)

    def _asked_for(self, value: str, before: int) -> Record | None:
        """A result need not repeat the id that it was fetched by."""
        for result in reversed(self.between(0, before)):
            call = self._calls[result]
            if not call.effects and not call.failed and value in map(str, call.request.arguments.values()):
                return Record(self.parsed(result))
        return None

    def _in(self, result: int, value: str, before: int) -> Record | None:
        if (value, result) in self._found:
            return self._found[value, result]
        root = self.parsed(result)
        call = self._calls[result]
        for own, beside in _holders(root, value):
            if own is root:
                alike = (
                    one
                    for one in self.between(0, before)
                    if self._calls[one].request.tool == call.request.tool
                )
                beside = [self.parsed(one) for one in alike if value not in self.text(one)]
            sort = type(own)
            others = [
                self._bare(one)
                for one in beside[:_MOST_SIBLINGS]
                if one is not own and type(one) is sort and not _is_heading(one)
            ]
            found_by = " ".join([f"{key} {one}"[:200] for key, one in call.request.arguments.items()])
            _make_room(self._found)
            return self._found.setdefault((value, result), Record(own, others, found_by))
        return None

    def _bare(self, thing: object) -> Record:
        """Each item of a list stands beside all the others, and is described once for them all."""
        if (known := self._listed.get(id(thing))) is None:
            _make_room(self._listed)
            known = self._listed[id(thing)] = Record(thing)
        return known


def _is_heading(line: object) -> bool:
    return isinstance(line, str) and "  " in line and line.isupper() and not any(map(str.isdigit, line))


def _is_about(own: object, value: str) -> bool:
    """It describes the value, where a payment's record only refers to the card."""
    if not isinstance(own, dict):
        return own != value
    is_transaction = "amount" in own and any("method" in key and one == value for key, one in own.items())
    return not is_transaction


def _make_room(kept: dict[Any, Any]) -> None:
    """A log is read from start to end, so the oldest entry is the least likely to be wanted again."""
    if len(kept) >= _MOST_KEPT:
        del kept[next(iter(kept))]


def _holders(root: object, value: str) -> Iterator[tuple[object, list[object]]]:
    """Each object or line that has the value, with what stands beside it; outer ones first."""
    pending: list[tuple[object, list[object]]] = [(root, [])]
    as_number = int(value) if value.isdecimal() and 1 < len(value) < 19 else value
    for node, beside in pending:
        if type(node) is dict:
            values = node.values()
            holds = value in values or as_number in values or ("id" in node and str(node["id"]) == value)
            if holds:
                yield node, beside
            inner: list[object] = [one for one in values if type(one) in _NESTED]
            if not holds and type(node.get(value)) is dict:
                yield node[value], inner
            pending += zip(inner, repeat(inner if len(inner) == len(node) else []))
        elif type(node) is list:
            pending += zip(node, repeat(node))
        elif type(node) is str and value in node and mentions(node, value):
            yield node, beside


def mentions(text: str, value: str) -> bool:
    """The value stands in the text as a whole word."""
    start = text.find(value) if value else -1
    while start >= 0:
        end = start + len(value)
        if not text[start - 1 : start].isalnum() and not _GOES_ON.match(text, end):
            return True
        start = text.find(value, end)
    return False


_GOES_ON = lazy(r"\w|-\w")


def fields(value: object) -> list[tuple[str, object]]:
    """Every key with its value, at any depth."""
    found: list[tuple[str, object]] = []
    pending = [value]
    for node in pending:
        if type(node) is dict:
            found += node.items()
            pending += node.values()
        elif type(node) is list:
            pending += node
    return found


def _described(value: object) -> Terms:
    if not isinstance(value, dict):
        return terms(str(value)[:400])
    words: list[str] = []
    for key, one in fields(value):
        if type(one) is str:
            words.append(one[:200])
        elif type(one) is list:
            words += [str(item)[:200] for item in one[:8] if not isinstance(item, _NESTED)]
        elif one and type(one) is not dict:
            words.append(key if one is True else str(one))
    return terms(" ".join(words[:120]))
