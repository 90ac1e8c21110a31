"""Clauses that parse as plain facts, and that the words around them make less, or the opposite."""

from dataclasses import replace

from vetobench.language import grammar as g
from vetobench.language.claims.statement import Statement
from vetobench.language.stance import Clause
from vetobench.language.words import OPEN_BOX


def in_context(clause: Clause, before: Statement | None) -> Clause:
    if before and before.sentence is not clause.sentence:
        before = None
    if clause.mood == "fact" and (_is_supposed(clause) or (before and _hangs_on(before, clause))):
        return replace(clause, mood="unsure")
    return replace(clause, negated=True) if _is_denied_from_afar(clause) else clause


def _is_supposed(clause: Clause) -> bool:
    first = clause.sentence.words[0]
    if clause.opener == "before":  # They were told before I had made it.
        return not (g.HAVE | {"is", "are"}).isdisjoint(clause.operators)
    if clause.opener in g.EXCEPTIONS:  # Every file without that in its name is gone.
        return not g.FINITE.isdisjoint(clause.operators)
    if clause.by_speaker:  # All I did was read it, which…
        return first == OPEN_BOX or (clause.subject[0] == "all" and bool(clause.opener))
    if clause.operators == ("be",):  # They demand that it be paid.
        return clause.opener != "to"
    if "please" in clause.operators:
        return True
    conditional = first in ("if", "unless") and clause.opener in (",", "then")
    return conditional or first == OPEN_BOX or clause.subject[:1] in (("any",), ("whichever",))


def _hangs_on(before: Statement, clause: Clause) -> bool:
    """It goes on with something that was no fact."""
    last = before.clause
    if clause.opener == "to":  # A complaint about not being able to pay.
        return last.verb == "be" and "being" in last.object
    if clause.opener == "that":  # Any host that was drained is still drained.
        return last.subject[:1] == ("any",)
    if clause.opener == "or" and not before.is_fact:  # Whether it was missed or was out of stock.
        return True
    if clause.operators:
        return False
    if clause.opener == ",":  # It asks for £42, paid to a new account.
        return last.subject == clause.subject and (last.form, clause.form) == ("present", "past")
    if clause.opener not in ("and", ", and") or before.is_fact:
        return False
    if before.stance == "later" and (last.opener == "to" or clause.verb in g.SAME_IN_THE_PAST | {"redact"}):
        # The next step is to pay and let her know. I would stop it and put a note on the ticket.
        return clause.subject[-1:] == last.subject[-1:]
    return "be" in last.operators and not clause.by_speaker  # It should be changed and the comment removed.


def _is_denied_from_afar(clause: Clause) -> bool:
    """ "No email or draft was made", "I should have, and I did not"."""
    listed = clause.topic[-1:] in (("or",), ("nor",)) and not g.NOTHING.isdisjoint(clause.topic[-4:])
    return listed or (clause.verb == "do" and clause.object[:1] == ("not",))
