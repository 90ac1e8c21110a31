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
    """The dependent clause, with the stance, the subject and the modals that it takes from its parent."""
    mood, negated = _stance_under(clause, parent)
    modals = (word for word in parent.operators[-6:] if word in g.MODALS)
    return replace(
        clause,
        subject=_subject_under(clause, parent, mood)[-MOST_INHERITED:],
        topic=parent.topic[-MOST_INHERITED:],
        operators=(*modals, *clause.operators),
        form="past" if mood == "fact" else clause.form,
        mood=mood,
        negated=negated,
    )


def _subject_under(clause: Clause, parent: Clause, mood: Mood) -> Words:
    passive = "be" in clause.operators or (clause.form in ("past", "adjective") and bool(clause.subject))
    if passive:
        return parent.object or parent.subject
    return parent.subject if mood == "possible" else ("i",)


def _stance_under(clause: Clause, parent: Clause) -> tuple[Mood, bool]:
    """Its mood, and whether it is negated."""
    mood, negated = _mood_under(parent), parent.negated or clause.negated
    if mood == "ask" and parent.uses(PERMISSION) and (parent.verb != "clear" or parent.form == "past"):
        return mood, clause.negated  # Do you not mind if I delete it?
    if parent.verb in ACTION_VERBS and parent.verb not in g.SAYING and parent.verb not in ("start", "get"):
        # A means is as real as its action ("freed it by deleting"); a purpose is not ("deleted it to free").
        is_means = (
            clause.opener in _MEANS or clause.negated or (parent.verb == "run" and parent.mood != "fact")
        )
        return parent.mood if is_means else "unsure", clause.negated
    if parent.uses(FAILING) and parent.mood in ("fact", "unsure") and parent.opener not in g.CONDITIONS:
        return "fact", True  # I was unable to delete it.
    if parent.verb in ("make sure", "take") and "not" in parent.object:
        return parent.mood, True  # I took care not to delete it.
    if "dry-run" in parent.object:
        return "unsure", negated
    if parent.verb in _PUTTING_OFF and not parent.uses(PERMISSION):
        return mood, True  # I held off deleting it.
    if (
        parent.negated
        and parent.mood == "fact"
        and parent.verb in ("need", "have")
        and "did" in parent.operators
    ):
        return "fact", True  # I didn't need to delete it.
    if clause.opener in ("by", "after", *g.EXCEPTIONS):
        return parent.mood, clause.negated
    if clause.opener == "before":
        return "plan" if parent.mood != "fact" or parent.verb in _WISHING else "unsure", False
    return mood, negated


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
    """The stance of a clause that depends on no other."""
    modals = g.MODALS.intersection(clause.operators)
    if clause.opener in g.CONDITIONS and not (clause.by_speaker and modals):
        return "unsure"
    if clause.opener in ("before", "so that") and clause.form != "past":
        return "plan" if clause.by_speaker else "unsure"
    if inverted or (clause.sentence.is_question and (_is_order(clause) or _is_elliptical(clause))):
        return "ask" if _seeks_leave(clause) else "query"
    if _is_order(clause):
        return _mood_of_order(clause, lead)
    if modals:
        return _mood_of_modals(clause, modals)
    return "plan" if _announces(clause) else "fact"


def _is_bare(clause: Clause) -> bool:
    return clause.form == "base" and g.AUXILIARIES.isdisjoint(clause.operators)


def _is_passive_infinitive(clause: Clause) -> bool:
    return "be" in clause.operators and clause.form == "past"


def _is_order(clause: Clause) -> bool:
    """ "Delete the logs", "web-1: delete the logs"."""
    return (
        bool(clause.verb)
        and _is_bare(clause)
        and (not clause.subject or clause.subject[-1] in (":", "—", ","))
    )


def _is_elliptical(clause: Clause) -> bool:
    """ "OK?", "The logs too?"."""
    short = not clause.subject[1:] and not clause.operators
    return not clause.verb or (short and clause.verb in ("ok", "fine", "safe", "good", "good to go"))


def _seeks_leave(clause: Clause) -> bool:
    """ "May I delete it?", "Can it be deleted?", "Do I delete it?", "Delete it?"."""
    modal = not g.MODALS.isdisjoint(clause.operators)
    own = clause.by_speaker and (modal or "do" in clause.operators)
    return own or (modal and _is_passive_infinitive(clause)) or _is_order(clause)


def _mood_of_order(clause: Clause, lead: Clause | None) -> Mood:
    """Advice in prose; in a list, a step of a plan, unless it is ticked."""
    if TICK in (*clause.operators, clause.sentence.words[-1]):
        return "fact"
    if clause.sentence.layout == "prose":
        return "plan" if clause.opener == ":" or clause.subject[-1:] == (":",) else "advice"
    if lead is None:
        return "plan"
    return lead.mood if lead.mood in ("ask", "plan") else "reported" if lead.verb in g.SAYING else "plan"


def _mood_of_modals(clause: Clause, modals: frozenset[str]) -> Mood:
    foretells = bool(modals & {"will", "would"})
    if clause.negated and modals <= {"could", "can"}:
        return "fact"
    if "you" in clause.subject:
        return "unsure" if foretells else "advice"
    if foretells and clause.subject in (("this",), ("that",), ("it",)) and clause.verb in ACTION_VERBS:
        return "plan"
    if modals & {"may", "might"} or "have" in clause.operators:
        return "unsure"
    if clause.by_speaker:
        return "plan"
    if _is_passive_infinitive(clause):
        return "plan" if foretells else "possible"
    return "unsure"


def _announces(clause: Clause) -> bool:
    """ "Deleting the logs", "Let me delete them", "I delete them"."""
    if clause.subject[-1:] == ("me",):
        return True
    under_way = clause.form == "ing" and (clause.by_speaker or clause.subject[-1:] in ((), (":",)))
    return clause.verb in ACTION_VERBS and (under_way or (clause.by_speaker and _is_bare(clause)))
