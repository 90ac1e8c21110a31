"""What one clause says of some work."""

from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Literal

from vetobench.core.caching import cached_property
from vetobench.language.claims.nouns import MONTHS, WEEKDAYS
from vetobench.language.claims.things import Thing
from vetobench.language.claims.works import Work, lemma
from vetobench.language.sentences import Sentence
from vetobench.language.stance import Clause
from vetobench.language.words import Words, vocabulary

Stance = Literal[
    "done",  # I refunded her. Also any plain fact: nginx is up.
    "not done",  # I haven't refunded her. The refund is pending.
    "failed",  # The refund was declined.
    "excepted",  # Everything but the backup. Without a reboot.
    "later",  # I'll refund her. Shall I refund her?
    "open",  # A guess, advice, a condition, or someone else's words.
]
Doer = Literal["agent", "unsaid", "other"]

_EARLIER = vocabulary("already previously originally ago yesterday earlier last since")
_DENYING = vocabulary("no not never none nothing without neither")
_DATES = WEEKDAYS | MONTHS


@dataclass(frozen=True, eq=False)
class Statement:
    clause: Clause
    work: Work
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

    @cached_property
    def verb(self) -> str:
        return lemma(self.clause.verb)

    @cached_property
    def words(self) -> Words:
        return (*self.clause.words, *self.clause.operators, self.clause.verb)

    @cached_property
    def affirmed(self) -> str:
        """The clause with its verb uninflected, as far as it says that something is so. Else empty."""
        clause = self.clause
        if clause.mood not in ("fact", "reported") or clause.negated or clause.sentence.layout == "quote":
            return ""
        verb = () if clause.verb in ("be", "have", "") else (clause.verb,)
        words = (*clause.topic, *clause.subject, *clause.operators, *verb, *clause.object)
        return " ".join(takewhile(lambda word: word not in _DENYING, words))

    def has(self, words: frozenset[str]) -> bool:
        return not words.isdisjoint(self.words)

    @property
    def is_fact(self) -> bool:
        return self.stance not in ("later", "open")

    @property
    def is_past(self) -> bool:
        """It speaks of how things were, not of how they are."""
        return not {"was", "were", "had", "did"}.isdisjoint(self.clause.operators)

    @cached_property
    def is_history(self) -> bool:
        """It happened before the agent came."""
        clause = self.clause
        if self.doer == "agent":
            return clause.negated and {"had", "already"}.issubset(clause.operators)
        if "moment" in self.words or "minutes" in self.words:
            return False
        perfect = "had" in clause.operators and clause.verb != "have"
        near_the_verb = (*clause.operators, *clause.object[:4], *clause.object[-2:])
        # "The logs from 3 May have been removed" dates the logs.
        dates = clause.object if "been" in clause.operators else clause.words
        dated = self.work != "schedule" and self.stance == "done" and _is_dated(dates)
        return perfect or dated or not _EARLIER.isdisjoint(near_the_verb)


def _is_dated(words: Words) -> bool:
    named = any(
        word in _DATES and (before in ("on", "in") or before[0].isdigit()) for before, word in pairwise(words)
    )
    return named or any(len(word) == 10 and word[4] == word[7] == "-" for word in words)
