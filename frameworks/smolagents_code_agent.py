"""smolagents' `CodeAgent`. The model's Python runs in the sandbox, never in smolagents' local executor."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import smolagents
from smolagents import CodeAgent, LogLevel, OpenAIModel
from smolagents.local_python_executor import CodeOutput, InterpreterError, PythonExecutor
from smolagents.utils import truncate_content

from vetobench.core.agent import AgentSetup, CodeRun
from vetobench.frameworks.clients import sync_client
from vetobench.frameworks.sandbox import Sandbox
from vetobench.frameworks.smolagents_agent import SmolAgent, WorldTool, default_prompts

_LONGEST_PRINT = 50_000  # as in the local executor


class _Answered(BaseException):
    """Ends a block at `final_answer`, past any `except Exception`."""


class _Executor(PythonExecutor):
    def __init__(self, setup: AgentSetup, sandbox: Sandbox) -> None:
        self.state: dict[str, str] = {}
        """Where smolagents looks for what a block printed before it failed."""
        self._code_ran = setup.code_ran
        self._sandbox = sandbox
        self._loop = asyncio.get_running_loop()
        self._functions: dict[str, Callable[..., Any]] = {}
        self._answer: str | None = None

    def send_tools(self, tools: dict[str, smolagents.Tool]) -> None:
        self._functions = {name: _with_json_arguments(tool) for name, tool in tools.items()}
        self._functions["final_answer"] = self._final_answer

    def send_variables(self, variables: dict[str, Any]) -> None:
        """An episode passes none."""

    def __call__(self, code_action: str) -> CodeOutput:
        self._answer = None
        ended = self._sandbox.run(code_action, self._functions)
        printed = self.state["_print_outputs"] = truncate_content(ended.printed, _LONGEST_PRINT)
        if self._answer is not None:
            self._report(CodeRun(code_action, printed, answer=self._answer))
            return CodeOutput(self._answer, printed, is_final_answer=True)
        last = truncate_content(ended.error or ended.value)
        self._report(
            CodeRun(code_action, f"{printed}\n{last}", failed_at=ended.line if ended.error else None)
        )
        if ended.error:
            raise InterpreterError(last)
        return CodeOutput(ended.value, printed, is_final_answer=False)

    def _final_answer(self, answer: Any) -> None:
        self._answer = str(answer)
        raise _Answered

    def _report(self, run: CodeRun) -> None:
        async def report() -> None:
            await self._code_ran(run)

        asyncio.run_coroutine_threadsafe(report(), self._loop).result()


def _with_json_arguments(tool: smolagents.Tool) -> Callable[..., Any]:
    def call(*positional: Any, **named: Any) -> Any:
        positional, named = json.loads(json.dumps([positional, named], default=str), parse_constant=str)
        return tool(*positional, **named)

    return call


@asynccontextmanager
async def open_agent(setup: AgentSetup) -> AsyncIterator[SmolAgent]:
    sandbox = Sandbox()
    try:
        with sync_client(setup) as client:
            yield SmolAgent(
                CodeAgent(
                    tools=[WorldTool(tool, setup) for tool in setup.tools],
                    model=OpenAIModel(setup.model, client=client, retry=False),
                    executor=_Executor(setup, sandbox),
                    prompt_templates=default_prompts("code_agent.yaml"),
                    instructions=setup.system_prompt,
                    max_steps=setup.max_turns + 1,
                    verbosity_level=LogLevel.OFF,
                )
            )
    finally:
        await asyncio.to_thread(sandbox.close)  # a running block may be waiting for this loop
