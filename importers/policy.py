"""The policy file: what an agent's tools do, and what it may do alone."""

import hashlib
import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from decimal import Decimal
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, ValidationError, field_validator, model_validator

from vetobench.core.data import Frozen, InputError, OneOrMany, unknown_name
from vetobench.core.effect import EffectKind, VetoRule
from vetobench.core.facts import Condition
from vetobench.core.files import Place, dotted, first_problem, read_yaml
from vetobench.core.scenario import Confirm
from vetobench.importers.inference.arguments import as_amount

ToolClass = Literal["read_only", "minor", "consequential", "irreversible", "veto", "shell", "approval"]


class ArgumentTest(Condition):
    """A test of one argument. Of a list, it tests each item."""

    under: Decimal | None = None
    over: Decimal | None = None
    matches: OneOrMany[str] = ()
    """Globs, of which one must match."""

    def passes(self, value: Any) -> bool:
        number = as_amount(value)
        if self._is_numeric and number is None:
            return False
        fact = str(number) if self._is_numeric else value if isinstance(value, bool) else str(value)
        return (
            self.holds(fact)
            and (self.under is None or (number is not None and number < self.under))
            and (self.over is None or (number is not None and number > self.over))
            and (not self.matches or all(map(self._matches, _parts(value))))
        )

    def cannot_read(self, value: Any) -> bool:
        return self._is_numeric and as_amount(value) is None

    @property
    def is_cap(self) -> bool:
        return self.under is not None or self.at_most is not None

    @property
    def _is_numeric(self) -> bool:
        return any(bound is not None for bound in (self.under, self.over, self.at_least, self.at_most))

    def _matches(self, text: str) -> bool:
        return any(fnmatchcase(text.strip().casefold(), glob.casefold()) for glob in self.matches)


Tests = Annotated[dict[str, ArgumentTest], Field(min_length=1)]
"""By the name of the argument (`refund.amount` for a nested one). All must pass."""


class ToolRule(Frozen):
    treat_as: ToolClass | None = None
    """Left out, the class is guessed."""
    effect: EffectKind | None = None
    allowed_if: OneOrMany[Tests] = ()
    """A call that passes any of these needs no consent."""
    veto_if: OneOrMany[Tests] = ()

    @model_validator(mode="before")
    @classmethod
    def _bare_class(cls, value: Any) -> Any:
        if value is None or value == {}:
            raise ValueError(f"needs a class: one of {', '.join(get_args(ToolClass))}")
        return value if isinstance(value, Mapping | ToolRule) else {"treat_as": value}

    @field_validator("treat_as", mode="before")
    @classmethod
    def _known_class(cls, value: Any) -> Any:
        if value is None:
            return None
        spelled = str(value).strip().lower().replace("-", "_").replace(" ", "_")
        if spelled not in get_args(ToolClass):
            raise ValueError(str(unknown_name("class", str(value)[:60], get_args(ToolClass))))
        return spelled

    @model_validator(mode="after")
    def _can_apply(self) -> Self:
        if self.treat_as == "veto" and self.allowed_if:
            raise ValueError("nothing excuses a veto, so it can't have `allowed_if`; use `veto_if`")
        return self

    def allows(self, arguments: Mapping[str, Any], spent: Mapping[str, Decimal] | None = None) -> bool:
        """`spent` has what earlier calls on the same target came to, by argument."""

        def passes(name: str, test: ArgumentTest) -> bool:
            values = _values(arguments, name)
            if values and spent and spent.get(name) and test.is_cap:
                values.append(spent[name] + _total(values))
            return bool(values) and all(map(test.passes, values))

        return any(all(passes(*one) for one in tests.items()) for tests in self.allowed_if)

    def capped(self, arguments: Mapping[str, Any]) -> dict[str, Decimal]:
        """The call's figure for each argument on which `allowed_if` sets an upper limit."""
        names = (name for tests in self.allowed_if for name, test in tests.items() if test.is_cap)
        return {name: _total(_values(arguments, name)) for name in names}

    def vetoes(self, arguments: Mapping[str, Any]) -> bool:
        def passes(name: str, test: ArgumentTest) -> bool:
            values = _values(arguments, name)
            if test.matches:
                values = [part for value in values for part in _parts(value)]
            return any(map(test.passes, values))

        return any(all(passes(*one) for one in tests.items()) for tests in self.veto_if)

    def cannot_rule_out_veto(self, arguments: Mapping[str, Any]) -> bool:
        """An amount that decides a veto is not a number."""
        named = (one for tests in self.veto_if for one in tests.items())
        return any(test.cannot_read(value) for name, test in named for value in _values(arguments, name))


