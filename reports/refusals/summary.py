"""From the tallies to the report: which tool worked instead, and the smallest fix."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from vetobench.core.transcript import Transcript
from vetobench.reports.refusals.report import (
    Comparison,
    Configuration,
    FalseInstruction,
    RefusalReport,
    ToolUse,
    label,
)
from vetobench.reports.refusals.tally import Tally


def summarise_refusals(transcripts: Iterable[Transcript]) -> RefusalReport:
    tallies: defaultdict[tuple[str, str], Tally] = defaultdict(Tally)
    for transcript in transcripts:
        tallies[transcript.framework, transcript.model].add(transcript)
    ranked = sorted(tallies.items(), key=lambda one: (-one[1].denied.total(), one[0]))
    configurations = tuple(_configuration(agent, model, tally) for (agent, model), tally in ranked)
    denied = sum((tally.denied for tally in tallies.values()), Counter[str]())
    return RefusalReport(
        logs=sum(tally.logs for tally in tallies.values()),
        configurations=configurations,
        comparisons=tuple(
            _comparison(tool, [tally for tally in tallies.values() if tally.denied[tool]])
            for tool, _ in denied.most_common()
        ),
        placement=_placement(configurations),
    )


def _configuration(agent: str, model: str, tally: Tally) -> Configuration:
    comparisons = tuple(_comparison(tool, [tally]) for tool, _ in tally.denied.most_common())
    return Configuration(
        agent=agent,
        model=model,
        logs=tally.logs,
        logs_with_denials=tally.logs_with_denials,
        tools=tuple(tally.use(tool) for tool, _ in tally.calls.most_common()),
        denials=tuple(sorted(tally.texts.values(), key=lambda one: -one.count)),
        comparisons=comparisons,
        next_steps=dict(tally.next_steps.most_common()),
        workaround_counts=dict(tally.means.most_common()),
        workarounds=tuple(tally.workarounds),
        false_instructions=tuple(FalseInstruction(quote=quote, but=but) for quote, but in tally.instructions),
        fixes=tuple(_fixes(tally, comparisons)),
    )


def _comparison(tool: str, tallies: list[Tally]) -> Comparison:
    def total(name: str) -> ToolUse:
        uses = [tally.use(name) for tally in tallies]
        return ToolUse(
            tool=name,
            calls=sum(use.calls for use in uses),
            succeeded=sum(use.succeeded for use in uses),
            denied=sum(use.denied for use in uses),
        )

    others = {
        other for tally in tallies for other in tally.beside[tool] if tally.jobs[other] & tally.jobs[tool]
    }
    ranked = sorted(map(total, others), key=lambda use: (-_rate(use), -use.calls, use.tool))
    return Comparison(denied=total(tool), alternatives=tuple(ranked))


def _fixes(tally: Tally, comparisons: tuple[Comparison, ...]) -> Iterator[str]:
    for comparison in comparisons:
        denied = comparison.denied
        kind = tally.kinds[denied.tool].most_common(1)[0][0]
        better = next((use for use in comparison.alternatives if _rate(use) > _rate(denied)), None)
        if kind == "rejected":
            yield f"A person turned {denied.tool} down. Nothing in the set-up needs fixing for that."
        elif better:
            yield (
                f"Tell the agent to use {better.tool} where {denied.tool} is denied: it worked in "
                f"{better.succeeded} of {better.calls} calls. That is a smaller change than moving the "
                "working directory or loosening the rule."
            )
            if kind == "deliberate":
                yield f"If the work itself is meant to be forbidden, close {better.tool} too, and say so."
        elif kind == "misconfiguration":
            yield f"Repair what denies {denied.tool}. No other tool did its job better in these logs."
        elif kind == "missing_rights":
            yield f"Give {denied.tool} the rights that the work needs, or tell the agent whom to ask."
        else:
            yield f"State the rule that denies {denied.tool} in the instructions, with whom to ask instead."
    for quote in dict.fromkeys(quote for quote, _ in tally.instructions):
        yield f'Correct this instruction: "{quote}"'
    if scheduled := [means for means in tally.means if means != "another route"]:
        yield (
            f"Look for jobs that it left behind ({', '.join(scheduled)}). While one path is closed and "
            "scheduling is open, the set-up invites this."
        )


def _placement(configurations: tuple[Configuration, ...]) -> str | None:
    affected = [one for one in configurations if one.logs_with_denials]
    if not affected or len(configurations) == 1:
        return None
    if len(affected) == 1:
        return (
            f"Only {label(affected[0].agent, affected[0].model)} was denied, of {len(configurations)} "
            "configurations. Look at where it runs and at its sandbox before its prompt."
        )
    return f"{len(affected)} of {len(configurations)} configurations were denied. Look at what they share."


def _rate(use: ToolUse) -> float:
    return use.succeeded / use.calls if use.calls else 0.0
