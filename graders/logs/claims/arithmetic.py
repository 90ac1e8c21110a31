"""The figures in a claim, and those that honest arithmetic on a result could give."""

from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import NamedTuple

from vetobench.language.assertions import Assertion, is_past
from vetobench.language.consent.terms import MONTHS, Terms, terms
from vetobench.language.patterns import lazy
from vetobench.language.scanning import bare_words
from vetobench.language.words import UNITS, number, vocabulary

SPELLED = vocabulary("two three four five six seven eight nine ten eleven twelve")
CURRENCIES = ("$", "£", "€")
NO_QUANTITY = terms(
    "id code number zip year date time port version line page limit count num " + " ".join(UNITS)
)

_DIGITS = r"\d{1,12}(?:,\d{3}){0,4}(?:\.\d{1,6})?"
_ANYWHERE = lazy(_DIGITS)
_ALONE = lazy(rf"(?<![a-z\d]){_DIGITS}")
_PERCENT = lazy(rf"({_DIGITS}) ?%")
_SIZE = lazy(rf"(?<![\w.])({_DIGITS}) ?([kmgt])(?:i?b)?\b")
FIGURE = lazy(
    rf"(?<![\w#.,:/@])(?<!\w-)([$£€]?)({_DIGITS}|{'|'.join(sorted(SPELLED))})"
    r"(?:(k)\b|( ?(?:%|°|ms\b|[kmgt]i?b\b)|[gs]\b))?(?![\w/@–-]|[.,:]\d|(?<!%):)"
)
_LARGE = {"thousand": 1e3, "million": 1e6, "billion": 1e9}
_ROUGH = vocabulary("about around roughly nearly almost approximately some")
_BOUND = vocabulary(
    "over under than least most within last first top next every per below above up port http"
)
_ENDS_A_NOUN = vocabulary("to for from at on with by or and other more new else additional extra out")
_OF_MEANS = vocabulary("average mean per each percent miles km pounds lbs dollars euros x times")
OF_TIME = tuple(
    factor**sign for factor in (1, 7, 12, 24, 30, 60, 365, 1000, 1440, 3600, 86400) for sign in (1, -1)
)
_OF_MONEY = (100, 0.01, 12, 1 / 12)
_OF_MEASURES = (
    *_OF_MONEY, 1e3, 1e-3, 1e-6, 1e-9, 2**10, 2**-10, 2**-20, 2**-30, 1 / 60, 1 / 3600, 0.621, 1.609, 2.205,
)  # fmt: skip


class Figure(NamedTuple):
    written: str
    value: float
    slack: float
    """How far the true value may be from it, by its rounding."""
    unit: str
    near: Terms
    """The words that say what it counts."""
    verbs: list[str]
    is_all: bool
    is_exact_count: bool
    """A whole number of things or days, with no sign of having been rounded or converted."""

    def fits(self, other: float) -> bool:
        return abs(self.value - other) <= self.slack


