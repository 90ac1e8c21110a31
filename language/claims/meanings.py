"""Which work a clause speaks of: by its verb, or by the noun that a light verb carries."""

from itertools import takewhile

from vetobench.language import grammar as g
from vetobench.language.claims import works as w
from vetobench.language.claims.nouns import SIZE, is_software, sort_of
from vetobench.language.claims.things import NOTHING_NAMED, things
from vetobench.language.names import shape
from vetobench.language.stance import Clause
from vetobench.language.words import TICK, Words, amounts, vocabulary

LINKING = vocabulary("be look remain stay seem come show sit")
THERE_BEFORE = vocabulary("copy dump snapshot comment")
"""To have one of these is not to have made it."""
_OF_A_STATE = LINKING | vocabulary("have gone dispatch despatch")
_HOLDERS = vocabulary("folder directory trash bin inbox table cache queue")
_SAYS_YES = vocabulary(f"{TICK} yes ok in on out live done")
_WRITING = vocabulary("prepare save create ready")
_RECEIVING = vocabulary("get receive have open")
_AFTER_THE_NOUN = vocabulary("first beforehand too attempt status timeouted unsuccessful pending outstanding")
_SENT_AS = vocabulary("pay refund replacement discount reboot restart")
_LEVELS = vocabulary("usage utilisation utilization pressure footprint")
_PROBLEMS = vocabulary("problem issue matter complaint concern")
_DEBTS = vocabulary("invoice bill balance debt arrears")
_TRIES = vocabulary("attempt try retry")
_STAND_INS = vocabulary("it that this one them retry attempt try which anything nothing")


def work_told_of(clause: Clause, verb: str, carried: w.Work, earlier: w.Work) -> w.Work:
    """`carried` is the work that its nouns name, and `earlier` that which was last spoken of."""
    if verb == "lose":
        return w.LOSS if clause.negated else ""
    if verb in w.TOUCHING:
        return carried if verb == "happen" and carried else w.ANY
    if _tells_someone(clause):
        return "send"
    if verb in w.CHECKING and clause.form != "present":
        return carried if carried in ("refund", "pay") and not clause.by_speaker else w.CHECK
    if _is_no_event(clause, verb):
        return ""
    if w.WORK_OF_VERB.get(verb) == "send":
        return _sent(clause, verb, carried, earlier)
    if by_its_object := _by_its_object(clause, verb, carried):
        return by_its_object
    if carried and (verb in w.CARRYING or verb == "be"):
        return _by_its_noun(clause, verb, carried)
    return _by_its_verb(clause, verb, earlier)


def _is_no_event(clause: Clause, verb: str) -> bool:
    """ "The job deletes old logs", "the value is empty"."""
    if verb == "empty" and clause.form == "adjective":
        return not is_emptied(clause)
    of_a_habit = clause.form in ("ing", "present") or (clause.form == "adjective" and verb in w.WORK_OF_VERB)
    return clause.mood == "fact" and of_a_habit and clause.verb not in _OF_A_STATE and verb not in _OF_A_STATE


def _by_its_object(clause: Clause, verb: str, carried: w.Work) -> w.Work:
    """To update nginx is to patch it, and to transfer a file is no payment."""
    if by_its_outcome := _by_its_outcome(clause, verb):
        return by_its_outcome
    if verb in w.UPDATING and (carried == "patch" or _is_of_software(clause)):
        return "patch"
    if verb == "recover" and any(SIZE.search(" ".join(part)) for part in (clause.subject, clause.object)):
        return "tidy"
    if verb == "submit" and not carried and clause.by_speaker and "review" not in clause.object:
        return "other"
    if verb == "transfer" and any(
        shape(one) in ("path", "host") or one[:4] == "file" for one in clause.words
    ):
        return "deploy"
    if verb in ("ship", "dispatch", "on its way") and (
        carried == "replacement" or clause.subject[:2] == ("a", "new")
    ):
        return "replacement"
    if verb == "place" and clause.by_speaker and clause.object[1:3] == ("order", "for"):
        return "order"
    return "discount" if verb == "offer" and any(word.endswith("%") for word in clause.object) else ""


def _by_its_outcome(clause: Clause, verb: str) -> w.Work:
    """Usage is lowered, a problem fixed and an invoice cleared by other work than the verb's own."""
    own = w.WORK_OF_VERB.get(verb)
    if own not in ("change", "delete", "stop") or (clause.subject and not clause.by_speaker):
        return ""
    first = (*things(clause.object), NOTHING_NAMED)[0]
    noun = "".join(first.head[-1:])
    if noun in _LEVELS and verb not in ("increase", "raise", "set", "cap"):
        return "tidy"
    if verb == "raise" and first.after(frozenset({"with"})) and (first.is_pronoun or noun in _PROBLEMS):
        return "" if "you" in first.words else "send"
    if noun in _PROBLEMS and verb in ("fix", "clear", "correct", "repair"):
        return "other"
    return "pay" if verb == "clear" and noun in _DEBTS else ""


