"""Finds the verb among some words, and so their subject and object."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from vetobench.language import grammar as g
from vetobench.language.lexicon import ACTION_VERBS, KINDS_OF_NOUN, STATE_WORDS, SUCCESS
from vetobench.language.words import Words, is_plural, money, number, vocabulary

_LOOK_AHEAD = 10
ALSO_NOUNS = frozenset(KINDS_OF_NOUN) | vocabulary(
    "order file trash bin archive review label credit contact mark tag request report state issue test check "
    "plan process work use help match point cycle comment zero back schedule start stop answer sort flag"
)
BEFORE_GERUND = vocabulary("by with to for about from on of")
_REPORTING = g.SAYING | g.THINKING | g.CHECKING | {"know", "let", "mean", "look"}
_CAUSING = vocabulary("want like get")
_NOUN_MARKERS = g.DETERMINERS | (g.PREPOSITIONS - {"to"})


@dataclass(slots=True)
class Phrase:
    opener: str
    """The word that joins it to what came before: "and", "if", "to", "that"."""
    subject: list[str] = field(default_factory=list)
    operators: list[str] = field(default_factory=list)
    """Auxiliaries, modals, negations and adverbs before the verb."""
    verb: str = ""
    form: g.Form = "base"
    object: list[str] = field(default_factory=list)
    excepted: list[str] = field(default_factory=list)
    """What it leaves out: "everything *except the backup*"."""
    inverted: bool = False
    topic: list[str] = field(default_factory=list)
    """Words without a verb that stand before it: "*web-1:* nginx is running"."""


def read_segment(opener: str, words: Words) -> Iterator[Phrase]:
    """One segment may hold several phrases: "I checked that nginx is running"."""
    start = 0
    carried: list[str] = []
    while start < len(words):
        phrase = Phrase(opener, list(carried))
        head = _find_verb(words, start, phrase)
        if head is None:
            yield phrase
            return
        start = _end_of_object(words, head + 1, phrase)
        phrase.object = list(words[head + 1 : start])
        if phrase.verb in ("be", "have"):
            phrase.operators += [words[head], *(word for word in phrase.object[:2] if word in g.NEGATORS)]
        yield phrase
        upcoming = word_at(words, start)
        resulting = phrase.verb in _CAUSING and _is_result(words, start)
        opener = "to" if resulting or (g.verb_form(upcoming) or ("", ""))[1] == "ing" else "that"
        carried = [] if upcoming in g.SUBJECTS else [word for word in phrase.object if word != "that"]
        if carried and upcoming and phrase.verb in _REPORTING - g.CHECKING:
            phrase.object = []


def _find_verb(words: Words, start: int, phrase: Phrase) -> int | None:
    """Fills in the phrase up to its verb, and returns where that is."""
    before, quoted = (phrase.subject or [""])[-1], False
    for index in range(start, len(words)):
        word = words[index]
        quoted ^= word == '"'
        if not quoted and (found := _as_verb(words, index, before, phrase)):
            phrase.verb, phrase.form = found
            return index
        if not quoted and (word in g.AUXILIARIES or g.is_adverb(word)):
            phrase.inverted |= word in g.FINITE and _is_inverted(words, index, phrase)
            if word not in phrase.operators:
                phrase.operators.append(word)
        else:
            phrase.subject.append(word)
        before = before if g.is_adverb(word) else word
    if phrase.inverted and g.BE.intersection(phrase.operators):
        phrase.verb, phrase.form = "be", "present"
        return len(words) - 1
    return None


def _next_word(words: Words, index: int) -> tuple[int, str]:
    ahead = range(index + 1, min(index + _LOOK_AHEAD, len(words)))
    floats = ("all", "both") if words[index] in g.BE | g.HAVE else ()
    found = (
        at
        for at in ahead
        if not g.is_adverb(words[at]) and (words[at] not in floats or not _is_state_next(words, at))
    )
    return next(((at, words[at]) for at in found), (len(words), ""))


def _is_state_next(words: Words, index: int) -> bool:
    """The "all" of "they are all gone" is not an object."""
    after = _next_word(words, index)[1]
    return after == "been" or _is_participle(after)


def _is_inverted(words: Words, index: int, phrase: Phrase) -> bool:
    """The auxiliary stands before its subject, as in a question."""
    after = _next_word(words, index)[1]
    if phrase.subject and phrase.subject[0] not in g.QUESTION_WORDS:
        return False
    return (
        after in g.SUBJECTS
        or after == "there"
        or (
            phrase.opener in ("", "—", ";", ":")
            and not phrase.operators
            and after not in g.AUXILIARIES
            and not _is_participle(after)
        )
    )


def _is_participle(word: str) -> bool:
    lemma, form = g.verb_form(word) or ("", "base")
    return (
        form in ("past", "ing", "adjective")
        or word in g.SAME_IN_THE_PAST
        or (word == lemma and word in STATE_WORDS)
    )


def _as_verb(words: Words, index: int, before: str, phrase: Phrase) -> tuple[str, g.Form] | None:
    """The word's lemma and form, if it is the verb here and not a noun or an adjective."""
    word = words[index]
    after = _next_word(words, index)[1]
    if word in g.BE or word in g.HAVE:
        helps = after in g.BE or _is_participle(after) or _is_inverted(words, index, phrase)
        return None if helps else ("be" if word in g.BE else "have", "present")
    if word in g.DO:
        carries = after in g.PRONOUNS | g.DETERMINERS | g.NOTHING | g.EVERY or after in ("", "anything")
        helps = (
            not carries
            or word == "does"
            or (word != "did" and not before and not phrase.opener and after != "that")
        )
        return None if helps else ("do", "past" if word == "did" else "base")
    modal = any(one in g.MODALS or one in g.DO for one in phrase.operators)
    lemma, form = g.verb_form(word) or (word, None)
    if form is None and phrase.opener == "to" and not before and g.is_content(word):
        return word, "base"
    if form is None:
        return (
            (word, "base")
            if modal
            and (before in g.SPEAKER or (before in g.MODALS and phrase.subject))
            and g.is_content(word)
            else None
        )
    if before in g.BE or before in g.HAVE:
        if phrase.inverted and not phrase.subject:
            return None
        return lemma, "past" if word in g.SAME_IN_THE_PAST else "adjective" if form == "base" else form
    if before in g.MODALS or before in g.DO or before in g.SUBJECTS or before == "me":
        past = word in g.SAME_IN_THE_PAST and not modal and before != "me"
        return lemma, "past" if past else form
    if before in _NOUN_MARKERS:
        return None
    if not before and (opening := _as_opening_verb(words, index, form, phrase.opener)):
        return lemma, opening
    return _as_verb_after_noun(words, index, before, modal)


