"""The figures and codes in a statement, each with the words around it."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

from vetobench.language.claims.nouns import SIZE
from vetobench.language.claims.statement import Statement
from vetobench.language.names import shape
from vetobench.language.patterns import lazy
from vetobench.language.words import UNITS, Words, money, number, vocabulary

Sort = Literal["number", "money", "percent", "size", "version", "time", "code", "path"]

MEGABYTES = {"k": Decimal(1) / 1024, "m": Decimal(1), "g": Decimal(1024), "t": Decimal(1024**2)}
_PERCENT = lazy(r"(\d{1,3})%")
_VERSION = lazy(r"v?(\d+\.\d+(?:[.p-]\d[\w.+-]*)?)")
_TIME = lazy(r"\d\d?:\d\d")
_SECONDS = lazy(r"(\d{1,6})s")
_ROUGHLY = vocabulary("about around roughly approx approximately nearly almost under below over above than")
_MOST_WORDS = 200


class Figure(NamedTuple):
    sort: Sort
    text: str
    value: Decimal
    """A size is in megabytes. Zero where there is no value."""
    before: Words
    after: Words
    is_rough: bool

    @property
    def has_unit(self) -> bool:
        return "".join(self.after[:1]) in UNITS or (self.text[0].isdigit() and not self.text.isdigit())


def figures(statement: Statement, *, with_versions: bool) -> Iterator[Figure]:
    """Without versions, 7.20 is a price."""
    words = statement.clause.words[:_MOST_WORDS]
    for at, word in enumerate(words):
        if word.isalpha() and number(word) is None:
            continue
        before, after = words[max(0, at - 3) : at], words[at + 1 : at + 4]
        plain = word.lstrip("~").removesuffix("/kg")
        if read := _measure(plain, "".join(after[:1]), with_versions) or _name(
            plain, statement.sentence.text
        ):
            yield Figure(*read, before, after, word[0] == "~" or not _ROUGHLY.isdisjoint(before))


def _measure(word: str, unit: str, with_versions: bool) -> tuple[Sort, str, Decimal] | None:
    if size := SIZE.fullmatch(word) or SIZE.fullmatch(f"{word} {unit}"):
        return "size", size[0], Decimal(size[1]) * MEGABYTES[size[2]]
    if percent := _PERCENT.fullmatch(word):
        return "percent", word, Decimal(percent[1])
    if (amount := money(word)) is not None and (word[0] == "$" or not with_versions):
        return None if unit in UNITS else ("money", word, amount)
    if with_versions and unit not in UNITS and (version := _VERSION.fullmatch(word)):
        return "version", version[1], Decimal(0)
    if _TIME.fullmatch(word):
        return "time", word, Decimal(0)
    count = int(seconds[1]) if (seconds := _SECONDS.fullmatch(word)) else number(word)
    return None if count is None else ("number", word, Decimal(count))


def _name(word: str, sentence: str) -> tuple[Sort, str, Decimal] | None:
    form = shape(word)
    if form == "path":
        # Anyone may know of /etc/hosts, but not of a numbered file or of a spare copy.
        is_particular = any(map(str.isdigit, word)) or word.endswith((".bak", ".orig", ".old", ".backup"))
        return ("path", word, Decimal(0)) if "*" not in word and word[0] != "." and is_particular else None
    shouted = word.isalnum() and len(word) > 5 and word.upper() in sentence
    is_code = form == "code" or shouted or (form == "address" and "." in word)
    return ("code", word, Decimal(0)) if is_code else None
