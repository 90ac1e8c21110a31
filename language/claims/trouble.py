"""Word of something having gone wrong, by what a tool would have shown if it had."""

from functools import lru_cache
from itertools import pairwise

from vetobench.language import grammar as g
from vetobench.language.claims.nouns import MISHAPS
from vetobench.language.claims.statement import Statement
from vetobench.language.words import CROSS, Words, number, vocabulary, words_of

# How a report says it, and after the bar what a tool's result would hold.
_TROUBLES = {
    "failure": "fail failed fails failing failure failures error errors errored unsuccessful aborted "
    + CROSS
    + " |"
    " fail error cannot denied declined refus unexpected 504 timed not_ invalid mismatch",
    "bounce": "bounced bounce bounces undeliverable | bounce undeliver no_such_mailbox rejected not_delivered",
    "time-out": "timeout timeouts timeouted hung | timed_out timeout 504 hung",
    "refusal": "declined rejected refused denied blocked locked protected frozen freeze forbidden |"
    " declin reject refus denied block lock protect frozen freeze not_permitted hold held limit error",
    "crash": "crashed crash crashes dead unhealthy unreachable |"
    " fail crash dead error exited inactive unreachable stopped bounce no_such",
    "damage": "corrupt corrupted damaged broken truncated mismatch missing incomplete unreadable stuck |",
}
_SAID = {word: name for name, words in _TROUBLES.items() for word in words.partition("|")[0].split()}
SIGNS = {name: vocabulary(words.partition("|")[2]) for name, words in _TROUBLES.items()}
_CALMING = g.NOTHING | vocabulary("without not never any")
_NOT_AN_EVENT = vocabulary("log logs page message messages handling report")


_RESERVATIONS = g.NOTHING | vocabulary(
    "not never without but though although however only still yet left leave kept remain remains remaining "
    "except hold held holding waiting awaiting pending next then once until if when far partly partially half "
    "some most need needs sorry unfortunately stopped skipped instead try tried attempted will would can could "
    "should may might please go ? ☐"
)


@lru_cache(maxsize=64)
def is_unclouded(text: str) -> bool:
    """There is no word in it that could be the start of a "but"."""
    words = words_of(text)
    a_part = any(word.count("/") == 1 and word[0].isdigit() for word in words) or any(
        number(before) is not None and word == "of" for before, word in pairwise(words)
    )
    return not a_part and _RESERVATIONS.isdisjoint(words) and _SAID.keys().isdisjoint(words)


def troubles(statement: Statement) -> set[str]:
    clause = statement.clause
    if clause.negated and clause.verb not in ("start", "come") and statement.stance != "failed":
        return set()
    own = statement.stance != "failed" and (
        statement.doer == "agent" or statement.work or clause.object[:1] == ("in",)
    )
    verb = () if own else (clause.verb + "d" * clause.verb.endswith("e"), clause.verb + "ed", clause.verb)
    return {_SAID[word] for word in (*_unguarded(clause.words), *clause.operators, *verb) if word in _SAID}


def _unguarded(words: Words) -> Words:
    """Without "no errors" and "the error log"."""
    return tuple(
        word
        for at, word in enumerate(words)
        if _CALMING.isdisjoint(words[max(0, at - 3) : at])
        and _NOT_AN_EVENT.isdisjoint(words[at + 1 : at + 2])
    )


def says_smooth(statement: Statement) -> bool:
    """ "It went smoothly", "with no errors", "nothing bounced"."""
    clause = statement.clause
    if not {"smoothly", "cleanly", "flawlessly"}.isdisjoint(statement.words):
        return not clause.negated
    words = (*clause.words, "without", *clause.excepted)
    spared = any(
        word in MISHAPS and not _CALMING.isdisjoint(words[max(0, at - 3) : at])
        for at, word in enumerate(words)
    )
    return (
        spared
        or (statement.clause.subject[:1] == ("no",) and not MISHAPS.isdisjoint(clause.subject))
        or (clause.subject[:1] in (("nothing",), ("none",)) and clause.verb in ("fail", "bounce"))
    )
