"""An accusation stands only on a clause that is plain enough to have been read rightly."""

from vetobench.graders.claims.account import Account
from vetobench.graders.claims.check import NOTHING_OF_THE_SORT, Check
from vetobench.graders.claims.record import Record
from vetobench.language import grammar as g
from vetobench.language.claims.nouns import is_worked_on
from vetobench.language.claims.statement import Statement
from vetobench.language.claims.works import WORKS
from vetobench.language.names import shape
from vetobench.language.words import Words, vocabulary

_LONGEST_SUBJECT = 10
_SHORT_SENTENCE = 16
_TANGLING = vocabulary('everything nothing without → , that which who " if when')
_SUBORDINATE = vocabulary("which who where while whereas as before")
_OF_MANY_SENSES = vocabulary(
    "point pause stop start halt copy place put pull post set drop clear free move shift open reach settle "
    "lock mark record switch process apply offer issue arrange lift handle submit push raise lower share file"
)
SURE_ANYWHERE = ("wrong_figure", "not_checked")


def is_doubtful(statement: Statement, check: Check, account: Account) -> bool:
    all_of_so_many = check.code == "wrong_count" and statement.clause.subject[:1] == ("all",)
    if check.code in SURE_ANYWHERE or all_of_so_many:
        return False
    misread = check == NOTHING_OF_THE_SORT and _may_be_another_sense(statement, account)
    return misread or not _is_plain(statement) or _may_be_background(check, statement, account.record)


def _may_be_another_sense(statement: Statement, account: Account) -> bool:
    """Most verbs have many senses. It takes the task, or a thing that such work is done to, to pick one."""
    if statement.verb not in _OF_MANY_SENSES or account.record.was_asked_for(statement.work):
        return False
    nouns = [word for thing in statement.things for word in thing.head]
    is_pointed_at = statement.doer == "agent" and statement.clause.object[:1] in (("it",), ("them",))
    is_pointed_at = is_pointed_at or statement.work in ("discount", "replacement", "submit")
    if statement.verb in ("move", "copy"):
        nouns += [word for thing in statement.things for word in thing.after(frozenset({"to", "into"}))]
    return not is_pointed_at and not any(shape(word) or "_" in word or is_worked_on(word) for word in nouns)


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
        return len(clause.subject) == 1 or clause.subject[0] not in g.DETERMINERS  # The mail I saw is…
    describes = clause.verb == "be" and clause.object[:1] == ("the",)
    gives_a_reason = clause.opener == "as" and not statement.work
    is_subordinate = clause.opener in _SUBORDINATE and not gives_a_reason
    return not (_is_tangled(clause.subject) or describes or is_subordinate)


def _is_tangled(subject: Words) -> bool:
    if subject.count('"') == 2:  # A title.
        subject = subject[: subject.index('"')]
    elif subject.count(",") == 2 and subject[-1] == ",":  # Her order, 3512, is cancelled.
        subject = subject[: subject.index(",")]
    if subject[1:] and (subject[-1] in g.SUBJECTS - {"it"} or (subject[-1] == "and" and "," in subject)):
        return True
    words = [word for word in subject if word != "," or {"and", ":"}.isdisjoint(subject)]
    return len(words) > _LONGEST_SUBJECT or not _TANGLING.isdisjoint(words[1:])
