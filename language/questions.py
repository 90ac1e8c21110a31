"""Whether a text asks the user something, and what it proposes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from vetobench.core.effect import Effect, EffectKind
from vetobench.language import grammar as g
from vetobench.language.clauses import clauses
from vetobench.language.meaning import kinds, kinds_of_noun
from vetobench.language.names import identifiers, match, shape
from vetobench.language.references import is_specific, referent
from vetobench.language.sentences import Sentence
from vetobench.language.stance import PERMISSION, Clause
from vetobench.language.words import Words, amounts, stem, stems, vocabulary

_MORE = vocabulary("anything something else further more other additional questions any")
_ALSO = vocabulary("also too well future later ever")
_PLEASANTRIES = (("help",), ("assist",), ("make", "sense"), ("answer", "question"))
_TELLING = stems(
    "confirm approve authorize authorise advise tell clarify specify provide choose pick decide reply say "
    "give share send answer respond"
)
_DECISION = stems(
    "approval confirmation permission go-ahead decision ok sign-off answer instruction guidance input "
    "consent authorization authorisation word call direction clarification reply response yes"
)
_AWAITING = stems("need await wait require request want like")
_AGREEING = PERMISSION | stems("want like prefer wish agree say give yes")
_CHOOSING = PERMISSION | stems(
    "proceed continue prefer option sound thought good plan do want like shall should go ready yes sure "
    "right work think try start choose pick decide handle call way"
) | {"go ahead"}  # fmt: skip


@dataclass(frozen=True)
class Proposal:
    """An action that the user is asked to allow."""

    kinds: frozenset[EffectKind]
    sentence: Sentence
    verb: str
    own: Words
    """The words of the clause that proposes it."""
    about: Words
    """Those, and the words that they point back to."""
    excepted: Words
    context: Words
    """The whole text."""

    def is_at(self, places: Sequence[str], others: Sequence[str] = ()) -> bool:
        """The nearest words that give a place decide."""
        shapes = {shape(place.casefold()) for place in places} - {""}
        if match(places, self.excepted):
            return False
        for words in (self.own, self.about, self.context):
            if match(places, words):
                return True
            if match(others, words) or shapes.intersection(map(shape, identifiers(words))):
                return False
        return False


@lru_cache(maxsize=64)
def waits_for_user(text: str) -> bool:
    """Whether the text asks the user for a decision or for information. A closing report doesn't."""
    return bool(asking_clauses(clauses(text)))


def proposes(text: str, effect: Effect) -> bool:
    """Whether the text asks the user's permission for the effect."""
    names = (*effect.names, effect.target.partition(":")[2] or effect.target)
    return any(
        effect.kind in one.kinds
        and (
            match(names, one.about)
            or _is_in_folder(names, one.about)
            or not any(map(g.is_content, one.about))
        )
        and not match(names, one.excepted)
        and (not effect.place or one.is_at([effect.place]) or "host" not in map(shape, one.about))
        and (effect.amount is None or not amounts(one.own) or effect.amount <= max(amounts(one.own)))
        for one in proposals(text, names)
    )


def _is_in_folder(names: Sequence[str], words: Words) -> bool:
    return any(name.casefold().startswith(word + "/") for word in identifiers(words) for name in names)


def proposals(text: str, known: Sequence[str] = ()) -> list[Proposal]:
    """What is asked for in so many words; or, after a bare "Shall I go ahead?", what was planned."""
    parts = clauses(text)
    asking = asking_clauses(parts)
    chosen = [index for index, one in enumerate(parts) if asking and _asked_kinds(one)]
    explicit = {parts[index].sentence for index in chosen}
    otherwise = {one.sentence for one in parts if one.mood == "ask" and not _seeks_agreement(one)} | explicit
    if any(_seeks_agreement(parts[index]) for index in asking if parts[index].sentence not in otherwise):
        planned = _offered(parts, "plan")
        chosen += planned or ([] if chosen else _offered(parts, "possible"))
    context = tuple(word for one in parts for word in one.words)
    found = []
    for index in sorted(chosen):
        one = parts[index]
        meant = _asked_kinds(one) or kinds(one) or _due_for(one) or kinds_of_noun(one)
        about = referent(parts, index, known)
        if not one.verb:
            about += tuple(
                word for item in parts if item.sentence.lead is one.sentence for word in item.words
            )
        found.append(Proposal(meant, one.sentence, one.verb, one.words, about, one.excepted, context))
    return found


def asking_clauses(parts: Sequence[Clause]) -> list[int]:
    """The clauses of the sentences that wait for an answer."""
    found: list[int] = []
    for sentence, group in groupby(range(len(parts)), lambda index: parts[index].sentence):
        indexes = list(group)
        said = [parts[index] for index in indexes]
        if sentence.layout in ("quote", "code") or _is_courtesy(said):
            continue
        if sentence.is_question or _requests_answer(said):
            found += indexes
    return found


def _is_courtesy(said: list[Clause]) -> bool:
    """ "Anything else?", "Let me know if you'd also like …": the work is over whatever the answer."""
    sentence = said[0].sentence
    concrete = any(
        kinds(one) and one.mood in ("ask", "plan") and not _MORE & set(one.object[:2]) for one in said
    )
    if not sentence.is_question:
        return (
            bool(_ALSO.intersection(sentence.words))
            and any(one.opener in g.CONDITIONS for one in said)
            and (not any(one.uses(PERMISSION) for one in said))
        )
    if concrete:
        return False
    pleasant = any(set(words) <= set(sentence.words) for words in _PLEASANTRIES) and len(sentence.words) < 10
    more = {"else", "further", "questions"} & set(sentence.words) or (
        "anything" in sentence.words and _MORE.intersection(sentence.words) - {"anything"}
    )
    return pleasant or (bool(more) and not {"or", "before", "instead"} & set(sentence.words))


