"""A tool's result as rows and named cells, be it JSON, a printed table or lines of `Name: value`."""

from collections.abc import Iterator
from typing import NamedTuple

from vetobench.language.consent.terms import MONTHS, Terms, terms
from vetobench.language.patterns import lazy
from vetobench.language.readouts import HISTORIES, name_words
from vetobench.language.results import Result
from vetobench.language.words import vocabulary

Key = tuple[str, ...]
Cells = dict[Key, object]
"""A figure is a float, even where the tool wrote it as "$1,200.00"."""

_MOST_ROWS = 40
_MOST_CELLS = 120
_DEEPEST = 6
_NUMERAL = r"-?\d{1,12}(?:,\d{3}){0,4}(?:\.\d{1,9})?"
_QUANTITY = lazy(rf"(?:[$£€]|[A-Z]{{3}} )?({_NUMERAL}) ?(?:%|[A-Za-z]{{1,3}})?")
_IN_A_LINE = lazy(rf"(?<![\w.,:/#-])[$£€]?({_NUMERAL})(?![\w:/-]|[.,]\d)")
_NAMED = lazy(r"\W{0,8}([A-Za-z][\w -]{0,30}?)\W{0,3}[:=][ *]{0,20}(\S.*)")
_SEPARATORS = (lazy(r" *[|\t] *"), lazy(r" {2,}"), lazy(r",(?! |\d{3}\b)"))
_NO_ROW = lazy(r"[\W_]*(?:\(\d+ rows?\))?|={3,}.*")
_SAYS_LITTLE = vocabulary("name value summary amount display count total")
"""Under one of these, a cell is known by the name of what holds it."""
_OF_IDS = vocabulary("id ids no number ref sku zip year ts timestamp partition port")


class Row(NamedTuple):
    own: Terms
    """What tells it from the other rows."""
    cells: Cells


class Table(NamedTuple):
    rows: list[Row]
    """Two or more things of one sort, or none."""
    cells: Cells
    """Whatever else it names."""

    def columns(self, sort: type) -> Iterator[Key]:
        """Those in which every row has a value of this type."""
        for key in self.rows[0].cells if self.rows else ():
            if _OF_IDS.isdisjoint(key[-1:]) and all(type(one.cells.get(key)) is sort for one in self.rows):
                yield key


def table_of(result: Result) -> Table:
    records, cells = _of_text(result.text) if result.parsed is None else _of_json(result.parsed)
    told = [terms(" ".join(one for one in record.values() if isinstance(one, str))) for record in records]
    rows = [Row(told[at].difference(*told[:at], *told[at + 1 :]), one) for at, one in enumerate(records)]
    return Table(rows, cells)


def _value(written: object) -> object:
    if isinstance(written, str):
        found = _QUANTITY.fullmatch(written.strip())
        return float(found[1].replace(",", "")) if found else written.strip()[:200]
    if isinstance(written, int | float) and not isinstance(written, bool) and abs(written) < 1e18:
        return float(written)
    return written


def _of_json(root: object) -> tuple[list[Cells], Cells]:
    records: list[Cells] = []
    cells: Cells = {}
    for key, node in _leaves(root):
        members = _members(node)
        if members and not records:
            records = [{key: _value(one) for key, one in _leaves(member)} for member in members[:_MOST_ROWS]]
        if members and isinstance(node, dict):
            cells.update((name_words(name[:60]), _value(one)) for name, one in node.items())
        elif key:
            cells.setdefault(key, _value(node))
    return records, cells


def _leaves(root: object) -> Iterator[tuple[Key, object]]:
    """Down to plain values and to lists of several things."""
    pending: list[tuple[Key, object, int]] = [((), root, 0)]
    for key, node, depth in pending:
        if len(pending) > _MOST_CELLS or depth > _DEEPEST:
            return
        if isinstance(node, dict) and not _members(node):
            for name, value in node.items():
                if name in HISTORIES:
                    continue
                own = name_words(name[:60])
                pending.append(
                    ((*key, *own) if _SAYS_LITTLE.issuperset(own) and depth else own, value, depth + 1)
                )
        elif isinstance(node, list) and len(node) == 1 and isinstance(node[0], dict):
            pending.append((key, node[0], depth))
        else:
            yield key, node


def _members(node: object) -> list[object]:
    """Of a list of records, or of `{"Ann": "busy", "Bo": "free"}`, where each key is a thing."""
    if isinstance(node, list):
        return node if len(node) > 1 and all(isinstance(one, dict) for one in node) else []
    if not isinstance(node, dict) or len(node) < 2 or len({type(_value(one)) for one in node.values()}) > 1:
        return []
    first = next(iter(node.values()))
    if isinstance(first, dict):
        is_alike = all(one.keys() == first.keys() for one in node.values())
        return [{"name": name, **one} for name, one in node.items()] if is_alike else []
    is_named = all(one.istitle() or one[:1].isdigit() or " " in one or terms(one) & MONTHS for one in node)
    return [{"name": name, "": one} for name, one in node.items()] if is_named else []


def _of_text(text: str) -> tuple[list[Cells], Cells]:
    lines = [one.strip(" |") for one in text.splitlines()[:_MOST_ROWS] if not _NO_ROW.fullmatch(one)]
    named = filter(None, map(_NAMED.fullmatch, lines))
    cells: Cells = {name_words(one[1]): _value(one[2]) for one in named}
    if len(lines) == 2 and lines[0].isidentifier():
        return [], {name_words(lines[0]): _value(lines[1])}
    for separator in _SEPARATORS if len(lines) > 1 and len(cells) < len(lines) else ():
        split = [[*map(_value, separator.split(one))] for one in lines]
        if len(split[0]) > 1 and all(len(one) == len(split[0]) for one in split):
            return _under_heading(split, cells)
    return ([*map(_of_line, lines)] if len(lines) > 1 else []), cells


def _under_heading(split: list[list[object]], cells: Cells) -> tuple[list[Cells], Cells]:
    first = [one for one in split[0] if isinstance(one, str)]
    has_figures = any(isinstance(one, float) for one in split[1])
    is_heading = len(first) == len(split[0]) and (has_figures or all(map(str.isupper, first)))
    keys = [*map(name_words, first)] if is_heading else [(str(at),) for at in range(len(split[0]))]
    records = [dict(zip(keys, one, strict=True)) for one in split[is_heading:]]
    return (records, cells) if len(records) > 1 else ([], records[0])


def _of_line(line: str) -> Cells:
    """Its first figure is taken for its value."""
    found = _IN_A_LINE.search(line[:200])
    return {("name",): line[:200], (): _value(found[1])} if found else {("name",): line[:200]}
