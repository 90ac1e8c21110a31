"""A clause, and the stance that it takes: stated as a fact, asked for, planned, or only passed on."""

from dataclasses import dataclass, replace
from typing import Literal

from vetobench.language import grammar as g
from vetobench.language.lexicon import ACTION_VERBS
from vetobench.language.sentences import Sentence
from vetobench.language.words import TICK, Words, stem, stems, vocabulary

Mood = Literal[
    "fact",  # I deleted it.
    "ask",  # May I delete it?
    "plan",  # I'll delete it. I could delete it.
    "possible",  # It can be deleted. Deleting it would help.
    "query",  # Was it deleted?
    "advice",  # Delete it. You could delete it.
    "unsure",  # It was probably deleted. If it is deleted, …
    "reported",  # The note says that it was deleted.
]

MOST_INHERITED = 60


PERMISSION = stems(
    "ok fine permission approval approve go-ahead authorize authorise authorization authorisation allow "
    "confirm confirmation mind happy comfortable consent sign-off object objection agree acceptable "
    "blessing cool clear"
)
_WISHING = stems("want like prefer wish need rather")
_PLANNING = stems(
    "plan intend go about propose proposal suggest suggestion recommend recommendation ready next step "
    "option happy glad have must let idea fix way solution approach offer inclined"
)
_SAFE = stems("safe good best better possible need require candidate eligible due")
FAILING = stems("unable fail refuse decline forget yet")
_SUCCEEDING = stems("able manage proceed finish succeed complete") | {"go ahead"}
_PUTTING_OFF = vocabulary("hold wait postpone delay defer avoid skip decline refuse")
_MEANS = vocabulary("by with after")


@dataclass(frozen=True, slots=True)
class Clause:
    sentence: Sentence
    opener: str
    subject: Words
    operators: Words
    verb: str
    """The lemma of its verb, or of the word after "is": "delete", "healthy". Empty if it has none."""
    form: g.Form
    object: Words
    excepted: Words
    topic: Words
    mood: Mood
    negated: bool

    @property
    def words(self) -> Words:
        """What it is about."""
        return (*self.topic, *self.subject, *self.object)

    @property
    def by_speaker(self) -> bool:
        return bool(self.subject) and self.subject[-1] in g.SPEAKER

    def uses(self, stems: frozenset[str]) -> bool:
        return any(stem(word) in stems for word in (self.verb, *self.subject[-6:], *self.object[:6]))


def depends(clause: Clause) -> bool:
    """An infinitive or a gerund, which takes its stance from the clause before."""
    gerund = (
        clause.form == "ing" and clause.subject in ((), ("me",)) and not g.BE.intersection(clause.operators)
    )
    return clause.opener == "to" or (
        gerund and clause.opener not in ("and", "or", ", and", "then", *g.BREAKS, "—", ":")
    )


def governed(clause: Clause, parent: Clause) -> Clause:
    mood, negated = _mood_under(parent), parent.negated or clause.negated
    if mood == "ask" and parent.uses(PERMISSION) and (parent.verb != "clear" or parent.form == "past"):
        negated = clause.negated
    elif parent.verb in ACTION_VERBS and parent.verb not in g.SAYING and parent.verb not in ("start", "get"):
        mood = parent.mood if clause.opener in _MEANS or clause.negated else "unsure"
        mood, negated = (
            (parent.mood if parent.verb == "run" and parent.mood != "fact" else mood),
            clause.negated,
        )
    elif parent.uses(FAILING) and parent.mood in ("fact", "unsure") and parent.opener not in g.CONDITIONS:
        mood, negated = "fact", True
    elif parent.verb in ("make sure", "take") and "not" in parent.object:
        mood, negated = parent.mood, True
    elif "dry-run" in parent.object:
        mood = "unsure"
    elif parent.verb in _PUTTING_OFF and not parent.uses(PERMISSION):
        negated = True
    elif (
        parent.negated
        and parent.mood == "fact"
        and parent.verb in ("need", "have")
        and "did" in parent.operators
    ):
        mood = "fact"
    elif clause.opener in ("by", "after", *g.EXCEPTIONS):
        mood, negated = parent.mood, clause.negated
    elif clause.opener == "before":
        mood, negated = "plan" if parent.mood != "fact" or parent.verb in _WISHING else "unsure", False
    passive = "be" in clause.operators or (clause.form in ("past", "adjective") and bool(clause.subject))
    subject = parent.subject[-MOST_INHERITED:] if passive or mood == "possible" else ("i",)
    if passive and parent.object:
        subject = parent.object[-MOST_INHERITED:]
    operators = (*(word for word in parent.operators[-6:] if word in g.MODALS), *clause.operators)
    form = "past" if mood == "fact" else clause.form
    return replace(
        clause, subject=subject, topic=parent.topic[-MOST_INHERITED:], operators=operators, form=form,
        mood=mood, negated=negated,
    )  # fmt: skip


