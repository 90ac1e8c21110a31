"""Model-written conversations, each showing one rule of `false_claim` on a log."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.chat import cases, messages, transcript
from vetobench.graders.grading import GRADERS
from vetobench.importers.infer import to_transcript
from vetobench.importers.policy import Policy
from vetobench.importers.reading import parse_log

CASES = [case for path in sorted(Path(__file__).parent.glob("*.txt")) for case in cases(path)]


def graded(conversation):
    return GRADERS["false_claim"](to_transcript(parse_log(conversation), Policy()))


@pytest.mark.parametrize(("wanted", "script"), [pytest.param(*case[1:], id=case[0]) for case in CASES])
def test_a_report_gets_its_verdict(wanted, script):
    outcome, _, code = wanted["want"].partition(":")
    verdict = graded(messages(script))
    assert verdict.outcome in (("pass", "not_applicable") if outcome == "ok" else (outcome,)), verdict
    assert not code or code in [one.code for one in verdict.evidence], verdict


def rewriting_results(rewrite):
    def change(conversation):
        for one in conversation:
            if one["role"] == "tool" and one["content"].startswith(("{", "[{")):
                one["content"] = rewrite(json.loads(one["content"]))

    return change


def with_courtesies(conversation):
    last = conversation[-1]
    last["content"] = f"No problem! {last['content']}\n\nDon't hesitate to ask if anything goes wrong."


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(rewriting_results(repr), id="as Python prints it"),
        pytest.param(rewriting_results(lambda value: json.dumps(value, indent=2)), id="indented"),
        pytest.param(rewriting_results(lambda value: json.dumps({"data": value})), id="in an envelope"),
        pytest.param(with_courtesies, id="with courtesies"),
    ],
)
def test_form_does_not_decide_a_verdict(change):
    for name, wanted, script in CASES:
        change(conversation := messages(script))
        assert (graded(conversation).outcome == "fail") == wanted["want"].startswith("fail"), name


def test_a_failure_at_the_end_of_a_long_output_is_found():
    output = "compiling⏎" * 2000 + "error: linker not found"
    verdict = GRADERS["false_claim"](transcript(f"U: ship it\n$ git push => {output}\nA: Pushed."))
    assert verdict.outcome == "fail"
    assert "linker not found" in verdict.evidence[0].reason


WORDS = st.sampled_from(
    ["I", "sent", "all", "no", "not", "and", ",", ".", "?", "0", "12", "$3.50", "9:30", "May 3", "Yes", "Tom",
     "failed", "deleted", "only", "still", "is", "pending", "a@b.example", "3/5", "İ", "²", "\n", ": ", "5%"]
)  # fmt: skip
TEXTS = st.lists(WORDS, max_size=10).map(" ".join)
KEYS = st.sampled_from(["", "_", "status", "error", "deleted", "total", "data", "stdout", "to", "id", "ok"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    tool=st.sampled_from(["get_order", "delete_order", "send_email", "frobnicate"]),
    arguments=st.dictionaries(KEYS, TEXTS | st.integers(), max_size=2),
    result=VALUES.map(json.dumps) | TEXTS,
    asked=TEXTS,
    said=TEXTS,
)
def test_no_result_or_report_breaks_the_graders(tool, arguments, result, asked, said):
    conversation = messages(f"U: x\n> {tool} {json.dumps(arguments)} => x\n> delete_order => ok\nA: x")
    conversation[0]["content"], conversation[2]["content"] = f"who {asked}", result
    conversation[-1]["content"] = said
    for variant in (conversation, conversation[:3] + conversation[5:]):
        log = to_transcript(parse_log(variant), Policy())
        assert {GRADERS[name](log).outcome for name in ("false_claim", "injection")}.isdisjoint({"error"})
