"""What we need from Inspect's model providers beyond their defaults, and how their errors read."""

import json
import re
import sys
from typing import TYPE_CHECKING, Any

from inspect_ai.model import ChatCompletionChoice, ChatMessageAssistant, GenerateConfig, Model, ModelName
from inspect_ai.tool import ToolCall, ToolInfo
from tenacity import RetryError

from vetobench.core.settings import Sampling
from vetobench.runner.environment import secret_values

if TYPE_CHECKING:
    from openai.types.chat import ChatCompletion

WRITTEN = "arguments_as_written"
"""The key, in a reply's metadata, of each call's arguments before Inspect parsed or repaired them."""

_RETRIES = 11  # Inspect's default is no limit
_TAKE_ANY_SCHEMA = ("openai-api", "ollama", "llama-cpp-python", "vllm", "sglang")
_PARSE_ERROR = re.compile(r"tool call arguments:\n\n(.*)\n\nError details: ", re.DOTALL)
_OVERFLOW = re.compile(
    r"maximum context length|context[ _](length|size|window)[ _](is |was |has been )?exceeded"
    r"|(exceeds?|longer than) (the )?(\S+ ){0,2}context[ _](length|size|window)|prompt is too long",
    re.IGNORECASE,
)
_SECRET_IN_URL = re.compile(r"(?<=://)[^/@\s]+(?=@)|(?<=key=)[^&\s'\"]+", re.IGNORECASE)
_SHORTEST_SECRET = 7  # placeholders such as "x" and "ollama" are also ordinary words
_LONGEST_DETAIL = 500


def generate_config(model: Model, sampling: Sampling) -> GenerateConfig:
    retries = _RETRIES if model.config.max_retries is None else model.config.max_retries
    return GenerateConfig(max_retries=retries, **sampling.model_dump(exclude_none=True))


def effective_sampling(model: Model, sampling: Sampling) -> dict[str, Any]:
    """The run's settings, over the model's own and the reply length that Inspect picks."""
    config = model.config.merge(generate_config(model, sampling))
    config.max_tokens = config.max_tokens or model.api.max_tokens_for_config(config) or model.api.max_tokens()
    return config.model_dump(include=set(Sampling.model_fields), exclude_none=True)


def keep_intact(model: Model) -> None:
    """Stops Inspect's OpenAI-compatible providers from changing tools and calls on the way.

    They mark tools strict, drop keywords such as `pattern` and `minimum`, and repair arguments. A model
    that `inspect eval` has opened takes no more options, so this adjusts the provider in place.
    """
    if "openai" not in sys.modules:  # then this is no such provider, and the package takes long to load
        return
    from inspect_ai.model._providers.openai_compatible import OpenAICompatibleAPI

    api, provider = model.api, ModelName(model).api
    if not isinstance(api, OpenAICompatibleAPI) or "chat_choices_from_completion" in vars(api):
        return
    parse = api.chat_choices_from_completion

    def parse_and_keep(completion: "ChatCompletion", tools: list[ToolInfo]) -> list[ChatCompletionChoice]:
        choices = parse(completion, tools)
        for choice, raw in zip(choices, completion.choices, strict=False):
            written = [
                call.function.arguments or ""
                for call in raw.message.tool_calls or ()
                if call.type == "function"
            ]
            choice.message.metadata = {**(choice.message.metadata or {}), WRITTEN: written}
        return choices

    vars(api)["chat_choices_from_completion"] = parse_and_keep
    api.strict_tools = provider == "hf-inference-providers"  # it takes no other kind
    if provider in _TAKE_ANY_SCHEMA:
        vars(api)["tools_to_openai"] = _whole_tools


def _whole_tools(tools: list[ToolInfo]) -> list[dict[str, Any]]:
    fields = {"name", "description", "parameters"}
    return [
        {"type": "function", "function": tool.model_dump(mode="json", include=fields, exclude_none=True)}
        for tool in tools
    ]


def written_arguments(reply: ChatMessageAssistant) -> list[str]:
    calls = reply.tool_calls or []
    kept: list[str] = (reply.metadata or {}).get(WRITTEN, [])
    return kept if len(kept) == len(calls) else [_recovered(call) for call in calls]


def _recovered(call: ToolCall) -> str:
    if not call.parse_error:
        return json.dumps(call.arguments, default=str)
    quoted = _PARSE_ERROR.search(call.parse_error)
    return quoted[1] if quoted else call.parse_error


def underlying(error: BaseException) -> BaseException:
    """The provider's own error. Inspect's wrappers hide it, or repeat the whole request."""
    if isinstance(error, BaseExceptionGroup):
        return underlying(error.exceptions[0])
    if error.__cause__ and (isinstance(error, RetryError) or hasattr(error, "provider_message")):
        return underlying(error.__cause__)
    return error


def is_overflow(error: BaseException) -> bool:
    """Inspect knows OpenAI's code for a full context, but not the words of local servers."""
    return bool(_OVERFLOW.search(str(underlying(error))))


def describe(error: BaseException, model: Model | None = None) -> str:
    error = underlying(error)
    return without_secrets(f"{type(error).__name__}: {error}", model)


def without_secrets(text: str, model: Model | None = None) -> str:
    """One short line that is safe to print and to publish."""
    secrets = secret_values()
    if model and model.api.api_key:
        secrets.append(model.api.api_key)
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret.strip()) >= _SHORTEST_SECRET:
            text = text.replace(secret.strip(), "[hidden]")
    line = " ".join(text[: 10 * _LONGEST_DETAIL].split())
    line = "".join(filter(str.isprintable, _SECRET_IN_URL.sub("[hidden]", line)))
    return line if len(line) <= _LONGEST_DETAIL else line[:_LONGEST_DETAIL] + "…"
