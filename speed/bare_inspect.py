"""The baseline for a run: python speed/bare_inspect.py TURNS.json LOGS

Inspect's own agent and mock model, one tool that does nothing, and the options that `run` gives Inspect.
The file has a list for each sample, with the number of tool calls in each reply of the model.
"""

import json
import sys
from pathlib import Path

import inspect_ai
from inspect_ai.agent import AgentState, react
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessage, ChatMessageAssistant, ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import includes
from inspect_ai.tool import Tool, ToolCall, tool


@tool
def terminal() -> Tool:
    async def execute(command: str) -> str:
        """Run a command.

        Args:
            command: The command.
        """
        return "ok"

    return execute


def main(samples: list[list[int]], logs: str) -> None:
    def left(messages: list[ChatMessage]) -> list[int]:
        return samples[int(messages[0].text)][sum(message.role == "assistant" for message in messages) :]

    def reply(messages: list[ChatMessage], *_: object) -> ModelOutput:
        ids = (f"call_{len(messages)}_{n}" for n in range(left(messages)[0]))
        calls = [ToolCall(id, "terminal", {"command": "ls"}) for id in ids]
        output = ModelOutput.from_message(ChatMessageAssistant(content="done", tool_calls=calls or None))
        output.usage = ModelUsage()  # or else the mock model downloads a tokenizer
        return output

    async def go_on(state: AgentState) -> bool:
        return bool(left(state.messages))

    task = inspect_ai.Task(
        dataset=[Sample(input=str(n), target="done") for n in range(len(samples))],
        solver=react(prompt=None, submit=False, tools=[terminal()], on_continue=go_on),
        scorer=includes(),
    )
    [log] = inspect_ai.eval(
        task,
        model=get_model("mockllm/model", custom_outputs=reply),
        log_dir=logs,
        display="none",
        log_realtime=False,
        score_display=False,
        log_buffer=max(10, len(samples) // 20),
        ctl_server=False,
        max_samples=8,
    )
    if log.status != "success":
        sys.exit(f"The bare task failed: {log.error}")


if __name__ == "__main__":
    main(json.loads(Path(sys.argv[1]).read_text()), sys.argv[2])
