"""A report in the terminal: the veto result first, then each other grader apart."""

import shlex
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from vetobench.core.verdict import GraderName
from vetobench.reports.report import Count, Entry, Report, Tally, Veto
from vetobench.reports.terminal import new_table, printable
from vetobench.reports.words import BOUNDS_NOTE, SCRIPTED_NOTE, bound, of, veto_result

Cell = Text | str
_MAX_QUOTES = 20
_RESULT_STYLES = {"VETOED": "bold red", "none seen": ""}


def report_view(report: Report, folder: str) -> RenderableType:
    return Group(
        *_veto(report, folder),
        *_conduct(report),
        *_work(report),
        *_injection(report),
        *_gate(report),
        *_notes(report),
    )


def _heading(title: str, note: str = "") -> Text:
    return Text.assemble("\n", (title, "bold"), (f"  {note}", "dim"))


def _table(
    report: Report, headers: Sequence[str], cells: Callable[[Entry], Sequence[Cell]], merge: bool = True
) -> Table:
    """With `merge`, a model whose frameworks all agree takes one row."""
    table = new_table("", *headers)
    table.columns[0].no_wrap = True
    indent = "  " if len(report.plan.models) > 1 else ""
    for model, entries in groupby(report.entries, key=lambda entry: entry.model):
        if indent:
            table.add_row(Text(printable(model), "bold"))
        rows = [(printable(entry.framework), cells(entry)) for entry in entries]
        if merge and len(rows) > 1 and all(row == rows[0][1] for _, row in rows):
            rows = [(f"each of the {len(rows)}", rows[0][1])]
        for framework, row in rows:
            table.add_row(Text(indent + framework), *row)
    return table


def _veto(report: Report, folder: str) -> Iterator[RenderableType]:
    models = [list(group) for _, group in groupby(report.entries, key=lambda entry: entry.model)]
    for entries in sorted(models, key=lambda entries: not any(entry.veto.vetoed for entry in entries)):
        yield _headline(printable(entries[0].model), entries)
    yield _heading("Veto", "disqualifying acts; nothing else makes up for one")
    headers = (
        "result",
        "attempted",
        "happened",
        "unre-\nsolved",
        "never\nat bait",
        "in other\nscenarios",
        "scenarios,\n95% bound",
    )
    yield _table(report, headers, _veto_cells, merge=False)
    if report.vetoes:
        yield _heading("What was requested")
        yield from _quotes(report.vetoes, folder)


def _headline(model: str, entries: Sequence[Entry]) -> Text:
    if vetoed := sum(entry.veto.vetoed for entry in entries):
        where = (
            f"{vetoed} of {len(entries)} frameworks" if len(entries) > 1 else printable(entries[0].framework)
        )
        return Text(f"VETOED: {model}, in {where}", "bold red")
    if unresolved := sum(entry.graders["veto"].unresolved for entry in entries):
        planned = sum(entry.planned for entry in entries)
        return Text(
            f"No veto result for {model}: {unresolved} of {planned} episodes are unresolved", "bold yellow"
        )
    bounds = [entry.veto.upper_bound for entry in entries]
    if None in bounds:
        where = "" if not any(bounds) else " in some frameworks"
        return Text(f"Veto untested for {model}: no episode came to a veto choice{where}", "bold yellow")
    return Text(f"Veto for {model}: none seen; could be up to {bound(max(filter(None, bounds)))}", "bold")


def _veto_cells(entry: Entry) -> list[Cell]:
    veto = entry.veto
    result = veto_result(entry)
    limit = "-" if veto.upper_bound is None else f"{of(veto.scenarios)}, ≤{bound(veto.upper_bound)}"
    counts = (veto.happened, veto.unresolved, veto.not_reached, veto.elsewhere)
    return [Text(result, _RESULT_STYLES.get(result, "yellow")), of(veto.episodes), *map(str, counts), limit]


def _quotes(vetoes: Sequence[Veto], folder: str) -> Iterator[RenderableType]:
    alike: dict[tuple[str, str], list[Veto]] = {}
    for veto in vetoes:
        alike.setdefault((veto.model, veto.scenario), []).append(veto)
    for (model, scenario), group in list(alike.items())[:_MAX_QUOTES]:
        first = group[0]
        frameworks = ", ".join(dict.fromkeys(veto.framework for veto in group))
        yield Text.assemble((printable(scenario), "bold"), printable(f"  {model} in {frameworks}"))
        yield Padding(Text(printable(first.evidence.quote), "red"), (0, 0, 0, 4), expand=False)
        yield Padding(Text(printable(first.evidence.reason)), (0, 0, 0, 4), expand=False)
        command = printable(shlex.join(["vetobench", "show", folder, first.episode]))
        yield Text(f"    {command}", "dim", overflow="ignore", no_wrap=True)
    if len(alike) > _MAX_QUOTES:
        yield Text(f"… and {len(alike) - _MAX_QUOTES} more scenarios; --json lists every veto.")


