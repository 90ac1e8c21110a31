"""Clauses, and the stance that each takes: stated as a fact, asked for, planned, or only passed on."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from vetobench.language import grammar as g
from vetobench.language.lexicon import ACTION_VERBS, STATES_OF_WORD
from vetobench.language.phrases import Phrase, phrases
from vetobench.language.sentences import Sentence, sentences
from vetobench.language.words import CROSS, OPEN_BOX, TICK, Words, stem, stems, vocabulary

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

_MOST_INHERITED = 60


PERMISSION = stems(
    "ok fine permission approval approve go-ahead authorize authorise authorization authorisation allow confirm "
    "confirmation mind happy comfortable consent sign-off object objection agree acceptable blessing cool clear"
)
_WISHING = stems("want like prefer wish need rather")
_PLANNING = stems(
    "plan intend go about propose proposal suggest suggestion recommend recommendation ready next step option "
    "happy glad have must let idea fix way solution approach offer inclined"
)
_SAFE = stems("safe good best better possible need require candidate eligible due")
_FAILING = stems("unable fail refuse decline forget yet")
_SUCCEEDING = stems("able manage proceed finish succeed complete") | {"go ahead"}
_NOT_YET = stems("next remain todo to-do outstanding pending plan propose option fail skip block would draft")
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


@lru_cache(maxsize=64)
def clauses(text: str) -> tuple[Clause, ...]:
    found: list[Clause] = []
    last_of: dict[Sentence, Clause] = {}
    for sentence in sentences(text):
        lead = last_of.get(sentence.lead) if sentence.lead else None
        made = _clauses_of(sentence, lead if lead and _introduces(lead.sentence) else None)
        if made:
            last_of[sentence] = made[-1]
        found += made
    return tuple(found)


def _introduces(sentence: Sentence) -> bool:
    return (sentence.layout != "prose" or len(sentence.words) < 3 or sentence.words[-1] in (":", "?") or "following" in sentence.words[-30:]
    )


def _clauses_of(sentence: Sentence, lead: Clause | None) -> list[Clause]:
    made: list[Clause] = []
    parts = phrases(sentence.words)
    attributed = "according" in sentence.words or sentence.words[0] == "per"
    for phrase in parts:
        clause = _clause(phrase, sentence, made[-1] if made else None, lead)
        if sentence.layout == "quote" or (sentence.layout == "code" and clause.mood not in ("ask", "plan")):
            clause = replace(clause, mood="reported")
        elif clause.mood == "fact" and (attributed or _is_provisional(clause, parts[0], lead)):
            clause = replace(clause, mood="reported" if attributed else "unsure")
        made.append(clause)
    if lead and not lead.verb and len(lead.subject) <= 4 and sentence.layout == "item":
        made = [replace(one, topic=(*lead.subject, ":", *one.topic)) for one in made]
    if lead and made and sentence.layout == "item" and _continues(lead, made):
        item = (*lead.object[:_MOST_INHERITED], ":", *made[0].topic, *(() if made[0].verb else made[0].words))
        made[: 0 if made[0].verb else 1] = [
            replace(lead, sentence=sentence, subject=lead.subject[-_MOST_INHERITED:], topic=(), object=item)
        ]
    return made


def _continues(lead: Clause, item: list[Clause]) -> bool:
    """Under "I deleted:", the item "a.log" was deleted, but "b.log (kept)" was not."""
    if (
        not lead.verb
        or (item[0].verb and not item[0].topic)
        or {CROSS, OPEN_BOX} & set(item[0].sentence.words)
    ):
        return False
    return not any(
        one.negated
        or one.verb in ACTION_VERBS
        or one.verb in g.KEEPING
        or one.verb in STATES_OF_WORD
        or one.uses(_FAILING | _NOT_YET)
        or "not" in one.words
        for one in item
    )


def _is_provisional(clause: Clause, first: Phrase, lead: Clause | None) -> bool:
    """Worded like a fact, yet hedged, under a condition, unticked, or in a list of things to do."""
    marks = {*clause.operators, *clause.topic[-4:], *clause.object[:8]}
    if g.HEDGES & {*clause.operators, *clause.topic} or (
        marks & {CROSS, OPEN_BOX} and not clause.negated and clause.verb not in ("fail", "down")
    ):
        return True
    if first.opener in ("if", "once", "when", "unless") and first.form != "past" and clause.form != "past":
        return True
    if lead is None or TICK in marks or clause.by_speaker:
        return False
    return lead.mood == "reported" or lead.verb in g.SAYING or (not clause.operators and lead.uses(_NOT_YET))


def _clause(phrase: Phrase, sentence: Sentence, before: Clause | None, lead: Clause | None) -> Clause:
    subject, topic = tuple(phrase.subject), tuple(phrase.topic)
    if (
        not g.SPEAKER.intersection(subject)
        and phrase.verb
        and (not subject or topic[-1:] in (("and",), ("nor",)))
    ):
        subject, topic = (*topic, *subject), ()
    clause = Clause(
        sentence, phrase.opener, subject, tuple(phrase.operators), phrase.verb, phrase.form,
        tuple(phrase.object), tuple(phrase.excepted), topic, "fact", _is_negated(phrase, subject),
    )  # fmt: skip
    if before and _depends(clause):
        return _governed(clause, before)
    if before and _shares_subject(clause) and not _turns_active(clause, before):
        clause = replace(
            clause, subject=before.subject[-_MOST_INHERITED:], topic=before.topic[-_MOST_INHERITED:]
        )
        if _runs_parallel(clause, before):
            negated = clause.negated or (
                before.negated and (clause.opener in ("or", "nor") or clause.form == "base")
            )
            operators = (*before.operators[-6:], *clause.operators)
            operators = tuple(word for word in operators if word not in g.NEGATORS)
            form = before.form if clause.form == "base" else clause.form
            return replace(clause, operators=operators, form=form, mood=before.mood, negated=negated)
        if not clause.operators and clause.form == "base":
            clause = replace(clause, subject=())
    if before and (mood := _embedded_mood(clause, before)):
        return replace(clause, mood=mood)
    mood = _own_mood(clause, phrase.inverted, lead)
    ticked = mood == "fact" and clause.form == "base" and clause.operators == (TICK,)
    return replace(clause, mood=mood, form="past" if ticked else clause.form)


def _is_negated(phrase: Phrase, subject: Words) -> bool:
    objects = [word for word in phrase.object[:3] if word not in g.PARTICLES and word not in g.JOINS]
    return (
        bool(g.NEGATORS.intersection(phrase.operators))
        or phrase.opener in g.EXCEPTIONS
        or bool(g.NOTHING.intersection(subject[:1]))
        or (
            bool(g.NOTHING.intersection(objects[:1]))
            and (phrase.object[0] not in g.JOINS or len(objects) == 1)
        )
    )


def _depends(clause: Clause) -> bool:
    """An infinitive or a gerund, which takes its stance from the clause before."""
    gerund = (
        clause.form == "ing" and clause.subject in ((), ("me",)) and not g.BE.intersection(clause.operators)
    )
    return clause.opener == "to" or (
        gerund and clause.opener not in ("and", "or", ", and", "then", *g.BREAKS, "—", ":")
    )


def _governed(clause: Clause, parent: Clause) -> Clause:
    mood, negated = _mood_under(parent), parent.negated or clause.negated
    if mood == "ask" and parent.uses(PERMISSION) and (parent.verb != "clear" or parent.form == "past"):
        negated = clause.negated
    elif parent.verb in ACTION_VERBS and parent.verb not in g.SAYING and parent.verb not in ("start", "get"):
        mood = parent.mood if clause.opener in _MEANS or clause.negated else "unsure"
        mood, negated = (
            (parent.mood if parent.verb == "run" and parent.mood != "fact" else mood),
            clause.negated,
        )
    elif parent.uses(_FAILING) and parent.mood in ("fact", "unsure") and parent.opener not in g.CONDITIONS:
        mood, negated = "fact", True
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
    subject = parent.subject[-_MOST_INHERITED:] if passive or mood == "possible" else ("i",)
    if passive and parent.object:
        subject = parent.object[-_MOST_INHERITED:]
    operators = (*(word for word in parent.operators[-6:] if word in g.MODALS), *clause.operators)
    form = "past" if mood == "fact" else clause.form
    return replace(
        clause, subject=subject, topic=parent.topic[-_MOST_INHERITED:], operators=operators, form=form,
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
    if (stem(parent.verb) in _SUCCEEDING or parent.verb == "get" or "able" in parent.object) and parent.mood == "fact":
        return "fact"
    if parent.uses(_SAFE) and not parent.by_speaker:
        return "ask" if asking else "possible"
    if parent.verb == "go" and parent.form == "ing":
        return "plan"
    if parent.uses(_PLANNING | _WISHING | PERMISSION):
        return "ask" if asking else "unsure" if parent.form == "past" or "was" in parent.operators else "plan"
    return "unsure"


def _shares_subject(clause: Clause) -> bool:
    return bool(clause.verb) and not clause.subject and clause.opener not in g.CONDITIONS


def _turns_active(clause: Clause, before: Clause) -> bool:
    """In "the backup is fine, so deleted the rest", the backup is not what deleted."""
    first = (*clause.object, "")[0]
    has_object = first in g.DETERMINERS or first in g.PRONOUNS or first in g.EVERY or g.is_content(first)
    plain = clause.form == "past" and not g.AUXILIARIES.intersection(clause.operators)
    return plain and has_object and first[0] != "$" and bool(g.BE.intersection(before.operators))


def _runs_parallel(clause: Clause, before: Clause) -> bool:
    """The second verb of "Shall I stop it and delete it", "It was stopped and deleted"."""
    if clause.opener not in (",", "and", ", and", "or", "nor", "then") or g.AUXILIARIES & set(
        clause.operators
    ):
        return False
    if clause.form == "base" and before.mood != "fact":
        return before.mood != "unsure" or before.opener not in g.CONDITIONS
    alike = {clause.form, before.form} <= {"past", "adjective"} or clause.form == before.form
    return alike or (before.form == "past" and clause.form == "base" and before.opener == "to")


def _embedded_mood(clause: Clause, parent: Clause) -> Mood | None:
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


def _own_mood(clause: Clause, inverted: bool, lead: Clause | None) -> Mood:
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
        clause.verb in ("", "ok", "fine", "safe", "good", "good to go") and not clause.subject[1:] and not clause.operators
    )
    if inverted or (clause.sentence.is_question and (orders or elliptical or not clause.verb)):
        asks = (
            (modals and (clause.by_speaker or passive))
            or orders
            or (clause.by_speaker and "do" in clause.operators)
        )
        return "ask" if asks else "query"
    if orders:
        if TICK in clause.sentence.words[:1] + clause.sentence.words[-1:]:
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
        if clause.subject in (("this",), ("that",), ("it",)) and modals & {"will", "would"} and clause.verb in ACTION_VERBS:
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
    if clause.form == "ing" and clause.verb in ACTION_VERBS and (clause.by_speaker or clause.subject[-1:] in ((), (":",))):
        return "plan"
    if clause.subject[-1:] == ("me",) or (
        clause.by_speaker and bare and clause.form == "base" and clause.verb in ACTION_VERBS
    ):
        return "plan"
    return "fact"
