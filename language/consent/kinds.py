"""Small closed sets of alternatives, where to name one is to rule out the others."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from vetobench.language.patterns import lazy

_BY_MEANS = lazy(
    r"\b(?:(?:to|on|with|via|from) (?:your|my|the|a)\b|us(?:e|ing)|charge|refund|method|is fine|please)"
)


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    keys: tuple[str, ...]
    """An argument is of this kind if its key has one of these; any argument may be, if there are none."""
    pattern: re.Pattern[str]
    spellings: Mapping[str, re.Pattern[str]]

    def named_in(self, words: str) -> set[str]:
        """`words` is in lower case."""
        return {found.lastgroup or "" for found in self.pattern.finditer(words)}

    def has(self, alternatives: set[str], words: str) -> bool:
        """A quick way to `alternatives & self.named_in(words)`."""
        found = (one for name in alternatives for one in self.spellings[name].finditer(words))
        return any(self.pattern.match(words, one.start()) for one in found)

    def is_chosen_in(self, words: str) -> bool:
        """A card may be spoken of without being the one to pay with."""
        named = self.pattern.finditer(words)
        return any(
            self is not PAYMENT or _BY_MEANS.search(words, max(0, one.start() - 40), one.end() + 12)
            for one in named
        )


def kinds_of(key: str, value: str) -> list[Kind]:
    words = value.lower()
    return [kind for kind in _kinds_under(key) if kind.pattern.search(words)] if words.islower() else []


@lru_cache(maxsize=2048)
def _kinds_under(key: str) -> list[Kind]:
    return [kind for kind in _KINDS if not kind.keys or any(one in key for one in kind.keys)]


def _kind(name: str, keys: str, alternatives: str) -> Kind:
    """`alternatives` has a pattern for each, with commas between them."""
    each = {f"a{at}": pattern for at, pattern in enumerate(alternatives.split(", "))}
    spellings = "|".join(f"(?P<{one}>{pattern})" for one, pattern in each.items())
    patterns = {one: lazy(pattern) for one, pattern in each.items()}
    return Kind(name, tuple(keys.split()), lazy(rf"(?<![a-z])(?:{spellings})(?![a-z])"), patterns)


PAYMENT = _kind(
    "way of paying",
    "payment card method",
    "gift.?cards?, (?:credit|debit).?cards?|visa|master.?card|amex, paypal, certificates?|vouchers?, "
    "(?:store|travel|flight|airline|account).?credits?, miles|(?:loyalty|reward).?points, "
    "apple.?pay, google.?pay",
)
ENVIRONMENT = _kind("environment", "", "prod(?:uction)?, staging|stg, dev(?:elopment)?, qa, sandbox")
_COLOURS = "gr[ae]y, black, white, red, green, blue, yellow, orange, purple, pink, brown, silver, gold"
_SIZES = "small|size s|^s$, medium|size m|^m$, (?<!extra.)large|size l|^l$, extra.large|xl"
_SPEEDS = "overnight|(?:next|one|1).day, (?:two|2).day, same.day, standard"
_DAYS = (
    "mon(?:day)?, tue(?:s|sday)?, wed(?:s|nesday)?, thu(?:rs?|rsday)?, fri(?:day)?, sat(?:urday)?, "
    "sun(?:day)?"
)
_KINDS = (
    ENVIRONMENT,
    PAYMENT,
    _kind("class", "cabin class", "economy|coach, business, first.class"),
    _kind("colour", "color colour new_item variant", _COLOURS),
    _kind("size", "size", _SIZES),
    _kind("speed of delivery", "speed shipping", _SPEEDS),
    _kind("day", "day date start time when", _DAYS),
)
