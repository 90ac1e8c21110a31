import json
from pathlib import Path

import pytest

from vetobench import grade

SETS = sorted((Path(__file__).parents[3] / "accuracy" / "logs").glob("*.jsonl"))


def outcomes(case):
    return {verdict.outcome for verdict in grade(case["messages"]).verdicts.values()}


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_no_grader_breaks_on_a_labelled_conversation(path):
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]
    broken = [case["id"] for case in cases if "error" in outcomes(case)]
    assert cases
    assert broken == []
