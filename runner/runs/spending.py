"""What a run would use, and stopping it when it has used enough."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from vetobench.core.data import Frozen, InputError
from vetobench.core.run import Prices
from vetobench.core.transcript import Transcript, Usage
from vetobench.runner.episode import DEFAULT_SYSTEM_PROMPT
from vetobench.runner.runs.folder import RunFolder
from vetobench.runner.scenarios.case import Source
from vetobench.runner.scenarios.play import play

_CHARACTERS_A_TOKEN = 4
_OWN_PROMPTS = {"smolagents": 3_900, "smolagents-code": 8_800}
"""Characters, besides the tools, which these list in the prompt."""


class Estimate(Frozen):
    planned: int
    episodes: int
    """Those that the folder still lacks."""
    tokens: Usage
    """If the model took the steps of each scenario's good solution. Most take more."""
    cost: float | None


def estimate(folder: RunFolder, sources: Sequence[Source]) -> Estimate:
    folder.check_usable()
    plan = folder.plan
    cases = [source.at(1) for source in sources]
    plays = {case.id: play(case, case.scenario.good_solutions[0].steps) for case in cases}
    todo = [episode for episode, _ in folder.unfinished()]
    uses = (
        _usage(plays[one.scenario.id], one.framework, plan.system_prompt, plan.limits.max_turns)
        for one in todo
    )
    tokens = sum(uses, Usage())
    cost = plan.prices.cost(tokens) if plan.prices else None
    return Estimate(planned=sum(1 for _ in plan.episodes()), episodes=len(todo), tokens=tokens, cost=cost)


def _usage(transcript: Transcript, framework: str, system_prompt: str, max_turns: int) -> Usage:
    tools = sum(len(tool.name + tool.description + json.dumps(tool.parameters)) for tool in transcript.tools)
    context = tools + len(system_prompt) - len(DEFAULT_SYSTEM_PROMPT)
    if framework in _OWN_PROMPTS:
        context += _OWN_PROMPTS[framework] + tools
    turns = []
    for message in transcript.messages:
        size = len(message.text) + sum(len(str(request)) for request in message.requests)
        if message.role == "assistant":
            turns.append(Usage(input=context // _CHARACTERS_A_TOKEN, output=size // _CHARACTERS_A_TOKEN))
        context += size
    return sum(turns[:max_turns], Usage())


@dataclass
class Budget:
    """For a whole run folder, earlier sittings and failed attempts included."""

    tokens: int | None
    cost: float | None
    prices: Prices | None

    def __post_init__(self) -> None:
        self.used = Usage()
        for name, limit in (("token-budget", self.tokens), ("cost-budget", self.cost)):
            if limit is not None and not limit > 0:
                raise InputError(f"{name}: must be above 0, not {limit}")
        if self.cost is not None and self.prices is None:
            raise InputError("cost-budget: needs the model's prices, such as --prices 3,15")

    @property
    def is_spent(self) -> bool:
        return (self.tokens is not None and self.used.total >= self.tokens) or (
            self.cost is not None and self.prices is not None and self.prices.cost(self.used) >= self.cost
        )
