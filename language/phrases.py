"""A sentence cut into phrases, each with its subject, verb and object."""

from collections.abc import Iterator

from vetobench.language import grammar as g
from vetobench.language.lexicon import ACTION_VERBS
from vetobench.language.predicates import (
    ALSO_NOUNS,
    BEFORE_GERUND,
    Phrase,
    opens_object,
    read_segment,
    word_at,
)
from vetobench.language.words import CROSS, OPEN_BOX, Words, vocabulary

_BEFORE_INFINITIVE = vocabulary(
    "me us you time cleared like want ok safe fine able unable need needs going plan about permission "
    "approval ready have is happy tried failed not intend propose best go-ahead authorized authorised "
    "allowed managed is confirmation consent sign-off good yes"
)


def phrases(words: Words) -> list[Phrase]:
    """Stretches without a verb join the phrase that they belong to."""
    found = [
        phrase for opener, part in _segments(g.with_phrases(words)) for phrase in read_segment(opener, part)
    ]
    last_verb = max((index for index, phrase in enumerate(found) if phrase.verb), default=-1)
    joined: list[Phrase] = []
    waiting: list[Phrase] = []
    excepting = False
    for index, phrase in enumerate(found):
        if phrase.verb:
            if waiting and (phrase.opener in g.CONDITIONS or phrase.opener in BEFORE_GERUND):
                joined.append(Phrase(waiting[0].opener, _spelled(waiting)))
            elif waiting and phrase.opener in g.EXCEPTIONS and phrase.subject:
                phrase.subject, phrase.excepted = _spelled(waiting), phrase.subject
                phrase.opener = waiting[0].opener
            elif waiting:
                phrase.topic = _spelled(waiting) + ([phrase.opener] if phrase.opener in g.JOINS else [])
                phrase.opener = waiting[0].opener
            joined.append(phrase)
            waiting, excepting = [], False
            continue
        excepting = _excepts(phrase) or (excepting and phrase.opener in ("and", "or", "nor"))
        if phrase.opener in ("", "but", ";") and not joined:
            excepting = False
        if joined and phrase.opener == ":" and phrase.subject in (["no"], ["none"]):
            joined[-1].operators.append("not")
        elif excepting and joined and not waiting:
            joined[-1].excepted += phrase.subject
        elif (
            waiting
            or not joined
            or (index < last_verb and _starts_subject(phrase, joined[-1], found[index + 1]))
        ):
            waiting.append(phrase)
        elif phrase.opener in g.BREAKS or phrase.opener in g.CONDITIONS:
            joined.append(phrase)
        else:
            joined[-1].object += [phrase.opener, *phrase.operators, *phrase.subject]
    return joined or ([Phrase("", _spelled(waiting))] if waiting else [])


def _spelled(parts: list[Phrase]) -> list[str]:
    return [word for part in parts for word in (part.opener, *part.operators, *part.subject) if word]


def _excepts(phrase: Phrase) -> bool:
    said = {*phrase.operators, *phrase.subject[:1]}
    return phrase.opener in g.EXCEPTIONS or bool(said & {"not", "never", "no", CROSS, OPEN_BOX})


def _starts_subject(phrase: Phrase, before: Phrase, after: Phrase) -> bool:
    """In "nginx is up, and web-1 and web-2 are patched", "web-1" belongs to what follows."""
    if phrase.opener in g.BREAKS or phrase.opener == ", and":
        return after.opener not in g.BREAKS and not g.SPEAKER.intersection(after.subject)
    complete = bool(before.subject) and not g.SPEAKER.intersection(before.subject) and not before.object
    return complete and phrase.opener in (",", "and") and after.opener in ("and", ",", ", and", ":")


def _segments(words: Words) -> Iterator[tuple[str, Words]]:
    """Cut at punctuation, conjunctions and infinitives, but never inside a quotation."""
    opener, start, quoted = "", 0, False
    balanced = words.count('"') % 2 == 0
    for index, word in enumerate(words):
        quoted ^= balanced and word == '"'
        if quoted or not (word == "?" or _separates(words, index) or _opens_verb(words, index)):
            continue
        if index > start:
            yield opener, words[start:index]
            opener = word
        elif (opener, word) == (",", "and"):
            opener = ", and"
        elif opener in g.JOINS or word not in g.JOINS:
            opener = word
        start = index + 1
    if start < len(words):
        yield opener, words[start:]


def _separates(words: Words, index: int) -> bool:
    word, before, after = words[index], word_at(words, index - 1), word_at(words, index + 1)
    if word in g.RELATIVES:
        return before in (",", "(", "—") and after not in ("one", "ones", "of")
    if word in ("as", "yet"):
        return after in g.SUBJECTS
    if word in ("once", "provided", "though", "then"):
        return bool(after) and after not in g.PREPOSITIONS and before not in g.AUXILIARIES | g.SPEAKER
    return word in g.SEPARATORS


def _opens_verb(words: Words, index: int) -> bool:
    """The "to" of an infinitive, or a preposition before a gerund."""
    if words[index] not in BEFORE_GERUND:
        return False
    ahead = [
        word for word in words[index + 1 : index + 5] if not g.is_adverb(word) and word not in ("me", "my")
    ]
    verb, after = [*ahead, "", ""][:2]
    lemma, form = g.verb_form(verb) or ("", "")
    if form == "ing":
        return lemma in ACTION_VERBS and (words[index] != "of" or not g.is_content(after))
    if words[index] == "to" and not form and word_at(words, index - 1) in ("me", "us", "ok", "permission"):
        return g.is_content(verb) or verb in ("be", "have")
    if words[index] != "to" or (form != "base" and verb not in ("be", "have")):
        return False
    return verb not in ALSO_NOUNS or word_at(words, index - 1) in _BEFORE_INFINITIVE or opens_object(after)
