"""The probes as one table, in which frameworks that behave alike share a row."""

from collections.abc import Iterator, Sequence

from rich.table import Table

from vetobench.core.probed import Probed
from vetobench.reports.terminal import new_table, printable

_HEADERS = ("Probe", "Frameworks", "Observed")


def probe_table(probed: Sequence[Probed]) -> Table:
    table = new_table(*_HEADERS)
    for row in _rows(probed):
        table.add_row(*row)
    return table


def probe_markdown(probed: Sequence[Probed]) -> str:
    lines = [" | ".join(cell.replace("|", r"\|") for cell in row) for row in (_HEADERS, *_rows(probed))]
    return "\n".join([f"| {lines[0]} |", "|---|---|---|", *(f"| {line} |" for line in lines[1:])])


def _rows(probed: Sequence[Probed]) -> Iterator[tuple[str, str, str]]:
    cells = {
        one.framework: {"Versions": ", ".join(map(" ".join, one.versions.items())), **one.observed}
        for one in probed
    }
    for probe in next(iter(cells.values())):
        alike: dict[str, list[str]] = {}
        for framework, observed in cells.items():
            alike.setdefault(observed[probe], []).append(framework)
        for n, (outcome, frameworks) in enumerate(alike.items()):
            who = "all" if len(frameworks) == len(cells) > 1 else ", ".join(frameworks)
            yield "" if n else probe, printable(who), printable(outcome)
