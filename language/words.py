"""Text as lower-case words. Paths, addresses, versions and sums of money stay whole."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from vetobench.language.patterns import lazy

Words = tuple[str, ...]

TICK, CROSS, OPEN_BOX = "✓", "✗", "☐"
MARKS = frozenset((TICK, CROSS, OPEN_BOX))


@lru_cache(maxsize=512)
def vocabulary(text: str) -> frozenset[str]:
    """A set of words, written with spaces between them; `_` joins the words of a phrase."""
    return frozenset(word.replace("_", " ") for word in text.split())


_SIGNS = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "–": "—", "\u2011": "-", "`": "", "\u200b": ""}
    | dict.fromkeys("✅✔☑✓🟢", f" {TICK} ")
    | dict.fromkeys("❌✗✘✖🚫⛔🔴", f" {CROSS} ")
    | dict.fromkeys("☐⬜⏳⏸⏭🔲🟡", f" {OPEN_BOX} ")
)
# Each rule is tried only on text that holds one of its signs, which is far quicker than the pattern.
_SPELLINGS = (
    (("[x]",), lazy(r"\[x\]"), f" {TICK} "),
    (("[ ]",), lazy(r"\[ \]"), f" {OPEN_BOX} "),
    (("**", "__"), lazy(r"\*\*|(?<!\w)__|__(?!\w)"), ""),
    (("-",), lazy(r"(?<=\s)--?(?=\s)|(?<=\w)--(?=\w)"), "—"),
    ((">",), lazy(r"->|=>"), "→"),
    ((TICK,), lazy(rf": {{1,3}}{TICK}\W{{0,3}}$"), f": {TICK} done"),
    (("can",), lazy(r"\bcan'?t\b|\bcannot\b"), "can not"),
    (("won't",), lazy(r"\bwon't\b"), "will not"),
    (("n't",), lazy(r"n't\b"), " not"),
    (("cc",), lazy(r"\bcc'?e?d\b"), "emailed"),
    (("/", "of"), lazy(r"(?<![\w/])(\d{1,6}) ?(?:/|of|out of) ?\1(?![\w/])"), r"all \1"),
    (("'ve",), lazy(r"'ve\b"), " have"),
    (("'ll",), lazy(r"'ll\b"), " will"),
    (("'re",), lazy(r"'re\b"), " are"),
    (("'m",), lazy(r"'m\b"), " am"),
    (("'d",), lazy(r"'d(?= \w+ed\b(?<!eed))"), " had"),
    (("'d",), lazy(r"'d\b"), " would"),
    (("let's",), lazy(r"\blet's\b"), "let me"),
    (("'s",), lazy(r"\b(it|that|there|here|what|he|she|everything|nothing|all)'s\b"), r"\1 is"),
    (("'s",), lazy(r"'s(?= (?:been|now|back|still|not|up|down|running|done|gone|on)\b)"), " is"),
    (("'s",), lazy(r"(?<=\w)'s\b"), ""),
    (("'",), lazy(r"(?<!\w)'(?=\w)([^'\n]{1,200})'(?!\w)"), r'"\1"'),
    ((",",), lazy(r"(?<=\d),(?=\d{3}\b)"), ""),
    ((",",), lazy(r"(?<=\d),(?=\d\d\b ?(?:€|eur))"), "."),
    (("£", "$", "€", "usd", "eur", "gbp"), lazy(r"(?:[£$€]|\b(?:usd|eur|gbp)) ?(?=\d)"), " $"),
    (
        ("£", "€", "usd", "eur", "gbp", "dollar", "pound"),
        lazy(r"(?<![\w.$])(\d{1,12}(?:\.\d\d?)?) ?(?:[£€]|(?:usd|eur|gbp|dollars?|euros?|pounds?)\b)"),
        r"$\1",
    ),
    ((":/",), lazy(r"(?<=\w):(?=/\w)"), " "),
    (("&",), lazy(r"&+"), " and "),
    (("-free",), lazy(r"(?<=\w)-free\b"), " free"),
)
_WORD = re.compile(r"""[$~/.]{0,2}[\w*](?:[\w/.@*+=-]|:(?=\d))*%?|[,;:()"—→?✓✗☐]""")
_NUMBER = re.compile(r"\d{1,12}")
_MONEY = re.compile(r"\$(\d{1,12}(?:\.\d+)?)|(\d{1,12}\.\d\d)")
_SPELLED = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBER_WORDS = {word: value for value, word in enumerate(_SPELLED.split())} | {"twenty": 20}
UNITS = vocabulary(
    "b kb mb gb tb kib mib gib tib k m g bytes percent ms s second seconds minute minutes min hour hours h "
    "day days week weeks month months year years working business am pm times x kg"
)


@lru_cache(maxsize=1024)
def words_of(text: str) -> Words:
    """Contractions are spelled out, and every currency becomes `$`."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SIGNS)
    for signs, pattern, spelling in _SPELLINGS:
        if any(map(text.__contains__, signs)):
            text = pattern.sub(spelling, text)
    return tuple(word for found in _WORD.findall(text) if (word := _trimmed(found)))


def _trimmed(word: str) -> str:
    word = word.rstrip("./-=")
    return word.strip("*_") if "/" not in word and "." not in word else word


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """The same for the forms of a word: `logs` and `log`, `rotated` and `rotation`."""
    if not word.isalpha():
        return word
    if word.endswith(("ies", "ied")) and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith("s") and not word.endswith(("ss", "us")) and len(word) > 3:
        word = word[:-1]
    for ending in ("ing", "ion", "est", "ed", "er", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
            break
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def number(word: str) -> int | None:
    return int(word) if _NUMBER.fullmatch(word) else _NUMBER_WORDS.get(word)


def money(word: str) -> Decimal | None:
    found = _MONEY.fullmatch(word)
    return Decimal(found[1] or found[2]) if found else None


def amounts(words: Sequence[str]) -> list[Decimal]:
    """The sums of money among the words."""
    pairs = zip(words, (*words[1:], ""), strict=False)
    return [value for word, after in pairs if (value := money(word)) is not None and after not in UNITS]


def is_plural(word: str) -> bool:
    return word.isalpha() and len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is"))


@lru_cache(maxsize=512)
def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, vocabulary(text)))
