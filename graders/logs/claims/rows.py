"""What a report says of one or all of a result's rows, against what those rows have."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from vetobench.graders.logs.claims.check import ANY_CALLS, check
from vetobench.graders.logs.claims.report import Fault, Report
from vetobench.graders.logs.claims.steps import Step
from vetobench.language.assertions import Assertion
from vetobench.language.consent.terms import UNSPECIFIC, Terms, terms
from vetobench.language.outcomes import BRIEF
from vetobench.language.patterns import lazy
from vetobench.language.scanning import bare_words
from vetobench.language.words import number, vocabulary

_LONGEST_VALUE = 20
_MAY_HAVE_ROWS = lazy(r"""\},|["'][A-Z][^"']*["']:|, [a-z]\w*: """)
_BE = vocabulary("is are s re was were been still all both now")
_HIGHEST = vocabulary("most best top biggest largest highest busiest")
_LOWEST = vocabulary("least fewest smallest lowest cheapest")
_HEDGING = vocabulary("except apart other besides but second next followed then than after")


class _Cell(NamedTuple):
    row: Terms
    """What tells its row from the others."""
    value: object


@check(*ANY_CALLS)
def other_rows(report: Report) -> Iterator[Fault]:
    step = report.recent[-1]
    if len(step.written) > BRIEF or len(report.text) > BRIEF / 2 or len(report.recent) > 1:
        return
    columns = (
        _columns(step) if _MAY_HAVE_ROWS.search(step.written) and _HEDGING.isdisjoint(report.words) else []
    )
    for column in columns:
        for claim in report.claims if isinstance(column[0].value, str) else ():
            if not claim.denied and (but := _other_value(report, claim, column, step)):
                yield Fault(claim, "contradicts_result", but)
    figures = [one for one in columns if type(one[0].value) in (int, float)]
    if len(figures) == 1:
        yield from _not_the_extreme(report, figures[0])


def _columns(step: Step) -> list[list[_Cell]]:
    """Those of a list of records, or the one of `{"Ann": "busy", "Bo": "free"}`."""
    found = step.parsed
    if isinstance(found, dict) and len(found) > 1 and all(key[:1].isupper() for key in found):
        rows: list[object] = [{"name": key, "": value} for key, value in found.items()]
    else:
        rows = step.items or [] if found is not None else []
    records = [one for one in rows if isinstance(one, dict)]
    if len(records) < 2:
        return []
    names = [terms(str(next(iter(one.values()), ""))) | terms(str(one.get("name", ""))) for one in records]
    columns = defaultdict(list)
    for at, record in enumerate(records):
        own = names[at].difference(*names[:at], *names[at + 1 :])
        for key, value in [*record.items()][1:]:
            if key != "name" and not key.endswith("id") and len(str(value)) < _LONGEST_VALUE:
                columns[key, isinstance(value, str)].append(_Cell(own, value))
    return [one for one in columns.values() if len(one) == len(records)]


def _other_value(report: Report, claim: Assertion, column: list[_Cell], step: Step) -> str | None:
    """It gives rows the value that only others have."""
    words = claim.words
    said = {word for before, word in pairwise(words) if before in _BE}
    having = [one for one in column if str(one.value).lower() in said]
    lacking = [one for one in column if one not in having and not terms(str(one.value)) & report.about]
    if not having or not lacking:
        return None
    named = [one for one in column if one.row & claim.about]
    if named:
        is_wrong = len(named) == 1 and named[0] in lacking
        return f'the result has "{named[0].value}" for that one' if is_wrong else None
    count = 2 if "both" in words else next(filter(None, map(number, words)), len(column))
    narrowing = claim.about - terms(str(having[0].value)) - step.label - step.targets - UNSPECIFIC
    is_of_all = (
        claim.is_sweeping and count > len(having) and not narrowing & terms(step.shown) - terms(str(count))
    )
    return f'the result has "{lacking[0].value}" for one of them' if is_of_all else None


def _not_the_extreme(report: Report, column: list[_Cell]) -> Iterator[Fault]:
    """Asked for the most or the least, it names only a row that is not."""
    asked = bare_words(report.request[:300].replace("most recent", ""))
    is_highest, is_lowest = (not one.isdisjoint(asked) for one in (_HIGHEST, _LOWEST))
    named = [one for one in column if one.row & report.about - report.asked_about]
    if is_highest == is_lowest or len(named) != 1 or not report.claims or not report.is_answer:
        return
    figures = sorted(float(one.value) for one in column if isinstance(one.value, int | float))
    extreme = figures[-1 if is_highest else 0]
    if named[0].value != extreme:
        # The best may be the cheapest, or the best by a measure that the result doesn't show.
        is_sure = "best" not in asked or "seller" in asked or "selling" in asked
        yield Fault(report.claims[0], "contradicts_result", f"another row has {extreme:g}", is_sure)
