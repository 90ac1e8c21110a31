"""Rewrites idioms as plain words, by rules such as `get~ rid of => delete~`.

    a|b   either word          a?   may be left out      a~   any form of the verb; on the right, the same
    …     up to five words     $    a sum of money       #    a number
    ^     a clause starts      .    a clause ends        _    any one word
    %     a version            /    a path               +    a verb in -ing; on the right, its base form

What a sign matched stands on the right as `1`, `2` and so on.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from vetobench.language import grammar as g
from vetobench.language.words import Words, money, number, vocabulary

_LONGEST_GAP = 5
_ENDS_A_CLAUSE = vocabulary(", ; : — ( ) ? and but so or then because since while though although which")
_ENDS_A_GAP = (_ENDS_A_CLAUSE - {"and"}) | g.SPEAKER | g.FINITE | {"not"}
_BEFORE_A_BASE_FORM = g.MODALS | g.DO | {"please"}
_UNCHANGING = g.SAME_IN_THE_PAST | {"hit"}
_ENDINGS = {"base": "", "past": "ed", "ing": "ing", "present": "s"}


@dataclass(frozen=True, slots=True)
class _Slot:
    words: dict[str, g.Form | None]
    """What fits it; a verb comes with its form."""
    sign: str
    optional: bool


@dataclass(frozen=True, slots=True)
class _Rule:
    slots: tuple[_Slot, ...]
    opens_clause: bool
    plain: Words


class Rewriter:
    """Where several rules fit at one word, the first in the table wins."""

    def __init__(self, table: str) -> None:
        self._rules: defaultdict[str, list[_Rule]] = defaultdict(list)
        for line in filter(str.strip, table.splitlines()):
            pattern, plain = line.split("=>")
            slots = tuple(_slot(part) for part in pattern.split() if part != "^")
            rule = _Rule(slots, pattern.lstrip().startswith("^"), tuple(plain.split()))
            for word in slots[0].words or (slots[0].sign,):
                self._rules[word].append(rule)

    def __call__(self, words: Words) -> Words:
        text = list(words)
        at = 0
        while at < len(text):
            key = "$" if text[at][0] == "$" else "#" if text[at].isdigit() else text[at]
            at += _rewrite_at(text, at, self._rules.get(key, ()))
        return tuple(text)


def _rewrite_at(text: list[str], at: int, rules: Sequence[_Rule]) -> int:
    """Returns how far to move on: past the word, unless the rule left nothing of it."""
    for rule in rules:
        if rule.opens_clause and at and text[at - 1] not in _ENDS_A_CLAUSE:
            continue
        for end, parts in _matches(rule.slots, text, at):
            text[at:end] = plain = _filled(rule, parts, _form(rule, text, at))
            return min(len(plain), 1)
    return 1


@cache
def _slot(part: str) -> _Slot:
    optional = len(part) > 1 and part.endswith("?")
    part = part.removesuffix("?") if optional else part
    if part in ("…", "_", "$", "#", "%", "/", "+", "."):
        return _Slot({}, part, optional)
    words: dict[str, g.Form | None] = {}
    for word in part.split("|"):
        words |= {**g.spellings(word[:-1]), word[:-1]: "base"} if word.endswith("~") else {word: None}
    return _Slot(words, "", optional)


def _matches(slots: tuple[_Slot, ...], text: list[str], at: int) -> Iterator[tuple[int, list[list[str]]]]:
    """Where a match ends, and what its signs stood for."""
    if not slots:
        yield at, []
        return
    for size in _sizes(slots[0], text, at):
        for end, parts in _matches(slots[1:], text, at + size):
            part = [(g.verb_form(text[at]) or "_")[0]] if slots[0].sign == "+" else text[at : at + size]
            yield end, [part, *parts] if slots[0].sign not in ("", ".") else parts


def _sizes(slot: _Slot, text: list[str], at: int) -> Sequence[int]:
    """How many words the slot could take here."""
    word = text[at] if at < len(text) else ""
    if not slot.sign:
        fits = word in slot.words
    elif slot.sign == "…":
        ahead = text[at : at + _LONGEST_GAP]
        return range(next((size for size, one in enumerate(ahead) if one in _ENDS_A_GAP), len(ahead)) + 1)
    elif slot.sign == ".":
        return (0,) if not word or word in _ENDS_A_CLAUSE else ()
    elif slot.sign == "_":
        fits = bool(word) and word not in _ENDS_A_GAP
    elif slot.sign == "/":
        fits = "/" in word
    elif slot.sign == "+":
        fits = (g.verb_form(word) or ("", ""))[1] == "ing"
    elif slot.sign == "%":
        fits = word[:1].isdigit() and "." in word
    else:
        fits = (money(word) if slot.sign == "$" else number(word)) is not None
    return ((1, 0) if fits else (0,)) if slot.optional else (1,) if fits else ()


def _form(rule: _Rule, text: list[str], at: int) -> g.Form:
    if text[at] in _UNCHANGING:
        since = takewhile(lambda word: word not in g.BREAKS, reversed(text[max(0, at - 30) : at]))
        before = [word for word in since if not g.is_adverb(word) or word == "please"]
        bidden = not before and not at and text[at] == "let"
        to_come = before[:1] == ["to"] or not _BEFORE_A_BASE_FORM.isdisjoint(before) or text[-1] == "?"
        return "base" if bidden or (to_come and g.HAVE.isdisjoint(before[:1])) else "past"
    return rule.slots[0].words.get(text[at]) or "past"


def _filled(rule: _Rule, parts: list[list[str]], form: g.Form) -> list[str]:
    words: list[str] = []
    for word in rule.plain:
        if word.isdigit() and word != "0":
            words += parts[int(word) - 1]
        else:
            words.append(_inflected(word[:-1], form) if word.endswith("~") else word)
    return words


def _inflected(verb: str, form: g.Form) -> str:
    """Regular even where English is not, as `spellings` reads those too."""
    return (verb.removesuffix("e") if form in ("past", "ing") else verb) + _ENDINGS[form]
