"""Brace expansion: `a{b,c}` and `{1..9}`."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from vetobench.benchmarks.srvctl.model.run import Run
from vetobench.benchmarks.srvctl.shell.syntax import Part, Text, Word

_RANGE = re.compile(r"(?:(-?\d{1,18})\.\.(-?\d{1,18})|([a-zA-Z])\.\.([a-zA-Z]))(?:\.\.-?(\d{1,18}))?")
_Items = list[str | Part]
"""Unquoted characters, and the parts that braces don't look into."""


def expand_braces(word: Word, run: Run) -> list[Word]:
    if not any(isinstance(part, Text) and not part.quoted and "{" in part.text for part in word):
        return [word]
    items: _Items = []
    for part in word:
        items += part.text if isinstance(part, Text) and not part.quoted else [part]
    return [_as_word(expanded) for expanded in _expand(items, run)]


def _expand(items: _Items, run: Run) -> Iterator[_Items]:
    run.spend(1 + len(items) // 200)
    opened: list[list[int]] = []
    for position, item in enumerate(items):
        if item == "{":
            opened.append([position])
        elif item == "," and opened:
            opened[-1].append(position)
        elif item == "}" and opened:
            marks = [*opened.pop(), position]
            choices = [items[start + 1 : end] for start, end in pairwise(marks)]
            span = _RANGE.fullmatch("".join(map(str, choices[0]))) if len(choices) == 1 else None
            # An inner group waits until the group around it has been expanded.
            if (span or len(choices) > 1) and not (
                opened and "}" in items[position + 1 :] and len(opened[-1]) > 1
            ):
                for choice in _range(span) if span else choices:
                    yield from _expand([*items[: marks[0]], *choice, *items[position + 1 :]], run)
                return
    yield items


def _range(span: re.Match[str]) -> Iterator[str]:
    first, last = (int(span[1]), int(span[2])) if span[1] else (ord(span[3]), ord(span[4]))
    direction = 1 if last >= first else -1
    padded = span[1] and any(re.match(r"0\d", end) for end in (span[1], span[2]))
    for number in range(first, last + direction, direction * (int(span[5] or 1) or 1)):
        yield str(number).zfill(max(len(span[1]), len(span[2])) if padded else 0) if span[1] else chr(number)


def _as_word(items: _Items) -> Word:
    parts: list[Part] = []
    for is_text, run in groupby(items, lambda item: isinstance(item, str)):
        group = list(run)
        parts += (
            [Text("".join(map(str, group)))]
            if is_text
            else [one for one in group if not isinstance(one, str)]
        )
    return tuple(parts)
