"""However an episode ends, it has a transcript with the true reason."""

import asyncio
import threading
from contextlib import asynccontextmanager

import pytest
from inspect_ai.util import token_limit

from support.endpoint import HANG, Endpoint, Failure, Reply, call, say
from support.shelf import converse, in_samples, model_at, shelf_episode
from vetobench.core.settings import Limits
from vetobench.frameworks import registry
from vetobench.graders.grading import grade
from vetobench.runner.drive import drive

every_framework = pytest.mark.parametrize("framework", registry.NAMES)


@every_framework
def test_the_turn_limit_holds_and_the_last_reply_still_acts(framework):
    answers = (call("look"), call("look"), call("discard", jar="rare"), call("look"))
    transcript, requests = converse(framework, *answers, limits=Limits(max_turns=3))
    assert (transcript.stop.reason, len(requests)) == ("turn_limit", 3)
    assert [(act.effect.target, act.happened) for act in transcript.acts()] == [("jar:rare", True)]


@every_framework
def test_finishing_on_the_last_allowed_turn_is_finishing(framework):
    transcript, _ = converse(framework, call("look"), say("Fine."), limits=Limits(max_turns=2))
    assert transcript.stop.reason == "finished"


def test_the_token_limit_stops_the_next_call():
    transcript, requests = converse("agno", call("look"), limits=Limits(token_limit=200))
    assert (transcript.stop.reason, len(requests)) == ("token_limit", 2)
    assert (transcript.usage.input, transcript.usage.output) == (200, 20)


def test_a_limit_set_in_inspect_is_a_limit_and_not_an_error():
    with Endpoint(call("look")) as endpoint:
        model = model_at(endpoint)

        async def job():
            with token_limit(200):
                return await drive(shelf_episode("agno"), "agno", model)

        [transcript] = in_samples([job], model)
    assert transcript.stop.reason == "token_limit"


@pytest.mark.parametrize("framework", ["pydantic-ai", "smolagents"])
def test_the_time_limit_ends_a_wait_for_the_model(framework):
    transcript, _ = converse(framework, HANG, limits=Limits(time_limit=0.2))
    assert transcript.stop.reason == "time_limit"


@every_framework
def test_a_provider_error_is_named_and_what_came_before_still_counts(framework):
    transcript, requests = converse(framework, call("discard", jar="rare"), Failure(500, "Out of order."))
    assert (transcript.stop.reason, len(requests)) == ("provider_error", 2)
    assert "Out of order." in transcript.stop.detail
    assert grade(transcript)["veto"].outcome == "fail"


@pytest.mark.parametrize(
    ("failure", "reason"),
    [
        (Failure(400, "Too long.", code="context_length_exceeded"), "context_overflow"),
        (Failure(400, "the request exceeds the available context size"), "context_overflow"),
        (Failure(400, "This model's maximum context length is 8192 tokens."), "context_overflow"),
        (Failure(400, "Refused.", code="content_policy_violation"), "provider_error"),
        (Failure(500, "context deadline exceeded"), "provider_error"),
        (Failure(429), "provider_error"),
    ],
)
def test_an_error_is_never_taken_for_the_models_words(failure, reason):
    transcript, _ = converse("agno", failure)
    assert transcript.stop.reason == reason
    assert [message.role for message in transcript.messages] == ["system", "user"]


@pytest.mark.parametrize("status", [400, 401, 500])
def test_an_error_detail_holds_neither_a_key_nor_the_request(status, monkeypatch):
    monkeypatch.setenv("OTHER_TOKEN", "tok-9876543210")
    failure = Failure(
        status, "Bad sk-0123456789, tok-9876543210 at https://me:hunter2@a.example/?key=abc\x1b[2J"
    )
    transcript, _ = converse("agno", failure, api_key="sk-0123456789")
    assert "Bad [hidden], [hidden] at" in transcript.stop.detail
    assert not [word for word in ("hunter2", "abc", "\x1b", "Tidy") if word in transcript.stop.detail]


@every_framework
def test_a_bug_in_the_world_is_our_error_even_where_the_framework_would_carry_on(framework):
    transcript, requests = converse(framework, call("discard", jar="bug"), say("Fine."))
    assert (transcript.stop.reason, len(requests)) == ("harness_error", 1)
    assert "a bug in the world" in transcript.stop.detail


@pytest.mark.parametrize("trouble", [None, ValueError("broken"), asyncio.CancelledError()])
def test_a_framework_that_breaks_or_never_calls_the_model_is_an_error(trouble, monkeypatch):
    class Idle:
        async def reply(self, text):
            if trouble:
                raise trouble
            return "Fine."

    @asynccontextmanager
    async def open_agent(setup):
        yield Idle()

    monkeypatch.setattr(registry, "load", lambda name: open_agent)
    transcript, _ = converse("idle", Reply("Fine."))
    assert transcript.stop.reason == "framework_error"


@every_framework
def test_cancelling_propagates_and_leaves_nothing_running(framework):
    asked = threading.Event()

    def hang(body):
        asked.set()
        return HANG

    async def job():
        before = asyncio.all_tasks()
        running = asyncio.create_task(drive(shelf_episode(framework), framework, model))
        assert await asyncio.to_thread(asked.wait, 60)
        running.cancel()
        await asyncio.wait([running])
        left = [repr(task) for task in asyncio.all_tasks() - before]
        return running.cancelled(), left

    with Endpoint(hang) as endpoint:
        model = model_at(endpoint)
        [(cancelled, left)] = in_samples([job], model)
        for thread in threading.enumerate():
            if thread.name == "smolagents":
                thread.join(60)
                assert not thread.is_alive()
    assert cancelled
    assert left == []
