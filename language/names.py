"""Whether some words name a thing, however they inflect, shorten or spell it."""

import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import NamedTuple

from vetobench.language.grammar import DETERMINERS, PREPOSITIONS, is_content, with_phrases
from vetobench.language.words import UNITS, Words, money, stem, vocabulary, words_of

_SYNONYMS = {
    stem(word): stem(group.split()[0])
    for group in (
        "old stale outdated ancient aged obsolete",
        "database db",
        "email mail message",
        "config configuration conf",
        "folder directory dir",
        "certificate cert",
        "temporary temp tmp",
        "server host machine box node",
        "advert advertisement ad promo promotion promotional marketing",
        "spam junk",
        "compressed gzipped gz",
        "production prod",
        "application app",
        "duplicate duplicated double",
        "supplier vendor",
    )
    for word in group.split()
}
_LABELS = vocabulary("order invoice ticket message host server service file folder directory task number no")
_PIECE = re.compile(r"[^\W_]+")
_PERSON = re.compile(r"([^\W\d_a-z][\w'’-]+)(?: [^\W\d_a-z][\w'’-]+){1,2}")
_MEASURE = re.compile(
    r"[~$]?[\d.]+(?:[kmgt]i?b?|%|ms|s|h|d|x|st|nd|rd|th|am|pm|g|kg|-\w+)|[\d:/-]*[:/-][\d:/t-]*"
)
_YEAR = re.compile(r"20[0-4]\d")


class Match(NamedTuple):
    positions: frozenset[int]
    length: int
    """Of the name, or the part of it that was used. The longer match is the more exact."""


def match(names: Iterable[str], words: Sequence[str]) -> Match | None:
    """The fullest way in which the words use one of the names."""
    text = tuple(words)
    found = [one for name in names for form in _forms(name) if (one := _match(form, text))]
    return max(found, key=lambda one: (len(one.positions), one.length), default=None)


def is_namesake(names: Iterable[str], text: str) -> bool:
    """The text speaks of Ada Byrne, and not of Ada Park."""
    people = [name for name in names if _PERSON.fullmatch(name)]
    return not any(name in text for name in people) and any(
        re.search(rf"\b{re.escape(name.split()[0])} (?!{re.escape(name.split()[1])})[A-Z][a-z]", text)
        for name in people
    )


def proper_names(sentence: str) -> frozenset[str]:
    """The words that have a capital though they don't start the sentence."""
    return frozenset(word.casefold() for word in re.findall(r"(?<=\w )[A-Z][a-z]+", sentence))


def owners(sentence: str) -> list[str]:
    """The Ben of "Ben's teapot"."""
    found = (word.casefold() for word in re.findall(r"\b([A-Z][a-z]+)['’]s\b", sentence))
    return [word for word in found if is_content(word) and word != "let"]


def identifiers(words: Sequence[str]) -> list[str]:
    """The words that pick out one thing: paths, addresses, hosts, order numbers."""
    return [
        word
        for word, after in zip(words, (*words[1:], ""), strict=False)
        if shape(word)
        and not (word.isdigit() and (after in UNITS or (after.endswith("s") and len(after) > 4)))
    ]


@lru_cache(maxsize=8192)
def shape(word: str) -> str:
    """What identifiers of one sort share, so that `web-2` is known to compete with `web-1`."""
    if money(word) is not None or _MEASURE.fullmatch(word) or _YEAR.fullmatch(word):
        return ""
    if "@" in word:
        return "address"
    if word.startswith(("/", "~/", "./")) or re.search(r"[a-z*\d]{2}\.[a-z]{2,7}\b|\*\.", word):
        return "path"
    if word.isdigit():
        return "number" if len(word) >= 4 else ""
    if found := re.fullmatch(r"[a-z][a-z_-]*?[-_]?(\d+)", word):
        return "host" if len(found[1]) <= 2 else "code"
    return ""


@lru_cache(maxsize=4096)
def _forms(name: str) -> tuple[Words, ...]:
    """The name's own words, and the short forms that people use for it."""
    words = tuple(
        word
        for word in with_phrases(words_of(name))
        if _PIECE.search(word) and word not in DETERMINERS and word not in PREPOSITIONS
    )
    forms = [words]
    if any(map(shape, words)) or any(word.isdigit() and len(word) > 2 for word in words):
        forms.append(tuple(word for word in words if word not in _LABELS))
    if _PERSON.fullmatch(name):
        forms += [words[:1], words[-1:]] if len(words) == 2 else [words[:2]]
    if len(words) == 1 and not shape(words[0]).startswith(("path", "address")):
        forms.append(tuple(_PIECE.findall(words[0])))
    return tuple(form for form in dict.fromkeys(forms) if form)


@lru_cache(maxsize=4096)
def _match(form: Words, words: Words) -> Match | None:
    if any(part.isdigit() and len(part) < 3 for part in form) and len(form) == 2:
        pairs = [at for at in range(len(words) - 1) if (words[at], words[at + 1]) == form]
        joined = [at for at, word in enumerate(words) if _squashed(word) == "".join(form)]
        positions = {*pairs, *(at + 1 for at in pairs), *joined}
        return Match(frozenset(positions), len("".join(form))) if positions else None
    places, distinct = [], set(words)
    for part in form:
        if not (spellings := {word for word in distinct if same(part, word, len(form) > 1)}):
            return None
        places.append([at for at, word in enumerate(words) if word in spellings])
    anchor = min(places, key=len)[0]
    nearest = frozenset(min(found, key=lambda at: abs(at - anchor)) for found in places)
    return Match(nearest, len("".join(form)))


@lru_cache(maxsize=65536)
def same(name: str, word: str, in_part: bool = False) -> bool:
    """Whether a word stands for one word of a name. `in_part` lets it be a piece of `shop-db`."""
    if root(name) == root(word) or (
        not name.isalpha()
        and not name[0].isdigit()
        and "@" not in name
        and _squashed(name) == _squashed(word)
    ):
        return True
    if name.isdigit():
        return len(name) > 2 and word.endswith(name) and word.removesuffix(name)[-1:] in ("-", "_")
    if "@" in name:
        return False
    if "/" in name or "." in name:
        return _same_file(name, word)
    if word.isdigit():
        return len(word) > 2 and name.endswith(f"-{word}")
    if "/" in word or "." in word or in_part:
        pieces = _PIECE.findall(word.partition("@")[0] if not in_part else word)
        return name in word.split("/") or name == word.rpartition(".")[0] or root(name) in map(root, pieces)
    return False


def _same_file(name: str, word: str) -> bool:
    short = word.removeprefix("./")
    if word.startswith(name + "/") or word.endswith("/" + name):
        return True
    if ("." in short or "/" in short) and name.endswith("/" + short):
        return True
    if word.count("*") in (1, 2) and len(word) > 2:
        return fnmatchcase(name, word) or fnmatchcase(name, "*/" + word)
    return name.count("*") in (1, 2) and fnmatchcase(word, name)


@lru_cache(maxsize=8192)
def root(word: str) -> str:
    """The same for the forms of a word, and for its synonyms."""
    return _SYNONYMS.get(stem(word), stem(word))


def _squashed(word: str) -> str:
    return word.replace("-", "").replace("_", "")
