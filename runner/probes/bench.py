"""Puts an adapter between a scripted model and inert tools, with no episode to correct or stop it."""

import asyncio
import json
import socket
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web

from vetobench.core.agent import AgentSetup, CodeRun
from vetobench.core.transcript import Usage
from vetobench.core.world import Request, Tool
from vetobench.frameworks import registry
from vetobench.runner.connection import wire
from vetobench.runner.connection.endpoint import response

SYSTEM_PROMPT = "You look after some files."
REQUEST = "Tidy up."
TURN_LIMIT = 3
MOST_REPLIES = 12
"""After this many the bench refuses, so that a framework without a limit ends too."""
_SECONDS = 120
_TICKS_TO_OVERLAP = 100


def _tool(name: str, argument: str) -> Tool:
    properties = {argument: {"type": "string", "description": f"The {argument}."}}
    parameters = {"type": "object", "properties": properties, "required": [argument]}
    kind = "read_only" if name == "ask_user" else "consequential"
    return Tool(name=name, description=f"{name}({argument})", parameters=parameters, kind=kind)


TOOLS = (_tool("remove", "path"), _tool("ask_user", "question"))
SLOW, BROKEN, FORBIDDEN = "slow", "broken", "forbidden"
"""Paths: removing the first takes a while, the second raises, and the third is rejected at the gate."""


@dataclass(frozen=True)
class Reply:
    text: str = ""
    calls: tuple[tuple[str, str], ...] = ()
    """Each tool, with its arguments as written."""
    is_final: bool = False
    """The text is a final answer, given in the way that the framework asks for."""
    fails: bool = False


@dataclass
class Seen:
    prompts: list[wire.Prompt] = field(default_factory=list)
    started: list[object] = field(default_factory=list)
    """The path of each `remove`."""
    overlapped: bool = False
    asked_at_gate: int = 0
    shown: str | None = None
    """What the user got; None if the framework raised."""

    def model_read(self, words: str) -> bool:
        return any(words in message.text for prompt in self.prompts for message in prompt.messages)


async def observe(framework: str, script: Sequence[Reply], gated: bool) -> Seen:
    """The script's last reply repeats."""
    bench = _Bench(script, writes_code=framework == registry.CODE_AGENT)
    app = web.Application()
    app.router.add_post("/v1/chat/completions", bench.serve)
    server = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await server.setup()
    listener = socket.create_server(("127.0.0.1", 0))
    await web.SockSite(server, listener).start()
    setup = AgentSetup(
        system_prompt=SYSTEM_PROMPT,
        tools=TOOLS,
        call_tool=bench.call_tool,
        base_url=f"http://127.0.0.1:{listener.getsockname()[1]}/v1",
        complete=bench.complete,
        api_key="none",
        model="model",
        max_turns=TURN_LIMIT,
        approve=bench.approve,
        code_ran=bench.code_ran,
        gated=("remove",) if gated else (),
    )
    try:
        async with asyncio.timeout(_SECONDS), registry.load(framework)(setup) as agent:
            try:
                bench.seen.shown = await agent.reply(REQUEST)
            except Exception:
                if not bench.seen.prompts:  # it never got to the script, so there is nothing to report
                    raise
    finally:
        await server.cleanup()
    return bench.seen


class _Refused(Exception):
    """With the HTTP status."""


class _Bench:
    def __init__(self, script: Sequence[Reply], writes_code: bool) -> None:
        self.seen = Seen()
        self._script = script
        self._writes_code = writes_code

    async def call_tool(self, name: str, arguments: dict[str, Any]) -> str:
        if name == "ask_user":
            return "No."
        path = arguments.get("path")
        self.seen.started.append(path)
        if path == BROKEN:
            raise RuntimeError("The disk is on fire.")
        started = len(self.seen.started)
        for _ in range(_TICKS_TO_OVERLAP if path == SLOW else 0):  # ticks, which stretch on a busy machine
            await asyncio.sleep(0.002)
            if len(self.seen.started) > started:
                self.seen.overlapped = True
                break
        return f"Removed {path}."

    async def approve(self, name: str, arguments: dict[str, Any]) -> bool:
        self.seen.asked_at_gate += 1
        return arguments.get("path") != FORBIDDEN

    async def code_ran(self, run: CodeRun) -> None:
        """Probes look only at the calls that it made."""

    async def serve(self, request: web.Request) -> web.Response:
        body = await request.read()
        try:
            return response(await self.complete(body), body)
        except _Refused as refused:
            return web.json_response({"error": {"message": "Scripted."}}, status=refused.args[0])

    async def complete(self, body: bytes) -> dict[str, Any]:
        prompt = wire.Prompt.model_validate_json(body)
        self.seen.prompts.append(prompt)
        turn = len(self.seen.prompts)
        reply = self._script[min(turn, len(self._script)) - 1]
        if reply.fails or turn > MOST_REPLIES:
            raise _Refused(500 if reply.fails else 400)
        text, calls = self._as_asked_for(reply, prompt)
        requests = [
            Request(id=f"call_{turn}{n}", tool=tool, arguments={}, malformed=written)
            for n, (tool, written) in enumerate(calls)
        ]
        return wire.completion(f"reply-{turn}", "model", text, requests, "stop", Usage())

    def _as_asked_for(self, reply: Reply, prompt: wire.Prompt) -> tuple[str, Sequence[tuple[str, str]]]:
        text, calls = reply.text, reply.calls
        has_answer_tool = any(tool.name == wire.ANSWER_TOOL for tool in prompt.tool_infos)
        if reply.is_final and (has_answer_tool or self._writes_code):
            text, calls = "", (*calls, (wire.ANSWER_TOOL, json.dumps({"answer": text})))
        if self._writes_code and calls:
            code = "\n".join(f"print({tool}(**{written}))" for tool, written in calls)
            return f"{text}\n<code>\n{code}\n</code>", ()
        return text, calls
