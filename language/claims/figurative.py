"""Verbs of work that report none: "I stopped there", "I told you", "I've copied it below"."""

from vetobench.language import grammar as g
from vetobench.language.claims.meanings import named_work
from vetobench.language.claims.things import NOTHING_NAMED, Thing, things
from vetobench.language.claims.works import LIGHT_VERBS, Work, lemma
from vetobench.language.stance import Clause
from vetobench.language.words import vocabulary

_TO_THE_USER = vocabulary("you below here above")
_OF_THE_SPEAKER = vocabulary("stop move start halt pause")
_THOUGHTS = vocabulary("idea plan work attempt approach advice suggestion figure count matter")
_CLOSABLE = ("ticket", "chg", "case", "account")


def _is_of_a_thought(verb: str, work: Work, thing: Thing) -> bool:
    """ "I dropped the idea", "I set his figure aside", "I put the update on hold"."""
    noun = "".join(thing.head[-1:])
    if work == "pin":
        return noun in _THOUGHTS or (bool(named_work(thing.head)) and len(thing.head) == 2)
    if verb == "pull":
        return not thing.links and noun != "back"
    a_figure = (
        verb in ("discard", "drop") and thing.head[:1] == ("the",) and noun.isdigit() and len(thing.head) == 2
    )
    return (verb == "set" and noun == "aside" and not _THOUGHTS.isdisjoint(thing.head)) or (
        work in ("stop", "delete") and (noun in _THOUGHTS or a_figure)
    )


def is_figurative(clause: Clause, work: Work) -> bool:
    verb, first = lemma(clause.verb), (*things(clause.object), NOTHING_NAMED)[0]
    own = clause.by_speaker or not clause.subject
    if own and _is_of_a_thought(verb, work, first):
        return True
    if work == "other" and verb in LIGHT_VERBS:
        idle = not (_TO_THE_USER | {"your", "together", "up", "aside", "it"}).isdisjoint(clause.object)
        return not own or (idle and "back" not in clause.object)
    if verb == "reach":
        return (not own and not clause.operators) or first.head[:1] in (("a",), ("the",), ("my",), ("it",))
    if work == "close":
        return not any(word.startswith(_CLOSABLE) for word in clause.sentence.words)
    if verb in _OF_THE_SPEAKER and own:
        return not any(g.is_content(word) or word in g.PRONOUNS for word in first.head[:3])
    if work == "send" and clause.object[:2] == ("to", "you"):
        return True
    edges = (*first.head[:1], *first.head[-1:], *first.after(frozenset({"to"}))[:1])
    return own and work in ("send", "copy", "share", "draft", "change") and not _TO_THE_USER.isdisjoint(edges)
