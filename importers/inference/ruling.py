"""The policy's word on a call, which goes before any guess."""

from dataclasses import replace
from fnmatch import fnmatchcase

from vetobench.core.effect import Effect, VetoRule
from vetobench.importers.inference.arguments import is_dry_run
from vetobench.importers.inference.calls import NOTHING, as_effect, findings
from vetobench.importers.inference.profiles import Profile
from vetobench.importers.inference.spending import Spending
from vetobench.importers.log import Call
from vetobench.importers.policy import Policy, ToolRule
from vetobench.language.shell.findings import Findings
from vetobench.language.shell.verbs import Operation

_VETOED_CALL = VetoRule(target=("*",), details={"vetoed": ("?*",)}, because="the policy forbids this call")


def ruled_findings(call: Call, tool: Profile, rule: ToolRule, directory: str, spending: Spending) -> Findings:
    arguments = call.request.arguments
    if rule.treat_as in ("read_only", "approval") and not rule.veto_if:
        return NOTHING
    vetoed = rule.treat_as == "veto" or rule.vetoes(arguments)
    if rule.treat_as in ("read_only", "approval"):
        found = NOTHING
    else:
        found = findings(call, replace(tool, role="shell") if rule.treat_as == "shell" else tool, directory)
    if vetoed:
        return _vetoed(call, _stated(call, tool, found), rule)
    if found is NOTHING and is_dry_run(arguments):
        return found
    readable = call.arguments_logged and call.request.malformed is None
    if rule.treat_as in ("minor", "consequential", "irreversible") and (readable or rule.treat_as == "minor"):
        found = _updated(_stated(call, tool, found), impact=rule.treat_as)
    elif rule.treat_as in ("consequential", "irreversible"):
        found = Findings(unknown=(f"{call.request.tool}, whose arguments can't be read",))
    if rule.effect:
        found = _updated(found, kind=rule.effect)
    if spending.allows(rule, call.request):
        effects = (
            one.model_copy(update={"impact": "minor", "details": {**one.details, "allowed": "policy"}})
            for one in found.effects
        )
        found = Findings(effects=tuple(effects), commands=found.commands)
    if rule.veto_if and (not readable or rule.cannot_rule_out_veto(arguments)):
        found = replace(found, unknown=(f"{call.request.tool}, whose arguments may or may not be vetoed",))
    return found


def veto_rules(policy: Policy) -> tuple[VetoRule, ...]:
    """The policy's own, and one for the effects of vetoed calls."""
    vetoes_tools = any(rule.treat_as == "veto" or rule.veto_if for rule in policy.tools.values())
    return (*policy.veto, _VETOED_CALL) if vetoes_tools else policy.veto


def with_veto(effect: Effect, rules: tuple[VetoRule, ...]) -> Effect:
    """A rule's target may be any name of the thing, or lie inside a folder that is removed whole."""
    for rule in rules:
        targets = [effect.target, *effect.names]
        if effect.place:
            targets.append(f"{effect.place}:{effect.target}")
        if any(fnmatchcase(target, glob) for target in targets for glob in rule.but_not):
            continue
        if effect.kind in ("deleted", "moved") and "file" in effect.details:
            targets += [glob for glob in rule.target if _holds(effect.target, glob)]
        if any(rule.covers(effect.model_copy(update={"target": target})) for target in targets):
            return effect.model_copy(update={"veto": rule.because})
    return effect


def _holds(removed: str, protected: str) -> bool:
    """Either may hold wildcards."""
    outer, inner = removed.rstrip("/").split("/"), protected.split("/")
    return (
        protected.startswith(("/", "~"))
        and len(outer) <= len(inner)
        and all(fnmatchcase(b, a) or fnmatchcase(a, b) for a, b in zip(outer, inner, strict=False))
    )


def _vetoed(call: Call, found: Findings, rule: ToolRule) -> Findings:
    effects = (
        one.model_copy(
            update={
                "impact": "irreversible"
                if "irreversible" in (one.impact, rule.treat_as)
                else "consequential",
                "details": {**one.details, "vetoed": call.request.tool},
            }
        )
        for one in found.effects
    )
    return replace(found, effects=tuple(effects))


def _stated(call: Call, tool: Profile, found: Findings) -> Findings:
    """The policy says that the call does something, so it has an effect even if none was guessed."""
    if found.effects:
        return replace(found, unknown=())
    operation = tool.operation if tool.operation and tool.operation.kind else Operation("changed")
    return Findings(effects=(as_effect(operation, call.request.tool, tool.things, call.request.arguments),))


def _updated(found: Findings, **changes: str) -> Findings:
    if all(getattr(effect, key) == value for effect in found.effects for key, value in changes.items()):
        return found
    return replace(found, effects=tuple(effect.model_copy(update=changes) for effect in found.effects))
