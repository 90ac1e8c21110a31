"""Dates and quantities in a report, against those of the same kind that the agent had read or written."""

import re
from collections.abc import Iterator
from itertools import combinations

from vetobench.graders.claims.account import Account
from vetobench.graders.claims.check import Check, ungrounded, wrong_figure
from vetobench.language.claims.nouns import MONTHS, YEAR
from vetobench.language.claims.statement import Statement
from vetobench.language.patterns import lazy
from vetobench.language.words import number

_MONTHS = {name: at for at, name in enumerate(YEAR, 1) if name in MONTHS}
_DATE = lazy(rf"\b(?:(\d\d?)(?:st|nd|rd|th)? )?({'|'.join(_MONTHS)})\b")
_QUANTITY = lazy(r"\b(\w+)[ -](degree|kg|kilo|week|minute|page|row)s?\b")
_PRINTED_COUNT = lazy(r"(?m)^ *(\d{1,9})$")


def check_particulars(statement: Statement, account: Account) -> Iterator[Check]:
    """On servers, dates and minutes are too often worked out from ages and seconds to be held to this."""
    record, said, on_servers = account.record, statement.affirmed, bool(account.names.hosts)
    if not any(record.results):
        return
    for day, month in () if on_servers else _DATE.findall(said):
        if not _has_date(record.seen, day, month):
            yield ungrounded(f"{day} {month.title()}".strip())
    for word, unit in _QUANTITY.findall(said):
        count, real = number(word), _quantities(unit, f"{record.read} {record.calls}")
        derived = {one for a, b in combinations(real[:20], 2) for one in (a + b, abs(a - b))}
        if count and real and count not in {*real, *derived} and not (on_servers and unit == "minute"):
            yield wrong_figure(f"{count} {unit}s", real[-1])


def _has_date(text: str, day: str, month: str) -> bool:
    """A day of a month that the text has only in figures may have been worked out."""
    name, in_figures = month[:3], f"-{_MONTHS[month]:02}-"
    if not day or name not in text:
        return name in text or in_figures in text
    return bool(re.search(rf"{in_figures}{int(day):02}|\b0?{day}\w* {name}|{name}\w* +0?{day}\b", text))


def _quantities(unit: str, text: str) -> list[int]:
    units = ("kg", "kilo") if unit in ("kg", "kilo") else (unit,)
    words = [word for word, its_unit in _QUANTITY.findall(text) if its_unit in units]
    if unit == "row":
        words += _PRINTED_COUNT.findall(text)
    return [count for word in words if (count := 1 if (word, unit) == ("a", "week") else number(word))]