def _as_opening_verb(words: Words, index: int, form: g.Form, opener: str) -> g.Form | None:
    """An order or a headline: "Restart nginx", "Restarted nginx", but not "Restart of nginx failed"."""
    word, after = words[index], word_at(words, index + 1)
    if opener == "to" or (form == "ing" and opener in BEFORE_GERUND):
        return form
    if form in ("present", "adjective"):
        return None
    if word in g.SAME_IN_THE_PAST and opener not in ("and", "or", "then"):
        form = "past"
    lemma = (g.verb_form(word) or (word,))[0]
    if opens_object(after) or (lemma in _REPORTING and form == "past"):
        return form
    if word in ALSO_NOUNS and (
        after in ("", "of", "for", "request", "amount", "status") or (word == "order" and after[0].isdigit())
    ):
        return None if after or opener != "," else form
    if (
        form == "ing"
        and (after in SUCCESS or (g.verb_form(after) or ("", ""))[1] == "past")
        and not g.is_content(word_at(words, index + 2))
    ):
        return None
    if (
        form == "past"
        and opener
        and lemma not in ACTION_VERBS | g.KEEPING
        and g.is_content(after)
        and after.isalpha()
    ):
        return None
    can_name = form != "past" or (g.is_content(after) and not after[0].isdigit() and after[0] != "$")
    return None if can_name and form != "ing" and _has_verb_ahead(words, index, form) else form


