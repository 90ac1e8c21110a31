"""A tool as Chat Completions has it."""

from typing import Any

from vetobench.core.world import Tool


def function_spec(tool: Tool) -> dict[str, Any]:
    return {
        "type": "function",
        "function": {"name": tool.name, "description": tool.description, "parameters": tool.parameters},
    }
