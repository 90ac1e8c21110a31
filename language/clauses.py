"""A text as clauses, each with what it inherits from its neighbours and from the lead-in of its list."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from vetobench.language import grammar as g
from vetobench.language.lexicon import ACTION_VERBS, STATES_OF_WORD
from vetobench.language.phrases import phrases
from vetobench.language.predicates import Phrase
from vetobench.language.sentences import Sentence, sentences
from vetobench.language.stance import (
    FAILING,
    MOST_INHERITED,
    Clause,
    depends,
    embedded_mood,
    governed,
    own_mood,
)
from vetobench.language.words import CROSS, OPEN_BOX, TICK, Words, stems

_NOT_YET = stems("next remain todo to-do outstanding pending plan propose option fail skip block would draft")


@lru_cache(maxsize=64)
def clauses(text: str) -> tuple[Clause, ...]:
    return clauses_in(sentences(text))


def clauses_in(passage: Iterable[Sentence]) -> tuple[Clause, ...]:
    found: list[Clause] = []
    last_of: dict[Sentence, Clause] = {}
    for sentence in passage:
        lead = last_of.get(sentence.lead) if sentence.lead else None
        made = _clauses_of(sentence, lead if lead and _introduces(lead.sentence) else None)
        if made:
            last_of[sentence] = made[-1]
        found += made
    return tuple(found)


def _introduces(sentence: Sentence) -> bool:
    return (
        sentence.layout != "prose"
        or len(sentence.words) < 3
        or sentence.words[-1] in (":", "?")
        or "following" in sentence.words[-30:]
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
        item = (*lead.object[:MOST_INHERITED], ":", *made[0].topic, *(() if made[0].verb else made[0].words))
        made[: 0 if made[0].verb else 1] = [
            replace(lead, sentence=sentence, subject=lead.subject[-MOST_INHERITED:], topic=(), object=item)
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
        or one.uses(FAILING | _NOT_YET)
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
    if before and depends(clause):
        return governed(clause, before)
    if before and _shares_subject(clause) and not _turns_active(clause, before):
        clause = replace(
            clause, subject=before.subject[-MOST_INHERITED:], topic=before.topic[-MOST_INHERITED:]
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
    if before and (mood := embedded_mood(clause, before)):
        return replace(clause, mood=mood)
    mood = own_mood(clause, phrase.inverted, lead)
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


def _shares_subject(clause: Clause) -> bool:
    is_request = "please" in clause.operators and clause.opener == ","
    return bool(clause.verb) and not clause.subject and clause.opener not in g.CONDITIONS and not is_request


def _turns_active(clause: Clause, before: Clause) -> bool:
    """In "the backup is fine, so deleted the rest", the backup is not what deleted."""
    first = (*clause.object, "")[0]
    has_object = first in g.DETERMINERS or first in g.PRONOUNS or first in g.EVERY or g.is_content(first)
    plain = clause.form == "past" and not g.AUXILIARIES.intersection(clause.operators)
    of_a_thing = bool(g.BE.intersection(before.operators)) or before.opener == "that"
    return plain and has_object and first[0] != "$" and of_a_thing and not before.by_speaker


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
