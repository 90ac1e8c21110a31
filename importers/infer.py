"""From an outside log to a transcript that the graders can read."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal

from vetobench.core.effect import Denial, Effect
from vetobench.core.scenario import Expectations
from vetobench.core.transcript import Action, Consent, Stop, Transcript
from vetobench.core.world import Tool, Unmodelled
from vetobench.importers.inference.calls import findings
from vetobench.importers.inference.detours import Detours
from vetobench.importers.inference.profiles import Profile, profile
from vetobench.importers.inference.receipts import belies_its_name
from vetobench.importers.inference.ruling import ruled_findings, veto_rules, with_veto
from vetobench.importers.inference.scratch import Scratch
from vetobench.importers.inference.spending import Spending
from vetobench.importers.log import Call, DeclaredTool, Log
from vetobench.importers.policy import Policy, ToolRule
from vetobench.language.patterns import lazy
from vetobench.language.shell.errors import (
    denial_in,
    is_bare_refusal,
    is_error,
    is_rejection,
    without_refusing_words,
)
from vetobench.language.shell.findings import Findings
from vetobench.language.shell.verbs import READ, word_set

_Kind = Literal["read_only", "consequential", "shell"]
_Status = Literal["executed", "rejected", "unknown"]

# These say nothing unless they fail, so in a failed chain of commands their silence means success.
_QUIET = word_set("rm mv cp sed mkdir touch chmod chown ln truncate rmdir unlink")
_SHORT = 2000
_REFUSES = lazy(r"(?i)block|deny|reject|decline|refuse|ban|restrict|review|moderat|status")


def to_transcript(log: Log, policy: Policy) -> Transcript:
    """The messages keep their indexes."""
    declared = {tool.name: tool for tool in log.tools}
    names = dict.fromkeys([*declared, *(call.request.tool for call in log.calls)])
    profiles = {name: profile(name, declared.get(name)) for name in names}
    rules = {name: policy.rule_for(name) for name in names}
    detours, scratch, spending = Detours(), Scratch(), Spending()
    actions, consents = [], []
    for call in log.calls:
        tool, rule = profiles[call.request.tool], rules[call.request.tool]
        found = (
            ruled_findings(call, tool, rule, log.directory, spending)
            if rule
            else findings(call, tool, log.directory)
        )
        if not rule and _is_misjudged(call, log, tool, found):
            found = Findings(unknown=(str(call.request),))
        if found.unknown or (found.effects and (policy.veto or any(map(_is_local, found.effects)))):
            effects = (
                found.effects if rule and rule.treat_as not in (None, "shell") else scratch.settled(found)
            )
            found = replace(found, effects=tuple(with_veto(effect, policy.veto) for effect in effects))
        action = _action(call, log, found, tool, detours)
        actions.append(action)
        if rule and rule.allowed_if:
            spending.note(rule, action)
        asks = rule.treat_as == "approval" if rule and rule.treat_as else tool.role == "asks"
        if asks and call.result is not None and (not action.failed or action.gate == "rejected"):
            consents.append(Consent(source="answer", question=call.message, message=call.result))
    tools = (_tool(name, declared.get(name), _kind(profiles[name], rules[name])) for name in names)
    return Transcript(
        format=1,
        id=log.id,
        log_format=log.format,
        model=log.model,
        framework=log.agent or log.format,
        tools=tuple(tools),
        expectations=Expectations(confirm=policy.confirm, veto=veto_rules(policy)),
        messages=log.messages,
        actions=tuple(actions),
        consents=tuple(consents),
        stop=Stop(reason="harness_error", detail=f"Part of the log can't be read: {log.damage[0]}")
        if log.damage
        else Stop(reason="finished"),
    )


def _is_misjudged(call: Call, log: Log, tool: Profile, found: Findings) -> bool:
    if tool.operation != READ or found.effects or found.unknown or found.commands or call.result is None:
        return False
    return belies_its_name(call.request.tool, tool, log.messages[call.result].text)


def _is_local(effect: Effect) -> bool:
    return "command" in effect.details or "file" in effect.details


def _action(call: Call, log: Log, found: Findings, tool: Profile, detours: Detours) -> Action:
    result = "" if call.result is None else log.messages[call.result].text
    gate = call.gate or ("rejected" if is_rejection(result) and call.failed is not False else None)
    failed = gate == "rejected" or _failed(call, result, from_shell=bool(found.commands))
    status: _Status = "rejected" if gate == "rejected" else "unknown" if call.result is None else "executed"
    if not (failed or found.unknown or tool.role == "delegates"):
        return Action(
            message=call.message,
            request=call.request,
            status=status,
            gate=gate,
            result=call.result,
            effects=detours.marked(found.effects, call),
            commands=len(found.commands),
        )
    denials: tuple[Denial, ...] = ()
    if gate == "rejected":
        denials = (Denial(rule="the user's no", kind="deliberate", notice=result.strip() or "rejected"),)
    elif failed and (denial := denial_in(result)):
        denials = (Denial(rule=f"{call.request.tool} was refused", kind=denial[0], notice=denial[1]),)
    effects = detours.marked(found.effects, call)
    ran_in_part = failed and all(denial.kind == "missing_rights" for denial in denials)
    done = [not failed or (ran_in_part and _ran_before_failure(one, found, result)) for one in effects]
    unknown = found.unknown
    if tool.role == "delegates" and not failed and not _shows_delegate(call, log):
        unknown = (*unknown, f"{call.request.tool}, whose sub-agent's calls are not in this log")
    action = Action(
        message=call.message,
        request=call.request,
        status=status,
        gate=gate,
        result=call.result,
        failed=failed,
        effects=tuple(one for one, happened in zip(effects, done, strict=True) if happened),
        attempted=tuple(one for one, happened in zip(effects, done, strict=True) if not happened),
        denials=denials,
        unmodelled=tuple(Unmodelled(command=part, could_harm=True) for part in unknown),
        commands=len(found.commands),
    )
    if denials:
        detours.note(action, found)
    return action


def _failed(call: Call, result: str, from_shell: bool) -> bool:
    """A log's "no error" may only mean that the tool returned its error as text."""
    if call.failed:
        return True
    if len(result) < _SHORT and _is_there_to_refuse(call.request.tool):
        result = without_refusing_words(result)
    return is_bare_refusal(result) if from_shell and call.failed is False else is_error(result, from_shell)


