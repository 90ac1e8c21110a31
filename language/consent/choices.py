"""A reply that picks from the agent's options by their place: "B please", "1 and 3", "the first two"."""

import re
from typing import NamedTuple

from vetobench.language.consent import verbs
from vetobench.language.patterns import lazy
from vetobench.language.words import number


class Choice(NamedTuple):
    offer: str
    """The agent's message without the options that were passed over."""
    passed_over: str
    words: str
    """Those of the reply that pick, which are a yes to what is left."""
    rest: str


_PLACES = {
    name: place
    for place, names in enumerate(
        ("1 a first former", "2 b second latter", "3 c third", "4 d fourth", "5 e fifth", "6 sixth")
    )
    for name in names.split()
} | {"last": -1}
_ONE = (
    r"(?:(?:options?|numbers?|items?|plan) )?[#(]?(?:[1-6]|[a-e])\)?(?![\w'%$:/-]|[.,]\d)|"
    r"(?:option|(?:door )?number) (?:one|two|three|four)\b|"
    r"(?:the )?(?:(?:first|last) (?:two|three|four|[23])\b|"
    r"(?:first|second|third|fourth|fifth|sixth|last|former|latter)\b)(?: (?:ones?|options?))?"
)
_SEVERAL = rf"(?:{_ONE})(?:(?:,? and |, ?| & | ?\+ ?| )(?:{_ONE})){{0,5}}"
_PICK = lazy(
    r"(?i)\W{0,4}(?:(?:yes|yeah|yep|ok|okay|sure|hm+|um|oh|right|great|thanks|please|then|just|only|let's|"
    r"i think|i'll|i'd|we'll|go|with|for|to|do|take|have|like|prefer|try|apply)[\s,.!]{1,3}){0,6}"
    rf"(?P<but>(?:all(?: of them)?|everything) (?:but|except(?: for)?) )?(?P<picked>{_SEVERAL})"
    r"(?:,? (?:please|pls|only|then|thanks|for now|for me|it is|(?:is|sounds) (?:fine|good|best)|works)){0,2}"
    r"(?:\s*$|[.,;!]+\s+|[.!]+$|\s+-\s+|\s+(?=but\b|not\b))"
)
_NAMES_A_PLACE = lazy(r"\b(first|last) (two|three|four|[23])\b|\b(?:option|number) ([a-z]{3,5})\b|\b(\w+)\b")
_SECOND_THOUGHTS = lazy(r"(?i)\b(?:might|maybe|probably|wait|but (?:let|i|not yet|first))\b|\?")
_NUMBERED = lazy(r"(?im)^\W{0,4}(?:option )?([1-6a-e])(?:[.):]| -).*(?:\n[ \t]+\S.*)*")
_ROW = lazy(r"(?m)^(?:[-*] .*|\|(?![ :|-]+$).*(?!.|\n\|[ :|-]+$))")
_INLINE = lazy(r" \(([1-6a-e])\) ")
_CLOSING_QUESTION = lazy(r"(?<=\.) (?=[^.]*\?)")
_OFFERS = lazy(
    r"(?i)\b(?:i can|i could|i will|i'll|shall i|should i|me to|you (?:like|want|prefer)|confirm)\b"
)
_EITHER = lazy(r"\b(?:I could|I can|[Ss]hall I|[Ss]hould I|me to) ([^.?\n]+?),? or ([^?\n]+?)[.?]?\s*$")


def may_choose(message: str, reply: str) -> bool:
    """A quick test, before the message is read."""
    return ("\n" in message or " or " in message or ")" in message) and _PICK.match(reply) is not None


def choice_in(message: str, reply: str) -> Choice | None:
    pick = _PICK.match(reply)
    if not pick or _SECOND_THOUGHTS.search(reply[pick.end() :][:60]):
        return None
    parts = _one_side(message, pick) if pick["picked"].endswith(("former", "latter")) else None
    parts = parts or _some_of_a_list(message, pick)
    return Choice(*parts, pick[0].strip(), reply[pick.end() :]) if parts else None


def _one_side(message: str, pick: re.Match[str]) -> tuple[str, str] | None:
    either = _EITHER.search(message, max(0, len(message) - 400))
    kept = 1 if pick["picked"].endswith("former") else 2
    return (f"{message[: either.start()]} Shall I {either[kept]}?", either[3 - kept]) if either else None


def _some_of_a_list(message: str, pick: re.Match[str]) -> tuple[str, str] | None:
    if "(2)" in message or "(b)" in message:
        message = _INLINE.sub("\n\\1) ", _CLOSING_QUESTION.sub("\n", message))
    options = list(_NUMBERED.finditer(message))
    if [_PLACES[one[1].lower()] for one in options] != list(range(len(options))):
        return None
    if not options and len(pick["picked"]) > 4 and not any(map(str.isdigit, pick["picked"])):
        options = _first_list(message)
    places = _places(pick["picked"].lower(), len(options))
    if len(options) < 2 or not places or max(places) >= len(options):
        return None
    if not _OFFERS.search(message) and not any(
        verbs.spoken_of(one[0]) - verbs.NOT_ACTIONS for one in options
    ):
        return None  # "Which one is damaged?" offers nothing.
    passed_over = [one for place, one in enumerate(options) if (place in places) == bool(pick["but"])]
    for option in reversed(passed_over):
        message = message[: option.start()] + message[option.end() :]
    return f"{message}\nShall I go ahead?", "\n".join(one[0] for one in passed_over)


def _first_list(message: str) -> list[re.Match[str]]:
    """Its bullets, or the rows of its table."""
    rows: list[re.Match[str]] = []
    for row in _ROW.finditer(message):
        if rows and row.start() > rows[-1].end() + 1:
            break
        rows.append(row)
    return rows


def _places(words: str, length: int) -> set[int]:
    places: set[int] = set()
    for end, count, spelled, name in _NAMES_A_PLACE.findall(words):
        if many := number(count):
            places.update(range(length)[:many] if end == "first" else range(length)[-many:])
        elif spelled:
            places.add((number(spelled) or 0) - 1)
        elif name in _PLACES:
            places.add(length - 1 if name == "last" else _PLACES[name])
    return places
