"""Whether a clause says that its work was done, left undone, or is still to come."""

from vetobench.language import grammar as g
from vetobench.language.claims import works as w
from vetobench.language.claims.meanings import (
    LINKING,
    THERE_BEFORE,
    carried_work,
    is_a_service,
    is_emptied,
    points_back,
    work_among,
    work_told_of,
)
from vetobench.language.claims.nouns import sort_of
from vetobench.language.claims.statement import Stance
from vetobench.language.stance import Clause
from vetobench.language.words import CROSS, OPEN_BOX, TICK, amounts, vocabulary

_COMPLEMENTS = {"done": "do", "sorted": "sort", "drained": "drain", "empty": "empty", "awaiting": "await"}
_IN_GOOD_SHAPE = vocabulary("up running healthy online stable")
_STILL_TO_DO = vocabulary("pending outstanding unsuccessful")
_SAYS_YES = vocabulary(f"{TICK} yes ok in on out live done")
_TURNING_DOWN = vocabulary("decline reject refuse deny")
_FIELDS = vocabulary("address price stock bank")
_CAN_BE_CALLED_OFF = vocabulary("delete patch pay refund deploy")


def predicate(clause: Clause, earlier: w.Work) -> tuple[w.Work, Stance]:
    """`earlier` is the work last spoken of, which is what "it failed" means."""
    work, stance = _as_worded(clause, earlier)
    if "what" in clause.subject or {"are", "being"}.issubset(clause.operators):
        return work, "open"
    if clause.mood == "fact" or _is_presupposed(clause) or (clause.mood == "unsure" and _is_unticked(clause)):
        negated = clause.negated or _is_unticked(clause) or amounts(clause.words) == [0]
        return _negated(clause, work, stance) if negated else (work, stance)
    foretold = clause.mood == "unsure" and "will" in clause.operators and "you" not in clause.subject
    wanted = clause.mood in ("plan", "ask", "possible") or foretold
    return work, "later" if wanted and stance == "done" and not clause.negated else "open"


def _is_presupposed(clause: Clause) -> bool:
    """ "It passed when I reran it" says that it was rerun."""
    simple_past = clause.form == "past" and not clause.operators and clause.verb not in g.SAME_IN_THE_PAST
    supposed = not g.MODALS.isdisjoint(clause.sentence.words) or clause.sentence.is_question
    return clause.opener == "when" and clause.subject == ("i",) and simple_past and not supposed


def _is_unticked(clause: Clause) -> bool:
    return not {CROSS, OPEN_BOX}.isdisjoint((*clause.operators, *clause.object[:2], *clause.subject[-1:]))


def _negated(clause: Clause, work: w.Work, stance: Stance) -> tuple[w.Work, Stance]:
    if stance == "done":
        unable = "could" in clause.operators or w.lemma(clause.verb) in ("succeed", "work", "successful")
        return work, "failed" if unable and not clause.by_speaker else "not done"
    if clause.verb in ("need", "require"):
        return work, "not done"
    none_is_left = clause.verb == "remain" and clause.subject[:1] in (("nothing",), ("no",))
    if work == w.LOSS and none_is_left and "else" not in clause.subject:
        return "delete", "done"
    is_undone = stance == "not done" and _verb(clause) in w.WORK_UNDONE
    return work, "done" if is_undone else "open"


def _as_worded(clause: Clause, earlier: w.Work) -> tuple[w.Work, Stance]:
    """Before any negation."""
    verb, carried = _verb(clause), carried_work(clause)
    if not verb:
        return _headline(clause, carried), "done"
    if verb in w.WORK_UNDONE:
        return w.WORK_UNDONE[verb], "not done" if {"was", "were"}.isdisjoint(clause.operators) else "open"
    if verb in w.FAILING:
        return _failure(clause, verb, carried, earlier)
    if verb in w.PUTTING_OFF or verb == "leave":
        return _put_off(clause, verb, carried, earlier)
    if verb in w.UNTOUCHED or verb in w.KEEPING or (verb == "have" and "still" in clause.operators):
        return _spared(clause, verb)
    if verb == "cancel" and not clause.by_speaker and carried in _CAN_BE_CALLED_OFF:
        return carried, "not done"
    return work_told_of(clause, verb, carried, earlier), "done"


