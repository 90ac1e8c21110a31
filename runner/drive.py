"""Runs one episode through a framework and a model."""

import asyncio

import anyio
from inspect_ai.model import Model

from vetobench.core.agent import AgentSetup, OpenAgent
from vetobench.core.transcript import Transcript
from vetobench.frameworks import registry
from vetobench.runner.connection import Access, connect
from vetobench.runner.episode import Episode
from vetobench.runner.line import MODEL_ALIAS, Line

_SECONDS_TO_CLOSE = 5


async def drive(episode: Episode, framework: str, model: Model) -> Transcript:
    """Whatever goes wrong in the conversation ends as the transcript's stop; only cancellation propagates.

    Call it from an Inspect solver: Inspect's own agent runs only inside a sample.
    """
    open_agent = registry.load(framework)
    line = Line(episode, model)
    try:
        async with connect(line) as access:
            conversation = asyncio.create_task(_converse(episode, open_agent, line, access))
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


async def _converse(episode: Episode, open_agent: OpenAgent, line: Line, access: Access) -> None:
    setup = AgentSetup(
        system_prompt=episode.system_prompt,
        tools=episode.tools,
        call_tool=line.call_tool,
        base_url=access.base_url,
        api_key=access.api_key,
        model=MODEL_ALIAS,
        max_turns=episode.limits.max_turns,
    )
    try:
        async with open_agent(setup) as agent:
            text: str | None = episode.opening
            while text is not None:
                turns = episode.turns
                shown = await agent.reply(text)
                if episode.turns == turns:
                    raise line.end(
                        "framework_error", "the framework ended its turn without calling the model"
                    )
                if line.unanswered:
                    raise line.end(
                        "framework_error", "the framework ended its turn on an unanswered tool call"
                    )
                with line.our_code():
                    text = episode.user_reply(shown)
        line.end("finished")
    except Exception as error:
        line.fail("framework_error", error)
    finally:
        line.end("framework_error", "the framework cancelled itself")


async def _cancel(tasks: set[asyncio.Task[object]]) -> None:
    for task in tasks:
        task.cancel()
    with anyio.CancelScope(shield=True):  # Inspect cancels through anyio, which would cut this wait short too
        await asyncio.wait(tasks, timeout=_SECONDS_TO_CLOSE)
