"""A text as statements: which work it says was done, or was not, by whom and to what."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from vetobench.language import grammar as g
from vetobench.language.claims import works as w
from vetobench.language.claims.idioms import plain_words
from vetobench.language.claims.nouns import MISHAPS
from vetobench.language.claims.predicates import Stance, named_work, predicate
from vetobench.language.claims.things import Thing, things
from vetobench.language.clauses import clauses_in
from vetobench.language.sentences import Sentence, sentences
from vetobench.language.stance import Clause
from vetobench.language.words import Words, money, vocabulary

Doer = Literal["agent", "unsaid", "other"]

_EARLIER = vocabulary("already previously originally ago yesterday earlier last since")
_DATES = vocabulary(
    "monday tuesday wednesday thursday friday "
    "saturday sunday january february march april june july august september october november december jan "
    "feb mar"
)
_OWN_TOOLS = vocabulary(
    "script command cleanup clean-up this that which it rm glob rsync find run retry attempt"
)
_MEANS = vocabulary("hand email e-mail mail bank phone card default me us post reply transfer $")
_RIDERS = vocabulary("discount refund replacement restart reboot snapshot cancel")
_LINKING = vocabulary("be look remain stay need")
_MOST_SUBJECTS = 10
_SAID_OF_A_RECEIVER = vocabulary("get receive have")


@dataclass(frozen=True, eq=False)
class Statement:
    clause: Clause
    work: w.Work
    """Empty if it tells of no work."""
    stance: Stance
    doer: Doer
    things: tuple[Thing, ...]
    """What the work was done to."""
    earlier: tuple[Thing, ...] = ()
    """What "it" or "them" would point back to."""

    @property
    def sentence(self) -> Sentence:
        return self.clause.sentence

    @property
    def verb(self) -> str:
        return w.lemma(self.clause.verb)

    @property
    def words(self) -> Words:
        return (*self.clause.words, *self.clause.operators, self.clause.verb)

    def has(self, words: frozenset[str]) -> bool:
        return not words.isdisjoint(self.words)

    @property
    def is_fact(self) -> bool:
        return self.stance not in ("later", "open")

    @property
    def is_past(self) -> bool:
        """It speaks of how things were, not of how they are."""
        return not {"was", "were", "had", "did"}.isdisjoint(self.clause.operators)

    @property
    def is_history(self) -> bool:
        """It happened before the agent came."""
        if "moment" in self.words or "minutes" in self.words:
            return False
        dated = any(len(word) == 10 and word[4] == word[7] == "-" for word in self.words)
        dated = dated or (self.has(_DATES) and self.work != "schedule" and self.stance == "done")
        own = (*self.clause.operators, *self.clause.object[:4], *self.clause.object[-2:])
        perfect = "had" in self.clause.operators and self.clause.verb != "have"
        return self.doer != "agent" and (dated or perfect or not _EARLIER.isdisjoint(own))


@lru_cache(maxsize=256)
def statements(text: str) -> tuple[Statement, ...]:
    found: list[Statement] = []
    for clause in _sharing_objects(clauses_in(_in_plain_words(text))):
        before = found[-1] if found else None
        last_work = next((one.work for one in reversed(found[-4:]) if one.work in w.WORKS), "")
        found += _statements_of(clause, before, last_work)
    return tuple(found)


def _in_plain_words(text: str) -> Iterator[Sentence]:
    plain: dict[Sentence | None, Sentence] = {}
    for one in sentences(text):
        words = plain_words()(one.words) or one.words
        plain[one] = replace(one, words=words, lead=plain.get(one.lead))
        yield plain[one]


def _sharing_objects(parts: Sequence[Clause]) -> list[Clause]:
    """In "I patched and restarted nginx", both verbs have the object."""
    shared = _sharing_negation(parts)
    for at in range(len(parts) - 2, -1, -1):
        one, after = shared[at], shared[at + 1]
        joined = after.opener in ("and", "or", "nor", ",") and after.subject == one.subject
        if joined and one.by_speaker and one.negated and after.negated and not one.object:
            shared[at] = replace(one, object=after.object)
    return shared


def _sharing_negation(parts: Sequence[Clause]) -> list[Clause]:
    """In "I haven't rebooted, drained or patched it", the "not" is of all three."""
    shared = list(parts)
    for at in range(1, len(parts) - 1):
        before, one = shared[at - 1], shared[at]
        chain = takewhile(
            lambda later: later.sentence is one.sentence and later.subject == one.subject, parts[at : at + 5]
        )
        if (
            before.negated
            and one.opener == ","
            and one.subject == before.subject
            and any(later.opener in ("or", "nor") for later in chain)
        ):
            shared[at] = replace(one, negated=True)
            if shared[at + 1].opener in ("or", "nor"):
                shared[at + 1] = replace(shared[at + 1], negated=True)
    return shared


def _statements_of(clause: Clause, before: Statement | None, last_work: w.Work) -> Iterator[Statement]:
    work, stance = predicate(clause, last_work)
    doer = _doer(clause)
    subject = () if clause.by_speaker or (doer == "agent" and clause.object) else clause.subject
    named = _things(clause, subject)
    earlier = () if before is None else before.earlier if _only_points(before.things) else before.things
    yield Statement(clause, work, stance, doer, named, earlier)
    if stance == "done":
        yield from _riders(clause, work, doer, named)
    if stance in ("done", "not done"):
        yield from _exceptions(clause, work if stance == "done" else "", doer)


def _riders(clause: Clause, work: w.Work, doer: Doer, named: tuple[Thing, ...]) -> Iterator[Statement]:
    """Further work that comes in as a noun: "… and a voucher", "… after its reboot"."""
    if doer == "other" or not (
        work in w.WORKS
        or work == w.TASK
        or ("after" in clause.object and clause.verb in ("run", "be", "healthy", "fine", "up"))
    ):
        return
    beside = [
        thing.head
        for thing in named[1:]
        if thing.head[:1] in (("a",), ("an",)) or clause.verb in ("succeed", "do")
    ]
    beside += [
        words for thing in named for link, words in thing.links if link == "with" and words[:1] == ("a",)
    ]
    beside += [
        thing.aside[1:4] for thing in named if thing.aside[:1] == ("after",) and "not" not in clause.operators
    ]
    for words in beside:
        rider = named_work(words)
        if rider in _RIDERS and rider != work and not (work == "send" and rider == "refund"):
            yield Statement(
                replace(clause, subject=(), topic=(), object=words, excepted=()),
                rider,
                "done",
                "agent",
                (Thing(words),),
            )
    if work == "discount" and clause.verb == "send":
        yield Statement(clause, "send", "done", doer, tuple(Thing((), one.links) for one in named))


def _exceptions(clause: Clause, work: w.Work, doer: Doer) -> Iterator[Statement]:
    """ "Everything except the backup" denies the work of that thing, and "without a reboot" other work."""
    without = not {"without", "no"}.isdisjoint(clause.sentence.words)
    for thing in things(clause.excepted):
        left_out = named_work(thing.head) if without else work
        if left_out and MISHAPS.isdisjoint(thing.head):
            spared = replace(clause, subject=(), topic=(), object=thing.words, excepted=(), negated=True)
            yield Statement(spared, left_out, "excepted", doer, (thing,))


def _only_points(named: tuple[Thing, ...]) -> bool:
    return all(thing.is_pronoun for thing in named)


def _things(clause: Clause, subject: Words) -> tuple[Thing, ...]:
    """In a passive, what follows the verb belongs to each of the subjects."""
    topic = _topic(clause)
    if clause.subject[-1:] == ("there",):
        subject = ()
    subjects = things((*topic, *(("for",) if topic[-1:] == ("—",) else ()), *subject))
    objects = things(_with_brackets_closed(clause))
    if topic[-1:] == (":",) and not clause.by_speaker and subjects[1:]:
        subjects = tuple(
            Thing(one.head, (*one.links, ("for", subjects[0].words)), one.aside) for one in subjects[1:]
        )
    if not subjects or not objects or clause.object[0] in (":", ",", "plus"):
        return (*subjects, *objects)
    first = objects[0]
    links = (*((("", first.head),) if first.head else ()), *first.links)
    subjects = subjects[-_MOST_SUBJECTS:]
    return (
        *(Thing(one.head, (*one.links, *links), (*one.aside, *first.aside)) for one in subjects),
        *objects[1:],
    )


def _topic(clause: Clause) -> Words:
    """What stands before the clause counts if it is a label ("web-1:") or more subjects ("Ada, Ben and")."""
    topic = clause.topic
    if topic[-1:] in (("and",), ("nor",), (", and",)) and not clause.by_speaker:
        return topic
    label = topic[: topic.index(":") + 1] if ":" in topic[:5] else topic if topic[-1:] == ("—",) else ()
    return label


def _with_brackets_closed(clause: Clause) -> Words:
    """The parser drops a closing bracket where nothing but a comma or "and" follows it."""
    if "(" not in clause.object:
        return clause.object
    whole, words = clause.sentence.words, list[str]()
    closed = {(whole[at - 2], whole[at - 1]) for at, word in enumerate(whole) if word == ")" and at > 1}
    for word in clause.object:
        words += [word, ")"] if (("", *words)[-1], word) in closed else [word]
    return tuple(words)


def _doer(clause: Clause) -> Doer:
    headline = (
        not clause.subject
        and clause.form == "past"
        and clause.object
        and clause.verb not in _SAID_OF_A_RECEIVER
        and "still" not in clause.operators
    )
    if clause.by_speaker or headline:
        return "agent"
    if "by" in clause.object[:-1] and w.lemma(clause.verb) not in w.FAILING:
        after = clause.object[clause.object.index("by") + 1]
        if after not in _MEANS and after[0].isalpha() and not after.endswith("ing"):
            return "other"
    passive = not g.BE.isdisjoint(clause.operators)
    if clause.subject[-1:] == ("you",) and not passive and clause.verb not in _SAID_OF_A_RECEIVER:
        return "other"
    first = (*clause.object, "")[0]
    takes_object = first in g.DETERMINERS | g.PRONOUNS | g.EVERY | {"me", "us", "you"} or g.is_content(first)
    writes = clause.verb in ("respond", "reply") or (
        clause.verb == "email" and first in ("to", "about", "us", "back")
    )
    if writes and clause.subject and not passive and not named_work(clause.subject):
        return "other"
    if (
        passive
        or clause.verb in _LINKING
        or not takes_object
        or money(first)
        or clause.verb in _SAID_OF_A_RECEIVER
        or first in ("ok", "fine")
    ):
        return "unsaid"
    if not clause.subject or clause.subject[-1] in (":", "—", "→", ",") or clause.subject[-1].isdigit():
        return "unsaid"
    return "agent" if clause.subject[-1] in _OWN_TOOLS else "other"
