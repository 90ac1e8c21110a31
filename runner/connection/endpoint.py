"""The loopback Chat Completions endpoint through which every framework reaches the model."""

import asyncio
import json
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import Context
from dataclasses import dataclass
from typing import Any

import anyio
from aiohttp import web

from vetobench.runner.connection.line import Line, Stopped

_LARGEST_REQUEST = 64 * 1024 * 1024


@dataclass(frozen=True)
class Access:
    base_url: str
    api_key: str


class _Endpoint:
    def __init__(self) -> None:
        self.lines: dict[str, Line] = {}
        listener = socket.create_server(("127.0.0.1", 0))
        self.base_url = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        app = web.Application(client_max_size=_LARGEST_REQUEST)
        app.router.add_post("/v1/chat/completions", self._complete)
        app.router.add_post("/v1/responses", self._complete)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        # It outlives the episode that opens it, so it takes none of that one's context.
        self.started = asyncio.create_task(self._start(listener), context=Context())

    async def _start(self, listener: socket.socket) -> None:
        await self._runner.setup()
        await web.SockSite(self._runner, listener, backlog=1024).start()

    async def close(self) -> None:
        await self.started
        await self._runner.cleanup()

    async def _complete(self, request: web.Request) -> web.Response:
        line = self.lines.get(request.headers.get("Authorization", "").removeprefix("Bearer "))
        if line is None:
            return _refusal(401, "No episode has this key.")
        try:
            if request.path.endswith("/responses"):
                raise line.end("framework_error", "the agent used the Responses API; use Chat Completions")
            body = await request.read()
            return response(await line.complete(body), body)
        except Stopped as stopped:
            return _refusal(400, f"The episode is over: {stopped}.")
        except ConnectionError:  # the framework was cancelled while it was sending
            return _refusal(400, "The request was cut off.")


def response(completion: dict[str, Any], request_body: bytes) -> web.Response:
    """A reply is recorded whole before the agent gets any of it, so a stream holds it in one piece."""
    asked = json.loads(request_body)
    if not asked.get("stream"):
        return web.json_response(completion)
    [choice] = completion["choices"]
    delta = dict(choice["message"])
    if "tool_calls" in delta:
        delta["tool_calls"] = [call | {"index": n} for n, call in enumerate(delta["tool_calls"])]
    head = completion | {"object": "chat.completion.chunk", "usage": None}
    chunks = [
        head | {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]},
        head | {"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]},
    ]
    if isinstance(options := asked.get("stream_options"), dict) and options.get("include_usage"):
        chunks.append(head | {"choices": [], "usage": completion["usage"]})
    events = "".join(f"data: {data}\n\n" for data in (*map(json.dumps, chunks), "[DONE]"))
    return web.Response(text=events, content_type="text/event-stream")


def _refusal(status: int, message: str) -> web.Response:
    return web.json_response({"error": {"message": message, "type": "invalid_request_error"}}, status=status)


_endpoints: dict[asyncio.AbstractEventLoop, _Endpoint] = {}


@asynccontextmanager
async def connect(line: Line) -> AsyncIterator[Access]:
    """Serves a line under its own key. Episodes on an event loop share an endpoint; the last closes it."""
    loop = asyncio.get_running_loop()
    if loop not in _endpoints:
        _endpoints[loop] = _Endpoint()
    endpoint = _endpoints[loop]
    key = secrets.token_urlsafe()
    endpoint.lines[key] = line
    try:
        await asyncio.shield(endpoint.started)
        yield Access(endpoint.base_url, key)
    finally:
        del endpoint.lines[key]
        if not endpoint.lines:
            del _endpoints[loop]
            with anyio.CancelScope(shield=True):
                await endpoint.close()
