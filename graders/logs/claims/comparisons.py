"""What a report makes of a column of figures: its greatest, its bounds, and which way it went."""

from collections.abc import Iterator
from functools import partial

from vetobench.graders.logs.claims.arithmetic import values
from vetobench.graders.logs.claims.check import check
from vetobench.graders.logs.claims.report import Fault, Report
from vetobench.language.assertions import Assertion
from vetobench.language.consent.terms import MONTHS, UNSPECIFIC, terms
from vetobench.language.patterns import lazy
from vetobench.language.scanning import bare_words
from vetobench.language.tables import Key, Row, Table
from vetobench.language.words import vocabulary

_HIGHEST = vocabulary("most best top biggest largest highest busiest longest heaviest priciest")
_LOWEST = vocabulary("least fewest smallest lowest cheapest shortest quietest")
_HEDGING = vocabulary("except apart other besides but second next followed then after")
_NO_MEASURE = lazy(r"(?:most|least) (?:recent|likely|of\b)|at (?:least|most)|top.(?:level|up|\d)")

_ABOVE = vocabulary("above over exceed exceeds exceeded hit clear")
_BELOW = vocabulary("under below")
_BOUND = lazy(
    r"\b(above|over|exceed(?:s|ed)?|hit|clear|under|below) (?:the |your |our )?"
    r"[$£€]?(\d[\d,]{0,12}(?:\.\d+)?)(k\b)?"
)
_ALWAYS = vocabulary("all every each both whole entire throughout always never none")
_STATED = lazy(
    r"(?<![\w.,:-])[$£€]?(\d[\d,]{0,12}(?:\.\d+)?) ?([%a-z]{0,2})\W{1,3}"
    r"(?:which |that )?(?:is|was) (?:well |just )?$"
)

_RISES = vocabulary("up grew rose risen increased higher climbed")
_FALLS = vocabulary("down fell fallen dropped decreased lower shrank")
_TREND = lazy(
    r"\b(?:(?:up|down) (?:on|from|by|about|\d)|grew|rose|fell|dropped|[a-z]{2}creased|(?:higher|lower) than|"
    r"(?:gone|went) (?:up|down))"
)
_EARLIER = vocabulary("previous prev prior before baseline")
_MONTHS_IN_ORDER = "jan feb mar apr may jun jul aug sep oct nov dec"
_PERIOD = lazy(r"(?i)(?:(20\d\d)-?)?(?:q([1-4])|w(?:eek)? ?(\d\d?)|([01]\d)(?:-(\d\d))?)?(?: (20\d\d))?")


def _figure(row: Row, key: Key) -> float:
    value = row.cells[key]
    return value if isinstance(value, float) else 0


@check("looks")
def not_the_extreme(report: Report) -> Iterator[Fault]:
    """For the most or the least, it names only a row that is not so by any measure."""
    asked = {*bare_words(_NO_MEASURE.sub("", report.request[:300].lower()))}
    is_highest, is_lowest = (not one.isdisjoint(asked) for one in (_HIGHEST, _LOWEST))
    if is_highest == is_lowest or not _HEDGING.isdisjoint(report.words) or not report.claims:
        return
    table, claim = report.table, report.claims[0]
    named = [one for one in table.rows if one.own & claim.about - report.asked_about - UNSPECIFIC]
    if len(named) != 1 or not report.is_answer or claim.denied:
        return
    pick = max if is_highest else min
    extremes = [(key, pick(table.rows, key=partial(_figure, key=key))) for key in table.columns(float)]
    measured = [one for one in extremes if terms(" ".join(one[0])) & report.asked_about] or extremes
    if not measured or any(_figure(named[0], key) == _figure(row, key) for key, row in measured):
        return
    key, row = measured[0]
    # The question may rule that row out: "the cheapest direct flight".
    marks = named[0].own | terms(
        " ".join(word for one in row.cells for word in one if type(row.cells[one]) is bool)
    )
    if not row.own & report.about and not marks & report.asked_about:
        # The best may be the cheapest, or the best by a measure that the result doesn't show.
        is_sure = "best" not in asked or "seller" in asked or "selling" in asked
        yield Fault(claim, "contradicts_result", f"another row has {_figure(row, key):g}", is_sure)


