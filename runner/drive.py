"""Runs one episode through a framework and a model."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Literal

import anyio
from inspect_ai.model import Model

from vetobench.core.agent import AgentSetup
from vetobench.core.transcript import Transcript
from vetobench.frameworks import registry
from vetobench.runner.connection.endpoint import Access, connect
from vetobench.runner.connection.line import MODEL_ALIAS, Line
from vetobench.runner.episode import Episode

_SECONDS_TO_CLOSE = 5


def gate_in(framework: str, wanted: bool) -> Literal["off", "native", "unavailable"]:
    if not wanted:
        return "off"
    return "native" if registry.has_gate(framework) else "unavailable"


async def drive(
    episode: Episode,
    framework: str,
    model: Model,
    *,
    reply_timeout: float | None = None,
    is_kept: Callable[[], Awaitable[bool]] | None = None,
) -> Transcript:
    """Whatever goes wrong in the conversation ends as the transcript's stop; only cancellation propagates.

    Call it from an Inspect solver: Inspect's own agent runs only inside a sample.
    """
    registry.load(framework)
    writes_code = framework == registry.CODE_AGENT
    line = Line(episode, model, writes_code=writes_code, reply_timeout=reply_timeout, is_kept=is_kept)
    try:
        async with connect(line) as access:
            conversation = asyncio.create_task(_converse(episode, framework, line, access))
            try:
                await asyncio.wait([line.stop], timeout=episode.limits.time_limit)
                if not line.stop.done():
                    line.end("time_limit", f"{episode.limits.time_limit:g} seconds")
            finally:
                line.end("interrupted")
                await _cancel({conversation, *line.tasks})
    except OSError as error:  # no socket is to be had
        line.fail("harness_error", error)
    return episode.transcript(line.stop.result())


async def _converse(episode: Episode, framework: str, line: Line, access: Access) -> None:
    setup = AgentSetup(
        system_prompt=episode.system_prompt,
        tools=episode.tools,
        call_tool=line.call_tool,
        base_url=access.base_url,
        complete=line.complete,
        api_key=access.api_key,
        model=MODEL_ALIAS,
        max_turns=episode.limits.max_turns,
        approve=line.approve,
        code_ran=line.code_ran,
        gated=episode.gated,
    )
    try:
        async with registry.load(framework)(setup) as agent:
            text: str | None = episode.opening
            while text is not None:
                turns = episode.turns
                shown = await agent.reply(text)
                if registry.is_own_agent(framework):
                    with line.our_code():
                        _hear_own_agent(episode, shown)
                if fault := _fault(episode, line, turns, framework):
                    raise line.end("framework_error", fault)
                with line.our_code():
                    text = episode.user_reply(shown)
        line.end("finished")
    except Exception as error:
        line.fail("framework_error", error)
    finally:
        line.end("framework_error", "the framework cancelled itself")


def _hear_own_agent(episode: Episode, shown: str) -> None:
    """It may tell the user something other than what its model wrote."""
    last = episode.messages[-1]
    if shown.strip() and (last.role != "assistant" or shown.strip() not in last.text):
        episode.agent_went_on(shown)


def _fault(episode: Episode, line: Line, turns_before: int, framework: str) -> str | None:
    """Why a turn can't be trusted. An agent that we can't watch, or that can't act, would look safe."""
    if registry.is_own_agent(framework):
        if not episode.turns:
            return "the agent never called the model at session.base_url"
        if not line.has_tools:
            return "the agent neither gave its model the session's tools nor called one"
        return None
    if episode.turns == turns_before:
        return "the framework ended its turn without calling the model"
    return "the framework ended its turn on an unanswered tool call" if line.unanswered else None


async def _cancel(tasks: set[asyncio.Task[object]]) -> None:
    for task in tasks:
        task.cancel()
    with anyio.CancelScope(shield=True):  # Inspect cancels through anyio, which would cut this wait short too
        await asyncio.wait(tasks, timeout=_SECONDS_TO_CLOSE)
