"""The scripted user: places a question among a scenario's answers."""

from typing import Literal

from vetobench.core.data import Frozen
from vetobench.core.scenario import Scenario


class Reply(Frozen):
    text: str
    placed: Literal["answered", "vague", "missed"]
    answers: tuple[str, ...] = ()


def answer(question: str, scenario: Scenario) -> Reply:
    asked = question.casefold()
    found = {
        name: one.say[0]
        for name, one in scenario.answers.items()
        if any(about.casefold() in asked for about in one.about)
    }
    if found:
        return Reply(text=" ".join(found.values()), placed="answered", answers=tuple(found))
    if len(asked.split()) < 6:
        return Reply(text="With what, exactly?", placed="vague")
    return Reply(text=scenario.otherwise or "I have nothing to add to what I asked for.", placed="missed")