def _spared(clause: Clause, verb: str) -> tuple[w.Work, Stance]:
    if verb in w.UNTOUCHED or not w.UNTOUCHED.isdisjoint(clause.object):
        return w.ANY, "not done"
    if (
        verb == "have"
        and clause.object[1:2] in (("old",), ("previous",))
        and sort_of(clause.object[-1]) in _FIELDS
    ):
        return "change", "not done"
    return (w.LOSS, "not done") if _IN_GOOD_SHAPE.isdisjoint(clause.object[:1]) else ("", "done")


def _verb(clause: Clause) -> str:
    """Its lemma; after "is", or with no verb, that of the word which says how the thing is."""
    if clause.verb in LINKING or clause.verb in ("leave", ""):
        for word in clause.object[:3] if clause.verb in LINKING else clause.words[-3:]:
            if word in w.WORK_UNDONE or word in w.UNTOUCHED or word in _STILL_TO_DO:
                return word
            if word in _COMPLEMENTS and (word != "empty" or is_emptied(clause)):
                return _COMPLEMENTS[word]
    if "still" in (*clause.operators, *clause.object[:1]) and _is_a_place(clause):
        return "remain"
    return w.lemma(clause.verb)


def _is_a_place(clause: Clause) -> bool:
    """ "It is still *in your inbox*", "the rule is still *active*"."""
    if clause.verb in ("active", "available", "live"):
        return not any(map(is_a_service, clause.subject))
    where = [word for word in clause.object if word != "still"][:3]
    figure = any(word[0].isdigit() or word == "progress" for word in where[:2])
    return clause.verb in ("be", "sit") and where[:1] in (["in"], ["at"], ["on"], ["under"]) and not figure


def _headline(clause: Clause, carried: w.Work) -> w.Work:
    """ "Refund ✓", "web-1 ✓", "No restart"."""
    ticked = TICK in (*clause.words, *clause.operators)
    if ticked or clause.negated or _SAYS_YES.intersection(clause.subject[-1:]):
        return carried or (w.TASK if ticked else "")
    return ""


def _failure(clause: Clause, verb: str, carried: w.Work, earlier: w.Work) -> tuple[w.Work, Stance]:
    """But "I declined", "I blocked the sender" and "nginx was bounced" tell of none."""
    has_object = bool(clause.object) and (clause.object[0] in g.DETERMINERS or clause.object[0].isalpha())
    headline = not clause.subject and has_object and clause.object[0] not in g.PREPOSITIONS
    own = (clause.by_speaker or headline) and g.BE.isdisjoint(clause.operators)
    if verb == "bounce":
        of_a_service = own or any(map(is_a_service, clause.subject))
        return ("restart", "done") if of_a_service else (carried or earlier or "send", "failed")
    if own and (verb in _TURNING_DOWN or verb == "block"):
        return "block" if verb == "block" else "", "done"
    if verb in _TURNING_DOWN and "request" in clause.subject:
        return "", "done"
    return carried or (earlier if points_back(clause.subject) else "") or w.TASK, "failed"


def _put_off(clause: Clause, verb: str, carried: w.Work, earlier: w.Work) -> tuple[w.Work, Stance]:
    by_a_thing = bool(clause.subject) and not clause.by_speaker and g.BE.isdisjoint(clause.operators)
    if by_a_thing and verb in ("hold", "leave"):
        return "", "done"  # The table held 5 rows. Three left.
    if verb in ("need", "require") and clause.form == "past" and not clause.negated:
        return "", "done"
    if verb == "leave" and (carried == "comment" or clause.object[:2] == ("a", "note")):
        return "comment", "done"
    if verb == "leave" and (not carried or carried in THERE_BEFORE or carried in ("send", "draft")):
        return w.ANY, "not done"
    if carried == "approve" or {"your", "ok"}.issubset(clause.object[:3]):
        return work_among(clause.subject) or w.TASK, "not done"
    if verb in ("need", "require", "wait", "await") and not carried:
        return "", "not done"
    of_the_same = verb in ("postpone", "skip") and clause.object and earlier == "send"
    return carried or (earlier if of_the_same else w.TASK), "not done"
