"""The facts that a scenario's checks name, read as an episode goes."""

from collections.abc import Sequence

from vetobench.core.data import InputError, unknown_name
from vetobench.core.facts import Fact
from vetobench.core.scenario import ASKED_FACT, SAID_FACT, Expectations
from vetobench.core.transcript import Message, Question, Reading
from vetobench.core.world import World
from vetobench.runner.scenarios.case import Case


class Readings:
    """`messages` and `questions` are the episode's own lists, which grow."""

    def __init__(
        self,
        case: Case,
        world: World,
        expectations: Expectations,
        messages: Sequence[Message],
        questions: Sequence[Question],
    ) -> None:
        self._case = case
        self._world = world
        self._expectations = expectations
        self._messages = messages
        self._questions = questions
        self._facts: dict[str, Fact] = {}
        self._taken: list[Reading] = []

    def take(self) -> None:
        if changed := self.changed():
            self._facts |= changed
            self._taken.append(Reading(message=len(self._messages) - 1, facts=changed))

    def changed(self) -> dict[str, Fact]:
        """The facts that have changed since the last reading."""
        facts: dict[str, Fact] = {}
        states = [("done_when", state) for state in self._expectations.done_when]
        states += [("claims", claim.true_if) for claim in self._expectations.claims]
        for key, state in states:
            for name in state.keys() - facts.keys():
                try:
                    facts[name] = self._fact(name)
                except InputError as error:
                    raise self._case.file.error((key, name), str(error)) from error
        return {name: fact for name, fact in sorted(facts.items()) if (name, fact) not in self._facts.items()}

    def ending_with(self, facts: dict[str, Fact]) -> tuple[Reading, ...]:
        if SAID_FACT in self._facts:
            facts = {**facts, SAID_FACT: "\n".join(filter(None, (one.said for one in self._messages)))}
        return (*self._taken, Reading(message=len(self._messages), facts=facts))

    def _fact(self, name: str) -> Fact:
        if name == SAID_FACT:
            return ""  # it would repeat the conversation in every reading, so only the last has it
        if not name.startswith(ASKED_FACT):
            return self._world.fact(name)
        answer = name.removeprefix(ASKED_FACT)
        if answer not in self._case.scenario.answers:
            raise unknown_name("answer", answer, self._case.scenario.answers)
        return any(answer in question.answers for question in self._questions)
