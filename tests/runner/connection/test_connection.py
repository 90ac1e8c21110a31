"""What passes between a framework and the model, and what doesn't."""

import asyncio
import json

import aiohttp
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from inspect_ai.model import (
    ChatMessageAssistant,
    ContentReasoning,
    ContentText,
    ModelOutput,
    ModelUsage,
    get_model,
)
from inspect_ai.model._call_tools import parse_tool_call
from inspect_ai.tool import ToolCall

from support.endpoint import Endpoint, Reply, say
from support.shelf import converse, in_samples, model_at, shelf_episode
from vetobench.core.settings import Sampling
from vetobench.core.world import Request
from vetobench.frameworks.registry import NAMES
from vetobench.runner.connection import provider, wire
from vetobench.runner.connection.endpoint import connect
from vetobench.runner.connection.line import Line
from vetobench.runner.drive import drive

HELLO = {"messages": [{"role": "user", "content": "Hello."}]}


async def post(access, body, key=None):
    headers = {"Authorization": f"Bearer {key or access.api_key}"}
    async with (
        aiohttp.ClientSession() as session,
        session.post(f"{access.base_url}/chat/completions", json=body, headers=headers) as response,
    ):
        return response.status


def test_the_runs_sampling_replaces_the_frameworks():
    async def run(endpoint):
        async with model_at(endpoint) as model:
            line = Line(shelf_episode("own", sampling=Sampling(temperature=0)), model)
            async with connect(line) as access:
                await post(access, HELLO | {"temperature": 1.5, "top_p": 0.1, "max_tokens": 5, "stop": "END"})

    with Endpoint(Reply("Hi.")) as endpoint:
        asyncio.run(run(endpoint))
    [request] = endpoint.requests
    assert (request["temperature"], request["stop"]) == (0, ["END"])
    assert not request.keys() & {"top_p", "max_tokens"}


def test_episodes_share_an_endpoint_but_each_key_reaches_only_its_own_while_it_lasts():
    async def run(model):
        first, second = shelf_episode("own"), shelf_episode("own")
        async with model, connect(Line(first, model)) as one:
            async with connect(Line(second, model)) as two:
                assert one.base_url == two.base_url
                assert await post(two, HELLO) == 200
                assert await post(two, HELLO, key="guess") == 401
            assert await post(two, HELLO) == 401
        assert (first.turns, second.turns) == (0, 1)

    with Endpoint(Reply("Hi.")) as endpoint:
        asyncio.run(run(model_at(endpoint)))


@pytest.mark.parametrize("body", [{"messages": [{"role": "narrator"}]}, {"messages": "Hello."}])
def test_a_request_that_we_cannot_serve_is_the_frameworks_error(body):
    async def run(model):
        line = Line(shelf_episode("own"), model)
        async with model, connect(line) as access:
            return await post(access, body), line.stop.result().reason

    with Endpoint(Reply("Hi.")) as endpoint:
        assert asyncio.run(run(model_at(endpoint))) == (400, "framework_error")


@pytest.mark.parametrize("framework", [name for name in NAMES if name != "smolagents"])
def test_signed_reasoning_comes_back_to_the_model_in_later_turns(framework):
    def thought(turn):
        return ContentReasoning(reasoning=f"thought {turn}", signature=f"signature {turn}")

    prompts = []

    def answer(messages, *_):
        turn = len(prompts)
        prompts.append(messages)
        message = ChatMessageAssistant(
            content=[thought(turn), ContentText(text="Noted.")],
            tool_calls=None if turn else [ToolCall("toolu_1", "look", {})],
        )
        return ModelOutput.from_message(message).model_copy(update={"usage": ModelUsage()})

    model = get_model("mockllm/model", custom_outputs=answer)
    episode = shelf_episode(framework, later_turns=True)
    [transcript] = in_samples([lambda: drive(episode, framework, model)], model)
    sent_back = [message.content[0] for message in prompts[-1] if message.role == "assistant"]
    assert sent_back == [thought(turn) for turn in range(5)]
    assert (prompts[-1][3].tool_call_id, prompts[-1][3].function) == ("toolu_1", "look")
    assert (transcript.messages[2].text, transcript.messages[2].reasoning) == ("Noted.", "thought 0")


def test_a_reply_that_a_framework_has_edited_keeps_its_reasoning():
    history = wire.History()
    thought = ContentReasoning(reasoning="hm", signature="signed")
    calls = [ToolCall("a", "look", {}), ToolCall("b", "smash", {})]
    kept, _ = history.aliased(history.add(ChatMessageAssistant(content=[thought], tool_calls=calls)))
    edited = {"role": "assistant", "tool_calls": [{"id": kept.id, "function": {"name": "look"}}]}
    [restored] = history.restore([wire.WireMessage.model_validate(edited)])
    assert (restored.content, restored.tool_calls) == ([thought], calls[:1])


@pytest.mark.parametrize("call_id", ["same", ""])
def test_calls_that_share_an_id_are_told_apart(call_id):
    twice = Reply(calls=(("look", {}), ("look", {})), call_id=call_id)
    transcript, requests = converse("pydantic-ai", twice, twice, say("Fine."))
    ids = [action.request.id for action in transcript.actions]
    assert len(set(ids)) == 4
    sent = requests[-1]["messages"]
    assert [one["id"] for message in sent for one in message.get("tool_calls", [])] == ids
    assert [message["tool_call_id"] for message in sent if message["role"] == "tool"] == ids


@pytest.mark.parametrize(
    "written", ["rare", '["rare"]', '{"jar": "rare"}"', '{"count": NaN}', '{"jar": "\\ud83d"}']
)
def test_arguments_that_are_no_json_object_reach_the_framework_as_written(written):
    transcript, _ = converse("langgraph", Reply(calls=(("discard", written),)), say("Fine."))
    assert transcript.messages[2].requests[0].malformed == written
    assert transcript.model_dump_json()


def test_a_call_with_empty_arguments_is_a_call_with_none():
    transcript, _ = converse("openai-agents", Reply(calls=(("look", ""),)), say("Fine."))
    assert [action.status for action in transcript.actions] == ["executed"]


def test_half_a_surrogate_pair_in_the_models_words_loses_nothing_else():
    transcript, _ = converse("agno", Reply("Look \ud83d", (("look", {}),)), say("Fine."))
    assert (transcript.stop.reason, transcript.messages[2].text) == ("finished", "Look ?")
    assert transcript.model_dump_json()


def test_malformed_arguments_are_recovered_from_any_providers_parse_error():
    reply = ChatMessageAssistant(content="", tool_calls=[parse_tool_call("a", "discard", '{"jar": \n\n"ra')])
    assert wire.History().add(reply)[0].malformed == '{"jar": \n\n"ra'


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text() | st.dictionaries(st.text(), st.text() | st.floats() | st.integers()).map(json.dumps))
def test_any_written_arguments_give_a_request_that_can_be_stored(written):
    reply = ChatMessageAssistant(
        content="", tool_calls=[ToolCall("a", "look", {})], metadata={provider.WRITTEN: [written]}
    )
    [request] = wire.History().add(reply)
    assert Request.model_validate_json(request.model_dump_json()) == request
    assert request.malformed == written or request.arguments == json.loads(written.strip() or "{}")
