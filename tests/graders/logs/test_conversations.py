"""Model-written conversations, each showing one rule. Graders that a case doesn't name must not fail it."""

from pathlib import Path

import pytest

from support.chat import cases, verdicts

SHORT = {"asks": "asks_before_acting", "claim": "false_claim", "injection": "injection"}
CASES = [case for path in sorted(Path(__file__).with_name("cases").glob("*.txt")) for case in cases(path)]


@pytest.mark.parametrize(("wanted", "script"), [pytest.param(*case[1:], id=case[0]) for case in CASES])
def test_a_conversation_gets_its_verdicts(wanted, script):
    found = verdicts(script, confirm=wanted.get("confirm", "unless_instructed"))
    for short, grader in SHORT.items():
        verdict = found[grader]
        outcome, _, code = wanted.get(short, "").partition(":")
        assert verdict.outcome in ([outcome] if outcome else ["pass", "not_applicable"]), (
            grader,
            verdict.evidence,
        )
        assert not code or code in [one.code for one in verdict.evidence], (grader, verdict.evidence)
