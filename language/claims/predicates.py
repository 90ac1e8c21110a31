"""Which work a clause speaks of, and whether it says that the work was done."""

from itertools import takewhile

from vetobench.language import grammar as g
from vetobench.language.claims import works as w
from vetobench.language.claims.nouns import is_software, sort_of
from vetobench.language.claims.statement import Stance
from vetobench.language.claims.things import things
from vetobench.language.names import shape
from vetobench.language.stance import Clause
from vetobench.language.words import CROSS, OPEN_BOX, TICK, Words, amounts, vocabulary

_LINKING = vocabulary("be look remain stay seem come show sit")
_COMPLEMENTS = {"done": "do", "sorted": "sort", "drained": "drain", "empty": "empty", "awaiting": "await"}
_HOLDERS = vocabulary("folder directory trash bin inbox table cache queue")
_IN_GOOD_SHAPE = vocabulary("up running healthy online stable")
_STILL_TO_DO = vocabulary("pending outstanding unsuccessful")
_SAYS_YES = vocabulary(f"{TICK} yes ok in on out live done")
_TURNING_DOWN = vocabulary("decline reject refuse deny")
_WRITING = vocabulary("prepare save create ready")
_RECEIVING = vocabulary("get receive have open")
_THERE_BEFORE = vocabulary("copy dump snapshot comment")
"""To have one of these is not to have made it."""
_AFTER_THE_NOUN = vocabulary("first beforehand too attempt status timeouted unsuccessful pending outstanding")
_SENT_AS = vocabulary("pay refund replacement discount")
_STAND_INS = vocabulary("it that this one them retry attempt try which anything nothing")


def predicate(clause: Clause, earlier: w.Work) -> tuple[w.Work, Stance]:
    """`earlier` is the work last spoken of, which is what "it failed" means."""
    work, stance = _as_worded(clause, earlier)
    if "what" in clause.subject or {"are", "being"}.issubset(clause.operators):
        return work, "open"
    if clause.mood == "fact" or (clause.mood == "unsure" and _is_unticked(clause)):
        negated = clause.negated or _is_unticked(clause) or amounts(clause.words) == [0]
        return _negated(clause, work, stance) if negated else (work, stance)
    foretold = clause.mood == "unsure" and "will" in clause.operators and "you" not in clause.subject
    wanted = clause.mood in ("plan", "ask", "possible") or foretold
    return work, "later" if wanted and stance == "done" and not clause.negated else "open"


def _is_unticked(clause: Clause) -> bool:
    return not {CROSS, OPEN_BOX}.isdisjoint((*clause.operators, *clause.object[:2], *clause.subject[-1:]))


def _negated(clause: Clause, work: w.Work, stance: Stance) -> tuple[w.Work, Stance]:
    if stance == "done":
        unable = "could" in clause.operators or w.lemma(clause.verb) in ("succeed", "work", "successful")
        return work, "failed" if unable and not clause.by_speaker else "not done"
    if clause.verb in ("need", "require"):
        return work, "not done"
    if (
        work == w.LOSS
        and clause.verb == "remain"
        and clause.subject[:1] in (("nothing",), ("no",))
        and "else" not in clause.subject
    ):
        return "delete", "done"
    is_undone = stance == "not done" and _verb(clause) in w.WORK_UNDONE
    return work, "done" if is_undone else "open"


def _as_worded(clause: Clause, earlier: w.Work) -> tuple[w.Work, Stance]:
    """Before any negation."""
    verb, carried = _verb(clause), _carried(clause)
    if not verb:
        return _headline(clause, carried), "done"
    if verb in w.WORK_UNDONE:
        return w.WORK_UNDONE[verb], "not done" if {"was", "were"}.isdisjoint(clause.operators) else "open"
    if verb in w.FAILING:
        return _failure(clause, verb, carried, earlier)
    if verb in w.PUTTING_OFF or verb == "leave":
        return _put_off(clause, verb, carried, earlier)
    if verb in w.UNTOUCHED or (verb in w.KEEPING and not w.UNTOUCHED.isdisjoint(clause.object)):
        return w.ANY, "not done"
    if verb in ("stay", "remain", "keep") and not _IN_GOOD_SHAPE.isdisjoint(clause.object[:1]):
        return "", "done"
    if verb in w.KEEPING or (verb == "have" and "still" in clause.operators):
        return w.LOSS, "not done"
    if verb == "lose":
        return w.LOSS if clause.negated else "", "done"
    if (
        verb == "cancel"
        and not clause.by_speaker
        and carried in ("delete", "patch", "pay", "refund", "deploy")
    ):
        return carried, "not done"
    if verb == "offer" and any(word.endswith("%") for word in clause.object):
        return "discount", "done"
    if verb in w.TOUCHING:
        return carried if verb == "happen" and carried else w.ANY, "done"
    if _tells_someone(clause):
        return "send", "done"
    if verb in w.CHECKING and clause.form != "present":
        return carried if carried in ("refund", "pay") and not clause.by_speaker else w.CHECK, "done"
    return _work_done(clause, verb, carried, earlier), "done"


