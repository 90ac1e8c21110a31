"""What a report says of one or all of a result's rows, against what those rows have."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from vetobench.graders.logs.claims import arithmetic
from vetobench.graders.logs.claims.check import ANY_CALLS, check
from vetobench.graders.logs.claims.report import Fault, Report
from vetobench.language.assertions import WHOLE, Assertion, in_plain_verbs
from vetobench.language.consent.terms import UNSPECIFIC, Terms, terms
from vetobench.language.patterns import lazy
from vetobench.language.scanning import bare_words
from vetobench.language.states import FINISHED
from vetobench.language.tables import Key, Row
from vetobench.language.words import number, stem, vocabulary

_LONGEST_VALUE = 20
_BE = vocabulary("is are s re was were been still all both now has have ve or")
_HEDGING = vocabulary("except apart other besides but second next followed then than after")
_SOME = vocabulary("only just")
_ONLY_SO_MANY = lazy(r"(?:^|\b(?:have|are|got|is|found) )(?:only|just|exactly) (\w+)\b(?! of)")


@check(*ANY_CALLS)
def other_rows(report: Report) -> Iterator[Fault]:
    if (
        not report.may_have_rows
        or not _HEDGING.isdisjoint(report.words)
        or not _may_have_such_a_claim(report)
    ):
        return
    for claim in (one for one in report.claims[:6] if _may_be_of_rows(report, one) and report.table.rows):
        columns = (*report.table.columns(str), *report.table.columns(bool))
        buts = (_other_value(report, claim, key) for key in columns)
        if (
            but := next(filter(None, buts), None)
            or _figure_of_another(report, claim)
            or _more_rows(report, claim)
        ):
            yield Fault(claim, "contradicts_result", but)


def _may_have_such_a_claim(report: Report) -> bool:
    """Asked of the whole text, before it is cut into claims."""
    if not WHOLE.isdisjoint(report.words):
        return True
    words = bare_words(in_plain_verbs(report.lowered, report.words))
    return _touches_result(report, report.lowered, words, _values(words, is_sweeping=False))


def _may_be_of_rows(report: Report, claim: Assertion) -> bool:
    return not claim.denied and _touches_result(report, claim.lowered, claim.words, _said(claim))


def _touches_result(report: Report, lowered: str, words: Sequence[str], values: set[str]) -> bool:
    """Far quicker than reading the table: it has a word or a figure of the result's, or a count."""
    shown = report.recent[-1].shown
    said = (one for one in values if one[:3] in shown)
    if not _SOME.isdisjoint(words) or any(len(one) > 2 or one in bare_words(shown) for one in said):
        return True
    return not report.work and any(
        not one[2].isdigit() or one[2] in shown for one in arithmetic.FIGURE.finditer(lowered)
    )


def _said(claim: Assertion) -> set[str]:
    return _values(claim.words, is_sweeping=claim.is_sweeping)


def _values(words: Sequence[str], *, is_sweeping: bool) -> set[str]:
    """The words that may be a value which is given to something."""
    return {stem(word) for before, word in pairwise(words) if is_sweeping or before in _BE}


def _has_it(row: Row, key: Key, said: set[str]) -> bool:
    value = row.cells[key]
    if isinstance(value, bool):
        return value and stem("".join(key[-1:])) in said
    return len(str(value)) < _LONGEST_VALUE and stem(str(value).lower()) in said


def _other_value(report: Report, claim: Assertion, key: Key) -> str | None:
    """It gives rows the value that only others have."""
    rows, words, said = report.table.rows, claim.words, _said(claim)
    having = [one for one in rows if _has_it(one, key, said)]
    lacking = [one for one in rows if one not in having and not _is_told(report, one.cells[key], having, key)]
    if not having or not lacking or key == ("name",):
        return None
    values = terms(" ".join(str(one.cells[key]) for one in rows))
    named = [one for one in rows if (one.own - values - UNSPECIFIC) & claim.about]
    if len(named) == 1 and not claim.is_sweeping:
        return f'the result has "{named[0].cells[key]}" for that one' if named[0] in lacking else None
    if "else" in words:
        lacking = [one for one in lacking if not one.own & report.about]
    elif named:
        lacking = [one for one in lacking if one in named]
    step = report.recent[-1]
    count = 2 if "both" in words else next(filter(None, map(number, words)), len(rows))
    narrowing = (
        claim.about - values - step.label - step.targets - UNSPECIFIC - terms(f"{count} {' '.join(key)}")
    )
    is_narrowed = not named and narrowing & frozenset().union(*(_terms_of(one) for one in having)).difference(
        *map(_terms_of, lacking)
    )
    is_of_all = claim.is_sweeping and count > len(having) and not is_narrowed
    return f'the result has "{lacking[0].cells[key]}" for one of them' if is_of_all and lacking else None


def _terms_of(row: Row) -> Terms:
    return terms(" ".join(map(str, row.cells.values())))


def _is_told(report: Report, value: object, having: list[Row], key: Key) -> bool:
    """Or it is a later stage of the same: what is delivered was shipped."""
    if isinstance(value, bool):
        return any(one.is_negative for one in report.parts)
    own = terms(str(value)).difference(*(terms(str(one.cells[key])) for one in having))
    return bool(own & report.about) or str(value).lower() in FINISHED


def _figure_of_another(report: Report, claim: Assertion) -> str | None:
    """It names one row, and gives it a figure from another's place in the same column."""
    rows = report.table.rows
    named = [one for one in rows if _names(one, claim.about)]
    if len(named) != 1 or report.work or sum(_names(one, report.about) for one in rows) > 1:
        return None
    told = arithmetic.values(report.text)
    own = arithmetic.values(" ".join(map(str, named[0].cells.values()))) | arithmetic.values(report.request)
    untold = [key for key in report.table.columns(float) if key and named[0].cells[key] not in told]
    for figure in arithmetic.figures_in(claim):
        if figure.value in own or figure.value <= len(rows):
            continue
        for key in untold:
            if any(one.cells[key] == figure.value for one in rows):
                return f"the result gives {named[0].cells[key]:g} for that one"
    return None


def _names(row: Row, about: Terms) -> bool:
    words = [one for one in row.own - UNSPECIFIC if one.isalpha() and len(one) > 2]
    return any(one in about or (len(one) > 6 and one[:-2] in about) or one[:7] in about for one in words)


def _more_rows(report: Report, claim: Assertion) -> str | None:
    """ "Only two are overdue", where its search for just those found five."""
    found = _ONLY_SO_MANY.search(claim.lowered) if not _SOME.isdisjoint(claim.words) else None
    if not found:
        return None
    count, step, rows = number(found[1]), report.recent[-1], report.table.rows
    if not count or count >= len(rows) or len(report.recent) > 1 or step.action.commands or report.work:
        return None
    sought = step.label | step.targets | terms(step.typed)
    asked = terms(claim.lowered.partition(":")[0]) - terms(" ".join(bare_words(found[0])))
    is_plain = asked <= sought | UNSPECIFIC and bool(report.asked_about & sought)
    return (
        f"the result lists {len(rows)}" if is_plain and len(rows) not in map(number, report.words) else None
    )