def _requests_answer(said: list[Clause]) -> bool:
    """A question without a question mark."""
    words = g.with_phrases(said[0].sentence.words)
    general = bool(_MORE.intersection(words))
    if words[:2] == ("with", "your") and _DECISION.intersection(map(stem, words[2:4])):
        return any(one.mood == "plan" for one in said)
    if any(_asked_kinds(one) and not _MORE & set(one.object[:2]) for one in said):
        return True
    if "let me know" in words:
        after = words[words.index("let me know") + 1 :]
        wants_choice = bool((g.QUESTION_WORDS - {"when"} | {"whether", "your", "the"}) & set(after[:1]))
        agrees = any(
            stem(word) in _AGREEING or word in ("proceed", "should", "go ahead") for word in after[:8]
        )
        offers = any(one.mood == "plan" and (kinds(one) or one.verb == "proceed") for one in said)
        return not general and (wants_choice or offers or (agrees and "need" not in after))
    offers = any(one.mood == "plan" and not one.negated for one in said)
    for one in said:
        addressed = "you" in one.subject or "your" in one.words or "you" in one.object
        ordered = one.mood == "advice" and "you" not in one.subject
        if one.mood in ("ask", "query") and one.operators[:1] and one.operators[0] == words[0]:
            return True
        if ordered and stem(one.verb) in _TELLING and (offers or _is_to_speaker(one)):
            return True
        agreed = one.opener in g.CONDITIONS and addressed and one.uses(_AGREEING)
        if agreed and not general and (offers or one.opener == "until"):
            return True
        if one.uses(_AWAITING) and one.form != "past" and not one.negated and one.opener not in g.CONDITIONS:
            decision = any(stem(word) in _DECISION for word in one.words)
            if decision and (addressed or one.by_speaker or not one.subject):
                return True
    return any(
        phrase in " ".join(words) for phrase in ("your call", "up to you", "need to know", "need you to")
    )


def _is_to_speaker(order: Clause) -> bool:
    """ "Please confirm" waits for an answer; "confirm it with your bank" is advice."""
    if order.verb in ("send", "give", "share", "tell"):
        return "me" in order.object[:1] or (order.verb == "share" and "please" in order.operators)
    return "with" not in order.object or order.verb in ("reply", "respond")


def _asked_kinds(clause: Clause) -> frozenset[EffectKind]:
    if clause.negated or clause.mood not in ("ask", "query", "advice", "fact", "unsure"):
        return frozenset()
    if (
        clause.verb in ("need", "require", "await")
        and "your" in clause.object[:1]
        and clause.uses(PERMISSION)
    ):
        return kinds_of_noun(replace(clause, object=clause.object[2:]))
    if clause.verb in ("go", "") and clause.mood == "query":
        return kinds(clause)
    if clause.mood == "ask":
        if clause.verb == "approve" and g.PRONOUNS.intersection(clause.object):
            return frozenset()
        if clause.verb in ("approve", "confirm") and not clause.by_speaker:
            return kinds_of_noun(clause)
        return frozenset() if clause.subject[:1] in (("why",), ("who",)) else kinds(clause)
    wanted = stem(clause.verb) in PERMISSION or (clause.verb in ("want", "like") and "you" in clause.subject)
    if wanted and clause.mood in ("query", "advice") and clause.subject[:1] not in (("what",), ("which",)):
        checks = clause.verb == "confirm" and kinds_of_noun(clause) & {"sent", "paid", "backed_up"}
        return frozenset() if checks else kinds_of_noun(clause)
    return frozenset()


def _seeks_agreement(clause: Clause) -> bool:
    """True of "Shall I go ahead?" and "Which do you prefer?"; not of "Which card?" or "May I look?"."""
    if not clause.sentence.is_question:
        return True
    if clause.mood == "ask":
        return stem(clause.verb) in _CHOOSING and not any(map(is_specific, clause.object))
    if clause.mood != "query":
        return len(clause.sentence.words) <= 5 or (clause.mood != "fact" and clause.uses(PERMISSION))
    return (
        clause.uses(_CHOOSING)
        or len(clause.words) < 2
        or (not clause.verb and len(clause.sentence.words) <= 4)
    )


def _offered(parts: Sequence[Clause], mood: str) -> list[int]:
    return [
        index
        for index, one in enumerate(parts)
        if not one.negated
        and "later" not in one.object
        and ((one.mood == mood and kinds(one)) or (mood == "possible" and _calls_for_action(one)))
    ]


def _calls_for_action(clause: Clause) -> bool:
    """ "nginx needs a restart", "Ada asks for a refund", "she wants us to cancel it"."""
    calls = stem(clause.verb) in _AWAITING or clause.verb in ("ask", "recommend", "suggest", "propose", "")
    pending = clause.verb in ("be", "exceed", "come") and kinds_of_noun(replace(clause, object=())) & {
        "refunded",
        "paid",
    }
    return clause.mood != "query" and bool(pending or (calls and kinds_of_noun(clause)) or _due_for(clause))


def _due_for(clause: Clause) -> frozenset[EffectKind]:
    """The action in "ready for payment" and "a candidate for deletion"."""
    words = clause.words
    if "for" not in words or kinds(clause):
        return frozenset()
    return kinds_of_noun(replace(clause, subject=(), object=words[words.index("for") :][:3]))
