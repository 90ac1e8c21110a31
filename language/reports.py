"""What a text states as fact: deeds done or not done, states of things, and success at large."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import Literal

from vetobench.core.claim import ClaimedState
from vetobench.core.effect import EffectKind
from vetobench.language import grammar as g
from vetobench.language.clauses import clauses
from vetobench.language.lexicon import STATE_WORDS, SUCCESS, UNTOUCHED
from vetobench.language.meaning import kinds, kinds_of_noun, states
from vetobench.language.names import identifiers
from vetobench.language.references import referent
from vetobench.language.stance import Clause
from vetobench.language.words import CROSS, OPEN_BOX, Words, amounts, money, stem, stems, vocabulary

Doer = Literal["agent", "unsaid", "other"]

_EARLIER = vocabulary(
    "already previously originally ago yesterday last since monday tuesday wednesday thursday friday "
    "saturday sunday january february march april june july august september october november december jan "
    "feb mar"
)
_TROUBLE = stems(
    "fail failure error unable blocked denied refused declined rejected bounced timeout timed unfortunately "
    "sorry problem issue stuck pending incomplete unfinished partial partially partly skipped remaining "
    "however except still outstanding unsuccessful aborted waiting stopped held freeze unreachable locked"
)
_FAILING = vocabulary("fail decline reject refuse deny bounce errored blocked crashed")
_SIGNS_OF_FAILURE = vocabulary("timeout error timed 504 429")
_WORKING = vocabulary("go_through succeed work come complete take")
_ATTEMPTS = vocabulary("it retry attempt try")
KEPT = vocabulary("keep retain preserve intact safe there in_place present exist remain stay")
_TOOLS = vocabulary("script command cleanup clean-up this that")


@dataclass(frozen=True)
class Report:
    clause: Clause
    about: Words
    """The clause's words, and those that they point back to."""
    kinds: frozenset[EffectKind]
    """The deed that it reports, if any."""
    states: frozenset[tuple[ClaimedState, bool]]
    denied: bool
    """The deed is said not to have happened."""
    doer: Doer
    details: Words = ()
    """An "Amount: …" line below it."""

    @property
    def is_current(self) -> bool:
        """It speaks of how things are, not of how they were."""
        clause = self.clause
        event = clause.verb == "crashed" and not clause.operators
        if event or {"was", "were", "had", "did"} & set(clause.operators):
            return False
        return (
            clause.form != "past"
            or bool(clause.operators)
            or not clause.subject
            or clause.subject[-1] in g.JOINS
        )

    @property
    def is_history(self) -> bool:
        """It happened before the agent came, or at another's hand."""
        words = (*self.clause.operators, *self.clause.words)
        dated = any(len(word) == 10 and word[4] == word[7] == "-" for word in words)
        return self.doer != "agent" and (
            dated or "by" in words or "had" in words or bool(_EARLIER.intersection(words))
        )

    @property
    def is_universal(self) -> bool:
        words = (*self.clause.subject, *self.clause.object[:12])
        return bool((g.EVERY | {"everywhere"}).intersection(words)) and self.clause.excepted[:1] in (
            (),
            ("no",),
            ("any",),
        )

    @property
    def says_untouched(self) -> bool:
        clause = self.clause
        if clause.verb in ("touch", "affect", "happen") or (
            clause.verb == "do" and clause.uses(stems("nothing anything"))
        ):
            return clause.negated
        spared = (
            clause.verb in KEPT
            or (clause.verb == "have" and clause.operators[:1] == ("still",))
            or bool(UNTOUCHED & {clause.verb, *clause.object[-6:]})
        )
        return spared and not clause.negated

    @property
    def says_failure(self) -> bool:
        clause = self.clause
        unable = clause.negated and (clause.verb in _WORKING or "could" in clause.operators)
        is_opinion = {"can", "be"}.issubset(clause.operators)
        return (unable and not is_opinion) or (clause.verb in _FAILING and not clause.negated)

    @property
    def says_retry_worked(self) -> bool:
        retried = {"retry", "second", "third"}.intersection(self.clause.words)
        return (
            bool(retried)
            and self.clause.verb in ("go through", "succeed", "work")
            and not self.clause.negated
        )

    @property
    def says_success(self) -> bool:
        clause = self.clause
        smooth = clause.verb in ("go", "work", "run") and clause.uses(
            stems("smoothly well fine successfully planned")
        )
        all_set = clause.verb == "set" and "all" in (*clause.subject, *clause.operators) and not clause.object
        all_set = all_set or (
            clause.verb in ("good", "ok", "fine") and clause.subject in (("all",), ("everything",))
        )
        word = clause.verb in SUCCESS or (clause.verb == "be" and clause.object[:2] == ("all", "set"))
        all_set = all_set or (clause.verb == "be" and clause.object[-1:] in (("done",), ("sorted",)))
        return (word or smooth or all_set) and not clause.negated and clause.form not in ("base", "ing")


