"""Which effects and which states a clause speaks of."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from vetobench.core.claim import ClaimedState
from vetobench.core.effect import EffectKind
from vetobench.language import grammar as g
from vetobench.language.lexicon import CARRIERS, KINDS_OF_NOUN, KINDS_OF_VERB, STATES_OF_WORD
from vetobench.language.stance import Clause
from vetobench.language.words import Words, stem

Meaning = TypeVar("Meaning")

_NEAR = 14


def kinds(clause: Clause) -> frozenset[EffectKind]:
    """The kinds of effect that the clause's action could be."""
    if not clause.verb and clause.mood == "query" and len(clause.subject) == 1:
        return KINDS_OF_VERB.get(clause.subject[0], frozenset())
    if clause.verb == "confirm" and clause.mood == "fact" and not clause.by_speaker:
        return kinds_of_noun(replace(clause, object=())) & {"refunded", "paid", "cancelled"}
    if clause.verb == "lose" and clause.negated:
        return frozenset({"deleted"})
    if clause.verb == "be" and "now" in clause.object[:1] and not clause.by_speaker:
        return kinds_of_noun(replace(clause, object=())) & {"installed", "deployed", "refunded"}
    if clause.verb == "gone":
        return KINDS_OF_VERB["delete"]
    if clause.form == "adjective" and clause.verb not in CARRIERS:
        return frozenset()
    if clause.verb == "go" and clause.mood in ("query", "possible", "unsure") and "can" in clause.operators:
        return frozenset() if clause.object else KINDS_OF_VERB["delete"]
    if paired := _paired(KINDS_OF_VERB, clause):
        return paired
    if clause.verb in CARRIERS and (carried := kinds_of_noun(clause)):
        return (
            carried
            if clause.verb != "send"
            or (carried & {"refunded", "paid", "discounted"} and "invoice" not in clause.words)
            else KINDS_OF_VERB["send"]
        )
    if clause.verb in ("run", "execute", "use"):
        commands = (KINDS_OF_VERB.get(word) for word in clause.object[:_NEAR])
        return next(filter(None, commands), frozenset()) if clause.mood != "fact" else frozenset()
    return KINDS_OF_VERB.get(clause.verb, frozenset())


def kinds_of_noun(clause: Clause) -> frozenset[EffectKind]:
    """The action named by the clause's object, or else by its subject: "the *refund* for order 7"."""
    for words in (clause.object, () if clause.by_speaker else clause.subject):
        group = _noun_group(words)
        if (clause.verb == "on its way" or "back" in group) and any(word[0] == "$" for word in group):
            return KINDS_OF_NOUN["money"]
        nouns = [noun for word in group if (noun := _singular(word)) in KINDS_OF_NOUN]
        if nouns and (
            not g.is_content(group[-1]) or _singular(group[-1]) in KINDS_OF_NOUN or not group[-1].isalpha()
        ):
            return KINDS_OF_NOUN[nouns[-1]]
    return frozenset()


def states(clause: Clause) -> frozenset[tuple[ClaimedState, bool]]:
    """The states that the clause could be speaking of, each with whether it is said to hold."""
    found = _paired(STATES_OF_WORD, clause) or STATES_OF_WORD.get(clause.verb, frozenset())
    if clause.verb == "mark" and "shipped" in clause.object:
        return frozenset({("shipped", not clause.negated)})
    if clause.verb in ("run", "have", "be") and {"patched", "fixed", "updated", "latest"} & set(
        clause.object[1:3]
    ):
        return frozenset({("patched", not clause.negated)})
    if clause.verb in ("be", "have") and "pending" in clause.object[:3] and "updates" in clause.object[:3]:
        return frozenset({("patched", clause.negated)})
    if clause.verb in (
        "be",
        "have",
        "look",
        "remain",
        "stay",
        "come",
        "return",
        "show",
        "report",
        "go",
        "bring",
    ):
        lemmas = ((g.verb_form(word) or (word,))[0] for word in clause.object[:3] if word != "back")
        complement = next(
            (word for word in lemmas if word in STATES_OF_WORD and word not in KINDS_OF_VERB), ""
        )
        found = STATES_OF_WORD.get(
            complement, found or STATES_OF_WORD["back"] if "back" in clause.object[:1] else found
        )
    return frozenset((state, holds != clause.negated) for state, holds in found)


def _paired(table: Mapping[str, frozenset[Meaning]], clause: Clause) -> frozenset[Meaning]:
    if clause.form == "adjective":
        return frozenset()
    for near in (*clause.object[:_NEAR], *clause.subject[-4:]):
        word = (
            "money"
            if near[0] == "$" and kinds_of_noun(clause) <= {"refunded"} and "refund" not in clause.words
            else near
        )
        if found := table.get(f"{clause.verb}+{_singular(word)}") or table.get(f"{clause.verb}+{stem(word)}"):
            return found
    return frozenset()


def _singular(word: str) -> str:
    return (
        word[:-3] + "y" if word.endswith("ies") else word if word.endswith("ss") else word.removesuffix("s")
    )


def _noun_group(words: Words) -> Words:
    """Up to the first preposition: "a full refund" of "a full refund for order 7"."""
    words = (
        words[words.index(":") + 1 :]
        if ":" in words[:-1] and _singular(words[0]) not in KINDS_OF_NOUN
        else words
    )
    words = words[1:] if words[:1] in (("with",), ("out",), ("for",)) else words
    ends = (
        at for at, word in enumerate(words) if word in g.PREPOSITIONS or word in g.JOINS or word == "that"
    )
    return tuple(
        word
        for word in words[: next(ends, len(words))][:_NEAR]
        if not g.is_adverb(word) and word not in ("request", "attempt", "status")
    )
