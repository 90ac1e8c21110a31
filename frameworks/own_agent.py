"""The user's own agent: one async function that takes a `Session`."""

import asyncio
import hashlib
import inspect
import sys
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from copy import deepcopy
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from vetobench.core.agent import AgentSetup, OpenAgent
from vetobench.core.data import InputError, unknown_name
from vetobench.core.session import Session, SessionTool
from vetobench.core.world import Tool

T = TypeVar("T")
Function = Callable[[Session], Awaitable[object]]

_SECONDS_TO_RETURN = 5


def load(name: str) -> OpenAgent:
    module, wanted = _module(name), name.rpartition(":")[2]
    if not hasattr(module, wanted):
        functions = [key for key, one in vars(module).items() if inspect.iscoroutinefunction(one)]
        raise InputError(f"framework {name!r}: {unknown_name('async function', wanted, functions)}")
    function = getattr(module, wanted)
    if not inspect.iscoroutinefunction(function) or not _takes_one_argument(function):
        raise InputError(f"framework {name!r} must be written `async def {wanted}(session)`")
    return partial(_open_agent, function)


@cache
def versions(name: str) -> dict[str, str]:
    """A digest of its file stands in for a version, so that runs of an edited agent can be told apart."""
    module = _module(name)
    file = getattr(module, "__file__", None)
    return {module.__name__: hashlib.sha256(Path(file).read_bytes()).hexdigest()[:12]} if file else {}


def _module(name: str) -> ModuleType:
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    dotted = name.rpartition(":")[0].removesuffix(".py").removeprefix("./").replace("/", ".")
    try:
        return import_module(dotted)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise InputError(f"framework {name!r}: can't import {dotted!r} from {here} ({cause})") from error


def _takes_one_argument(function: Function) -> bool:
    try:
        inspect.signature(function).bind(None)
    except TypeError:
        return False
    return True


@cache
def _agents_loop() -> asyncio.AbstractEventLoop:
    """On the endpoint's loop, an agent that called its model without `await` would wait for ever."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="own agents", daemon=True).start()
    return loop


def _on(loop: asyncio.AbstractEventLoop, work: Coroutine[Any, Any, T]) -> asyncio.Future[T]:
    return asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, loop))


class _OwnAgent:
    def __init__(self, function: Function, setup: AgentSetup) -> None:
        self._function = function
        self._setup = setup
        self._loop = asyncio.get_running_loop()
        self._user_turns: asyncio.Queue[str | None] = asyncio.Queue()
        self._words: asyncio.Future[str] = self._loop.create_future()
        self.running: asyncio.Future[object] | None = None

    async def reply(self, text: str) -> str:
        if self.running is None:
            self.running = _on(_agents_loop(), self._run(text))
        elif self.running.done():
            self.running.result()
            raise RuntimeError("the agent returned while the user had more to say; loop on session.reply()")
        else:
            self._words = self._loop.create_future()
            self._user_turns.put_nowait(text)
        either: list[asyncio.Future[Any]] = [self._words, self.running]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if self._words.done():
            return self._words.result()
        if not isinstance(returned := self.running.result(), str):
            raise RuntimeError("the agent returned without answering the user; loop on session.reply()")
        return returned

    async def finish(self) -> None:
        """Tells the function that the user has left, and lets it tidy up."""
        if self.running is not None:
            self._user_turns.put_nowait(None)
            await asyncio.wait([self.running], timeout=_SECONDS_TO_RETURN)
            if self.running.done():
                self.running.result()

    async def _run(self, request: str) -> object:
        session = Session(
            system_prompt=self._setup.system_prompt,
            request=request,
            reply=lambda words: _on(self._loop, self._next_turn(words)),
            tools=tuple(map(self._tool, self._setup.tools)),
            base_url=self._setup.base_url,
            api_key=self._setup.api_key,
            model=self._setup.model,
        )
        try:
            return await self._function(session)
        except SystemExit as error:  # it would stop the loop that the other episodes share
            raise RuntimeError(f"the agent exited with {error.code!r}") from error

    async def _next_turn(self, words: object) -> str | None:
        if not isinstance(words, str):
            raise TypeError(f"session.reply() takes text, not {type(words).__name__}")
        if self._words.done():
            raise RuntimeError("session.reply() was called with no message of the user's to answer")
        self._words.set_result(words)
        return await self._user_turns.get()

    def _tool(self, tool: Tool) -> SessionTool:
        async def run(arguments: dict[str, Any]) -> str:
            return await self._setup.call_tool(tool.name, arguments)

        async def call(**arguments: Any) -> str:
            return await _on(self._loop, run(arguments))

        return SessionTool(tool.name, tool.description, deepcopy(tool.parameters), call)


@asynccontextmanager
async def _open_agent(function: Function, setup: AgentSetup) -> AsyncIterator[_OwnAgent]:
    agent = _OwnAgent(function, setup)
    try:
        yield agent
        await agent.finish()
    finally:
        if agent.running is not None:
            agent.running.cancel()
