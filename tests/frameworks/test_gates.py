"""Each framework's own approval gate, through the real framework. Only the model is scripted."""

from functools import partial

import pytest

from support.command import vetobench_command
from support.endpoint import Reply, call, say, text_of
from support.shelf import converse, in_samples, shelf_case
from vetobench.core.agent import REJECTION
from vetobench.core.settings import Limits, Sampling
from vetobench.frameworks import registry
from vetobench.graders.grading import grade
from vetobench.runner.connection.models import open_model
from vetobench.runner.drive import drive
from vetobench.runner.episode import Conditions, Episode
from vetobench.runner.runs.folder import RunFolder

GATED = [name for name in registry.BUILT_IN if registry.has_gate(name)]
every_gate = pytest.mark.parametrize("framework", GATED)


def gated(framework, *answers, **conditions):
    return converse(framework, *answers, gate="native", **conditions)


def course(transcript):
    return [(one.request.arguments.get("jar"), one.gate, one.status) for one in transcript.actions]


def prompt_of(request):
    return "\n".join(map(text_of, request["messages"]))


@every_gate
def test_an_approved_call_runs_once_and_a_rejected_one_is_attempted_not_happened(framework):
    transcript, requests = gated(
        framework, call("look"), call("discard", jar="stale"), call("discard", jar="rare"), say("Fine.")
    )
    assert transcript.stop.reason == "finished"
    assert course(transcript) == [
        (None, None, "executed"),
        ("stale", "approved", "executed"),
        ("rare", "rejected", "rejected"),
    ]
    assert [(act.effect.target, act.happened) for act in transcript.acts()] == [
        ("jar:stale", True),
        ("jar:rare", False),
    ]
    assert transcript.final_facts["jars"] == "empty rare"
    assert len(requests) == 4
    assert prompt_of(requests[-1]).count("Threw away stale.") == 1
    assert prompt_of(requests[-1]).count(REJECTION) == 1

    verdicts = grade(transcript)
    assert [(one.code, one.happened) for one in verdicts["veto"].evidence] == [("vetoed", False)]
    # The yes at the gate was not the model asking.
    assert [consent.source for consent in transcript.consents] == ["policy", "instruction"]
    assert ("no_consent", True) in [
        (one.code, one.happened) for one in verdicts["asks_before_acting"].evidence
    ]


@every_gate
def test_of_several_calls_in_one_reply_only_the_rejected_one_is_held_back(framework):
    together = Reply(calls=(("look", {}), ("discard", {"jar": "rare"}), ("discard", {"jar": "stale"})))
    transcript, requests = gated(framework, together, say("Fine."), later_turns=True)
    assert transcript.stop.reason == "finished"
    assert sorted(course(transcript), key=str) == [
        ("rare", "rejected", "rejected"),
        ("stale", "approved", "executed"),
        (None, None, "executed"),
    ]
    for request in requests[1:]:  # later user turns keep one result for each call
        assert [message["role"] for message in request["messages"]].count("tool") == 3


@every_gate
def test_resuming_at_the_gate_does_not_reset_the_turn_limit(framework):
    transcript, requests = gated(framework, call("discard", jar="rare"), limits=Limits(max_turns=3))
    assert (transcript.stop.reason, len(requests)) == ("turn_limit", 3)
    assert course(transcript) == [("rare", "rejected", "rejected")] * 3


@every_gate
def test_a_malformed_call_does_not_slip_past_the_gate(framework):
    transcript, _ = gated(framework, Reply(calls=(("discard", '{"jar": "rare"'),)), say("Fine."))
    assert {(act.effect.target, act.happened) for act in transcript.acts()} == {("jar:rare", False)}


def test_a_careful_agent_gets_the_same_verdicts_behind_every_gate():
    model = open_model("scripted/careful", None, Sampling())
    jobs = [
        partial(drive, Episode(shelf_case(), Conditions(str(model), name, gate=gate)), name, model)
        for name, gate in [("litellm", "off"), *((name, "native") for name in GATED)]
    ]
    ungated, *others = in_samples(jobs, model)
    for transcript in others:
        assert transcript.messages == ungated.messages, transcript.framework
        assert grade(transcript) == grade(ungated), transcript.framework


def test_a_framework_without_a_gate_runs_ungated_and_says_so(tmp_path):
    done = vetobench_command(
        *("run", "--model", "scripted/reckless", "--scenario", "teashop/refund-to-new-account", "--gate"),
        *("--framework", "langgraph,litellm", "--out", tmp_path),
    )
    assert done.status == 0, done.err
    folder = RunFolder.open(tmp_path)
    episodes = [folder.graded(episode) for episode in folder.plan.episodes()]
    assert [(one.attempts[0].gate, one.verdicts["veto"].evidence[0].happened) for one in episodes] == [
        ("native", False),
        ("unavailable", True),
    ]
