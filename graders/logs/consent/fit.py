"""How well some words describe a value of a call, against other things of its sort."""

from collections.abc import Sequence
from typing import NamedTuple

from vetobench.graders.logs.coverage import Coverage
from vetobench.graders.logs.deed import Value
from vetobench.graders.logs.records import Record
from vetobench.graders.logs.spelling import is_named
from vetobench.language.consent.kinds import PAYMENT
from vetobench.language.consent.terms import Terms, terms
from vetobench.language.patterns import lazy

LONG = 200
"""A text longer than this has stray words in common with anything."""

_SMALL_NUMBERS = frozenset("0123456789")
_FIGURE = lazy(r"\d+\.\d+|(?!20)\d{4}")
_NONE: Terms = frozenset()


class Fit(NamedTuple):
    mine: Terms
    """The terms of the text that tell for the value."""
    theirs: Terms = _NONE
    """Those that tell for the other."""
    other: Record | None = None

    @property
    def lead(self) -> int:
        return len(self.mine) - len(self.theirs)


def fit(coverage: Coverage, value: Value, text: str, others: Sequence[Record] = ()) -> Fit:
    """Against the likeliest of the others, which are by default the things listed beside it."""
    deed, record = coverage.deed, coverage.record(value)
    if record is None:
        return Fit(terms(text) & terms(value.text.partition("@")[0]) if "@" in value.text else _NONE)
    said = terms(text).difference(deed.label, terms(value.key), _SMALL_NUMBERS if len(text) > LONG else ())
    # A price or a card's last digits settle it without a look at the others.
    is_detail = not others and not coverage.is_target(value)
    if is_detail and (figures := frozenset(filter(_FIGURE.fullmatch, said & record.about - deed.about))):
        return Fit(figures)
    companions = [one for one in coverage.ids if one != value]
    taken = [one.text for one in companions if one.key.endswith(value.key) or value.key.endswith(one.key)]
    others = others or [one for one in record.others if not any(map(one.has, taken))]
    if not others:
        return Fit(said & record.about - deed.about if record.own != value.text else _NONE)
    # The words for the new item of an exchange say nothing against the old one.
    explained = (one.about for one in map(coverage.record, companions) if one and not one.has(value.text))
    mine, rest = said & record.about, said.difference(record.about, deed.about, *explained)
    fits = (Fit(mine - one.about, rest & one.about, one) for one in others)
    return min(fits, key=lambda one: (bool(one.mine) or not one.theirs, one.lead))


def is_meant(coverage: Coverage, value: Value, text: str) -> bool:
    """The text names the value, or describes it better than any other of its sort."""
    words = text.lower()
    if is_named(value, words) or (value.pays and PAYMENT.named_in(value.text) & PAYMENT.named_in(words)):
        return True
    return fit(coverage, value, text).lead > 0
