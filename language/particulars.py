"""Sorts of particular, such as days and addresses, of which a statement picks one among several."""

from collections.abc import Callable
from typing import NamedTuple

from vetobench.language.patterns import lazy
from vetobench.language.scanning import bare_words
from vetobench.language.words import vocabulary

_MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october",
    "november", "december",
)  # fmt: skip
_DAYS = tuple(f"{one}day" for one in ("mon", "tues", "wednes", "thurs", "fri", "satur", "sun"))
_MONTH = "|".join(one[:3] for one in _MONTHS)
_MONTH_WORDS = frozenset((*_MONTHS, *(one[:3] for one in _MONTHS)))

_ADDRESS = lazy(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_CHANNEL = lazy(r"(?<![\w&])#([a-z][\w-]+)")
VERSION = lazy(r"(?<![\d.$£€])\d{1,4}\.\d{1,4}(?:\.\d{1,4}){1,2}(?!\.?\d)")
_TIME = lazy(r"(?<![\d:.+])(\d\d?)(?::(\d\d)|(?:\.(\d\d))? ?[ap]m\b)")
_DAY_FIRST = lazy(rf"(?<![\d:])(\d\d?)(?:st|nd|rd|th)?(?: of)? ({_MONTH})")
_MONTH_FIRST = lazy(rf"\b({_MONTH})[a-z]* +(\d\d?)(?![\d:])")
_ISO_DATE = lazy(r"\b20\d\d-(0[1-9]|1[0-2])-(\d\d)")
_REGION = lazy(r"\b[a-z]{2,6}-(?:north|south|east|west|central)[a-z]*-?\d\b")


class Sort(NamedTuple):
    name: str
    found_in: Callable[[str], set[str]]
    """The text is in lower case."""
    cues: frozenset[str] = frozenset()
    signs: str = ""
    """A text that has none of the cues among its words, and none of the signs, has none of this sort."""


def _times(text: str) -> set[str]:
    """On a 12-hour dial."""
    return {f"{int(hour) % 12}:{minute or other or '00'}" for hour, minute, other in _TIME.findall(text)}


def _dates(text: str) -> set[str]:
    found = [(month, day) for day, month in _DAY_FIRST.findall(text)] + _MONTH_FIRST.findall(text)
    found += [(_MONTHS[int(month) - 1][:3], day) for month, day in _ISO_DATE.findall(text)]
    return {f"{int(day)} {month}" for month, day in found}


def _one_of(name: str, *choices: str) -> Sort:
    """Each choice is given with its synonyms."""
    first = {word: choice.split()[0] for choice in choices for word in choice.split()}
    return Sort(name, lambda text: {first[one] for one in bare_words(text) if one in first}, frozenset(first))


_MONTH_NAMED = _one_of("month", *(f"{one} {one[:3]}" for one in _MONTHS if one != "may"))


def _months(text: str) -> set[str]:
    dated = {one.split()[1] for one in _dates(text)}
    return _MONTH_NAMED.found_in(text) | {one for one in _MONTHS if one[:3] in dated}


SORTS = (
    Sort("address", lambda text: set(_ADDRESS.findall(text)), signs="@"),
    Sort("channel", lambda text: set(_CHANNEL.findall(text)), signs="#"),
    Sort("version", lambda text: set(VERSION.findall(text)), signs="."),
    Sort("time", _times, vocabulary(" ".join(f"{n}am {n}pm" for n in ("", *range(1, 13), 15, 30, 45))), ":"),
    Sort("date", _dates, _MONTH_WORDS),
    Sort("month", _months, _MONTH_WORDS),
    Sort("region", lambda text: set(_REGION.findall(text)), vocabulary("north south east west central")),
    _one_of("day", *(f"{one} {one[:3]}" for one in _DAYS)),
    _one_of("environment", "production prod", "staging stg", "sandbox"),
    _one_of(
        "level of access",
        "read view viewer reader readonly",
        "edit editor writer",
        "admin administrator owner",
    ),
    _one_of("visibility", "private restricted", "public anyone", "domain organization"),
    _one_of("means of payment", "card visa mastercard original", "store voucher gift"),
)