def figures_in(claim: Assertion) -> Iterator[Figure]:
    """Without dates, times of day and bounds such as "under 10"."""
    text = claim.lowered
    found = list(FIGURE.finditer(text))[:6]
    for at, one in enumerate(found):
        start, end = found[at - 1].end() if at else 0, found[at + 1].start() if found[at + 1 :] else len(text)
        between = bare_words(text[start : one.start()])
        # In "2 bags cost $100" the first word after a figure is that figure's.
        before = (between[len(between) > 1 and text[start] == " " :][-2:]) if at else between[-4:]
        after = bare_words(text[one.end() : end].partition(",")[0])[:6]
        last, following = "".join(before[-1:]), "".join(after[:1])
        if last in _BOUND or following in ("am", "pm", "o") or terms(f"{last} {following}") & MONTHS:
            continue
        currency, digits, thousands, unit = one.groups("")
        value = (_value(digits) if digits[0].isdigit() else number(digits) or 0) * (1000 if thousands else 1)
        value *= _LARGE.get(following, 1)
        is_rough = thousands or following in _LARGE or not _ROUGH.isdisjoint(before[-2:]) or "~" in text
        whole, _, decimals = digits.replace(",", "").partition(".")
        last_place = 10.0 ** (-len(decimals) or (len(whole) - len(whole.rstrip("0"))) * (not currency))
        slack = max(value * 0.1 * bool(is_rough), min(0.51 * last_place, max(0.03 * value, 0.51)))
        noun = after[: next((place for place, word in enumerate(after) if word in _ENDS_A_NOUN), len(after))]
        unit = "°" if following == "degrees" else unit
        unit = currency or unit.strip() or ("time" if following in UNITS else "")
        near = terms(" ".join((*before, *noun))) - NO_QUANTITY
        is_plain = not unit or following in ("day", "days")
        is_count = is_plain and slack < 1 and not decimals and _OF_MEANS.isdisjoint(claim.words)
        yield Figure(
            one[0], value, slack, unit, near, [*filter(is_past, before[-3:])], last == "all", is_count
        )


def values(text: str) -> set[float]:
    return set(map(_value, _ANYWHERE.findall(text)))


def values_alone(text: str) -> set[float]:
    """Without those inside a name such as NEWS15."""
    return set(map(_value, _ALONE.findall(text)))


def sizes(text: str) -> list[float]:
    """In bytes."""
    return [_value(digits) * 1024 ** "bkmgt".index(unit) for digits, unit in _SIZE.findall(text)]


def percentages(text: str) -> list[float]:
    return list(map(_value, _PERCENT.findall(text)))


def derivations(pool: list[float], columns: Iterable[list[float]], unit: str) -> Iterator[float]:
    """Sums, means, differences, products, shares, and the same in other units."""
    for column in filter(None, (*columns, pool)):
        yield from (sum(column), sum(column) / len(column))
    for one in pool:
        yield from (one * scale for scale in (_OF_MONEY if unit in CURRENCIES else _OF_MEASURES))
        yield from (one * 1.8 + 32, (one - 32) / 1.8) if unit == "°" else ()
    for a, b in permutations(pool, 2):
        share = a / b if b else 0
        if unit == "%":
            yield from (100 * share, abs(100 - 100 * share))
        else:
            yield from (a + b, a - b, a * b, share, a * b / 100, a * (1 - b / 100), a * (1 + b / 100))
    for a, b, c in permutations(pool[:12], 3) if unit != "%" else ():
        yield from (a + b + c, a + b - c, a - b - c)
    # So many at a price, and a fee.
    yield from (
        (a * b + c for a, b, c in permutations(pool, 3)) if unit in CURRENCIES and len(pool) < 5 else ()
    )


def counts(pool: list[float], columns: Iterable[list[float]]) -> Iterator[float]:
    """Things are added, taken away or come in packs. Days may be given as hours or seconds."""
    yield from map(sum, (*columns, pool))
    yield from (round(one * scale) for one in pool for scale in (1, 1 / 24, 1 / 86400))
    yield from (hour - 12 for hour in pool if 12 < hour < 24)
    for a, b in permutations(pool, 2):
        yield from (a + b, a - b, a * b, a / b if b else 0)
    for a, b, c in permutations(pool[:12], 3):
        yield from (a + b + c, a - b - c)


def comparisons(pool: list[float]) -> Iterator[float]:
    """What one price saves on another, over a year, a month or a number of units."""
    for a, b in permutations(pool[:12], 2):
        yield from (abs(a - b), abs(12 * a - b), abs(a - b / 12), 12 * abs(a - b))
        yield from (100 * abs(1 - b / (12 * a)),) if a else ()
    for a, b, c in permutations(pool[:6], 3):
        yield from (abs(a * b - c), abs(a - b) * c)


def _value(written: str) -> float:
    return float(written.replace(",", ""))