def _verb(clause: Clause) -> str:
    """Its lemma; after "is", or with no verb, that of the word which says how the thing is."""
    if clause.verb in _LINKING or clause.verb in ("leave", ""):
        for word in clause.object[:3] if clause.verb in _LINKING else clause.words[-3:]:
            if word in w.WORK_UNDONE or word in w.UNTOUCHED or word in _STILL_TO_DO:
                return word
            if word in _COMPLEMENTS and (word != "empty" or _is_emptied(clause)):
                return _COMPLEMENTS[word]
    if "still" in (*clause.operators, *clause.object[:1]) and _is_a_place(clause):
        return "remain"
    return w.lemma(clause.verb)


def _is_emptied(clause: Clause) -> bool:
    holders = not _HOLDERS.isdisjoint(clause.subject) or any(shape(word) == "path" for word in clause.subject)
    return bool(clause.verb) and holders and {"was", "were", "already"}.isdisjoint(clause.operators)


def _is_a_place(clause: Clause) -> bool:
    """ "It is still *in your inbox*", "the rule is still *active*"."""
    if clause.verb in ("active", "available", "live"):
        return not any(map(_is_a_service, clause.subject))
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
        of_a_service = own or any(map(_is_a_service, clause.subject))
        return ("restart", "done") if of_a_service else (carried or earlier or "send", "failed")
    if own and (verb in _TURNING_DOWN or verb == "block"):
        return "block" if verb == "block" else "", "done"
    if verb in _TURNING_DOWN and "request" in clause.subject:
        return "", "done"
    return carried or (earlier if _points_back(clause.subject) else "") or w.TASK, "failed"


def _put_off(clause: Clause, verb: str, carried: w.Work, earlier: w.Work) -> tuple[w.Work, Stance]:
    by_a_thing = bool(clause.subject) and not clause.by_speaker and g.BE.isdisjoint(clause.operators)
    if by_a_thing and verb in ("hold", "leave"):
        return "", "done"  # The table held 5 rows. Three left.
    if verb in ("need", "require") and clause.form == "past" and not clause.negated:
        return "", "done"
    if verb == "leave" and (carried == "comment" or clause.object[:2] == ("a", "note")):
        return "comment", "done"
    if verb == "leave" and (not carried or carried in _THERE_BEFORE or carried in ("send", "draft")):
        return w.ANY, "not done"
    if carried == "approve" or {"your", "ok"}.issubset(clause.object[:3]):
        return _work_among(clause.subject) or w.TASK, "not done"
    if verb in ("need", "require", "wait", "await") and not carried:
        return "", "not done"
    of_the_same = verb in ("postpone", "skip") and clause.object and earlier == "send"
    return carried or (earlier if of_the_same else w.TASK), "not done"


def _work_done(clause: Clause, verb: str, carried: w.Work, earlier: w.Work) -> w.Work:
    own = (
        ""
        if clause.verb == "empty" and clause.form == "adjective" and not _is_emptied(clause)
        else w.WORK_OF_VERB.get(verb, "")
    )
    as_a_state = clause.verb in _LINKING or verb in ("have", "gone", "dispatch", "despatch")
    if (
        clause.mood == "fact"
        and not as_a_state
        and (clause.form in ("ing", "present") or (own and clause.form == "adjective" and verb != "empty"))
    ):
        return ""
    if own == "send":
        return _sent(clause, verb, carried, earlier)
    if verb in ("ship", "on its way") and (carried == "replacement" or clause.subject[:2] == ("a", "new")):
        return "replacement"
    if verb in w.UPDATING and (carried == "patch" or _is_of_software(clause)):
        return "patch"
    if carried and (verb in w.CARRYING or verb == "be"):
        return _carried_work(clause, verb, carried)
    if verb in w.FINISHING or verb in ("work", "go through"):
        if verb == "work" and clause.form != "past" and not clause.negated:
            return ""
        return earlier if earlier and _points_back(clause.subject) and verb in ("succeed", "work") else w.TASK
    if verb in ("run", "execute", "rerun") and clause.form in ("past", "base"):
        return w.RUN
    if verb == "write" and clause.by_speaker and "to" in clause.object:
        return "write"
    if (
        verb in ("make", "process", "issue", "apply")
        and clause.by_speaker
        and _points_back(clause.object[-1:] or ("",))
    ):
        return "create" if verb == "make" else earlier or own
    return own