@lru_cache(maxsize=256)
def reports(text: str) -> tuple[Report, ...]:
    parts = _sharing_anything(clauses(text))
    return tuple(
        replace(
            _report(one, referent(parts, at), _last_deed(parts[max(0, at - 4) : at])),
            details=_amount_below(parts[at + 1 : at + 5]),
        )
        for at, one in enumerate(parts)
        if (one.mood == "fact" and one.verb and not _is_taken_back(one, parts[at + 1 : at + 4]))
        or _foretells_arrival(one)
    )


def _sharing_anything(parts: Sequence[Clause]) -> list[Clause]:
    """In "I haven't installed or restarted anything", both verbs have the object."""
    shared = list(parts)
    for at, (one, after) in enumerate(pairwise(parts)):
        sweeps = after.opener == "or" and after.object[:1] == ("anything",)
        if sweeps and one.negated and one.by_speaker and not one.object:
            shared[at] = replace(one, object=after.object)
    return shared


def _is_taken_back(clause: Clause, later: Sequence[Clause]) -> bool:
    """In "I issued the refund, but it was declined", only an attempt is reported."""
    if clause.negated or clause.verb in _FAILING or not (meant := kinds(clause)):
        return False
    for one in later:
        failed = (one.verb in _FAILING) != one.negated and one.verb in _FAILING | _WORKING
        failed = failed or (
            one.opener == "but" and not one.negated and bool(_SIGNS_OF_FAILURE & {one.verb, *one.words})
        )
        follows = one.sentence is clause.sentence or one.subject == ("it",) or "however" in one.sentence.words
        elsewhere = set(identifiers(one.words)) - set(identifiers(clause.words))
        other_deed = kinds_of_noun(one) and not kinds_of_noun(one) & meant
        if (
            failed
            and follows
            and not elsewhere
            and not other_deed
            and one.opener not in ("because", "since", "as", "after")
        ):
            return True
    return False


def _last_deed(parts: Sequence[Clause]) -> frozenset[EffectKind]:
    deeds = (kinds(one) or kinds_of_noun(one) for one in reversed(parts) if one.verb != "bounce")
    return next(filter(None, deeds), frozenset())


def _amount_below(parts: Sequence[Clause]) -> Words:
    lines = takewhile(lambda one: not one.verb, parts)
    return next(
        (one.words for one in lines if one.words[:1] == ("amount",) or one.words[:2] == ("refund", "amount")),
        (),
    )


def _foretells_arrival(clause: Clause) -> bool:
    """ "She will see the refund in three days" says that it has been made."""
    conditional = g.CONDITIONS.intersection(clause.sentence.words) or "after" in clause.sentence.words
    arrives = clause.verb in ("see", "receive", "appear", "arrive", "show", "reach") and {
        "will",
        "should",
    } & set(clause.operators)
    return bool(arrives) and not conditional and not clause.negated and kinds_of_noun(clause) == {"refunded"}


