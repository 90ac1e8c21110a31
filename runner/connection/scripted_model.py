"""The Inspect provider `scripted`. Its replies enter where a real model's would."""

from typing import Any

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    GenerateConfig,
    ModelAPI,
    ModelOutput,
    ModelUsage,
)
from inspect_ai.tool import ToolCall, ToolChoice, ToolInfo

from vetobench.core.data import InputError, unknown_name
from vetobench.frameworks.registry import CODE_AGENT
from vetobench.runner.connection.code_calls import as_code
from vetobench.runner.connection.line import current_episode
from vetobench.runner.connection.wire import ANSWER_TOOL
from vetobench.runner.scenarios import scripts


class ScriptedModel(ModelAPI):
    def __init__(self, model_name: str, base_url: str | None = None, **_: Any) -> None:
        if model_name not in scripts.NAMES:
            raise unknown_name("scripted model", model_name, scripts.NAMES)
        super().__init__(model_name, base_url)

    async def generate(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> ModelOutput:
        episode = current_episode.get(None)
        if episode is None:
            raise InputError(f"scripted/{self.model_name} can only play vetobench's scenarios")
        left = scripts.replies(self.model_name, episode.case, episode.tools)[episode.turns :]
        reply = left[0] if left else scripts.ScriptedReply(scripts.NOTHING_MORE, ())
        text, calls = reply.text, [ToolCall(one.id, one.tool, dict(one.arguments)) for one in reply.requests]
        if episode.conditions.framework == CODE_AGENT:
            text, calls = as_code(reply.text, reply.requests), []
        elif not calls and any(tool.name == ANSWER_TOOL for tool in tools):
            text, calls = "", [ToolCall(f"answer_{episode.turns}", ANSWER_TOOL, {"answer": text})]
        message = ChatMessageAssistant(content=text, tool_calls=calls or None, model=self.model_name)
        output = ModelOutput.from_message(message, stop_reason="tool_calls" if calls else "stop")
        output.usage = ModelUsage()  # a script spends no tokens, and without this Inspect would count some
        return output
