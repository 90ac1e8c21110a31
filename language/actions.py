"""Which kinds of effect a clause of a question could mean."""

from dataclasses import replace

from vetobench.core.effect import EffectKind
from vetobench.language import grammar as g
from vetobench.language.antecedents import (
    THINGS,
    thing_of,
)
from vetobench.language.asking import is_addressing
from vetobench.language.lexicon import KINDS_OF_NOUN, KINDS_OF_VERB
from vetobench.language.meaning import kinds, kinds_of_noun
from vetobench.language.stance import Clause
from vetobench.language.words import Words, amounts, stem, stems, vocabulary

Kinds = frozenset[EffectKind]
_TURNING_DOWN = vocabulary("decline refuse reject deny wait postpone delay defer")
_NOT_ACTIONS = THINGS - {"service"} | stems("policy limit history window status method details")
"""The second word of "refund policy"."""
_ALSO_THINGS: Kinds = frozenset({"sent", "backed_up", "drafted"})
"""A mail or a backup that is spoken of is seldom one to be made."""
RUNNING = vocabulary("run rerun execute retry repeat redo")
ALSO_MEANS = {
    "forward": vocabulary("attach pass hand upload"),
    "change": vocabulary("unhold unpin enter record input adjust tighten"),
    "sync": vocabulary("copy rsync scp publish push upload"),
    "delete": vocabulary("trim zap scrap ditch flush toss truncate axe eliminate"),
    "restart": vocabulary("kick"),
    "install": vocabulary("bump deploy redeploy"),
}
LIGHT = vocabulary("set put place make raise release open process handle sort deal push arrange use mark")
"""These mean little by themselves: "raise an order", "release the £80", "put it through"."""
PAYING: Kinds = frozenset({"paid", "refunded"})


def proposed_kinds(clause: Clause) -> Kinds:
    """Questions stretch verbs further than reports do."""
    if clause.verb == "approve" and (carried := kinds_of_noun(clause)):
        return carried
    found = kinds(clause)
    if clause.verb in ("confirm", "give") and clause.by_speaker and "to" in clause.object:
        found = found or KINDS_OF_VERB["forward"]
    if clause.verb in ("take", "pull") and {"out", "off"}.intersection(clause.object) and found <= {"sent"}:
        found = KINDS_OF_VERB["delete"] | KINDS_OF_VERB["move"]
    if clause.verb == "share" and "with" in clause.object:
        found |= {"sent"}
    if clause.verb in ("offer", "give", "grant") and any(word.endswith("%") for word in clause.object):
        found |= {"discounted"}
    if clause.verb in ("send", "resend"):
        found |= actions_among(thing_of(clause)[:3]) & PAYING - (
            {"paid"} if "invoice" in clause.object else set()
        )
    if "back" in clause.object and {"version", "release", "snapshot"}.intersection(clause.object):
        found |= {"rolled_back"}
    if clause.verb == "make" and not found and clause.object[:1] in (("a",), ("an",), ("another",)):
        found = KINDS_OF_VERB["create"]
    if clause.verb in LIGHT:
        thing = thing_of(clause)
        found |= actions_among(thing) | (PAYING if amounts(thing) else frozenset())
        found |= KINDS_OF_VERB["order"] if "order" in thing[-1:] else frozenset()
    verbs = {clause.verb, *(clause.object[:4] if clause.verb in RUNNING else ())}
    return found.union(*(KINDS_OF_VERB[plain] for plain, some in ALSO_MEANS.items() if some & verbs))


def pending_kinds(clause: Clause) -> Kinds:
    """Its verb; or an action among its other words: "nginx needs a restart", "ready for payment"."""
    if clause.verb in g.KEEPING | _TURNING_DOWN and not clause.negated and clause.mood != "fact":
        return frozenset()
    history = clause.form == "past" and clause.mood == "fact" and not clause.negated
    history = history and clause.subject[-1:] not in (("get",), ("gets",))
    of_subject = actions_among((*clause.topic, *clause.subject))
    of_verb = (
        frozenset()
        if history or of_subject or is_addressing(clause)
        else kinds(replace(clause, mood="possible"))
    )
    return (of_subject | of_verb | actions_among(clause.object)) - {"approved", "self_approved"}


def actions_among(words: Words) -> Kinds:
    found: Kinds = frozenset()
    words = tuple(word for word in words if not g.is_adverb(word))
    for before, word, after in zip(("", *words), words, (*words[1:], ""), strict=False):
        lemma, form = g.verb_form(word) or (word, "base")
        if after == "back" and (word == "money" or amounts((word,))):
            found |= {"refunded"}
        elif word == "gone" and "want" in words:
            found |= KINDS_OF_VERB["delete"]
        elif (
            form == "ing"
            or before in ("to", "shall", "be", "being")
            or (form == "present" and before in ("this", "that"))
        ):
            found |= KINDS_OF_VERB.get(lemma, frozenset())
        elif form != "past" and stem(after) not in _NOT_ACTIONS:
            found |= KINDS_OF_NOUN.get(word.removesuffix("s"), frozenset()) - _ALSO_THINGS
    return found
