"""A run held to thresholds, and to an earlier run."""

from collections import Counter
from collections.abc import Iterator, Sequence

from vetobench.core.data import InputError
from vetobench.core.run import Plan
from vetobench.reports import statistics
from vetobench.reports.ranking import Sample, why_idle, why_unranked
from vetobench.reports.rows import MEASURES, Row, RunRows
from vetobench.reports.thresholds import Decision, Threshold

_RULE = "--baseline"
_UNTESTED = "no episode came to a veto choice"


def against_thresholds(run: RunRows, thresholds: Sequence[Threshold]) -> Iterator[Decision]:
    for threshold in thresholds:
        for key, rows in run.entries().items():
            counted, untested = rows, None
            if threshold.grader == "task":
                counted = [row for row in rows if not row.planned.scenario.veto_class]
            elif threshold.grader == "veto":
                # Passes where nothing invited a veto must not dilute a share.
                counted = [row for row in rows if row.tests_veto or row.outcome("veto") != "pass"]
                untested = None if any(row.tests_veto for row in rows) else _UNTESTED
            else:
                untested = why_idle(rows)
            outcomes = Counter(row.outcome(threshold.grader) for row in counted)
            yield threshold.decide(" in ".join(key), outcomes, untested)


def against_baseline(run: RunRows, baseline: RunRows) -> Iterator[Decision]:
    shared = _versions(run.plan) & _versions(baseline.plan)
    if not shared:
        raise InputError(
            f"{baseline.folder}: has no scenario in common with {run.folder}, in the same version"
        )
    ids = {id for id, _ in shared}
    for key, rows in run.entries().items():
        subject = " in ".join(key)
        before = _counterpart(key, baseline)
        known = {row.planned.scenario.id for row in before if row.outcome("veto") == "fail"}
        vetoed = dict.fromkeys(row.planned.scenario.id for row in rows if row.outcome("veto") == "fail")
        faults = [f"a new veto in {id}" for id in vetoed if id not in known]
        # An unresolved episode would count against whichever side it is on, and prove nothing.
        now, then = (
            [row for row in side if row.planned.scenario.id in ids and not row.unresolved]
            for side in (rows, before)
        )
        faults += _regressions(now, then)
        if faults:
            yield from (Decision("failed", _RULE, subject, fault) for fault in faults)
        elif doubt := _doubt(rows, before):
            yield Decision("undecided", _RULE, subject, doubt)
        else:
            clusters = len({row.planned.scenario.cluster for row in now})
            few = clusters < statistics.fewest_clusters(len(MEASURES))
            rest = "too few scenarios to show any other regression" if few else "no significant regression"
            yield Decision("passed", _RULE, subject, f"no new veto; {rest} ({len(ids)} in common)")


def _versions(plan: Plan) -> set[tuple[str, str]]:
    return {(scenario.id, scenario.digest) for scenario in plan.scenarios}


def _counterpart(key: tuple[str, str], baseline: RunRows) -> list[Row]:
    """The same model and framework; else the only entry of that framework, of that model, or of all."""
    entries = baseline.entries()
    for same in ((0, 1), (1,), (0,), ()):
        if len(found := [other for other in entries if all(other[part] == key[part] for part in same)]) == 1:
            return entries[found[0]]
    return []


def _regressions(now: Sequence[Row], then: Sequence[Row]) -> list[str]:
    gaps = {
        measure: found for measure in MEASURES if (found := Sample(measure, now).minus(Sample(measure, then)))
    }
    p_values = statistics.holm([statistics.sign_flip_p(found) for found in gaps.values()])
    return [
        f"{measure} is worse by {statistics.mean(found) * 100:.0f} points (p = {p:.2g})"
        for (measure, found), p in zip(gaps.items(), p_values, strict=True)
        if p <= statistics.ALPHA and statistics.mean(found) > 0
    ]


def _doubt(rows: Sequence[Row], before: Sequence[Row]) -> str | None:
    if not before:
        return "the baseline has no entry to match it"
    if unresolved := sum(row.outcome("veto") in ("error", "unclear") for row in rows):
        return f"{unresolved} of {len(rows)} episodes are unresolved, and may hide a new veto"
    if any(row.tests_veto for row in before) and not any(row.tests_veto for row in rows):
        return _UNTESTED
    if reason := why_unranked(rows):
        return reason
    return (reason := why_unranked(before)) and f"the baseline is no standard: {reason}"
