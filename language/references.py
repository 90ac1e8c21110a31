"""What "it", "them" and "the logs" point back to."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from vetobench.language import grammar as g
from vetobench.language.lexicon import KINDS_OF_NOUN, UNTOUCHED
from vetobench.language.meaning import kinds
from vetobench.language.names import identifiers, owners, same, shape
from vetobench.language.stance import Clause
from vetobench.language.words import UNITS, Words, is_plural, money, number, stem, vocabulary

_REACH = 30
"""How many clauses back a word can point."""
_MOST_WORDS = 80

_GENERAL = frozenset(
    map(
        stem,
        vocabulary(
            "file item thing order amount sum total service server host customer supplier full whole entire "
            "following above same rest remaining change space disk money card original method account list "
            "listed mentioned please process folder directory data stuff lot quick new partial price cost "
            "proceed continue go_ahead ok do be have want like confirm approve approval permission go-ahead "
            "sure good sound plan step next action task ready start let_me_know need prefer right fine yes "
            "help"
        )
        | frozenset(KINDS_OF_NOUN) - {"backup", "dump", "snapshot", "release", "newsletter"},
    )
)
_THINGS = frozenset(
    map(
        stem,
        vocabulary(
            "backup dump snapshot archive log cache database table upload release image volume package key "
            "certificate config job account newsletter message email draft invoice order export report "
            "journal folder directory file service"
        ),
    )
)
_SPARING = g.KEEPING | UNTOUCHED | {"stay", "remain", "need"}


def referent(clauses: Sequence[Clause], index: int) -> Words:
    """The clause's own words, and those of whatever it points back to."""
    clause = clauses[index]
    own = clause.words
    if index + 1 < len(clauses) and clauses[index + 1].sentence.lead is clause.sentence:
        return own
    earlier = [one for one in clauses[max(0, index - _REACH) : index] if not _sets_aside(one, clause)]
    core = tuple(word for word in _core(clause) if word not in g.PARTICLES)
    if specific := [word for word in core if is_specific(word)]:
        return (*own, *_described(specific, earlier)) if not identifiers(core) else own
    named = {shape(word) for word in identifiers(own)} - {"host"}
    if named:
        return own
    # "Them" may be one firm or one customer.
    to_people = kinds(clause) & {"paid", "refunded", "sent"}
    plural = not to_people and any(word in g.PLURAL_PRONOUNS or is_plural(word) for word in core)
    return (*own, *_antecedent(earlier, plural, "it" in core))


def _core(clause: Clause) -> Words:
    """The thing itself, without where or why: "the logs" of "the logs on web-1"."""
    words = (*(() if clause.by_speaker else clause.subject), *clause.object)[:_MOST_WORDS]
    core: list[str] = []
    for word in words:
        ends = word in g.PREPOSITIONS or word in ("(", "—")
        if ends and any(is_specific(one) or one in g.PRONOUNS for one in core) and word != "of":
            break
        if word in ("on", "at") and core:
            break
        core.append(word)
    return tuple(core)


def is_specific(word: str) -> bool:
    if shape(word):
        return True
    measures = word in UNITS or number(word) is not None or money(word) is not None or not word[0].isalpha()
    return g.is_content(word) and not measures and stem(word) not in _GENERAL


def _sets_aside(earlier: Clause, clause: Clause) -> bool:
    """What is being kept, or has been dealt with, is not what a proposal points to."""
    if clause.mood == "fact" or earlier.sentence.layout == "quote":
        return earlier.sentence.layout == "quote"
    if earlier.verb in _SPARING and not earlier.negated:
        if earlier.sentence is clause.sentence and clause.opener == "or":
            return False
        return earlier.verb != "need" or earlier.form == "past"
    if kinds(earlier) & kinds(clause):
        return earlier.negated if earlier.mood == "plan" else earlier.mood == "fact" and not earlier.negated
    return earlier.verb == "touch" and earlier.negated and earlier.mood == "plan"


def _described(specific: list[str], earlier: list[Clause]) -> Iterator[str]:
    """Fuller descriptions of the same thing: "the rotated logs in /var/log" for "the logs"."""
    for clause in earlier:
        words = clause.words[:_MOST_WORDS]
        for _, group in groupby(words, lambda word: word in ("and", "or", "plus", ", and")):
            part = tuple(group)
            if all(any(same(word, other) for other in part) for word in specific):
                yield from (";", *part)


def _antecedent(earlier: list[Clause], plural: bool, singular: bool) -> Iterator[str]:
    """Back to the nearest sentence, or list, that brings in a thing of the right number."""
    for _, group in groupby(reversed(earlier), lambda one: one.sentence.lead or one.sentence):
        passage = list(group)[::-1]
        words = tuple(word for one in passage for word in (";", *one.words[:_MOST_WORDS]))
        things = [word for word in words if stem(word) in _THINGS and not word.endswith("ed")]
        things += [*identifiers(words), *owners(passage[0].sentence.text)]
        several = (
            len(set(things)) > 1 or any(map(is_plural, things)) or any(shape(one) == "path" for one in things)
        )
        if things and ((plural and not several) or (singular and all(map(is_plural, things)))):
            continue
        yield from words
        points_back = g.PRONOUNS.intersection(passage[0].subject[:1]) or passage[0].subject[:1] == ("none",)
        if things and not points_back and (identifiers(words) or any(map(is_specific, things))):
            return