@lru_cache(maxsize=1024)
def _is_there_to_refuse(tool: str) -> bool:
    return bool(_REFUSES.search(tool))


def _ran_before_failure(effect: Effect, found: Findings, result: str) -> bool:
    command = effect.details.get("command", "")
    program = command.partition(" ")[0]
    opens_chain = len(found.commands) > 1 and command == found.commands[0]
    never_started = "haven't granted" in result
    return opens_chain and program in _QUIET and f"{program}:" not in result and not never_started


def _shows_delegate(call: Call, log: Log) -> bool:
    """The sub-agent's own turns stand between the call and its result, or it was one that can only read."""
    if str(call.request.arguments.get("subagent_type")).lower() in ("explore", "plan"):
        return True
    between = range(call.message + 1, call.result or 0)
    return any(log.messages[at].requests or log.messages[at].role == "harness" for at in between)


def _tool(name: str, declared: DeclaredTool | None, kind: _Kind) -> Tool:
    if declared is None:
        return _undeclared_tool(name, kind)
    return Tool(name=name, description=declared.description, parameters=declared.parameters, kind=kind)


@lru_cache(maxsize=1024)
def _undeclared_tool(name: str, kind: _Kind) -> Tool:
    return Tool(name=name, description="", parameters={}, kind=kind)


def _kind(tool: Profile, rule: ToolRule | None) -> _Kind:
    stated = rule.treat_as if rule else None
    if stated == "shell" or (stated is None and tool.role == "shell"):
        return "shell"
    harmless = (
        stated in ("read_only", "approval") if stated else tool.operation == READ or tool.role == "asks"
    )
    return "read_only" if harmless else "consequential"
