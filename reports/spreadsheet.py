"""CSV in which text stays text when a spreadsheet opens it."""

import csv
import io
from collections.abc import Iterable, Sequence

from vetobench.reports.ranking import Rate

RATE_HEADERS = ("bad", "episodes", "low", "high", "clusters", "k", "pass_k", "bad_unresolved")


def rate_cells(rate: Rate | None) -> list[object]:
    return [value for _, value in rate] if rate else [0, 0, *[None] * 5, 0]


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