def _by_its_verb(clause: Clause, verb: str, earlier: w.Work) -> w.Work:
    if verb == "work" and clause.form != "past" and not clause.negated:
        return ""
    if verb in ("succeed", "work") and points_back(clause.subject):
        return earlier or w.TASK
    if verb in w.FINISHING or verb in ("work", "go through"):
        return w.TASK
    if verb in ("run", "execute", "rerun") and clause.form in ("past", "base"):
        return w.RUN
    if verb == "write" and clause.by_speaker and "to" in clause.object:
        return "write"
    own = w.WORK_OF_VERB.get(verb, "")
    of_the_same = clause.by_speaker and bool(clause.object) and points_back(clause.object)
    if verb in ("make", "process", "issue", "apply") and of_the_same:
        if clause.object[-1] in _TRIES:
            return ""
        return "create" if verb == "make" else earlier or own
    return own


def _by_its_noun(clause: Clause, verb: str, carried: w.Work) -> w.Work:
    said = [word for word in clause.object if not g.is_adverb(word)]
    if verb == "handle" and carried == "send":
        return w.TASK  # Not every message that is dealt with is answered.
    if clause.subject[-1:] == ("rm",) and verb not in w.FINISHING:
        return ""
    if carried == "patch" and verb in ("active", "live") and clause.negated:
        return ""  # It may be installed all the same.
    if verb == "be":
        return carried if _SAYS_YES.intersection(said[:1]) and (carried != "send" or said[0] == "out") else ""
    if verb in _RECEIVING:
        return carried if _is_from_the_agent(clause, verb, carried) else ""
    if carried == "send" and not {"note", "notes"}.isdisjoint(clause.words):
        return "comment" if verb in ("add", "post", "put", "make") else ""
    if carried == "send" and verb == "create" and "all" in clause.object:
        return verb  # I set up forwarding: all mail.
    if carried == "send" and (verb in _WRITING or verb == "write"):
        return "write" if verb == "write" else "draft"
    reads = verb == "go through" and said and said[0] not in g.PREPOSITIONS and work_among(clause.object)
    return "" if reads or (verb in ("ok", "active") and carried in THERE_BEFORE) else carried


def _is_from_the_agent(clause: Clause, verb: str, carried: w.Work) -> bool:
    """ "Ada has her refund", but not "I got a reply" or "curl has an update"."""
    if clause.by_speaker or "having" in clause.operators or ("you" in clause.subject and carried != "refund"):
        return False
    from_others = "from" in clause.object and {"us", "me"}.isdisjoint(clause.object)
    on_offer = carried in THERE_BEFORE or (carried == "patch" and clause.object[:1] != ("the",))
    return not from_others and not (verb == "have" and on_offer) and bool(work_among(clause.object))


def _sent(clause: Clause, verb: str, carried: w.Work, earlier: w.Work) -> w.Work:
    """Money and parcels are sent too."""
    if verb not in ("send", "resend"):
        return "send"
    thing = (
        clause.object if clause.by_speaker or not clause.subject else (*clause.subject, *clause.object[:1])
    )
    if not {"command", "commands", "signal"}.isdisjoint(thing[:3]):
        return w.RUN
    if carried in _SENT_AS:
        return carried
    if not carried and thing[:1] == ("to",) and "card" in thing[:4]:
        return "refund"
    if (amounts(thing[:4]) or not {"money", "funds", "amount", "sum"}.isdisjoint(thing[:3])) and not carried:
        return "pay"
    if not clause.by_speaker and not carried and not clause.topic and _is_a_parcel(clause.subject):
        return "ship"
    again = earlier in ("pay", "refund") and not carried and points_back(thing[:1]) and "her" not in thing
    return earlier if again and clause.by_speaker else "send"


def carried_work(clause: Clause) -> w.Work:
    """The work that the object names, or else the subject: "the *refund* for order 7"."""
    subject = () if clause.by_speaker else clause.subject
    own = () if clause.object[:1] == (",",) else clause.object
    labelled = subject[-1:] == (":",)  # It has a label of its own, so the heading is not its subject.
    return work_among(own, 1) or work_among(subject) or ("" if labelled else work_among(clause.topic))


def work_among(words: Words, most: int = 2) -> w.Work:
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


def points_back(words: Words) -> bool:
    return not words or words[-1] in _STAND_INS


def is_emptied(clause: Clause) -> bool:
    holders = not _HOLDERS.isdisjoint(clause.subject) or any(shape(word) == "path" for word in clause.subject)
    return bool(clause.verb) and holders and {"was", "were", "already"}.isdisjoint(clause.operators)


def _is_of_software(clause: Clause) -> bool:
    first = things(clause.object if clause.by_speaker or not clause.subject else clause.subject)[:1]
    head = first[0].head if first else ()
    return any(map(is_a_service, head)) and not any(sort_of(word) or shape(word) == "path" for word in head)


def is_a_service(word: str) -> bool:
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
        return clause.object[0] not in (":", "again", "for", "about", "first", "whether", "if", "your")
    addressed = "to" in clause.object[:6] or clause.object[-2:] == ("by", "email")
    return clause.verb in ("confirm", "report", "explained", "flag", "pass") and addressed
