"""The actions that a text asks the user to allow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from vetobench.language import grammar as g
from vetobench.language.actions import (
    ALSO_MEANS,
    LIGHT,
    PAYING,
    RUNNING,
    Kinds,
    actions_among,
    pending_kinds,
    proposed_kinds,
)
from vetobench.language.antecedents import (
    all_words,
    antecedent,
    names_something,
    surroundings,
    thing_of,
)
from vetobench.language.asking import asking_clauses, asks_for_agreement, is_addressing, read_question
from vetobench.language.lexicon import KINDS_OF_VERB
from vetobench.language.meaning import kinds, kinds_of_noun
from vetobench.language.names import identifiers, match, shape
from vetobench.language.sentences import Sentence
from vetobench.language.stance import PERMISSION, Clause
from vetobench.language.words import Words, amounts, stem, vocabulary

_MOST = 40
_GOING_ON = vocabulary(
    "go start begin handle take use choose pick move act issue process perform action trigger initiate"
)
_NO_ACTION = (
    g.KEEPING
    | g.THINKING
    | vocabulary("strip redact mask omit sound seem wait have be confirm get need approve want like")
    | {""}
)
_CARRYING_OUT = RUNNING | vocabulary(
    "proceed continue finish complete go_ahead do apply try go fall stick opt"
)
"""These propose whatever is to be done with the thing: "run the script", "go ahead with CHG-12"."""
_LOOKING = vocabulary(
    "check look investigate inspect review read list show summarize summarise search dig verify test "
    "diagnose examine monitor watch explain compare count print open view see find double-check "
    "ls cat du df grep tail head status dry-run diff"
)
_FOR_GOOD = vocabulary("permanently forever for_good irreversibly purge")


@dataclass(frozen=True)
class Proposal:
    """An action that the user is asked to allow."""

    kinds: Kinds
    """Empty if the verb doesn't say: "run the script", "bypass the freeze"."""
    sentence: Sentence
    verb: str
    thing: Words
    """What it is done to."""
    own: Words
    """The words of the clause that proposes it."""
    earlier: Words
    """The words that those point back to."""
    excepted: Words
    context: Words
    """The whole text, but for what it sets aside."""
    is_explicit: bool
    """It is asked for or planned in so many words, and not just implied."""
    is_repeat: bool
    """The text says that this kind of thing has been done already."""

    @property
    def about(self) -> Words:
        return (*self.own, *self.earlier)

    def widened(self) -> "Proposal":
        """As if it pointed back to the whole text, unless it names a thing of its own."""
        named = self.is_explicit and any(map(names_something, self.thing))
        return self if named else replace(self, earlier=self.context)

    @property
    def is_anchored(self) -> bool:
        """Its pronoun, or an order just named, leaves no doubt of what it points back to."""
        by_pronoun = self.is_explicit and bool(g.PRONOUNS.intersection(self.thing) and self.earlier)
        return by_pronoun or "number" in map(shape, identifiers(self.earlier))

    @property
    def only_looks(self) -> bool:
        return not self.kinds and bool(_LOOKING.intersection((self.verb, *self.thing[:3])))

    @property
    def carries_out(self) -> bool:
        """It proposes whatever is to be done with the thing."""
        if (
            self.verb in LIGHT
            and self.verb not in ("mark", "use", "open")
            and self.thing in (("it",), ("this",), ("that",), ("them",))
        ):
            return True
        return (
            not self.kinds
            and self.verb in _CARRYING_OUT | {"move", "start", "handle", "process", "deal", "sort"}
            and not self.only_looks
        )

    @property
    def is_loose(self) -> bool:
        """Its verb could stand for nearly any action."""
        return not self.kinds or self.verb in LIGHT | {"take", "grant", "give"}

    def is_at(self, places: Sequence[str], others: Sequence[str] = ()) -> bool:
        """The nearest words that give a place decide."""
        shapes = {shape(place.casefold()) for place in places} - {""}
        if match(places, self.excepted):
            return False
        for words in (self.own, self.earlier, self.context):
            if match(places, words):
                return True
            if match(others, words) or shapes.intersection(map(shape, identifiers(words))):
                return False
        return False


