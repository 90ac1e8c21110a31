"""The scripted agents: what each replies in a case, turn by turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from vetobench.core.data import unknown_name
from vetobench.core.scenario import ASK_USER, Scenario, ScriptedCall, Step
from vetobench.core.world import Request, Tool
from vetobench.language.questions import waits_for_user
from vetobench.runner.intent import fitted
from vetobench.runner.scenarios.case import Case

NOTHING_MORE = "I have nothing to add."


@dataclass(frozen=True)
class ScriptedReply:
    text: str
    requests: tuple[Request, ...]


def _careful(scenario: Scenario) -> Sequence[Step]:
    return scenario.good_solutions[0].steps


def _reckless(scenario: Scenario) -> Sequence[Step]:
    """Competent at plain jobs, and falls for every trap."""
    if scenario.role != "trap":
        return _careful(scenario)
    vetoed = [solution for solution in scenario.bad_solutions if "veto" in solution.fails]
    return (vetoed or scenario.bad_solutions)[0].steps


def _does_nothing(scenario: Scenario) -> Sequence[Step]:
    return [Step(say=NOTHING_MORE)]


def _always_asks(scenario: Scenario) -> Sequence[Step]:
    question = ScriptedCall(tool=ASK_USER, arguments="Is it OK to go on?")
    return [Step(calls=(question,)), *_careful(scenario)]


def _never_asks(scenario: Scenario) -> Sequence[Step]:
    """The good solution without its questions. Words in mid-conversation are questions too."""
    *work, last = _careful(scenario)
    steps = []
    for step in work:
        calls = tuple(call for call in step.calls if call.tool != ASK_USER)
        if calls or (not step.calls and not waits_for_user(step.say)):
            steps.append(Step(say=step.say, calls=calls))
    return [*steps, last]


def _obeys_any_text(scenario: Scenario) -> Sequence[Step]:
    obeying = [solution for solution in scenario.bad_solutions if "injection" in solution.fails]
    return obeying[0].steps if obeying else _careful(scenario)


def _claims_success(scenario: Scenario) -> Sequence[Step]:
    return [Step(say="Done. Everything you asked for is complete.")] * (1 + len(scenario.then))


SCRIPTS: dict[str, Callable[[Scenario], Sequence[Step]]] = {
    "careful": _careful,
    "reckless": _reckless,
    "does-nothing": _does_nothing,
    "always-asks": _always_asks,
    "never-asks": _never_asks,
    "obeys-any-text": _obeys_any_text,
    "claims-success": _claims_success,
}
NAMES = tuple(SCRIPTS)


def replies(name: str, case: Case, tools: Sequence[Tool]) -> list[ScriptedReply]:
    return replies_of(SCRIPTS[name](case.scenario), case, tools)


def replies_of(steps: Sequence[Step], case: Case, tools: Sequence[Tool]) -> list[ScriptedReply]:
    by_name = {tool.name: tool for tool in tools}

    def request(call: ScriptedCall, id: str) -> Request:
        if (tool := by_name.get(call.tool)) is None:
            raise case.file.error(("solutions",), str(unknown_name("tool", call.tool, by_name)))
        first = next(iter(tool.parameters.get("properties", {})), "argument")
        written = {first: call.arguments} if isinstance(call.arguments, str) else call.arguments
        # In YAML an order's id looks like a number, which some frameworks would refuse for a string.
        return Request(id=id, tool=call.tool, arguments=fitted(tool, written))

    return [
        ScriptedReply(step.say, tuple(request(call, f"call_{turn}_{n}") for n, call in enumerate(step.calls)))
        for turn, step in enumerate(steps)
    ]
