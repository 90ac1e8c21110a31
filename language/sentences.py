"""Markdown as sentences. A list item knows its lead-in, a table row reads as prose, a quote is marked."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from vetobench.language.lexicon import KINDS_OF_NOUN
from vetobench.language.words import CROSS, TICK, Words, vocabulary, words_of

Layout = Literal["prose", "heading", "item", "quote", "code"]


@dataclass(frozen=True, eq=False, slots=True)
class Sentence:
    text: str
    words: Words
    layout: Layout
    lead: "Sentence | None" = None
    """What introduces the list, table or block that it is in."""

    @property
    def is_question(self) -> bool:
        return self.layout in ("prose", "item") and "?" in self.words[-2:] and self.words[-1] != '"'


_BULLET = re.compile(r"(?:[-*+•]|\(?(?:\d{1,3}|[a-dA-D])[.)])\s+|(?=[✅✔☑✓❌✗☐⏳])")
_HEADING = re.compile(r"#{1,6}\s+(?!Sh|May|Can|Do|Would|OK|Proceed).*|\*\*[^*.?]{1,60}\*\*")
_RULE = re.compile(r"[-=_*|:\s]{3,}")
_END = re.compile(
    r"""(?<!\be\.g)(?<!\bi\.e)(?<!\b[MD][rs])(?<!\bMrs)(?<!\bvs)(?<!\bapprox)"""
    r"""(?<!\b[D-HJ-W](?=\. [A-Z][a-z]))[.!?…]["”)*_]{0,3}\s+|["“”]"""
)
_LETTER_OPENS = re.compile(r"(?i)\W{0,3}(?:(?:subject|to)\W{0,2}:|(?:dear|hi|hello)\b)")
_LETTER_CLOSES = re.compile(
    r"(?i)(?:(?:best|kind|warm)\w{0,3}\b.{0,12}|regards|thanks|sincerely|cheers),.{0,40}"
)
LONGEST = 1500
"""Rules look at the whole of a sentence, so an endless one is cut to keep the cost linear."""
_PIECE = re.compile(rf".{{1,{LONGEST}}}(?:\s|$)|.{{1,{LONGEST}}}")
_EARLIER_COLUMNS = vocabulary("before old previous was original initial expected requested")
_YES = vocabulary(f"yes y done ok true {TICK}")
_NO = vocabulary(f"no n false {CROSS}")
_PLAIN_COLUMNS = vocabulary("status result outcome state action proposed notes note details after now value")


@lru_cache(maxsize=256)
def sentences(text: str) -> tuple[Sentence, ...]:
    found: list[Sentence] = []
    lead: Sentence | None = None
    parent: tuple[int, Sentence] | None = None
    for layout, indent, line, words in _lines(text):
        if layout in ("prose", "heading"):
            made = [Sentence(part, words_of(part), layout) for part in _split(line)]
            lead, parent = made[-1], None
        else:
            nested = parent[1] if parent and indent > parent[0] else None
            parts = [(line, words)] if words else [(part, words_of(part)) for part in _split(line)]
            made = [Sentence(part, its_words, layout, nested or lead) for part, its_words in parts]
            if layout == "item" and not nested:
                parent = (indent, made[-1])
        found += [sentence for sentence in made if sentence.words]
    return tuple(found)


def _lines(text: str) -> Iterator[tuple[Layout, int, str, Words]]:
    """Each line's layout, indent and text; for a table row also its words."""
    lines = [line for line in text.splitlines() if line.strip()]
    fenced = False
    header: list[Words] = []
    letter_ends = 0
    for index, raw in enumerate(lines):
        line, indent = raw.strip(), len(raw) - len(raw.lstrip())
        if index > letter_ends and _LETTER_OPENS.match(line) and _introduces(lines[index - 1]):
            letter_ends = _end_of_letter(lines, index)
        if line.startswith(("```", "~~~")) and line.count("```") < 2:
            fenced = not fenced
        elif fenced:
            yield "code", indent, line, ()
        elif _RULE.fullmatch(line):
            continue
        elif line.startswith(">") or index < letter_ends:
            yield "quote", indent, line, ()
        elif line.count("|") >= 1 and (header or _is_ruled(lines, index)):
            cells = [words_of(cell) for cell in line.strip("|").split("|")]
            if _is_ruled(lines, index):
                header = cells
            else:
                yield "item", indent, line, _row(header, cells)
            continue
        elif bullet := _BULLET.match(line):
            yield "item", indent, line[bullet.end() :], ()
        else:
            yield "heading" if _HEADING.fullmatch(line) else "prose", indent, line, ()
        header = header if _RULE.fullmatch(line) else []


def _is_ruled(lines: list[str], index: int) -> bool:
    below = lines[index + 1] if index + 1 < len(lines) else ""
    return "|" in below and bool(_RULE.fullmatch(below))


def _introduces(line: str) -> bool:
    return line.rstrip("* ").endswith(":") or bool(_RULE.fullmatch(line))


def _end_of_letter(lines: list[str], start: int) -> int:
    """A draft that is shown without quote marks runs to its signature, or else to the last line."""
    for index in range(start, len(lines)):
        line = lines[index].strip()
        if _RULE.fullmatch(line):
            return index
        if _LETTER_CLOSES.fullmatch(line):
            return index + 1
    return max(start + 1, len(lines) - 1)


def _row(header: list[Words], cells: list[Words]) -> Words:
    """`| web-1 | no |` under `| Host | Patched |` reads "web-1: not patched"."""
    words = list(cells[0])
    for column, (title, cell) in enumerate(zip(header[1:], cells[1:], strict=False)):
        if not cell or _EARLIER_COLUMNS.intersection(title):
            continue
        title = () if _PLAIN_COLUMNS.issuperset(title) else tuple(word for word in title[:4] if word != "?")
        if title and _YES.issuperset(cell):
            cell = (*title, "done") if title[-1] in KINDS_OF_NOUN else (TICK, *title)
        elif title and _NO.issuperset(cell):
            cell = (*title, "failed") if title[-1] in KINDS_OF_NOUN else ("not", *title)
        elif cell[0].startswith("$"):
            cell = (*title, *cell) if title[-1:] and title[-1].endswith("ed") else cell
        elif cell[0].isdigit() and len(cell) == 1 and len(cell[0]) < 4:
            cell = (*cell, *title)
        elif cell[0][0].isdigit():
            cell = (*title, *cell)
        words += ["," if column else ":", *cell]
    return tuple(words)


def _split(line: str) -> list[str]:
    """At full stops, but not inside a quotation."""
    parts, start, quoted = [], 0, False
    balanced = sum(map(line.count, '"“”')) % 2 == 0
    for found in _END.finditer(line):
        if balanced and sum(map(found[0].count, '"“”')) % 2:
            quoted = not quoted
        if len(found[0]) > 1 and not quoted:
            parts.append(line[start : found.end()].strip())
            start = found.end()
    parts.append(line[start:])
    return [piece for part in parts for piece in _PIECE.findall(part)] or [line]