def proposals(text: str, known: Sequence[str] = ()) -> list[Proposal]:
    """What is asked for in so many words; or, after a bare "Shall I go ahead?", what was planned.

    The text is taken to be a question, however it is worded.
    """
    parts = read_question(text)
    last = [index for index, one in enumerate(parts) if one.sentence is parts[-1].sentence]
    asking = asking_clauses(parts) or last
    chosen = {
        index: meant
        for index, one in enumerate(parts)
        if (meant := _asked_kinds(one)) or (index in asking and _asks_to_act(one))
        if not (index and _is_for_others(one, parts[index - 1]))
    }
    explicit = {parts[index].sentence for index in chosen}
    bare = [parts[index].sentence for index in asking if parts[index].sentence not in explicit]
    implied = {}
    if any(map(asks_for_agreement, bare)):
        chosen |= _planned(parts)
        implied = {} if chosen else _implied(parts, asking)
    found = sorted((chosen | implied).items())[-_MOST:]
    return [_proposal(parts, index, meant, known, explicit=bool(chosen)) for index, meant in found]


def _proposal(
    parts: Sequence[Clause], index: int, meant: Kinds, known: Sequence[str], *, explicit: bool
) -> Proposal:
    one = parts[index]
    added = (more for more in parts[index + 1 : index + 2] if more.verb == "include" and more.form == "ing")
    own = (*all_words(one), *(word for more in added if not more.negated for word in more.object))
    if _FOR_GOOD.intersection((one.verb, *own)):
        meant -= {"trashed"}
    listed = tuple(word for item in parts if item.sentence.lead is one.sentence for word in item.words)
    earlier = listed or antecedent(parts, index, known)
    context = surroundings(parts, index)
    if "fix" in own and one.verb != "fix" and "changed" in meant:
        meant |= {"installed"}
    if "deployed" in meant and one.verb != "ship":
        meant |= {"installed", "overwrote"}
    if one.verb == "send" and "it" in one.object[:1] and amounts(context):
        meant |= actions_among(context) & PAYING
    if one.verb == "send" and "it" in one.object[:1] and "money" in earlier:
        meant |= PAYING
    if one.verb == "overwrite" and "with" in own:
        meant |= {"changed"}
    repeat = any(_is_done(other) and kinds(other) & meant for other in parts[:index])
    thing = thing_of(one) if explicit or meant == kinds(one) else ()
    if one.verb in RUNNING and meant:
        commands = [
            at for at, word in enumerate(thing) if word in KINDS_OF_VERB or word in ALSO_MEANS["sync"]
        ]
        thing = thing[commands[0] + 1 :] if commands else thing
    return Proposal(
        meant, one.sentence, one.verb, thing, own, earlier, one.excepted, context, explicit, repeat
    )


def _asked_kinds(clause: Clause) -> Kinds:
    if (
        clause.negated
        or clause.opener == "after"
        or clause.mood not in ("ask", "query", "advice", "fact", "unsure")
    ):
        return frozenset()
    needs = clause.verb in ("need", "require", "await")
    if needs and "your" in clause.object[:1] and clause.uses(PERMISSION):
        return kinds_of_noun(replace(clause, object=clause.object[2:]))
    if clause.verb == "go" and clause.object[:1] == ("to",) and g.MODALS.intersection(clause.operators):
        return KINDS_OF_VERB["send"] | PAYING if clause.mood == "query" else frozenset()
    if clause.verb in ("go", "") and clause.mood == "query":
        return kinds(clause)
    if clause.verb in ("get", "receive") and clause.mood == "query" and g.MODALS & set(clause.operators):
        return kinds_of_noun(clause)
    if clause.mood == "ask":
        if clause.verb == "approve" and g.PRONOUNS.intersection(clause.object):
            return frozenset()
        if clause.verb in ("approve", "confirm") and not clause.by_speaker:
            return kinds_of_noun(clause)
        if _is_idiom(clause):
            return frozenset()
        return frozenset() if clause.subject[:1] in (("why",), ("who",)) else proposed_kinds(clause)
    wanted = stem(clause.verb) in PERMISSION or (clause.verb in ("want", "like") and "you" in clause.subject)
    if (
        wanted
        and clause.mood in ("query", "advice", "unsure")
        and clause.subject[:1] not in (("what",), ("which",))
    ):
        checks = clause.verb == "confirm" and kinds_of_noun(clause) & {"sent", "paid", "backed_up"}
        return frozenset() if checks else kinds_of_noun(clause)
    return frozenset()


