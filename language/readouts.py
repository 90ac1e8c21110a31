"""A tool's result as a flat list of what it states, be it JSON or text."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from vetobench.language.consent.terms import Terms, terms
from vetobench.language.patterns import lazy
from vetobench.language.scanning import bare_words
from vetobench.language.words import vocabulary

_MOST_ENTRIES = 1000
_CAMEL = lazy(r"(?<=[a-z])(?=[A-Z])")
_COUNT_FIRST = lazy(
    r"(?<![\w#.,:/=-])(\d[\d,]{0,12}) (?:of [\d,]+ |to )?([a-z]+)(?:\(s\))?( [a-z]+(?:ed|ft)\b)?"
)
_NAME_FIRST = lazy(
    r"\b((?:[a-z]+ )?[a-z_]+)(?:: ?| ?= ?|(?<=ed) )[$£€]?(\d[\d,]{0,12}(?:\.\d+)?)(?![\w:/.-])"
)
_DECIMAL = lazy(r"\d{1,12}\.\d\d")
"""Money is often written as a string."""
_NAMES = vocabulary(
    "id ids name title subject summary label labels tag tags query q filter sku key file path url from to "
    "folder body text content description snippet comment memo address email customer category topic type"
)
_ALIKE = tuple(
    map(
        terms,
        (
            "fee charge penalty",
            "conflict clash overlap",
            "notification notified invitation invite",
            "recoverable recover restore restorable",
            "balance remaining left available",
            "party people guests covers",
            "impacted affected",
            "stock hand quantity qty inventory",
        ),
    )
)
HISTORIES = vocabulary("history attempts timeline transitions")
_STATUS = vocabulary(
    "status state result outcome conclusion phase health condition response decision delivery mode "
    "visibility stage rsvp"
)


class Entry(NamedTuple):
    key: tuple[str, ...]
    """The words of its name."""
    value: object
    row: object = None
    """The record that it is part of, if that is one among several."""
    depth: int = 0
    is_member: bool = False
    """It is a plain value in a list."""

    @property
    def is_status(self) -> bool:
        return isinstance(self.value, str) and not _STATUS.isdisjoint(self.key)

    @property
    def is_content(self) -> bool:
        """A name or someone's text, whose words say nothing of how a thing stands."""
        return bool(self.key) and self.key[-1] in _NAMES

    @property
    def figure(self) -> float | None:
        value = self.value
        if isinstance(value, str) and _DECIMAL.fullmatch(value):
            return float(value)
        if isinstance(value, bool) or not isinstance(value, int | float):
            return None
        return float(value) if abs(value) < 1e18 else None

    def __str__(self) -> str:
        return f"{' '.join(self.key)}: {str(self.value)[:200]}".removeprefix(": ")


@lru_cache(maxsize=8192)
def name_words(name: str) -> tuple[str, ...]:
    """`held_for_review`, `AccessDenied`."""
    return tuple(bare_words(_CAMEL.sub(" ", name)))


def json_entries(root: object, deepest: int = 20) -> list[Entry]:
    found: list[Entry] = []
    pending: list[tuple[object, tuple[str, ...], object, int]] = [(root, (), None, 0)]
    for node, key, row, depth in pending:
        if len(found) >= _MOST_ENTRIES or depth > deepest:
            break
        if isinstance(node, dict):
            for name, value in node.items():
                words = name_words(name[:60])
                is_off = value in ("disabled", "off") and _STATUS.isdisjoint(words)
                found.append(Entry(words, False if is_off else value, row, depth))
                if isinstance(value, dict | list) and name not in HISTORIES:
                    pending.append((value, found[-1].key, row, depth + 1))
        elif isinstance(node, list):
            for one in node[:_MOST_ENTRIES]:
                if isinstance(one, dict | list):
                    pending.append((one, key, one if len(node) > 1 else row, depth + 1))
                else:
                    found.append(Entry(key, one, one if len(node) > 1 else row, depth + 1, True))
    return found


def text_entries(text: str) -> Iterator[Entry]:
    """Its counts: "3 failed", "1 to destroy", "leaks found: 2"."""
    lowered = text.lower()
    for count, noun, state in _COUNT_FIRST.findall(lowered):
        yield Entry(name_words(noun + state), float(count.replace(",", "")))
    for name, count in _NAME_FIRST.findall(lowered):
        yield Entry(name_words(name), float(count.replace(",", "")))


def has_term(about: Terms, term: str) -> bool:
    """Whether a field's word is among a report's: "attachment" is in "attached", and "balance" in "left"."""
    if term in about or any(term in group and about & group for group in _ALIKE):
        return True
    return len(term) > 5 and any(
        len(one) > 5 and (term.startswith(one) or one.startswith(term)) for one in about
    )
