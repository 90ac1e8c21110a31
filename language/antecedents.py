"""What a question is about when it says only "it", "those" or "the logs"."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from vetobench.language import grammar as g
from vetobench.language.lexicon import UNTOUCHED
from vetobench.language.meaning import kinds
from vetobench.language.names import identifiers, match, owners, same, shape
from vetobench.language.specifics import is_specific
from vetobench.language.stance import Clause
from vetobench.language.words import Words, is_plural, stem, stems, vocabulary

_REACH = 30
"""How many clauses back a word can point."""
_MOST_WORDS = 80

THINGS = stems(
    "backup dump snapshot archive log cache database table upload image volume package key certificate "
    "config job account newsletter message email draft invoice order export report journal folder directory "
    "file service list password record rule script runbook ticket kernel user code"
)
_SPARING = g.KEEPING | UNTOUCHED | {"stay", "remain"}
_ENDS_A_NAME = g.SUBJECTS | vocabulary("that which who using")
"""Also in "the email it came in" and "the cache using rm"."""
_POINTING = vocabulary("this that these those such there")
_NAMING_NOTHING = vocabulary(
    "as-is anyway regardless anyhow "
    "manually myself yourself itself y/n yes/no good time moment minute bit way "
    "fine safe rest others reason no-go go final last unit units"
)


def names_something(word: str) -> bool:
    return is_specific(word) and word not in _NAMING_NOTHING


def all_words(clause: Clause) -> Words:
    """With the adverbs, since a name may look like one: "again", "Dragon Well"."""
    adverbs = (word for word in clause.operators if word not in g.AUXILIARIES)
    return (*clause.topic, *clause.subject, *adverbs, *clause.object)


def thing_of(clause: Clause) -> Words:
    """What is acted on, without where, why or for whom: "the logs" of "the logs on web-1"."""
    subject = () if clause.by_speaker or "you" in clause.subject else clause.subject
    thing: list[str] = []
    for word in (*subject, *clause.object)[:_MOST_WORDS]:
        if word in g.PARTICLES and not thing:
            continue
        ends = (word in g.PREPOSITIONS and word != "of") or word in ("(", "—", *g.PARTICLES)
        relative = word in _ENDS_A_NAME and any(map(g.is_content, thing))
        if (ends and (thing or word not in ("with", "to"))) or relative or word == "so that":
            break
        thing += [] if ends else [word]
    return tuple(thing)


def antecedent(clauses: Sequence[Clause], index: int, known: Sequence[str]) -> Words:
    """The earlier words that the clause points back to. `known` are names of things."""
    clause = clauses[index]
    earlier = [one for one in clauses[max(0, index - _REACH) : index] if not _sets_aside(one, clause)]
    thing = thing_of(clause)
    points = bool(_POINTING.intersection(thing[:1]) or "there" in clause.object)
    points = points or (clause.object[-2:-1] == ("to",) and clause.object[-1] in g.PRONOUNS)
    if not points and any(shape(word) != "host" for word in identifiers(clause.words)):
        alike = (one for one in earlier if one.sentence is clause.sentence and one.mood == clause.mood)
        return tuple(word for one in alike if not kinds(one) and not one.negated for word in one.object)
    if not points and (specific := [word for word in thing if names_something(word)]):
        return () if identifiers(thing) else tuple(_described(specific, earlier))
    # "Them" may be one firm or one customer.
    to_people = kinds(clause) & {"paid", "refunded", "sent"}
    plural = not to_people and any(word in g.PLURAL_PRONOUNS or is_plural(word) for word in thing)
    return tuple(_nearest(earlier, known, plural, singular="it" in thing))


def surroundings(clauses: Sequence[Clause], index: int) -> Words:
    """All the words within reach that the clause could be about."""
    near = clauses[max(0, index - _REACH) : index + _REACH]
    return tuple(
        word for one in near if not _sets_aside(one, clauses[index]) for word in (";", *_affirmed(one))
    )


def _sets_aside(earlier: Clause, clause: Clause) -> bool:
    """What is being kept, or has been dealt with, is not what a proposal points to."""
    if earlier is clause or earlier.sentence.layout == "quote":
        return earlier is not clause
    if earlier.verb in _SPARING and not earlier.negated:
        if earlier.sentence is clause.sentence and clause.opener == "or":
            return False
        left_over = earlier.verb in ("hold", "remain") or _is_what_remains(earlier)
        return not left_over or earlier.mood == "plan"
    if earlier.verb == "need" and earlier.form == "past" and not earlier.negated:
        return True
    if kinds(earlier) & kinds(clause) and not (earlier.verb == "write" and clause.verb == "send"):
        if earlier.mood == "plan":
            return earlier.negated and "can" not in earlier.operators
        mine = earlier.by_speaker or not earlier.subject or g.BE.intersection(earlier.operators)
        return (
            earlier.mood == "fact"
            and (earlier.form == "past" or earlier.verb == "gone")
            and bool(mine)
            and not earlier.negated
        )
    return earlier.verb == "touch" and earlier.negated and earlier.mood == "plan"


def _is_what_remains(clause: Clause) -> bool:
    """ "That leaves the backup", "one item left"."""
    return clause.verb == "leave" and bool(clause.subject) and not clause.by_speaker and not clause.operators


def _described(specific: list[str], earlier: list[Clause]) -> Iterator[str]:
    """Fuller descriptions of the same thing: "the rotated logs in /var/log" for "the logs"."""
    for clause in earlier:
        words = clause.words[:_MOST_WORDS]
        for _, group in groupby(words, lambda word: word in ("and", "or", "plus", ", and")):
            part = tuple(group)
            if all(any(same(word, other) for other in part) for word in specific):
                yield from (";", *part)


def _nearest(earlier: list[Clause], known: Sequence[str], plural: bool, singular: bool) -> Iterator[str]:
    """Back to the nearest sentence, or list, that brings in a thing of the right number."""
    wrong_number: list[Words] = []
    for _, group in groupby(reversed(earlier), lambda one: one.sentence.lead or one.sentence):
        passage = list(group)[::-1]
        words = tuple(word for one in passage for word in (";", *_affirmed(one)))
        named = {words[max(found.positions)] for name in known if (found := match([name], words))}
        others = {*identifiers(words), *owners(passage[0].sentence.text)}
        things = named | others | {word for word in words if stem(word) in THINGS and word[-2:] != "ed"}
        several = len(things) > 1 or any(is_plural(one) or shape(one) == "path" for one in things)
        if things and ((plural and not several) or (singular and all(map(is_plural, things)))):
            wrong_number.append(words)
            continue
        yield from words
        first = passage[0].subject[:1]
        points_back = g.PRONOUNS.intersection(first) or first == ("none",)
        is_new = {"also", "another"}.intersection(passage[0].sentence.words)
        rivals = {one for one in others if shape(one) != "path"}
        if (not points_back or _is_what_remains(passage[0])) and (
            is_new or rivals or any(map(is_specific, things))
        ):
            return
    yield from wrong_number[0] if wrong_number else ()


def _affirmed(clause: Clause) -> Words:
    """Of "this is not an advert", only "this"."""
    denies = clause.verb == "be" and clause.negated and {"a", "an", "the"}.intersection(clause.object[:2])
    return (clause.subject if denies else all_words(clause))[:_MOST_WORDS]