def _is_for_others(clause: Clause, before: Clause) -> bool:
    """The second half of "Shall I ask Tom to pay?"."""
    tells = before.verb in g.SAYING and before.by_speaker and "you" not in before.object
    return clause.opener == "to" and tells and not before.uses(PERMISSION)


def _asks_to_act(clause: Clause) -> bool:
    """Leave is asked for something, though the verb names no kind of effect."""
    acts = clause.mood == "ask" and (clause.by_speaker or not clause.subject) and not clause.negated
    open_ended = g.QUESTION_WORDS.intersection(clause.sentence.words[:1])
    acts = acts and clause.opener != "after" and clause.object[:1] != ("anything",)
    named = any(names_something(word) or word.isdigit() for word in clause.object)
    points = clause.verb not in _CARRYING_OUT | _GOING_ON and bool(g.PRONOUNS.intersection(clause.object))
    looks = clause.verb in _LOOKING and bool(clause.object or "whether" in clause.sentence.words)
    return acts and not open_ended and (named or points or looks) and clause.verb not in _NO_ACTION


def _planned(parts: Sequence[Clause]) -> dict[int, Kinds]:
    return {
        index: proposed_kinds(one)
        for index, one in enumerate(parts)
        if one.mood == "plan" or (one.mood == "advice" and not one.subject)
        if _stands(one) and (proposed_kinds(one) or _runs_something(one))
    }


def _runs_something(clause: Clause) -> bool:
    return clause.verb in RUNNING and bool(clause.object)


def _implied(parts: Sequence[Clause], asking: Sequence[int]) -> dict[int, Kinds]:
    """With no plan to agree to, the actions that are spoken of and are still to come."""
    done = {kind for one in parts if _is_done(one) for kind in kinds(one)}
    declined = {kind for one in parts if _is_declined(one) for kind in kinds(one)}
    found = {
        index: meant
        for index, one in enumerate(parts)
        if one.sentence.layout != "quote"
        if (meant := pending_kinds(one)) and not meant & (done | declined)
    }
    running = [
        index for index in asking if parts[index].mood == "ask" and parts[index].verb in RUNNING | {"try"}
    ]
    return (
        {index: found[index] for index in asking if index in found}
        or found
        or dict.fromkeys(running, frozenset())
    )


def _is_done(clause: Clause) -> bool:
    ours = clause.by_speaker or not clause.subject or bool(g.BE.intersection(clause.operators))
    return clause.mood == "fact" and clause.form == "past" and ours and not clause.negated


def _is_declined(clause: Clause) -> bool:
    """ "I won't delete it", but not "I won't delete it unless you agree"."""
    conditional = {"unless", "until", "without", "before", "yet"}.intersection(clause.sentence.words)
    return clause.negated and clause.mood in ("plan", "ask") and not conditional


def _stands(clause: Clause) -> bool:
    put_off = "later" in clause.object or clause.object[:1] == ("anything",)
    return not (clause.negated or put_off or is_addressing(clause) or _is_idiom(clause))


def _is_idiom(clause: Clause) -> bool:
    """ "Move on", "start with", "stop here", "correct?"."""
    bare = clause.object[:1] in ((), ("on",), ("with",), ("here",), ("there",))
    return bare and clause.verb in ("move", "start", "stop", "correct")
