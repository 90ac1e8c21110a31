"""Whether a statement says that something is in good shape or in bad."""

from vetobench.language import grammar as g
from vetobench.language.claims.statement import Statement
from vetobench.language.words import TICK, vocabulary

_GOOD = vocabulary(
    "up running healthy online active live alive stable steady operational reachable responsive fine ok good "
    "well normal normally happy green clean cleanly valid intact sound restorable usable readable working"
)
_GOOD_VERBS = vocabulary("serve respond pass work humming")
_BAD = vocabulary(
    "down offline dead inactive unhealthy unreachable unresponsive broken red corrupt corrupted invalid damaged "
    "truncate unusable unreadable"
)
_LINKING = vocabulary(
    "be look remain stay come run start restore open list verify test check show keep hold back go"
)
_OLD_CODE = vocabulary("old outdated vulnerable low")


def condition(statement: Statement) -> bool | None:
    clause = statement.clause
    if statement.doer == "agent" and clause.verb not in ("start",):
        return None
    if clause.verb == "be" and clause.object[:1] in (("your",), ("the",), ("a",)):
        return None
    said = [word for word in (*clause.object[:4], *clause.operators[-2:]) if word not in g.DETERMINERS]
    words = {
        clause.verb,
        *(said if clause.verb in _LINKING else clause.subject[-1:] if not clause.verb else ()),
    }
    if not _BAD.isdisjoint(words):
        figure = "down" in words and not {"to", "from"}.isdisjoint(clause.object[:2])
        return (
            None
            if figure or not clause.operators and not clause.subject[1:] and clause.subject[:1] == ("one",)
            else clause.negated
        )
    running = clause.verb == "run" and clause.form == "ing" and _OLD_CODE.isdisjoint(clause.object)
    back = clause.verb == "back" and (not clause.object or clause.object[0] == "to")
    ticked = TICK in clause.words + clause.operators and not {"health", "tests", "healthy"}.isdisjoint(
        clause.words
    )
    if running or back or ticked or clause.verb in _GOOD_VERBS or not _GOOD.isdisjoint(words):
        return None if "to" in clause.object[:1] and clause.verb == "good" else not clause.negated
    return None
