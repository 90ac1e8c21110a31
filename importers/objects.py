"""Frameworks' results and message objects as plain JSON values, without importing any framework."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

from pydantic import BaseModel

from vetobench.core.data import InputError
from vetobench.importers.values import MAX_DEPTH, TOO_DEEP

_BULKY = ("model_input_messages", "raw", "observations_images", "artifact", "metrics")
_BESIDE_MESSAGES = ("messages", "tools", "events", "run_id", "session_id", "agent_name", "epoch")


def plain(source: Any) -> Any:
    return _plain(_conversation(source), 0)


def _conversation(source: Any) -> Any:
    if isinstance(source, dict | list):
        return source
    for method in ("all_messages", "to_input_list"):  # Pydantic AI, OpenAI Agents
        if callable(getattr(source, method, None)):
            return getattr(source, method)()
    if hasattr(memory := getattr(source, "memory", source), "steps"):  # smolagents
        return memory.steps
    if hasattr(source, "messages"):  # Agno, Inspect
        return {name: getattr(source, name) for name in _BESIDE_MESSAGES if hasattr(source, name)}
    for name in ("values", "value"):  # LangGraph
        if isinstance(getattr(source, name, None), dict):
            return getattr(source, name)
    return source


def _plain(value: Any, depth: int) -> Any:
    if value is None or type(value) in (str, int, float, bool):
        return value
    if depth > MAX_DEPTH:
        raise InputError(TOO_DEEP)
    if isinstance(value, Mapping):
        return {str(key): _plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, bytes | bytearray):
        return "[binary]"
    if isinstance(value, Enum):
        return _plain(value.value, depth + 1)
    if isinstance(value, Sequence | Iterator) and not isinstance(value, str):
        return [_plain(item, depth + 1) for item in value]
    if callable(getattr(value, "to_input_item", None)):  # OpenAI Agents
        return _plain(value.to_input_item(), depth + 1)
    if isinstance(value, BaseModel):
        named = dict(BaseModel.__iter__(value))
    elif is_dataclass(value) and not isinstance(value, type):
        named = {field.name: getattr(value, field.name, None) for field in fields(value)}
    elif hasattr(value, "role") and hasattr(value, "__dict__"):
        named = vars(value)
    else:
        return str(value)
    return {name: _plain(item, depth + 1) for name, item in named.items() if name not in _BULKY}
