"""Records an agent whose model acts by writing Python. Its code is not words to the user."""

from collections.abc import Sequence
from typing import Any

from vetobench.core.agent import CodeRun
from vetobench.core.scenario import ASK_USER
from vetobench.core.transcript import Exchange
from vetobench.core.world import Request
from vetobench.runner.connection.code_calls import CodeReader
from vetobench.runner.episode import Episode


class CodeReplies:
    def __init__(self, episode: Episode) -> None:
        self._episode = episode
        self._reader = CodeReader(episode.tools)
        self._start = 0
        """The message that holds the latest code."""
        self._made: list[tuple[str, dict[str, Any]]] = []
        self._heeds_answers = False

    def model_replied(
        self, text: str, requests: Sequence[Request], exchange: Exchange, reasoning: str
    ) -> None:
        self._episode.model_replied("", requests, exchange, f"{reasoning}\n{text}".strip())
        self._start = len(self._episode.messages) - 1
        self._made = []
        self._heeds_answers = self._reader.branches_on_an_answer(text)
        self._count(self._reader.in_reply(text))

    def call_tool(self, name: str, arguments: dict[str, Any]) -> str:
        if self._heeds_answers and self._made and self._made[-1][0] == ASK_USER:
            # Code that looks at the answer first has waited for it, so what follows is a new turn.
            unreached, self._episode.unreached = self._episode.unreached, ()
            self._episode.agent_went_on()
            self._episode.unreached = unreached
        self._made.append((name, arguments))
        self._episode.add_request(name, arguments)
        return self._episode.call_tool(name, arguments)

    def ran(self, run: CodeRun) -> None:
        self._count(self._reader.left_by(run, self._made))
        messages = self._episode.messages
        for index in range(self._start, len(messages)):
            if messages[index].role == "tool" and messages[index].text not in run.output:
                is_last = index == len(messages) - 1
                messages[index] = messages[index].model_copy(update={"shown": run.output if is_last else ""})
        if run.answer is not None:
            self._episode.agent_went_on(run.answer)

    def _count(self, requests: Sequence[Request]) -> None:
        self._episode.unreached = [
            request.model_copy(update={"id": f"code-{self._start}-{n}"}) for n, request in enumerate(requests)
        ]