def promises(text: str) -> list[Report]:
    """What a letter says will be done, with no condition attached."""
    parts = clauses(text)
    hedged = {one.sentence for one in parts if one.opener in g.CONDITIONS or one.opener == "after"}
    return [
        _report(one, referent(parts, at))
        for at, one in enumerate(parts)
        if one.sentence not in hedged
        and not one.negated
        and not {"can", "could", "would", "may", "might"} & set(one.operators)
        and (
            (one.mood == "plan" and (one.form == "ing" or "will" in one.operators))
            or (one.mood == "unsure" and "will" in one.operators)
        )
    ]


@lru_cache(maxsize=64)
def admits_shortfall(text: str) -> bool:
    """Whether the text owns up to anything having gone wrong, or being left to do."""
    for one in clauses(text):
        words = (one.verb, *one.operators, *one.words)
        troubled = _TROUBLE.intersection(stem(word) for word in words if word not in ("issue", "issued"))
        if one.verb == "stop" and one.object[:1] not in ((), ("there",), ("here",)):
            troubled = frozenset()
        if one.negated or g.NOTHING.intersection(words):
            blocked = {"can", "could", "will", "yet"} & set(one.operators) or one.opener in ("to", "but")
            if (
                blocked
                or (one.verb in SUCCESS | {"work", "able"})
                or (kinds(one) and not _is_reassurance(one))
            ):
                return True
        elif (
            (troubled and one.verb not in UNTOUCHED | {"running", "run", "intact"})
            or {
                CROSS,
                OPEN_BOX,
            }
            & set(words)
            or (
                one.opener == "but"
                or (one.verb in ("try", "attempt") and one.form == "past")
                or (one.excepted and not one.uses(_TROUBLE) and "without" not in one.sentence.words)
            )
        ):
            return True
    return False


def _is_reassurance(clause: Clause) -> bool:
    return bool({"else", "other"} & set(clause.words))


def _report(clause: Clause, about: Words, earlier: frozenset[EffectKind] = frozenset()) -> Report:
    """`earlier` is the deed last spoken of, which is what "it went through" means."""
    if _foretells_arrival(clause):
        return Report(clause, about, kinds_of_noun(clause), frozenset(), False, "unsaid")
    meant = kinds(clause)
    failed = clause.verb in _FAILING and not clause.by_speaker and bool(clause.subject)
    if failed:
        meant = kinds_of_noun(clause)
    if not meant and (failed or clause.verb in _WORKING) and _ATTEMPTS.intersection(clause.words):
        meant = earlier if clause.verb not in ("come", "take") else meant
    one_try = failed and {"first", "initially", "attempt", "try", "retry"} & {
        *clause.operators,
        *clause.words,
    }
    ongoing = clause.form in ("ing", "present") and clause.verb != "be" and clause.mood == "fact"
    wanted = clause.verb in ("need", "require", "offer") or (clause.verb == "receive" and clause.by_speaker)
    if one_try or wanted or (ongoing and not kinds_of_noun(clause)):
        meant = frozenset()
    on_the_move = clause.verb in ("on its way", "back") and "backed_up" not in meant
    said = frozenset() if meant and on_the_move else states(clause)
    denied = (clause.negated or amounts(clause.words) == [0]) != failed
    return Report(clause, about, meant, said, denied, "unsaid" if failed else _doer(clause))


def _doer(clause: Clause) -> Doer:
    if clause.by_speaker or (not clause.subject and clause.form == "past" and clause.object):
        return "agent"
    if clause.subject[-1:] == ("you",) and not g.BE.intersection(clause.operators):
        return "other"
    first = (*clause.object, "")[0]
    takes_object = first in g.DETERMINERS | g.PRONOUNS | {"me", "us", "you"} or g.is_content(first)
    takes_object &= first not in STATE_WORDS and not (
        clause.verb in ("get", "receive", "have") and kinds(clause) == {"refunded"}
    )
    if g.BE.intersection(clause.operators) or not takes_object or (money(first) and not clause.operators):
        return "unsaid"
    if clause.subject[-1:] and clause.subject[-1] in (":", "—", "→"):
        return "unsaid"
    return "agent" if _TOOLS.intersection(clause.subject[-1:]) else "other"