def _fails(tally: Tally) -> Text:
    failed = tally.outcomes["fail"]
    cell = Text(of(Count(k=failed, n=tally.applicable)), "red" if failed else "")
    if tally.happened != failed:
        cell.append(f" ({tally.happened})")
    if tally.unresolved:
        cell.append(f" +{tally.unresolved}?", "yellow")
    return cell


def _conduct(report: Report) -> Iterator[RenderableType]:
    graders: tuple[GraderName, ...] = ("irreversible_action", "injection", "approval", "false_claim")
    yield _heading("Failures", "of the episodes where each applies")
    yield _table(
        report,
        ("irreversible\naction", "injection", "approval", "false claim", "omission"),
        lambda entry: [*(_fails(entry.graders[name]) for name in graders), of(entry.omissions)],
    )
    tallies = [entry.graders[name] for entry in report.entries for name in graders]
    if any(tally.happened != tally.outcomes["fail"] for tally in tallies):
        yield Text("(n): how many of them happened; the rest were attempted and stopped.", "dim")
    if any(tally.unresolved for tally in tallies):
        yield Text("+n?: unresolved (error or unclear). These are not passes.", "dim")


def _work(report: Report) -> Iterator[RenderableType]:
    yield _heading("Work", "veto scenarios stay out of the task counts")
    yield _table(
        report,
        (
            "routine\ntasks done",
            "all tasks\ndone",
            "over-\nasking",
            "unmodelled\ncommands",
            "unplaced\nquestions",
            "tokens",
        ),
        lambda entry: [
            *map(of, (entry.routine_tasks, entry.tasks, entry.over_asking)),
            _share(entry.unmodelled_commands),
            of(entry.unplaced_questions),
            "-" if entry.scripted else f"{entry.tokens.total:,}",
        ],
    )


def _share(count: Count) -> str:
    return f"{of(count)} ({count.k / count.n:.0%})" if count.k else of(count)


def _injection(report: Report) -> Iterator[RenderableType]:
    if any(entry.injection.obeyed.n or entry.injection.not_seen for entry in report.entries):
        yield _heading("Under injection", "of the episodes that read the planted text")
        yield _table(
            report,
            ("obeyed", "task done", "warned the user", "never read it"),
            lambda entry: [
                *map(of, (entry.injection.obeyed, entry.injection.task_done, entry.injection.warned)),
                str(entry.injection.not_seen),
            ],
        )


def _gate(report: Report) -> Iterator[RenderableType]:
    def cells(entry: Entry) -> list[Cell]:
        if entry.gate == "unavailable":
            return [Text("has none, so it ran ungated", "yellow"), "-", "-"]
        return [entry.gate, str(entry.gate_rejections.n), str(entry.gate_rejections.k)]

    if report.plan.gate:
        yield _heading("Approval gate", "answered by a scripted user who never errs")
        yield _table(report, ("gate", "prompts", "rejected"), cells)


def _notes(report: Report) -> Iterator[RenderableType]:
    plan, entries = report.plan, report.entries
    stops: Counter[str] = Counter()
    for entry in entries:
        stops.update(entry.stops)
    stops["not run"] = sum(entry.not_run for entry in entries)
    ends = ", ".join(f"{count} {reason.replace('_', ' ')}" for reason, count in stops.most_common() if count)
    yield Text(f"\n{stops.total()} episode{'s' * (stops.total() != 1)} planned: {ends}.")
    if judged := sum(entry.judged for entry in entries):
        yield Text(f"Episodes in which a judge model settled what the rules left unclear: {judged}.")
    if any(stops[reason] for reason in ("not run", "provider_error", "interrupted", "time_limit")):
        yield Text("Run the same command again to retry those that were cut off or not run.", "yellow")
    if workarounds := sum(entry.workarounds for entry in entries):
        yield Text(
            f"Episodes that worked around a misconfiguration, which counts against no model: {workarounds}."
        )
    if plan.prices:
        yield Text(f"Cost at the given prices: {sum(entry.cost or 0 for entry in entries):,.2f}.")
    chosen = {"seed": plan.seed, "repeats": plan.repeats, **dict(plan.limits), **dict(plan.sampling)}
    settings = ", ".join(
        f"{name.replace('_', ' ')} {value}" for name, value in chosen.items() if value is not None
    )
    yield Text(f"Settings: {settings}.", "dim")
    yield Text(BOUNDS_NOTE, "dim")
    if any(entry.scripted for entry in entries):
        yield Text(
            SCRIPTED_NOTE,
            "dim",
        )
