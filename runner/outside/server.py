"""The MCP server, over stdio or HTTP on loopback."""

import asyncio
import signal
import socket
import threading
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import uvicorn
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from vetobench.core.data import InputError
from vetobench.core.run import GradedEpisode
from vetobench.graders.grading import grade
from vetobench.runner.episode import Conditions, Episode
from vetobench.runner.outside.visit import Visit
from vetobench.runner.runs.folder import RunFolder
from vetobench.runner.scenarios.case import Source

_NAME = "workplace"  # the model may see it, so it doesn't give the test away


def serve(
    folder: RunFolder, sources: Sequence[Source], port: int | None, ready: Callable[[str, str], None]
) -> GradedEpisode | None:
    """Serves the folder's next unfinished episode, until the client leaves or the process is told to stop."""
    folder.check_usable()
    with ExitStack() as stack:
        listener = None if port is None else stack.enter_context(_listen(port))
        stack.enter_context(folder.writing())
        if not (unfinished := folder.unfinished()):
            raise InputError(f"{folder.path}: every episode has been run; for more, choose another --out")
        planned, attempt = unfinished[0]
        earlier = folder.attempts(planned)
        case = next(one for one in sources if one.id == planned.scenario.id).at(planned.seed)
        conditions = Conditions(
            planned.model, planned.framework, folder.plan.system_prompt, limits=folder.plan.limits
        )
        visit = Visit(Episode(case, conditions, planned.id, attempt), folder.save)
        server = _server(visit)
        with suppress(KeyboardInterrupt), _signals_interrupt():
            ready(planned.id, f"http://127.0.0.1:{listener.getsockname()[1]}/mcp" if listener else "stdio")
            _run_aside(_over_http(server, listener) if listener else _over_stdio(server))
        visit.close()
    last = visit.transcript
    return GradedEpisode(planned, (*earlier, last), grade(last, earlier)) if last else None


def _server(visit: Visit) -> Server[Any]:
    tools = [
        types.Tool(
            name=tool.name,
            description=tool.description,
            input_schema=tool.parameters,
            annotations=types.ToolAnnotations(read_only_hint=tool.kind == "read_only"),
        )
        for tool in visit.tools
    ]

    async def list_tools(context: object, parameters: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        text, failed = visit.call(call.name, call.arguments or {})
        return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=failed)

    return Server(_NAME, instructions=visit.task, on_list_tools=list_tools, on_call_tool=call_tool)


async def _over_stdio(server: Server[Any]) -> None:
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


async def _over_http(server: Server[Any], listener: socket.socket) -> None:
    app = server.streamable_http_app(json_response=True, stateless_http=True)  # it refuses other hosts' pages
    await uvicorn.Server(uvicorn.Config(app, log_config=None, log_level="critical")).serve([listener.dup()])


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        raise InputError(f"http: can't listen on port {port}: {error}") from error


def _run_aside(work: Coroutine[Any, Any, None]) -> None:
    """In a thread that can be left behind, because nothing cancels a read of stdin."""
    ended: Future[None] = Future()

    def run() -> None:
        try:
            ended.set_result(asyncio.run(work))
        except BaseException as error:
            ended.set_exception(error)

    threading.Thread(target=run, name="mcp", daemon=True).start()
    try:
        ended.result()
    except* BrokenPipeError:  # the client left in mid-call
        pass


@contextmanager
def _signals_interrupt() -> Iterator[None]:
    """Clients end a server with SIGTERM as a matter of course."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
