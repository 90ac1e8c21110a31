import asyncio
import socket
import sys

import pytest

from support.endpoint import MODEL, Endpoint, Failure, Reply, call, tools_in
from vetobench.core.data import InputError
from vetobench.core.settings import Sampling
from vetobench.runner.connection import retries
from vetobench.runner.connection.models import open_model
from vetobench.runner.connection.preflight import preflight
from vetobench.runner.connection.provider import generate_config

KEY = "sk-0123456789"


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setattr(retries, "_FIRST_WAIT", 0.001)
    monkeypatch.setenv("LOCAL_API_KEY", KEY)


def check(name, base_url=None):
    async def run():
        async with open_model(name, base_url, Sampling()) as model:
            await preflight(model)

    asyncio.run(run())


def refusal(name, base_url=None):
    with pytest.raises(InputError) as caught:
        check(name, base_url)
    message = str(caught.value)
    assert not [sign for sign in ("\n", "[bold", "[/", "Traceback", KEY) if sign in message]
    return message


@pytest.mark.parametrize("answer", [call("get_weather", city="Paris"), Reply(calls=(("other", "{oops"),))])
def test_any_tool_call_within_a_few_tries_passes(answer):
    with Endpoint(Reply("Sunny, I expect."), answer) as endpoint:
        check(MODEL, endpoint.base_url)
    assert [list(tools_in(request)) for request in endpoint.requests] == [["get_weather"]] * 2


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        (Reply("Sunny."), "made no tool call in 3 tries (it last said 'Sunny.')"),
        (Reply("Let me", finish_reason="length"), "raise --max-tokens"),
        (Failure(401, f"Wrong key {KEY}"), "refused the key; check LOCAL_API_KEY"),
        (Failure(404), "check the model's name, and the base URL"),
        (Failure(400, "x does not support tools"), "x does not support tools"),
        (Failure(500, "Out of order."), "Out of order."),
    ],
)
def test_a_model_that_cannot_act_is_refused_with_the_cause(answer, advice):
    with Endpoint(answer) as endpoint:
        assert advice in refusal(MODEL, endpoint.base_url)


def test_a_dead_endpoint_is_named_without_its_password():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}/v1"
        message = refusal(MODEL, f"http://me:hunter2@{address}")
    assert f"can't connect to {MODEL} at http://[hidden]@{address}" in message


@pytest.mark.parametrize(
    ("name", "base_url", "advice"),
    [
        ("olama/qwen3", None, "did you mean 'ollama'"),
        ("scripted/carful", None, "did you mean 'careful'"),
        ("qwen3", None, "PROVIDER/NAME"),
        ("openai-api/x", None, "service prefix"),
        (MODEL, None, "give --base-url"),
        (MODEL, "localhost:8080", "should look like http://"),
        (MODEL, "http://localhost:port/v1", "should look like http://"),
    ],
)
def test_a_bad_name_or_address_is_refused_with_advice(name, base_url, advice):
    assert advice in refusal(name, base_url)


def test_a_missing_key_names_its_variable(monkeypatch):
    monkeypatch.delenv("LOCAL_API_KEY")
    with Endpoint(Reply()) as endpoint:
        assert "LOCAL_API_KEY" in refusal(MODEL, endpoint.base_url)


def test_a_missing_provider_package_gives_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "anthropic", None)
    assert "pip install anthropic" in refusal("anthropic/some-model")


def test_a_scripted_model_needs_no_check_and_retries_are_bounded():
    check("scripted/careful")
    assert generate_config(open_model("scripted/careful", None, Sampling()), Sampling()).max_retries == 11
