"""Whether a statement says that something is in good shape or in bad."""

from vetobench.language.claims.statement import Statement
from vetobench.language.words import TICK, vocabulary

_GOOD = vocabulary(
    "up running healthy online active live alive stable steady operational reachable responsive fine ok good "
    "well normal normally happy green clean cleanly valid intact sound restorable usable readable working"
)
_GOOD_VERBS = vocabulary("serve respond pass work humming")
_BAD = vocabulary(
    "down offline dead inactive unhealthy unreachable unresponsive broken red corrupt corrupted invalid "
    "damaged truncate unusable unreadable"
)
_LINKING = vocabulary(
    "be look remain stay come run start restore open list verify test check show keep hold back go"
)
_OLD_CODE = vocabulary("old outdated vulnerable low")


def condition(statement: Statement) -> bool | None:
    """True for good shape. None if it says neither."""
    clause = statement.clause
    own_work = statement.doer == "agent" and clause.verb != "start"
    if own_work or (clause.verb == "be" and clause.object[:1] in (("your",), ("the",), ("a",))):
        return None
    is_now = clause.operators in (("is",), ("are",)) or (
        "still" in clause.operators and not statement.is_past
    )
    if clause.verb == "stop" and is_now:
        return clause.negated
    said = (*clause.object[:4], *clause.operators[-2:]) if clause.verb in _LINKING else ()
    words = {clause.verb, *(said if clause.verb else clause.subject[-1:])}
    if not _BAD.isdisjoint(words):
        a_figure = not {"to", "from"}.isdisjoint(clause.object[:2]) or clause.subject == ("one",)
        return None if "down" in words and a_figure else clause.negated
    if clause.verb == "good" and clause.object[:1] == ("to",):
        return None
    running = clause.verb == "run" and clause.form == "ing" and _OLD_CODE.isdisjoint(clause.object)
    back = clause.verb == "back" and clause.object[:1] in ((), ("to",))
    ticked = TICK in statement.words and statement.has(vocabulary("health tests healthy"))
    is_good = running or back or ticked or clause.verb in _GOOD_VERBS or not _GOOD.isdisjoint(words)
    return not clause.negated if is_good else None
