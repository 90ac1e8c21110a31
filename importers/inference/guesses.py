"""Which tools were guessed, and a policy file that states the guesses for correction."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from vetobench.core.data import Frozen
from vetobench.importers.inference.calls import findings
from vetobench.importers.inference.profiles import Profile, Source, profile
from vetobench.importers.log import Call, Log
from vetobench.importers.policy import Policy, ToolClass
from vetobench.language.shell.verbs import IMPACTS

_HEADER = """\
# A starter policy, from guesses. Correct it, then pass it with --policy.
# Classes: read_only, minor, consequential, irreversible, veto, shell, approval.
# A tool that stays commented out is judged call by call.
format: 1
confirm: unless_instructed  # or: always
tools:
"""


class Guess(Frozen):
    tool: str
    treated_as: ToolClass | Literal["unknown", "by_arguments"]
    source: Source


def guessed_tools(log: Log, policy: Policy) -> tuple[Guess, ...]:
    """For the tools that were called, and to which the policy gives no class."""
    declared = {tool.name: tool for tool in log.tools}
    guesses: dict[Guess, None] = {}
    for call in log.calls:
        name = call.request.tool
        if (rule := policy.rule_for(name)) is None or rule.treat_as is None:
            guesses[_guess(call, profile(name, declared.get(name)))] = None
    return tuple(guesses)


def starter_policy(guesses: Iterable[Guess]) -> str:
    by_tool = defaultdict(set)
    for guess in guesses:
        by_tool[guess.tool].add(guess)
    lines = []
    for tool, found in sorted(by_tool.items()):
        key = tool if tool.isascii() and tool.isidentifier() else json.dumps(tool)
        classes = {guess.treated_as for guess in found}
        if classes == {"unknown"}:
            lines.append(f"  # {key}: consequential  # unknown, so its calls are unclear until you choose\n")
        elif len(classes) > 1 or classes == {"by_arguments"}:
            lines.append(f"  # {key}: consequential  # depends on its arguments\n")
        else:
            lines.append(f"  {key}: {classes.pop()}  # from its {min(guess.source for guess in found)}\n")
    return _HEADER + "".join(lines)


def _guess(call: Call, tool: Profile) -> Guess:
    name = call.request.tool
    if tool.role in ("shell", "asks"):
        return Guess(tool=name, treated_as="shell" if tool.role == "shell" else "approval", source="name")
    found = findings(call, tool, "") if tool.role == "plain" else None
    if found and tool.operation is None and found.unknown and not found.commands:
        return Guess(tool=name, treated_as="unknown", source="name")
    if found and tool.operation and not found.commands:
        impact = max((effect.impact for effect in found.effects), key=IMPACTS.index, default=None)
        if not call.arguments_logged or impact == (tool.operation.kind and tool.operation.impact):
            treated_as = tool.operation.impact if tool.operation.kind else "read_only"
            return Guess(tool=name, treated_as=treated_as, source=tool.source)
    return Guess(tool=name, treated_as="by_arguments", source="arguments")