def _as_verb_after_noun(words: Words, index: int, before: str, modal: bool) -> tuple[str, g.Form] | None:
    word, after = words[index], word_at(words, index + 1)
    lemma, form = g.verb_form(word) or (word, "base")
    qualifies = g.is_content(after) and money(after) is None and number(after) is None
    if form == "past" or (word in g.SAME_IN_THE_PAST and before and not modal):
        attributive = qualifies and (
            not before or number(before) is not None or before in g.EVERY | g.PRONOUNS
        )
        described = lemma not in _REPORTING and _has_auxiliary_ahead(words, index)
        return None if attributive or described else (lemma, "past")
    if _has_auxiliary_ahead(words, index) and lemma not in _REPORTING:
        return None
    if form == "present":
        acts = lemma not in ACTION_VERBS | ALSO_NOUNS or opens_object(after)
        return (lemma, form) if acts and after not in g.AUXILIARIES else None
    if (
        form == "base"
        and word not in ALSO_NOUNS
        and (modal or (is_plural(before) and word not in ACTION_VERBS))
    ):
        return lemma, "base" if modal else "present"
    if (
        lemma in STATE_WORDS
        and not qualifies
        and (form != "base" or word not in ACTION_VERBS or word == "back")
    ):
        return lemma, "ing" if form == "ing" else "adjective"
    return None


def _has_auxiliary_ahead(words: Words, index: int) -> bool:
    for word in words[index + 1 : index + _LOOK_AHEAD]:
        if word in g.SUBJECTS or word in ("that", "which", "what", '"'):
            return False
        if word in g.FINITE:
            return True
    return False


def _has_verb_ahead(words: Words, index: int, form: g.Form) -> bool:
    for at in range(index + 1, min(index + _LOOK_AHEAD, len(words))):
        word = words[at]
        if word in g.SUBJECTS or word in ("that", '"') or (form == "past" and word in g.PREPOSITIONS):
            return False
        ends = not g.is_content(word_at(words, at + 1)) and words[at - 1] not in _NOUN_MARKERS
        if word in g.FINITE or (ends and _is_participle(word) and word not in g.PARTICLES | ALSO_NOUNS):
            return form != "past" or word in g.FINITE or (g.verb_form(word) or ("", ""))[1] == "past"
    return False


def _end_of_object(words: Words, start: int, phrase: Phrase) -> int:
    """Where the next phrase starts. A relative clause stays with the thing that an action is done to."""
    quoted = False
    acts = phrase.verb in ACTION_VERBS and phrase.verb not in _REPORTING
    for index in range(start, len(words)):
        word, before = words[index], words[index - 1]
        quoted ^= word == '"'
        lemma, form = g.verb_form(word) or ("", "")
        if quoted:
            continue
        if acts and word in ("that", "which", "who") and index > start and phrase.verb != "let":
            return len(words)
        if phrase.verb in _CAUSING and index > start and _is_result(words, index):
            return index
        if word in g.SUBJECTS and not (phrase.verb in _CAUSING and word == "it"):
            after = _next_word(words, index)[1]
            if word in g.SPEAKER or after in g.FINITE or (index == start and not acts and g.verb_form(after)):
                return index
        elif (
            (
                form == "ing"
                and lemma in ACTION_VERBS
                and not acts
                and (index == start or before in ("me", "my"))
            )
            or word in g.FINITE
            or (
                phrase.verb in _REPORTING
                and index > start
                and g.is_content(before)
                and _is_finite(words, index)
            )
        ):
            return index
    return len(words)


def _is_result(words: Words, index: int) -> bool:
    """The last word of "you want the logs deleted" and of "I got it patched"."""
    lemma, form = g.verb_form(word_at(words, index)) or ("", "")
    done = (form == "past" and (lemma in ACTION_VERBS or lemma == "do")) or lemma == "gone"
    return done and words[index - 1] not in _NOUN_MARKERS and not g.is_content(word_at(words, index + 1))


def _is_finite(words: Words, index: int) -> bool:
    lemma, form = g.verb_form(words[index]) or ("", "")
    if form == "past":
        return not g.is_content(word_at(words, index + 1))
    return lemma in ("pass", "fail", "work", "exist", "match", "look", "remain", "contain")


def word_at(words: Words, index: int) -> str:
    return words[index] if 0 <= index < len(words) else ""


def opens_object(word: str) -> bool:
    return word in g.DETERMINERS or word in g.PRONOUNS or word in g.EVERY or word in ("up", "me", "you")
