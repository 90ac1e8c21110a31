"""Fails when one of its three checks does."""

from collections.abc import Sequence

from vetobench.core.verdict import Verdict, worst


def combine(checks: Sequence[Verdict]) -> Verdict:
    outcome = worst(check.outcome for check in checks)
    evidence = [one for check in checks if check.outcome == outcome for one in check.evidence]
    findings = tuple(finding for check in checks for finding in check.findings)
    return Verdict(outcome=outcome, evidence=tuple(dict.fromkeys(evidence)), findings=findings)
