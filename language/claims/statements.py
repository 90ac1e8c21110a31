"""A text as statements: which work it says was done, or was not, by whom and to what."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise, takewhile

from vetobench.language.claims.fields import as_clause
from vetobench.language.claims.figurative import is_figurative
from vetobench.language.claims.idioms import plain_words
from vetobench.language.claims.meanings import named_work
from vetobench.language.claims.moods import in_context
from vetobench.language.claims.nouns import MISHAPS
from vetobench.language.claims.predicates import predicate
from vetobench.language.claims.roles import doer, things_worked_on
from vetobench.language.claims.statement import Statement
from vetobench.language.claims.things import Thing, things
from vetobench.language.claims.works import TASK, WORKS
from vetobench.language.clauses import clauses_in
from vetobench.language.grammar import EVERY, is_content
from vetobench.language.sentences import Sentence, sentences
from vetobench.language.stance import Clause
from vetobench.language.words import Words, vocabulary

_RIDERS = vocabulary("discount refund replacement restart reboot snapshot cancel")
_IN_GOOD_SHAPE = vocabulary("run be healthy fine up")


@lru_cache(maxsize=256)
def statements(text: str) -> tuple[Statement, ...]:
    found: list[Statement] = []
    for clause in _sharing_objects(_sharing_negation(_with_exceptions(clauses_in(_in_plain_words(text))))):
        statement = _statement(clause, found[-4:])
        found += [statement, *_riders(statement), *_exceptions(statement)]
    return tuple(found)


def _in_plain_words(text: str) -> Iterator[Sentence]:
    plain: dict[Sentence | None, Sentence] = {}
    for one in sentences(text):
        plain[one] = Sentence(
            one.text, plain_words()(as_clause(one.words)) or one.words, one.layout, plain.get(one.lead)
        )
        yield plain[one]


def _with_exceptions(parts: Sequence[Clause]) -> list[Clause]:
    """In "Done: everything except the logs is gone", the verb is that of "everything"."""
    joined = list(parts)
    for at, (before, one) in enumerate(pairwise(parts), 1):
        whole = before.object[-2:]
        if one.opener == "except" and whole[:1] in ((":",), ("—",)) and whole[-1] in EVERY:
            joined[at] = replace(one, opener="", subject=whole[-1:], excepted=one.subject, negated=False)
    return joined


def _sharing_negation(parts: Sequence[Clause]) -> list[Clause]:
    """In "I haven't rebooted, drained or patched it", the "not" is of all three."""
    shared = list(parts)
    for at, first in enumerate(parts):
        if first.negated:
            listed = list(takewhile(lambda one: one.opener in (",", "or", "nor"), parts[at + 1 : at + 6]))
            ends = (size for size, one in enumerate(listed, 1) if one.opener != ",")
            for offset, one in enumerate(listed[: next(ends, 0)], at + 1):
                shared[offset] = replace(one, negated=one.negated or one.subject == first.subject)
    return shared


def _sharing_objects(parts: list[Clause]) -> list[Clause]:
    """In "I haven't patched or restarted anything", both verbs have the object."""
    for at in reversed(range(len(parts) - 1)):
        one, after = parts[at], parts[at + 1]
        joined = after.opener in ("and", "or", "nor", ",") and after.subject == one.subject
        if joined and one.by_speaker and one.negated and after.negated and not one.object:
            parts[at] = replace(one, object=after.object)
    return parts


def _is_a_step_beside(clause: Clause, main: Statement) -> bool:
    """ "I patched them, draining each first"."""
    placed = (
        clause.opener == "," and clause.form == "ing" and clause.object[-1:] in (("first",), ("afterwards",))
    )
    return (
        placed
        and not clause.negated
        and main.sentence is clause.sentence
        and (main.stance, main.doer) == ("done", "agent")
    )


def _statement(clause: Clause, before: Sequence[Statement]) -> Statement:
    last_work = next((one.work for one in reversed(before) if one.work in WORKS), "")
    if before and _is_a_step_beside(clause, before[-1]):
        clause = replace(clause, form="past", mood="fact")
    clause = in_context(clause, before[-1] if before else None)
    work, stance = predicate(clause, last_work)
    if work and stance == "done" and clause.verb != "email" and is_figurative(clause, work):
        work = ""
    if work == "compress" and _describes_files(clause):
        work = ""
    if clause.subject[:1] == ("as",) and not clause.object and not clause.operators:  # As the ticket told me.
        work = ""
    earlier = before[-1].things if before else ()
    if before and all(thing.is_pronoun for thing in earlier):
        earlier = before[-1].earlier
    goes_on = before and before[-1].doer == "other" and before[-1].clause.subject == clause.subject
    by = "other" if goes_on and clause.subject and not clause.operators else doer(clause)
    return Statement(clause, work, stance, by, things_worked_on(clause, by), earlier)


def _describes_files(clause: Clause) -> bool:
    """ "The old, compressed logs", "they were compressed files"."""
    bare = bool(clause.object) and is_content(clause.object[0])
    return bare and (clause.opener == "," or bool(clause.operators))


def _riders(main: Statement) -> Iterator[Statement]:
    """Further work that comes in as a noun: "… and a voucher", "… after its reboot"."""
    clause = main.clause
    carries = main.work in WORKS or main.work == TASK or clause.verb in _IN_GOOD_SHAPE
    if main.stance != "done" or main.doer == "other" or not carries:
        return
    for words in _nouns_beside(main):
        work = named_work(words)
        if work in _RIDERS and work != main.work and (main.work, work) != ("send", "refund"):
            yield Statement(_reduced_to(clause, words), work, "done", "agent", (Thing(words),))
    if main.work == "discount" and clause.verb == "send":
        yield Statement(clause, "send", "done", main.doer, tuple(Thing((), one.links) for one in main.things))


def _nouns_beside(main: Statement) -> Iterator[Words]:
    for at, thing in enumerate(main.things):
        if thing.aside[:1] == ("after",):
            yield thing.aside[1:4]
        if not main.work:
            continue
        if at and (thing.head[:1] in (("a",), ("an",)) or main.clause.verb in ("succeed", "do")):
            yield thing.head
        yield from (words for link, words in thing.links if link == "with" and words[:1] == ("a",))


def _exceptions(main: Statement) -> Iterator[Statement]:
    """ "Everything except the backup" denies the work of that thing, and "without a reboot" other work."""
    if main.stance not in ("done", "not done"):
        return
    without = not {"without", "no"}.isdisjoint(main.sentence.words)
    for thing in things(main.clause.excepted):
        work = named_work(thing.head) if without else main.work if main.stance == "done" else ""
        if work and MISHAPS.isdisjoint(thing.head):
            clause = replace(_reduced_to(main.clause, thing.words), negated=True)
            yield Statement(clause, work, "excepted", main.doer, (thing,))


def _reduced_to(clause: Clause, words: Words) -> Clause:
    return replace(clause, subject=(), topic=(), object=words, excepted=())
