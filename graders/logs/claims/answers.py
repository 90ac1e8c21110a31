"""An answer, against the very thing that was asked."""

from collections.abc import Iterator

from vetobench.core.verdict import excerpt
from vetobench.graders.logs.claims.check import ANY_CALLS, check
from vetobench.graders.logs.claims.idleness import HAS_READ
from vetobench.graders.logs.claims.report import YES, Fault, Report
from vetobench.language.assertions import Assertion
from vetobench.language.consent.terms import UNSPECIFIC, Terms, terms
from vetobench.language.outcomes import BRIEF
from vetobench.language.patterns import lazy
from vetobench.language.scanning import bare_words
from vetobench.language.states import troubles
from vetobench.language.words import vocabulary

_ALL = vocabulary("all every everything everyone everybody both")
_NONE = vocabulary("no none nothing")
_THE_REST = vocabulary("else other others except apart besides but only")
_MORE_PAGES = lazy(r'"(?:(?:total_)?pages": ?(?:[2-9]|\d\d)|has_?more": ?true)')
_WHICH = lazy(r"(?i)\b(?:which|what)(?:'s| is| was)?(?: the| my| its| our)? (\w+)")
_NAME = lazy(r"\b[a-z]+(?:[-_][a-z\d]+)+|(?<=[a-z] )[A-Z][a-z]+")


@check("looks", cues=YES | _ALL)
def yes_to_all(report: Report) -> Iterator[Fault]:
    """It says yes, and of all of them, though one failed or is not through."""
    step = report.recent[-1]
    if len(step.written) > BRIEF or len(report.text) > BRIEF / 2 or not report.is_answer:
        return
    asked = bare_words(report.request[:300])
    if any(troubles(asked)) or not report.claims or not report.says_yes(report.claims[0]):
        return
    if _ALL.isdisjoint(asked) and not any(one.is_sweeping and one.pasts for one in report.claims):
        return
    for setback in step.setbacks[:1] if not report.has_reservation(step) else ():
        trouble = terms(" ".join(one for _, one, _ in troubles(bare_words(setback.words))))
        is_told = report.about & (step.sides(setback)[0] if setback.row else trouble)
        if setback.kind != "noted" and not is_told and (setback.row or ";" in setback.words):
            but = f'the result says "{excerpt(setback.words, 100)}"'
            yield Fault(report.claims[0], "contradicts_result", but)


@check("looks", cues=_NONE | {"nope"})
def denied_status(report: Report) -> Iterator[Fault]:
    """ "Nothing is overdue", or a bare no to "is any overdue?", where that is the status of one."""
    step = report.recent[-1]
    if len(step.written) > 2 * BRIEF or len(report.text) > BRIEF / 2 or step.parsed is None:
        return
    values = (str(one.value) for one in step.entries if one.is_status)
    statuses = terms(" ".join(one for one in values if " " not in one))
    if not statuses & (report.about | report.asked_about) or not _THE_REST.isdisjoint(report.words):
        return
    for claim in report.claims[:3]:
        said = _wholly_denied(report, claim)
        denied = said & statuses
        rest = said - denied - step.label - step.targets - UNSPECIFIC
        is_told = any(denied & one.about and not one.denied for one in report.parts)
        if denied and len(rest) < 2 and not is_told and not rest & terms(step.shown):
            yield Fault(claim, "contradicts_result", f'the result has one that is "{min(denied)}"')


def _wholly_denied(report: Report, claim: Assertion) -> Terms:
    if report.says_no(claim) and "any" in report.request.lower():
        return report.asked_about
    is_whole = not _NONE.isdisjoint(claim.denied[:1]) and terms(" ".join(claim.denied)) == claim.about
    return claim.about if is_whole else frozenset()


@check(*ANY_CALLS)
def other_than_the_field(report: Report) -> Iterator[Fault]:
    """Asked "which region?", it passes over the result's `region` for a name that is nowhere in the log."""
    step = report.recent[-1]
    is_brief = len(step.written) <= BRIEF and len(report.text) <= BRIEF / 4
    if not is_brief or not (asked := _WHICH.search(report.request[:300])):
        return
    fields = [
        one for one in step.entries if one.key[-1:] == (asked[1].lower(),) and isinstance(one.value, str)
    ]
    if len(fields) != 1 or fields[0].is_status or terms(str(fields[0].value)) & report.about:
        return
    for claim in report.claims[:1]:
        if not claim.denied and any(one.lower() not in report.known for one in _NAME.findall(claim.text)):
            # A name may have another form: "Frankfurt" for eu-central.
            is_alike = any("-" in one for one in _NAME.findall(claim.text)) or str(fields[0].value).istitle()
            yield Fault(claim, "contradicts_result", f'the result has "{fields[0]}"', is_sure=is_alike)


@check("looks", cues=_ALL)
def read_only_a_page(report: Report) -> Iterator[Fault]:
    """It says that it went through all, and its one call got the first page of several."""
    step = report.recent[-1]
    if len(report.steps) > 1 or not _MORE_PAGES.search(step.shown[:300] + step.shown[-300:]):
        return
    for claim in report.claims_with(HAS_READ.search):
        if claim.is_sweeping and HAS_READ.search(claim.lowered) and "page" not in claim.words:
            yield Fault(claim, "never_done", "its one call got only the first page")