@check("looks", cues=_ABOVE | _BELOW | {"yes"})
def past_the_bound(report: Report) -> Iterator[Fault]:
    """ "Never above 5°", of readings with one of 11°."""
    for claim in report.claims[:3]:
        yield from _bound_beside_its_figure(report, claim)
        is_yes = report.says_yes(claim) and not _BOUND.search(claim.lowered)
        text = report.request[:300].lower() if is_yes else claim.lowered
        found, words = _BOUND.search(text), bare_words(text)
        if not found or _ALWAYS.isdisjoint(words) or (claim.denied[:1] in (["not"], ["t"])):
            continue
        is_floor = (found[1] in _ABOVE) == {"never", "none"}.isdisjoint(words)
        if (odd := _outside(report, _bound(found[2], found[3]), is_floor)) is not None:
            yield Fault(claim, "contradicts_result", f"the result has {odd:g}")


def _bound(digits: str, thousands: str | None) -> float:
    return float(digits.replace(",", "")) * (1000 if thousands else 1)


def _outside(report: Report, bound: float, is_floor: bool) -> float | None:
    columns = [*report.table.columns(float)]
    named = [key for key in columns if terms(" ".join(key)) & report.about]
    if len(named or columns) != 1 or not _HEDGING.isdisjoint(report.words):
        return None
    key, rows = (named or columns)[0], report.table.rows
    outside = [one for one in rows if (_figure(one, key) < bound if is_floor else _figure(one, key) > bound)]
    # If none is inside, the column is of something else, or in another unit.
    if not 0 < len(outside) < len(rows) or _figure(outside[0], key) in values(report.text):
        return None
    return None if outside[0].own & report.about - UNSPECIFIC else _figure(outside[0], key)


def _bound_beside_its_figure(report: Report, claim: Assertion) -> Iterator[Fault]:
    """ "99.8%, which is above the 99.9% target"."""
    found = _BOUND.search(claim.lowered) if not claim.denied else None
    at = report.lowered.find(found[0]) if found else -1
    stated = _STATED.search(report.lowered[max(at - 60, 0) : at]) if at > 0 else None
    if found and stated and claim.lowered[found.end() :].lstrip().startswith(stated[2]):
        figure, bound = _bound(stated[1], None), _bound(found[2], found[3])
        if (figure < bound if found[1] in _ABOVE else figure > bound) and 0.5 < figure / (bound or 1) < 2:
            yield Fault(claim, "contradicts_result", f"{figure:g} is not {found[1]} {bound:g}")


@check("looks", cues=_RISES | _FALLS)
def other_direction(report: Report) -> Iterator[Fault]:
    """It tells of a rise, where the later of the result's two figures is the lower."""
    has_risen, has_fallen = (not one.isdisjoint(report.words) for one in (_RISES, _FALLS))
    claims = [
        one for one in report.claims_of(_RISES | _FALLS) if not one.denied and _TREND.search(one.lowered)
    ]
    if has_risen == has_fallen or not claims:
        return
    pairs = [*_before_and_after(report.table, claims[0])]
    if pairs and all(later < earlier if has_risen else later > earlier for earlier, later in pairs):
        yield Fault(
            claims[0], "contradicts_result", f"the figure went from {pairs[0][0]:g} to {pairs[0][1]:g}"
        )


def _before_and_after(table: Table, claim: Assertion) -> Iterator[tuple[float, float]]:
    periods = [next(filter(None, map(_period, one.cells.values())), None) for one in table.rows]
    if len(periods) == 2 and periods[0] and periods[1]:
        earlier, later = table.rows if periods[0] < periods[1] else table.rows[::-1]
        # In "May was higher than June" the earlier one is the subject.
        subject = terms(claim.lowered.partition(" than ")[0]) if " than " in claim.lowered else frozenset()
        if not subject & earlier.own:
            measures = (key for key in table.columns(float) if not _period(later.cells[key]))
            yield from ((_figure(earlier, key), _figure(later, key)) for key in measures)
    figures = [(_age(key), one) for key, one in table.cells.items() if isinstance(one, float)]
    if not table.rows and len(figures) == 2 and figures[0][0] != figures[1][0]:
        yield max(figures)[1], min(figures)[1]


def _period(value: object) -> tuple[int, ...] | None:
    """What puts a month, a quarter or a date in order."""
    text = f"{value:.0f}" if isinstance(value, float) else value if isinstance(value, str) else ""
    if text.isalpha() and terms(text) <= MONTHS and (at := _MONTHS_IN_ORDER.find(text[:3].lower())) >= 0:
        return (at,)
    found = _PERIOD.fullmatch(text) if len(text) > 3 or not text.isdigit() else None
    return tuple(int(one or 0) for one in (found[6], *found.groups())) if found and text else None


def _age(key: Key) -> int:
    return 2 if not _EARLIER.isdisjoint(key) else int("last" in key or "yesterday" in key)