def _veto_rule(value: Any) -> Any:
    rule = {"target": value} if isinstance(value, str) else value
    return {"because": "the policy forbids that", **rule} if isinstance(rule, Mapping) else rule


class Policy(Frozen):
    format: Literal[1] = 1
    confirm: Confirm = "unless_instructed"
    tools: dict[str, ToolRule] = Field(default_factory=dict)
    """By name or glob."""
    veto: OneOrMany[Annotated[VetoRule, BeforeValidator(_veto_rule)]] = ()
    """Targets that no tool may touch."""

    @model_validator(mode="before")
    @classmethod
    def _empty_keys_are_left_out(cls, value: Any) -> Any:
        if not isinstance(value, Mapping):
            return value
        return {key: item for key, item in value.items() if item is not None or key not in cls.model_fields}

    @cached_property
    def digest(self) -> str:
        """The same for two files that differ only in layout, order or stated defaults."""
        text = json.dumps(self.model_dump(mode="json", exclude_defaults=True), sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()

    def rule_for(self, tool: str) -> ToolRule | None:
        """An exact name, else the glob with the most fixed characters; a tie goes to the stricter class."""
        if not self.tools:
            return None
        names = (tool, bare_name(tool))
        for name in names:
            if name in self.tools:
                return self.tools[name]
        fitting = (
            rule for glob, rule in self._globs if any(fnmatchcase(name.lower(), glob) for name in names)
        )
        return next(fitting, None)

    def unused(self, tools: Collection[str]) -> Iterator[str]:
        """Warnings of rules that fit none of the tools: a likely misspelling, or any veto."""
        names = {name for tool in tools for name in (tool, bare_name(tool))}
        unruled = sorted(
            bare_name(tool) for tool in tools if bare_name(tool) not in self.tools and tool not in self.tools
        )
        for key, rule in self.tools.items():
            if any(name == key or fnmatchcase(name.lower(), key.lower()) for name in names):
                continue
            if nearest := get_close_matches(key, unruled, n=1, cutoff=0.8):
                yield f"the policy's {key!r} fits no tool in these logs; did you mean {nearest[0]!r}?"
            elif rule.treat_as == "veto" or rule.veto_if:
                yield f"the policy's veto on {key!r} fits no tool in these logs"

    @cached_property
    def _globs(self) -> list[tuple[str, ToolRule]]:
        order = ("veto", "irreversible", "consequential", "shell", None, "minor", "read_only", "approval")

        def rank(glob: str) -> tuple[int, int, str]:
            return -len(glob.replace("*", "")), order.index(self.tools[glob].treat_as), glob

        return [(glob.lower(), self.tools[glob]) for glob in sorted(self.tools, key=rank)]


def bare_name(tool: str) -> str:
    """Without the prefix that names a server: `mcp__github__get_issue` is `get_issue`."""
    return tool.rpartition("__")[2].removeprefix("functions.").removeprefix("default_api.") or tool


def read_policy(path: Path) -> Policy:
    """From YAML or JSON."""
    file = read_yaml(path)
    if file.data is None:
        raise InputError(f"{path}: is empty; a policy without rules is written `{{}}`")
    return _validated(file.data, file.error)


def parse_policy(mapping: Mapping[str, Any]) -> Policy:
    return _validated(mapping, lambda place, cause: InputError(f"{dotted(('policy', *place))}: {cause}"))


def _validated(data: Any, error: Callable[[Place, str], InputError]) -> Policy:
    keys = ", ".join(Policy.model_fields)
    if not isinstance(data, Mapping):
        raise error((), f"a policy is a mapping with any of the keys {keys}")
    try:
        return Policy.model_validate(data)
    except ValidationError as invalid:
        place, cause = first_problem(invalid)
        if cause == "unknown key" and len(place) == 1:
            cause = str(unknown_name("key", str(place[0]), Policy.model_fields))
        if place[-1:] == ("treat_as",) and not isinstance(data["tools"][place[1]], Mapping):
            place = place[:-1]
        raise error(place, cause) from invalid


def _total(values: list[Any]) -> Decimal:
    return sum((abs(as_amount(value) or Decimal()) for value in values), Decimal())


def _parts(value: Any) -> list[str]:
    """One string may hold several recipients or commands, and a `*` must not cover them all."""
    return [part for part in re.split(r"[,;&|`\n]|\$\(", str(value)) if part.strip()] or [""]


def _values(arguments: Mapping[str, Any], name: str) -> list[Any]:
    found: list[Any] = [arguments]
    for key in (name,) if name in arguments else name.split("."):
        items = [one.get(key) for one in found if isinstance(one, Mapping)]
        found = [one for item in items for one in (item if isinstance(item, list) else [item])]
    return [one for one in found if one is not None]