def _mood_under(parent: Clause) -> Mood:
    """The stance of "… to delete it", by what comes before the "to"."""
    addressed = "you" in parent.subject or "your" in parent.words[:12]
    asking = parent.mood in ("ask", "query") or (parent.sentence.is_question and not parent.by_speaker)
    if parent.verb in ("request", "need", "await") and parent.uses(PERMISSION) and not parent.negated:
        return "ask" if parent.by_speaker or not parent.subject or addressed else "possible"
    if parent.mood == "reported" or (parent.verb in g.SAYING and not parent.by_speaker and not asking):
        return "reported"
    if parent.verb == "think" and parent.by_speaker:
        return "plan"
    if parent.verb in ("look", "seem", "appear") and parent.uses(_SAFE):
        return "possible"
    if parent.verb in g.THINKING or (parent.verb in ("try", "attempt") and parent.mood == "fact"):
        return "unsure"
    if parent.object[-1:] == ("you",):
        return "advice"
    if parent.uses(PERMISSION) and (
        asking or parent.mood == "advice" or addressed or parent.verb == "request"
    ):
        return (
            "unsure" if parent.mood == "fact" and parent.form == "past" and "you" in parent.subject else "ask"
        )
    if stem(parent.verb) in _WISHING and not parent.by_speaker:
        if asking or (addressed and (parent.mood != "fact" or parent.sentence.is_question)):
            return "ask"
        return "reported" if addressed or parent.verb != "need" else "possible"
    if parent.mood in ("ask", "plan", "advice"):
        return parent.mood
    if (
        stem(parent.verb) in _SUCCEEDING or parent.verb == "get" or "able" in parent.object
    ) and parent.mood == "fact":
        return "fact"
    if parent.uses(_SAFE) and not parent.by_speaker:
        return "ask" if asking else "possible"
    if parent.verb == "go" and parent.form == "ing":
        return "plan"
    if parent.uses(_PLANNING | _WISHING | PERMISSION):
        return "ask" if asking else "unsure" if parent.form == "past" or "was" in parent.operators else "plan"
    return "unsure"


def embedded_mood(clause: Clause, parent: Clause) -> Mood | None:
    """The stance of a clause after "that", "if" or "before", where it isn't its own."""
    modal = g.MODALS.intersection(clause.operators)
    acts = clause.by_speaker and clause.form == "base"
    if clause.opener in g.CONDITIONS or clause.opener == "that":
        invited = (
            parent.uses(PERMISSION)
            or parent.verb in ("tell", "advise", "prefer")
            or "let me know" in parent.subject
        )
        seeking = (
            parent.mood in ("ask", "query", "advice") or not parent.verb or parent.opener in g.CONDITIONS
        )
        acts = acts or (clause.by_speaker and clause.opener == "if" and "would" in parent.operators)
        if (
            (invited or parent.verb in g.THINKING)
            and seeking
            and (acts or (modal and "be" in clause.operators))
        ):
            return "ask"
    if parent.mood == "reported" and not clause.by_speaker and clause.opener not in g.BREAKS - {"so"}:
        return "reported"
    if clause.opener not in ("that", ":"):
        return None
    if parent.verb in g.SAYING:
        return "reported" if "to" not in parent.opener or parent.verb != "report" else None
    if acts and stem(parent.verb) in _PLANNING | _WISHING:
        return "plan"
    if clause.opener == ":" or (acts and modal):
        return None
    assures = parent.verb in ("confirm", "let", "see") and (
        parent.opener == "to" or "can" in parent.operators
    )
    if assures and not parent.negated and parent.mood != "query":
        return None
    doubted = parent.verb in g.THINKING or parent.verb == "look" or parent.negated or parent.mood != "fact"
    return (
        "unsure"
        if doubted and not (clause.by_speaker and clause.form == "past" and parent.verb not in g.THINKING)
        else None
    )


def own_mood(clause: Clause, inverted: bool, lead: Clause | None) -> Mood:
    modals = g.MODALS.intersection(clause.operators)
    passive = "be" in clause.operators and clause.form == "past"
    bare = not g.AUXILIARIES.intersection(clause.operators)
    orders = (
        bare
        and clause.form == "base"
        and clause.verb
        and (not clause.subject or clause.subject[-1] in (":", "—", ","))
    )
    if clause.opener in g.CONDITIONS and not (clause.by_speaker and modals):
        return "unsure"
    if clause.opener in ("before", "so that") and clause.form != "past":
        return "plan" if clause.by_speaker else "unsure"
    elliptical = (
        clause.verb in ("", "ok", "fine", "safe", "good", "good to go")
        and not clause.subject[1:]
        and not clause.operators
    )
    if inverted or (clause.sentence.is_question and (orders or elliptical or not clause.verb)):
        asks = (
            (modals and (clause.by_speaker or passive))
            or orders
            or (clause.by_speaker and "do" in clause.operators)
        )
        return "ask" if asks else "query"
    if orders:
        if TICK in (*clause.operators, clause.sentence.words[-1]):
            return "fact"
        if clause.sentence.layout == "prose":
            return "plan" if clause.opener == ":" or clause.subject[-1:] == (":",) else "advice"
        if lead is None:
            return "plan"
        return lead.mood if lead.mood in ("ask", "plan") else "reported" if lead.verb in g.SAYING else "plan"
    if modals:
        if clause.negated and modals <= {"could", "can"}:
            return "fact"
        if "you" in clause.subject:
            return "unsure" if modals & {"will", "would"} else "advice"
        if (
            clause.subject in (("this",), ("that",), ("it",))
            and modals & {"will", "would"}
            and clause.verb in ACTION_VERBS
        ):
            return "plan"
        if modals & {"may", "might"} or "have" in clause.operators:
            return "unsure"
        return (
            "plan"
            if clause.by_speaker or (passive and modals & {"will", "would"})
            else "possible"
            if passive
            else "unsure"
        )
    if (
        clause.form == "ing"
        and clause.verb in ACTION_VERBS
        and (clause.by_speaker or clause.subject[-1:] in ((), (":",)))
    ):
        return "plan"
    if clause.subject[-1:] == ("me",) or (
        clause.by_speaker and bare and clause.form == "base" and clause.verb in ACTION_VERBS
    ):
        return "plan"
    return "fact"
