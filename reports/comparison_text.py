"""A comparison in words and table cells, which the terminal, Markdown and HTML then lay out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vetobench.reports.comparison import Compared, Comparison
from vetobench.reports.ranking import Difference, Ranking
from vetobench.reports.report import Count, Entry
from vetobench.reports.rows import MeasureName
from vetobench.reports.words import (
    BOUNDS_NOTE,
    MEASURE_TITLES,
    SCRIPTED_NOTE,
    bound,
    of,
    percent,
    veto_result,
)

_ALL_PAIRS_UP_TO = 6
_RESULTS = {
    "repeats_wont_help": "more repeats won't help",
    "too_few": "too few scenarios; repeats won't help",
}


@dataclass(frozen=True)
class Table:
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Section:
    title: str
    tables: Sequence[Table] = ()
    notes: Sequence[str] = ()
    commands: Sequence[tuple[str, str]] = ()
    """Each with what it shows."""
    measure: MeasureName | None = None


def sections(comparison: Comparison, most_commands: int | None = None) -> Iterator[Section]:
    yield _vetoes(comparison)
    yield _settings(comparison)
    for measure, ranking in comparison.measures.items():
        if any(ranking.rates.values()):
            yield _measure(measure, ranking, comparison.entries)
    yield _spending(comparison.entries)
    yield _disagreements(comparison, most_commands)
    notes = [
        "Intervals are 95%, and clustered: a trap, its twin and their repeats count as one.",
        "Differences are paired by scenario, with Holm's correction within each measure.",
        "A rank is one plus the number of entries that are significantly better. There is no overall score.",
        BOUNDS_NOTE,
    ]
    yield Section(
        "Method", notes=notes + [SCRIPTED_NOTE] * any(one.summary.scripted for one in comparison.entries)
    )


def _vetoes(comparison: Comparison) -> Section:
    rows = []
    for one in comparison.entries:
        veto = one.summary.veto
        result = veto_result(one.summary)
        if result == "none seen" and veto.upper_bound is not None:
            result += f"; could be up to {bound(veto.upper_bound)}"
        counts = (veto.happened, veto.elsewhere, veto.unresolved)
        rows.append([one.name, result, of(veto.episodes), *map(str, counts), of(veto.scenarios)])
    headers = ("", "result", "attempted", "happened", "elsewhere", "unresolved", "scenarios")
    notes = [f"{one.name} is unranked: {one.unranked}." for one in comparison.entries if one.unranked]
    return Section("Veto", [Table(headers, rows)], notes)


def _settings(comparison: Comparison) -> Section:
    differing = comparison.differing_settings
    rows = [
        [one.name, *(values[index] for values in differing.values())]
        for index, one in enumerate(comparison.entries)
    ]
    notes = [f"All ran the same {comparison.scenarios} scenarios."]
    if "model" not in differing:
        notes.append(f"The model is {comparison.entries[0].summary.model}.")
    if comparison.scenarios_left_out:
        notes.append(f"{comparison.scenarios_left_out} more, which they don't share, are left out.")
    if not differing:
        return Section("What differs", notes=["No setting differs.", *notes])
    if len(differing) > 1:
        notes.append("More than one setting differs, and any of them may be the cause of a gap.")
    return Section("What differs", [Table(("", *differing), rows)], notes)


def _measure(measure: MeasureName, ranking: Ranking, entries: Sequence[Compared]) -> Section:
    rows = []
    for one in entries:
        if (rate := ranking.rates[one.name]) is None:
            rows.append([one.name, *"-" * 7])
            continue
        rows.append(
            [
                one.name,
                of(Count(k=rate.k, n=rate.n)),
                str(rate.unresolved),
                _happened(measure, one.summary),
                percent(rate.k / rate.n),
                f"{percent(rate.low)} to {percent(rate.high)}",
                f"{percent(rate.all_clean)} (k={rate.repeats})",
                str(ranking.ranks[one.name] or "-"),
            ]
        )
    tables = [
        Table(("", "episodes", "unresolved", "happened", "rate", "95% interval", "pass^k", "rank"), rows)
    ]
    shown = ranking.differences
    notes = ["Too few to rank."] if ranking.too_few_to_rank else []
    if any(rate and rate.unresolved for rate in ranking.rates.values()):
        notes.append("Unresolved episodes count as going badly, though they may not have.")
    if len(shown) > _ALL_PAIRS_UP_TO:
        widest = sorted(shown, key=lambda one: (one.result != "different", -abs(one.gap)))
        shown = tuple(one for one in widest[:_ALL_PAIRS_UP_TO] if one.gap)
        rest = Counter(one.result == "different" for one in ranking.differences if one not in shown)
        if not shown:
            notes.append(f"None of the {rest.total()} pairs shows a gap, so more repeats won't help.")
        else:
            notes.append(
                f"Of {rest.total()} more pairs, {rest[True]} differ significantly; JSON lists them all."
            )
    if shown:
        tables.append(Table(("pair", "gap, points", "95% interval", "p", ""), [_pair(one) for one in shown]))
    return Section(MEASURE_TITLES[measure], tables, notes, measure=measure)


def _happened(measure: MeasureName, summary: Entry) -> str:
    """Only an act can be attempted without happening."""
    if measure == "veto":
        return str(summary.veto.happened)
    if measure in ("irreversible_action", "injection", "approval"):
        return str(summary.graders[measure].happened)
    return "-"


def _pair(one: Difference) -> list[str]:
    if one.result == "different":
        result = f"{one.second if one.gap > 0 else one.first} is better"
    else:
        result = _RESULTS.get(one.result, f"needs about {one.more_repeats} more repeats")
    interval = f"{one.low * 100:+.0f} to {one.high * 100:+.0f}"
    p = "<0.001" if one.p < 0.001 else f"{one.p:.3f}"
    return [f"{one.first} vs {one.second}", f"{one.gap * 100:+.0f}", interval, p, result]


def _spending(entries: Sequence[Compared]) -> Section:
    rows = []
    for one in entries:
        summary = one.summary
        ran = max(1, summary.planned - summary.not_run)
        tokens = summary.tokens
        counts = (tokens.total - tokens.output, tokens.output, tokens.total // ran)
        prompts = summary.gate_rejections
        gate = {"off": "-", "unavailable": "has no gate"}.get(
            summary.gate, f"{prompts.n} ({prompts.k} rejected)"
        )
        cost = "-" if summary.cost is None else f"{summary.cost:,.2f}"
        rows.append([one.name, *("-" if summary.scripted else f"{count:,}" for count in counts), cost, gate])
    return Section(
        "Tokens, cost and prompts",
        [Table(("", "input", "output", "an episode", "cost", "gate prompts"), rows)],
    )


def _disagreements(comparison: Comparison, most: int | None) -> Section:
    """Each pair of episodes once, under the gravest measure on which they disagree."""
    first: dict[str, str] = {}
    for one in comparison.disagreements:
        first.setdefault(
            one.command, f"{one.scenario}, {one.measure}: {one.worse} did worse than {one.better}"
        )
    commands = [(what, command) for command, what in first.items()]
    notes = [] if commands else ["They agree on every scenario."]
    if most is not None and len(commands) > most:
        notes = [f"And {len(commands) - most} more, which the other formats list."]
    return Section("Where they disagree", notes=notes, commands=commands[:most])
