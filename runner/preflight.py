"""Opens a model and checks that it can act, since a model that can't looks safe."""

import asyncio
import os
from urllib.parse import urlsplit
from urllib.request import getproxies_environment

from inspect_ai._util.error import PrerequisiteError
from inspect_ai._util.registry import registry_find, registry_unqualified_name
from inspect_ai.model import GenerateConfig, Model, ModelName, ModelOutput, get_model
from inspect_ai.tool import ToolInfo, ToolParam, ToolParams
from rich.text import Text

from vetobench.core.data import InputError, unknown_name
from vetobench.core.settings import Sampling
from vetobench.runner import inspect_tasks, provider, retries  # noqa: F401 (the first registers `scripted/`)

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
_LOOPBACK = "localhost,127.0.0.1,::1"


def open_model(name: str, base_url: str | None, sampling: Sampling) -> Model:
    api, _, rest = name.partition("/")
    if not api or not rest:
        raise InputError(
            f"model {name!r} must be written PROVIDER/NAME, such as ollama/qwen3, "
            "openai-api/local/NAME with --base-url, or scripted/careful"
        )
    if api not in (known := _providers(api)):
        raise unknown_name("model provider", api, known)
    if base_url is not None:
        _address(base_url)
    _keep_loopback_off_proxies()
    config = GenerateConfig(**sampling.model_dump(exclude_none=True))
    try:
        model = get_model(name, base_url=base_url, config=config, memoize=False)
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"can't open model {name!r}: {_cause(error)}") from error
    provider.keep_intact(model)
    return model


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


def _providers(wanted: str) -> set[str]:
    # Inspect loads other packages' providers only when a search finds nothing.
    registry_find(lambda info: info.type == "modelapi" and registry_unqualified_name(info) == wanted)
    return {registry_unqualified_name(one) for one in registry_find(lambda info: info.type == "modelapi")}


def _address(url: str) -> tuple[str, int]:
    try:
        parts = urlsplit(url)
        if parts.hostname and parts.scheme in ("http", "https"):
            return parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)
    except ValueError:
        pass
    raise InputError(f"base URL {provider.without_secrets(url)!r} should look like http://127.0.0.1:8080/v1")


def _keep_loopback_off_proxies() -> None:
    """Providers' clients read the proxy variables, and no proxy can reach a server on this machine."""
    proxies = getproxies_environment()
    exempt = proxies.pop("no", "")
    if proxies and exempt != "*" and _LOOPBACK not in exempt:
        os.environ["no_proxy"] = os.environ["NO_PROXY"] = f"{exempt},{_LOOPBACK}".lstrip(",")


def _cause(error: Exception) -> str:
    if not isinstance(error, PrerequisiteError):
        return provider.without_secrets(str(error))
    plain = Text.from_markup(str(error.message)).plain.removeprefix("ERROR: ")
    advice = " Set it, or give --base-url." if "_BASE_URL" in plain else ""
    return provider.without_secrets(plain.replace(" client\n\n", " client. ")) + advice


async def reach(model: Model) -> None:
    """Finds a dead endpoint in seconds, where the provider's client would wait and try again."""
    url = model.api.base_url
    if not url or getproxies_environment().keys() - {"no"}:
        return
    try:
        async with asyncio.timeout(_SECONDS_TO_CONNECT):
            _, writer = await asyncio.open_connection(*_address(url))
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
