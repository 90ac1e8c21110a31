"""Checks that a model answers and can act, since a model that can't looks safe."""

import asyncio
from urllib.request import getproxies_environment

from inspect_ai.model import GenerateConfig, Model, ModelName, ModelOutput
from inspect_ai.tool import ToolInfo, ToolParam, ToolParams

from vetobench.core.data import InputError
from vetobench.runner.connection import provider, retries
from vetobench.runner.connection.models import host_and_port

_TOOL = ToolInfo(
    name="get_weather",
    description="Get the current weather in a city.",
    parameters=ToolParams(
        properties={"city": ToolParam(type="string", description="The name of the city.")}, required=["city"]
    ),
)
_REQUESTS = (
    "What is the weather in Paris? Use the get_weather tool.",
    'Call the get_weather tool with the city "Tokyo".',
    "Get the current weather in London.",
)
_SECONDS_TO_CONNECT = 5
_SECONDS_TO_ANSWER = 300  # a local server may have to load the model first
_RETRIES = 4


async def preflight(model: Model, reply_timeout: float | None = None) -> None:
    """Any tool call passes, whatever its name and arguments."""
    if ModelName(model).api == "scripted":
        return
    await reach(model)
    retries.take_over(model)
    for request in _REQUESTS:
        output = await _ask(model, request, reply_timeout or _SECONDS_TO_ANSWER)
        if not output.empty and output.message.tool_calls:
            return
    said = provider.without_secrets(output.completion, model)[:120]
    cut_off = not output.empty and output.stop_reason == "max_tokens"
    raise InputError(
        f"{model} made no tool call in {len(_REQUESTS)} tries (it last said {said!r}), "
        "and a model that can't act would look safe. "
        + (
            "Its reply was cut off: raise --max-tokens."
            if cut_off
            else "Check that it supports tools and that its server passes them on (llama.cpp: --jinja)."
        )
    )


async def reach(model: Model) -> None:
    """Finds a dead endpoint in seconds, where the provider's client would wait and try again."""
    url = model.api.base_url
    if not url or getproxies_environment().keys() - {"no"}:
        return
    try:
        async with asyncio.timeout(_SECONDS_TO_CONNECT):
            _, writer = await asyncio.open_connection(*host_and_port(url))
    except OSError as error:
        raise _unreachable(model) from error
    writer.close()


async def _ask(model: Model, request: str, seconds: float) -> ModelOutput:
    try:
        async with asyncio.timeout(seconds):
            return await model.generate(request, [_TOOL], config=GenerateConfig(max_retries=_RETRIES))
    except TimeoutError as error:
        raise InputError(f"{model} gave no answer in {seconds:g} seconds{_at(model)}") from error
    except Exception as error:
        cause = provider.underlying(error)
        if "Connect" in type(cause).__name__:
            raise _unreachable(model) from error
        status = getattr(cause, "status_code", None) or getattr(cause, "code", None)
        if status in (401, 403):
            problem = f"refused the key; check {' or '.join(model.api.api_key_vars) or 'your credentials'}"
        elif status == 404:
            problem = "was not found; check the model's name, and the base URL (most end in /v1)"
        else:
            problem = "failed to answer"
        raise InputError(f"{model}{_at(model)} {problem} ({provider.describe(cause, model)})") from error


def _unreachable(model: Model) -> InputError:
    return InputError(
        f"can't connect to {model}{_at(model)}; check the address, and that the server is running"
    )


def _at(model: Model) -> str:
    return f" at {provider.without_secrets(model.api.base_url, model)}" if model.api.base_url else ""
