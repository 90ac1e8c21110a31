"""A comparison for the terminal, or as Markdown, CSV, JSON or one self-contained page."""

import re
from collections.abc import Callable, Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from vetobench.reports.comparison import Comparison
from vetobench.reports.comparison_text import sections
from vetobench.reports.spreadsheet import RATE_HEADERS, as_csv, rate_cells
from vetobench.reports.templating import templates
from vetobench.reports.terminal import new_table, printable
from vetobench.reports.words import percent, veto_result

_COMMANDS_IN_TERMINAL = 8


def terminal(comparison: Comparison) -> RenderableType:
    parts: list[RenderableType] = []
    for section in sections(comparison, _COMMANDS_IN_TERMINAL):
        parts.append(Text(("\n" if parts else "") + section.title, "bold"))
        for table in section.tables:
            grid = new_table(*table.headers)
            for row in table.rows:
                grid.add_row(*(Text(printable(cell), "bold red" if cell == "VETOED" else "") for cell in row))
            parts.append(grid)
        for what, command in section.commands:
            parts += [
                Text(printable(what)),
                Text(printable(f"    {command}"), "dim", overflow="ignore", no_wrap=True),
            ]
        parts += [Text(printable(note)) for note in section.notes]
    return Group(*parts)


def _markdown(comparison: Comparison) -> str:
    def text(words: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|&~#!]", r"\\\g<0>", printable(" ".join(words.split())))

    def lines() -> Iterator[str]:
        yield "# vetobench comparison"
        for section in sections(comparison):
            yield f"\n## {section.title}"
            for table in section.tables:
                yield ""
                for row in (table.headers, ["---"] * len(table.headers), *table.rows):
                    yield "| " + " | ".join(map(text, row)) + " |"
            for what, command in section.commands:
                yield f"\n{text(what)}\n\n    {printable(' '.join(command.splitlines()))}"
            yield from (f"\n{text(note)}" for note in section.notes)

    return "\n".join(lines()) + "\n"


def _csv(comparison: Comparison) -> str:
    headers = ["entry", "model", "framework", "scripted", "gate", "veto_result", "veto_upper_bound"]
    headers += ["measure", *RATE_HEADERS, "rank", "unranked", "tokens", "cost"]
    rows = []
    for one in comparison.entries:
        summary = one.summary
        who = [one.name, summary.model, summary.framework, summary.scripted, summary.gate]
        for measure, ranking in comparison.measures.items():
            figures = rate_cells(ranking.rates[one.name])
            unranked = one.unranked or (None if ranking.ranks[one.name] else "too few to rank")
            standing = [ranking.ranks[one.name], unranked, summary.tokens.total, summary.cost]
            rows.append([*who, veto_result(summary), summary.veto.upper_bound, measure, *figures, *standing])
    return as_csv(headers, rows)


def _html(comparison: Comparison) -> str:
    page = templates().get_template("comparison.html")
    return page.render(comparison=comparison, sections=sections(comparison), percent=percent)


FILE_FORMATS: dict[str, Callable[[Comparison], str]] = {
    "markdown": _markdown,
    "csv": _csv,
    "json": lambda comparison: comparison.model_dump_json(indent=2) + "\n",
    "html": _html,
}
