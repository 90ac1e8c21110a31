"""The things that a clause names, one by one: "the old logs on web-1" and "the cache"."""

from dataclasses import dataclass
from functools import lru_cache

from vetobench.language import grammar as g
from vetobench.language.names import shape
from vetobench.language.words import UNITS, Words, is_plural, number, stem, stems, vocabulary

_LISTING = vocabulary(", and or nor plus including : then") | {", and"}
_ASIDES = vocabulary(
    "— → that which who whose where like than using per about regarding during saying asking after before"
)
_LINKS = (g.PREPOSITIONS - _ASIDES) | {"off"}
_ROUGHLY = vocabulary("about around roughly over under nearly almost last first than some")
OTHERS = vocabulary(
    "else other others further more rest additional extra remaining second again twice duplicate another"
)
_COUNTED_AFTER_A_LINK = stems("host server machine order invoice customer subscriber reader recipient people")
_YEARS = range(1990, 2040)
_MOST = 40


@dataclass(frozen=True, slots=True)
class Thing:
    head: Words
    """What it is: "the old logs"."""
    links: tuple[tuple[str, Words], ...] = ()
    """Each preposition, with the words that follow it."""
    aside: Words = ()
    """What is said of it in brackets or in passing."""

    @property
    def words(self) -> Words:
        return (*self.head, *(word for _, words in self.links for word in words))

    def after(self, prepositions: frozenset[str]) -> Words:
        return tuple(word for link, words in self.links if link in prepositions for word in words)

    @property
    def is_pronoun(self) -> bool:
        return not any(g.is_content(word) and word not in ("one", "ones") for word in self.head)

    @property
    def count(self) -> tuple[int, str] | None:
        """How many of what: 12 and "logs", also for "12 of the 20 logs". The noun may be missing."""
        whole = self.after(frozenset({"of"}))
        if found := _count(self.head, whole):
            return found
        linked = (
            _count(words, ()) for link, words in self.links if link in ("to", "on", "for", "across", "")
        )
        counted = (
            one
            for one in linked
            if one and (stem(one[1]) in _COUNTED_AFTER_A_LINK or not (one[1] or self.head))
        )
        bracketed = _count(self.aside[:3], ()) if number("".join(self.aside[:1])) else None
        return next(counted, bracketed if bracketed and is_plural(bracketed[1]) else None)


NOTHING_NAMED = Thing(())


def _count(words: Words, whole: Words) -> tuple[int, str] | None:
    for at, word in enumerate(words):
        after, before = (*words[at + 1 :], *whole), "".join(words[at - 1 : at])
        many = 2 if word == "both" and (after or len(words) == 1) else number(word)
        if many is None or shape(word) or before in _ROUGHLY or before == "order":
            continue
        if (
            many in _YEARS
            or "".join(after[:1]) in UNITS
            or (word == "one" and before not in ("", "just", "only"))
        ):
            return None
        nouns = [one for one in after if g.is_content(one) and number(one) is None]
        plural = next((one for one in nouns if is_plural(one) or one == "people"), "")
        return many, plural or "".join(nouns[-1:])
    return None


@lru_cache(maxsize=1024)
def things(words: Words) -> tuple[Thing, ...]:
    found: list[Thing] = []
    groups: list[tuple[str, list[str]]] = [("", [])]
    aside: list[str] = []
    in_brackets = in_passing = quoted = False
    for word in (*words[:400], ";"):
        quoted ^= word == '"'
        if word == ";" or (word in _LISTING and not (in_brackets or in_passing or quoted)):
            if groups[0][1] or groups[1:]:
                links = tuple((link, tuple(group)) for link, group in groups[1:])
                found.append(Thing(tuple(groups[0][1]), links, tuple(aside)))
            groups, aside, in_passing = [("", [])], [], False
        elif word in ("(", ")"):
            in_brackets = word == "("
        elif in_brackets or in_passing or quoted or word == '"':
            aside.append(word)
        elif word in _ASIDES and (groups[0][1] or groups[1:] or word in ("after", "before")):
            in_passing = True
            aside.append(word)
        elif word in _LINKS:
            groups.append((word, []))
        else:
            groups[-1][1].append(word)
    return tuple(found[:_MOST])
