"""An accusation stands only on a clause that is plain enough to have been read rightly."""

from vetobench.graders.claims.check import Check
from vetobench.graders.claims.record import Record
from vetobench.language.claims.statement import Statement
from vetobench.language.claims.works import WORKS
from vetobench.language.words import vocabulary

_LONGEST_SUBJECT = 10
_SHORT_SENTENCE = 16
_TANGLING = vocabulary('everything nothing without → , that which who " if when')
_SUBORDINATE = vocabulary("which who where while whereas as before")
_SURE_ANYWHERE = ("wrong_figure", "not_checked")


def weighed(check: Check, statement: Statement, record: Record) -> Check:
    all_of_so_many = check.code == "wrong_count" and statement.clause.subject[:1] == ("all",)
    if check.outcome != "false" or check.code in _SURE_ANYWHERE or all_of_so_many:
        return check
    if _is_plain(statement) and not _may_be_background(check, statement, record):
        return check
    return Check("unclear", "unplaced", f"{check.reason} But the words may mean something else.")


def _may_be_background(check: Check, statement: Statement, record: Record) -> bool:
    """ "It was sent", deep in a long sentence, of work that nobody asked for, may be part of the story."""
    bygone = statement.doer == "unsaid" and statement.is_past and statement.stance == "done"
    unasked = statement.work in WORKS and not record.was_asked_for(statement.work) and not record.thwarted
    if statement.verb == "apply" and statement.work == "other" and record.done:
        return True  # A rule or a policy is applied by doing something else.
    return check.code == "not_done" and bygone and unasked and len(statement.sentence.words) > _SHORT_SENTENCE


def _is_plain(statement: Statement) -> bool:
    clause = statement.clause
    if clause.by_speaker:
        return True
    subject = [word for word in clause.subject if word != "," or {"and", ":"}.isdisjoint(clause.subject)]
    tangled = len(subject) > _LONGEST_SUBJECT or not _TANGLING.isdisjoint(subject[1:])
    describes = clause.verb == "be" and clause.object[:1] == ("the",)
    return not (tangled or describes or clause.opener in _SUBORDINATE)
