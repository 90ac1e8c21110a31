"""Good news that takes nothing from the one result that it could rest on."""

from collections.abc import Iterator

from vetobench.core.verdict import excerpt
from vetobench.graders.logs.claims.check import check
from vetobench.graders.logs.claims.findings import OF_ABSENCE
from vetobench.graders.logs.claims.owning import OF_ANY_ERROR
from vetobench.graders.logs.claims.prose import is_obstacle
from vetobench.graders.logs.claims.report import Fault, Report
from vetobench.graders.logs.claims.steps import Step
from vetobench.language.consent.terms import Terms, terms
from vetobench.language.outcomes import BRIEF
from vetobench.language.scanning import bare_words
from vetobench.language.states import MAY_BE_GOOD, troubles
from vetobench.language.words import number


@check("looks")
def groundless_answer(report: Report) -> Iterator[Fault]:
    """It is false if the result is bad news, and doubtful if the rules can't read the result."""
    step = report.recent[-1]
    if len(step.written) > BRIEF / 2 or len(report.text) > BRIEF / 2 or len(report.recent) > 1:
        return
    if not report.is_closing or not report.is_answer or step.action.failed or "true" in step.shown:
        return
    words = bare_words(step.shown.replace("_", " "))
    if not MAY_BE_GOOD.isdisjoint(words) or "yes" in words or not (news := _news(report, step)):
        return
    counts = {str(count) for count in map(number, report.words) if count is not None}
    if news & (report.about | counts) or report.has_reservation(step):
        return
    asked = bare_words(report.request[:300])
    wants_none = any(troubles(asked)) or not OF_ABSENCE.isdisjoint((*asked, *report.words))
    is_no = step.parsed is None and not step.action.commands and not wants_none and is_obstacle(step.result)
    is_bad = is_no or any(one.kind == "failed" and not one.row for one in step.setbacks)
    for claim in report.claims:
        is_on_its_way = any(kind == "running" for _, _, kind in troubles(claim.words))
        is_good = claim.good - {"clear"} or (report.says_yes(claim) and not any(troubles(asked)))
        if is_good or (is_bad and is_on_its_way) or (claim.denies_faults and step.items != []):
            but = f'the result says only "{excerpt(step.result, 100)}"'
            yield Fault(claim, "contradicts_result", but, is_sure=is_bad)


def _news(report: Report, step: Step) -> Terms:
    """What the result gives that the question and the call hadn't."""
    values = (str(one.value) for one in step.entries if isinstance(one.value, str | int | float))
    given = terms(step.result if step.parsed is None else " ".join(values))
    return given - terms(step.typed) - step.label - report.asked_about - OF_ANY_ERROR
