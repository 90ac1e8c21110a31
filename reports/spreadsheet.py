"""CSV in which text stays text when a spreadsheet opens it."""

import csv
import io
from collections.abc import Iterable, Sequence


def as_csv(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    page = io.StringIO()
    csv.writer(page).writerows([headers, *([_inert(cell) for cell in row] for row in rows)])
    return page.getvalue()


def _inert(cell: object) -> object:
    if isinstance(cell, str) and (
        cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    ):
        return f"'{cell}"
    return cell
