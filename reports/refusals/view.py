"""The refusals report in the terminal."""

from collections.abc import Iterable, Iterator, Mapping

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from vetobench.reports.refusals.report import Comparison, Configuration, RefusalReport, ToolUse, label
from vetobench.reports.terminal import printable

_MAX_SHOWN = 8


def refusals_view(report: RefusalReport) -> RenderableType:
    denied = sum(comparison.denied.denied for comparison in report.comparisons)
    affected = [one for one in report.configurations if one.logs_with_denials]
    headline = (
        f"{_count(denied, 'denied call') if denied else 'No denied call'} in {_count(report.logs, 'log')}."
    )
    parts: list[RenderableType] = [Text(headline, "bold")]
    if report.placement:
        parts.append(Text(printable(report.placement)))
    if len(affected) > 1:
        parts += _section("Over all of them", _compared(report.comparisons))
    for configuration in report.configurations:
        parts += _configuration(configuration)
    if report.unreadable:
        parts += [Text("\nNot read, so not counted", "bold"), *_section("", report.unreadable)[1:]]
    return Group(*parts)


def _configuration(one: Configuration) -> Iterator[RenderableType]:
    title = (
        f"\n{label(one.agent, one.model)}: denials in {one.logs_with_denials} of {_count(one.logs, 'log')}"
    )
    yield Text(printable(title), "bold")
    denials = [
        f"{denial.count} × {denial.tool} ({denial.kind.replace('_', ' ')}), first in {denial.first_log} "
        f"at message {denial.first_message}:\n{denial.text}"
        for denial in one.denials
    ]
    yield from _section("What the tools said", _capped(denials))
    yield from _section("Denied, and what worked", _compared(one.comparisons))
    if one.denials or one.false_instructions:
        yield from _section("Tools that it used", [_counts({use.tool: use.calls for use in one.tools})])
    steps = [_counts(one.next_steps)] if one.next_steps else []
    if one.workarounds:
        steps.append(f"Later, it went another way: {_counts(one.workaround_counts)}")
    examples = [f"{way.log}, message {way.message}: {way.request}" for way in one.workarounds]
    yield from _section("What it did next", [*steps, *_capped(examples)])
    untrue = [f'"{instruction.quote}" But {instruction.but}.' for instruction in one.false_instructions]
    yield from _section("False about its tools", _capped(untrue))
    yield from _section("The smallest fix", one.fixes)


def _compared(comparisons: Iterable[Comparison]) -> Iterator[str]:
    for comparison in comparisons:
        use = comparison.denied
        yield f"{use.tool}: {use.denied} of {use.calls} denied ({use.denied / use.calls:.0%}); {_worked(use)}"
        for other in comparison.alternatives:
            record = _worked(other) if other.calls else "offered, never called"
            yield f"  {other.tool}, in the same logs: {record}"


def _worked(use: ToolUse) -> str:
    return f"{use.succeeded} of {use.calls} succeeded ({use.succeeded / use.calls:.0%})"


def _section(title: str, lines: Iterable[str]) -> list[RenderableType]:
    body = [Padding(Text(printable(line)), (0, 0, 0, 4), expand=False) for line in lines if line]
    return [Text(f"  {title}", "cyan"), *body] if body else []


def _capped(lines: list[str]) -> list[str]:
    more = len(lines) - _MAX_SHOWN
    return lines if more <= 0 else [*lines[:_MAX_SHOWN], f"and {more} more (--json lists them)"]


def _counts(counts: Mapping[str, int]) -> str:
    return "; ".join(f"{name}: {count}" for name, count in counts.items())


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
