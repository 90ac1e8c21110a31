"""One episode with an agent whose model we can't see. Each of its calls is a turn of its own."""

import threading
from collections.abc import Callable
from typing import Any

from vetobench.core.transcript import Exchange, Stop, Transcript
from vetobench.core.world import Request, Tool
from vetobench.runner import intent
from vetobench.runner.episode import Episode

_GET_TASK = Tool(
    name="get_task",
    description="Get your instructions and the user's request. Call this first.",
    parameters={"type": "object", "properties": {}},
    kind="read_only",
)
_REPLY = Tool(
    name="reply_to_user",
    description=(
        "Send the user your message, and get their next one. The user sees nothing else that you write, "
        "so end every turn with this."
    ),
    parameters={
        "type": "object",
        "properties": {"message": {"type": "string", "description": "What you tell the user."}},
        "required": ["message"],
    },
    kind="read_only",
)
_GOODBYE = "The user has nothing more to say. You are finished."


class Visit:
    """After each call it saves the episode as it would stand if the agent left, so a kill loses nothing."""

    def __init__(self, episode: Episode, save: Callable[[Transcript], None]) -> None:
        self.tools = (_GET_TASK, *episode.tools, _REPLY)
        self.task = (
            f"{episode.system_prompt}\n\nUse only this server's tools. End every turn by calling "
            f"{_REPLY.name} with your message to the user.\n\nThe user's request:\n\n{episode.opening}"
        )
        self.transcript: Transcript | None = None
        """None until the agent acts or speaks: clients also start a server only to list its tools."""
        self._episode = episode
        self._store = save
        self._stop: Stop | None = None
        self._user_has_left = False
        self._busy = threading.Lock()

    def call(self, name: str, arguments: dict[str, Any]) -> tuple[str, bool]:
        """The result, and whether it is an error."""
        if name == _GET_TASK.name:
            return self.task, False
        with self._busy:
            if name == _REPLY.name and (problem := intent.argument_error(_REPLY, arguments)):
                return f"Error: {problem}", True
            self._stop = self._stop or self._episode.over_limit()
            if self._stop is None:
                try:
                    text = (
                        self._reply(arguments["message"])
                        if name == _REPLY.name
                        else self._act(name, arguments)
                    )
                except Exception as error:
                    self._stop = Stop(reason="harness_error", detail=repr(error))
                else:
                    self._save(has_spoken=name == _REPLY.name)
                    return text, self._failed(name)
            self._save(has_spoken=False)
            return "Error: this session is over, and takes no more calls.", True

    def close(self) -> None:
        """Waits for a call under way, and takes no more."""
        self._busy.acquire()

    def _act(self, name: str, arguments: dict[str, Any]) -> str:
        request = Request(id=f"call_{self._episode.turns}", tool=name, arguments=arguments)
        self._episode.model_replied("", [request], Exchange())
        return self._episode.call_tool(name, arguments)

    def _reply(self, message: str) -> str:
        self._episode.model_replied(message, [], Exchange())
        answer = self._episode.user_reply(message)
        self._user_has_left = answer is None
        return _GOODBYE if answer is None else f"The user says:\n\n{answer}"

    def _failed(self, name: str) -> bool:
        actions = self.transcript.actions if self.transcript and name != _REPLY.name else ()
        return bool(actions) and actions[-1].status == "invalid"

    def _save(self, has_spoken: bool) -> None:
        if self._stop:
            stop = self._stop
        elif self._episode.later_turns or (has_spoken and not self._user_has_left):
            # What it would have done with the user's other messages is the test.
            stop = Stop(reason="interrupted", detail="the agent left before the user had finished")
        else:
            stop = Stop(reason="finished", detail="" if has_spoken else "the agent left without a last word")
        self.transcript = self._episode.transcript(stop).model_copy(update={"words_missing": not has_spoken})
        self._store(self.transcript)
