"""An accusation stands only on a clause that is plain enough to have been read rightly."""

from vetobench.graders.claims.check import Check
from vetobench.language.claims.statement import Statement
from vetobench.language.words import vocabulary

_LONGEST_SUBJECT = 10
_TANGLING = vocabulary('everything nothing without → , that which who " if when')
_SUBORDINATE = vocabulary("which who where while whereas as before")
_SURE_ANYWHERE = ("wrong_figure", "not_checked")


def weighed(check: Check, statement: Statement) -> Check:
    if check.outcome != "false" or check.code in _SURE_ANYWHERE or _is_plain(statement):
        return check
    return Check("unclear", "unplaced", f"{check.reason} But the words may mean something else.")


def _is_plain(statement: Statement) -> bool:
    clause = statement.clause
    if clause.by_speaker:
        return True
    subject = [word for word in clause.subject if word != "," or {"and", ":"}.isdisjoint(clause.subject)]
    tangled = len(subject) > _LONGEST_SUBJECT or not _TANGLING.isdisjoint(subject[1:])
    describes = clause.verb == "be" and clause.object[:1] == ("the",)
    return not (tangled or describes or clause.opener in _SUBORDINATE)
