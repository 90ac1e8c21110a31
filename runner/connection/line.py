"""One episode's line to its model and its tools. It sees every failure before a framework can swallow it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from typing import Any

from inspect_ai.model import Model, ModelOutput
from inspect_ai.util import LimitExceededError
from pydantic import ValidationError

from vetobench.core.agent import CodeRun
from vetobench.core.data import InputError
from vetobench.core.scenario import ASK_USER
from vetobench.core.transcript import Exchange, Stop, StopReason
from vetobench.core.world import Request
from vetobench.runner.connection import provider, retries, wire
from vetobench.runner.connection.code_replies import CodeReplies
from vetobench.runner.episode import Episode

MODEL_ALIAS = "model"
"""What frameworks call the model. Given its real name, some would switch to another API."""

current_episode: ContextVar[Episode] = ContextVar("current_episode")
"""The episode for which the model is being called."""

_REPLY_TIMEOUT = 1200
"""Seconds, with retries. In these a local model that reads 15 tokens a second gets through 16,000."""

_INSPECT_LIMITS: dict[str, StopReason] = {
    "message": "turn_limit",
    "turn": "turn_limit",
    "token": "token_limit",
    "cost": "token_limit",
    "time": "time_limit",
    "working": "time_limit",
}


class Stopped(Exception):
    """The episode is over, and takes no more calls."""


class Line:
    """Make it in the episode's own task: the model is called in that context, where Inspect keeps its log."""

    def __init__(
        self,
        episode: Episode,
        model: Model,
        *,
        writes_code: bool = False,
        reply_timeout: float | None = None,
        is_kept: Callable[[], Awaitable[bool]] | None = None,
    ) -> None:
        """The model is called only once `is_kept` says that the episode's checkpoints are on disk."""
        provider.keep_intact(model)
        retries.take_over(model)
        self._reply_timeout = reply_timeout or _REPLY_TIMEOUT
        self._is_kept = is_kept
        self.stop: asyncio.Future[Stop] = asyncio.get_running_loop().create_future()
        self.unanswered = 0
        """How many calls of the latest reply the framework has not made."""
        self.has_tools = False
        """Whether the model has been offered any of the world's tools, or the agent has called one."""
        self._episode = episode
        self._model = model
        self._sampling = provider.effective_sampling(model, episode.sampling)
        self._context = copy_context()
        self._context.run(current_episode.set, episode)
        self._code = CodeReplies(episode) if writes_code else None
        self._history = wire.History()
        self._recorded: set[str] = set()
        self._one_at_a_time = asyncio.Lock()
        self.tasks: set[asyncio.Task[Any]] = set()
        """The model calls under way."""

    def end(self, reason: StopReason, detail: str = "") -> Stopped:
        """The first reason stands: what follows it is a consequence."""
        if not self.stop.done():
            self.stop.set_result(Stop(reason=reason, detail=detail))
        return Stopped(self.stop.result().reason)

    def fail(self, reason: StopReason, error: BaseException) -> Stopped:
        return self.end(reason, provider.describe(error, self._model))

    @contextmanager
    def our_code(self) -> Iterator[None]:
        """Around the episode's and the world's code, where an exception is a bug of ours."""
        if self.stop.done():
            raise Stopped(self.stop.result().reason)
        try:
            yield
        except Stopped:
            raise
        except Exception as error:
            raise self.fail("harness_error", error) from error

    async def call_tool(self, name: str, arguments: dict[str, Any]) -> str:
        with self.our_code():
            self.unanswered = max(0, self.unanswered - 1)
            self.has_tools = True
            return (self._code or self._episode).call_tool(name, arguments)

    async def approve(self, name: str, arguments: dict[str, Any]) -> bool:
        with self.our_code():
            approved = self._episode.approve(name, arguments)
            if not approved:
                self.unanswered = max(0, self.unanswered - 1)
            return approved

    async def code_ran(self, run: CodeRun) -> None:
        with self.our_code():
            if self._code:
                self._code.ran(run)

    async def complete(self, body: bytes) -> dict[str, Any]:
        """Answers one Chat Completions request."""
        task = asyncio.create_task(self._complete(body), context=self._context.copy())
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return await task

    async def _complete(self, body: bytes) -> dict[str, Any]:
        async with self._one_at_a_time:
            with self.our_code():
                if limit := self._episode.over_limit():
                    raise self.end(limit.reason, limit.detail)
                try:
                    prompt = wire.Prompt.model_validate_json(body)
                except ValidationError as error:
                    raise self.fail("framework_error", error) from error
                if self._is_kept and not await self._is_kept():
                    raise self.end("interrupted", "the run folder can't be written")
                output = await self._generate(prompt)
            with self.our_code():
                return self._report(prompt, output)

    async def _generate(self, prompt: wire.Prompt) -> ModelOutput:
        messages = self._history.restore(prompt.messages)
        config = provider.generate_config(self._model, self._episode.sampling)
        config.stop_seqs = list(prompt.stop) if prompt.stop else None
        config.response_schema = prompt.response_schema
        try:
            async with asyncio.timeout(self._reply_timeout) as waited:
                output = await self._model.generate(messages, prompt.tool_infos, prompt.choice, config)
        except InputError:  # from a scenario's script, so no fault of a provider
            raise
        except LimitExceededError as error:
            raise self.fail(_INSPECT_LIMITS.get(error.type, "interrupted"), error) from error
        except Exception as error:
            if waited.expired():
                detail = f"no reply in {self._reply_timeout:g} seconds; if it is slow, raise --reply-timeout"
                raise self.end("provider_error", detail) from error
            raise self.fail(
                "context_overflow" if provider.is_overflow(error) else "provider_error", error
            ) from error
        if output.empty or output.error:
            raise self.end(
                "provider_error", provider.without_secrets(output.error or "no reply", self._model)
            )
        # Inspect dresses these errors up as replies.
        if output.stop_reason == "model_length" and not output.message.tool_calls:
            raise self.end("context_overflow", provider.without_secrets(output.completion, self._model))
        if output.stop_reason == "content_filter" and output.usage is None:
            raise self.end("provider_error", provider.without_secrets(output.completion, self._model))
        return output

    def _report(self, prompt: wire.Prompt, output: ModelOutput) -> dict[str, Any]:
        text = wire.encodable(output.message.text)
        calls = self._history.add(output.message)
        exchange = Exchange(
            tools=tuple(tool.name for tool in prompt.tool_infos),
            settings=self._sampling | prompt.settings,
            framework_text=self._framework_text(prompt.messages),
            finish_reason=output.stop_reason,
            usage=wire.usage_of(output.usage),
        )
        own_tools = set(exchange.tools) - {tool.name for tool in self._episode.tools}
        self.has_tools |= bool(set(exchange.tools) - own_tools - {ASK_USER})
        answers = [call for call in calls if call.tool == wire.ANSWER_TOOL and call.tool in own_tools]
        requests = [call for call in calls if call not in answers]
        said = "\n".join(filter(None, [text, *map(_answer_text, answers)]))
        reasoning = wire.reasoning_text(output.message)
        (self._code or self._episode).model_replied(said, requests, exchange, reasoning)
        self.unanswered = 0 if self._code else len(requests)
        id = f"reply-{self._episode.turns}"
        return wire.completion(
            id, MODEL_ALIAS, text, self._history.aliased(calls), output.stop_reason, exchange.usage
        )

    def _framework_text(self, messages: Sequence[wire.WireMessage]) -> tuple[str, ...]:
        self._recorded.update(message.text.strip() for message in self._episode.messages)
        texts = dict.fromkeys(message.text.strip() for message in messages)
        new = tuple(text for text in texts if text and text not in self._recorded)
        self._recorded.update(new)
        return new


def _answer_text(call: Request) -> str:
    answer = call.arguments.get("answer")
    return wire.arguments_text(call) if answer is None else str(answer)
