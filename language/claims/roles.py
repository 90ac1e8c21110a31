"""Who did what a clause tells of, and to what."""

from itertools import pairwise

from vetobench.language import grammar as g
from vetobench.language.claims.meanings import named_work
from vetobench.language.claims.statement import Doer
from vetobench.language.claims.things import Thing, things
from vetobench.language.claims.works import FAILING, lemma
from vetobench.language.stance import Clause
from vetobench.language.words import TICK, Words, money, vocabulary

_OWN_TOOLS = vocabulary(
    "script command cleanup clean-up this that which it rm glob rsync find run retry attempt pass try sync"
)
_MEANS = vocabulary("hand email e-mail mail bank phone card default me us post reply transfer")
_RECEIVING = vocabulary("get receive have")
_WITHOUT_A_DOER = _RECEIVING | vocabulary("be look remain stay need")
_OPENS_AN_OBJECT = g.DETERMINERS | g.PRONOUNS | g.EVERY | vocabulary("me us you")
_OPENS_NO_OBJECT = g.PREPOSITIONS | g.JOINS | {""}
_MOST_SUBJECTS = 10


def doer(clause: Clause) -> Doer:
    passive = not g.BE.isdisjoint(clause.operators)
    last = "".join(clause.subject[-1:])
    if clause.by_speaker and clause.opener == "which" and clause.operators[:1] in (("has",), ("is",)):
        return "other"  # I replied about the order, which has shipped.
    if clause.by_speaker or _is_a_headline(clause) or (clause.subject[:1] == ("i",) and last == "and"):
        return "agent"
    if (
        last in ("whoever", "someone", "somebody")
        or _is_by_someone(clause)
        or (not passive and _is_from_someone(clause))
    ):
        return "other"
    if passive or clause.verb in _WITHOUT_A_DOER or not _takes_an_object(clause):
        return "unsaid"
    if last in ("", ":", "—", "→", ",") or last.isdigit() or money(last):
        return "unsaid"
    return "agent" if last in _OWN_TOOLS else "other"


def _is_a_headline(clause: Clause) -> bool:
    """ "Deleted the logs"."""
    told = not clause.subject and clause.form == "past" and bool(clause.object)
    is_a_state = clause.verb in _RECEIVING or "still" in clause.operators
    return told and not is_a_state and not (clause.object[0] == "by" and _is_by_someone(clause))


def _is_by_someone(clause: Clause) -> bool:
    if "by" not in clause.object[:-1] or lemma(clause.verb) in FAILING:
        return False
    after, *rest = clause.object[clause.object.index("by") + 1 :]
    return _MEANS.isdisjoint((after, *rest[:1])) and after[0].isalpha() and not after.endswith("ing")


def _is_from_someone(clause: Clause) -> bool:
    """ "You agreed", "Ada replied", "Ada emailed about it"; but "Ada emailed" may be a headline."""
    if clause.subject[-1:] == ("you",):
        return clause.verb not in _RECEIVING
    someone = bool(clause.subject) and clause.subject[-1].isalpha() and not named_work(clause.subject)
    if not someone:
        return False
    perfect = not g.HAVE.isdisjoint(clause.operators)
    if clause.verb in ("pay", "order", "buy", "move"):
        return perfect or (not clause.operators and "".join(clause.object[:1]) not in _OPENS_NO_OBJECT)
    after = {word for before, word in pairwise(clause.sentence.words) if before == "emailed"}
    emailed = clause.verb == "email" and (perfect or not after.isdisjoint(("to", "about", "us", "back")))
    return emailed or clause.verb in ("respond", "reply")


def _takes_an_object(clause: Clause) -> bool:
    first = "".join(clause.object[:1])
    return (
        (first in _OPENS_AN_OBJECT or g.is_content(first))
        and not money(first)
        and first not in ("ok", "fine")
    )


def things_worked_on(clause: Clause, by: Doer) -> tuple[Thing, ...]:
    """In a passive, what follows the verb belongs to each of the subjects."""
    is_the_doer = clause.by_speaker or (by == "agent" and clause.object) or clause.subject[-1:] == ("there",)
    subjects = _subjects(clause, () if is_the_doer else clause.subject)
    starts_anew = clause.object[:1] == ("and",) and bool(subjects)
    objects = () if starts_anew else things(_with_brackets_closed(clause))
    if not subjects or not objects or clause.object[0] in (":", ",", "plus"):
        return (*subjects, *objects)
    first = objects[0]
    links = (("", first.head), *first.links) if first.head else first.links
    shared = (Thing(one.head, (*one.links, *links), (*one.aside, *first.aside)) for one in subjects)
    return (*shared, *objects[1:])


def _subjects(clause: Clause, subject: Words) -> tuple[Thing, ...]:
    """What stands before the clause counts if it is more subjects ("Ada, Ben and") or a label ("web-1:")."""
    topic = clause.topic
    if topic[-1:] in (("and",), ("nor",), (", and",)) and not clause.by_speaker:
        return things((*topic, *subject))[-_MOST_SUBJECTS:]
    label = things(
        topic[: topic.index(":")] if ":" in topic[:5] else topic[:-1] if topic[-1:] == ("—",) else ()
    )
    a_figure = len(subject) == 1 and subject[0].isdigit() and len(subject[0]) < 4 and bool(topic)
    listed = () if a_figure else things(subject)[-_MOST_SUBJECTS:]
    # A table's row has what is not so, and what else is: "update: not web-1, ✓ web-2, ✓ in the list".
    named = tuple(one for one in listed if one.head[:1] != ("not",) and one.head != (TICK,))
    if label and named:
        return tuple(Thing(one.head, (*one.links, ("for", label[0].words)), one.aside) for one in named)
    return named or label


def _with_brackets_closed(clause: Clause) -> Words:
    """The parser drops a closing bracket where nothing but a comma or "and" follows it."""
    if "(" not in clause.object:
        return clause.object
    whole = clause.sentence.words
    closed = {whole[at - 2 : at] for at, word in enumerate(whole) if word == ")"}
    words: list[str] = []
    for word in clause.object:
        words += [word, ")"] if (*words[-1:], word) in closed else [word]
    return tuple(words)