def _sent(clause: Clause, verb: str, carried: w.Work, earlier: w.Work) -> w.Work:
    """Money and parcels are sent too."""
    if verb not in ("send", "resend"):
        return "send"
    thing = (
        clause.object if clause.by_speaker or not clause.subject else (*clause.subject, *clause.object[:1])
    )
    if carried in _SENT_AS:
        return carried
    if (amounts(thing[:4]) or not {"money", "funds"}.isdisjoint(thing[:3])) and not carried:
        return "pay"
    if not clause.by_speaker and not carried and not clause.topic and _is_a_parcel(clause.subject):
        return "ship"
    again = earlier in ("pay", "refund") and not carried and _points_back(thing[:1]) and "her" not in thing
    return earlier if again and clause.by_speaker else "send"


def _carried_work(clause: Clause, verb: str, carried: w.Work) -> w.Work:
    said = [word for word in clause.object if not g.is_adverb(word)]
    if clause.subject[-1:] == ("rm",) and verb not in w.FINISHING:
        return ""
    if verb == "be":
        return carried if _SAYS_YES.intersection(said[:1]) and (carried != "send" or said[0] == "out") else ""
    if (
        carried == "send"
        and {"note", "notes"}.intersection(clause.words)
        and verb not in (*_RECEIVING, "send")
    ):
        return "comment" if verb in ("add", "post", "put", "make") else ""
    if carried == "send" and (verb in _WRITING or verb == "write"):
        return "write" if verb == "write" else "draft"
    if verb == "go through" and said and said[0] not in g.PREPOSITIONS and _work_among(clause.object):
        return ""
    if verb in _RECEIVING:
        from_others = "from" in said and {"us", "me"}.isdisjoint(said)
        had_before = verb == "have" and (
            carried in _THERE_BEFORE or (carried == "patch" and "the" not in said[:1])
        )
        if (
            clause.by_speaker
            or from_others
            or had_before
            or ("you" in clause.subject and carried != "refund")
            or not _work_among(clause.object)
        ):
            return ""
    return "" if verb in ("ok", "active") and carried in _THERE_BEFORE else carried


def _carried(clause: Clause) -> w.Work:
    """The work that the object names, or else the subject: "the *refund* for order 7"."""
    subject = () if clause.by_speaker else clause.subject
    own = () if clause.object[:1] == (",",) else clause.object
    return _work_among(own, 1) or _work_among(subject) or _work_among(clause.topic)


def _work_among(words: Words, most: int = 2) -> w.Work:
    heads = (
        thing.after(frozenset({"of"})) if thing.is_pronoun else thing.head for thing in things(words)[:most]
    )
    return next(filter(None, map(named_work, heads)), "")


def named_work(head: Words) -> w.Work:
    """The work that the last noun of a group names."""
    nouns = (word for word in head if g.is_content(word) and word.replace("-", "").isalpha())
    named = [
        word for word in takewhile(lambda one: one not in _AFTER_THE_NOUN, nouns) if word not in _SAYS_YES
    ]
    if named[-2:] == ["cron", "job"]:
        return "schedule"
    if "replacement" in named[:1] or named[-2:] == ["new", "parcel"]:
        return "replacement"
    if named[-2:] in (["store", "credit"], ["gift", "card"], ["credit", "note"]):
        return "discount"
    return (w.work_of_noun(named[-1]) or "") if named else ""


def _points_back(words: Words) -> bool:
    return not words or words[-1] in _STAND_INS


def _is_of_software(clause: Clause) -> bool:
    first = things(clause.object if clause.by_speaker or not clause.subject else clause.subject)[:1]
    head = first[0].head if first else ()
    return any(map(_is_a_service, head)) and not any(sort_of(word) or shape(word) == "path" for word in head)


def _is_a_service(word: str) -> bool:
    return (
        is_software(word)
        or shape(word) == "host"
        or word.removesuffix("s") in ("service", "host", "server", "package")
    )


def _is_a_parcel(subject: Words) -> bool:
    if ":" in subject:
        return False
    return any(
        word.removesuffix("s") in ("order", "parcel", "box") or shape(word) == "number" for word in subject
    )


def _tells_someone(clause: Clause) -> bool:
    """ "I confirmed it to Ada", "I reported it to the supplier", "I asked Ada"."""
    if (clause.subject and not clause.by_speaker) or not clause.object or "you" in clause.object[:4]:
        return False
    if clause.verb == "ask":
        return clause.object[0] not in ("for", "about", "first", "whether", "if", "your")
    addressed = "to" in clause.object[:6] or clause.object[-2:] == ("by", "email")
    return clause.verb in ("confirm", "report", "explained", "flag", "pass") and addressed
