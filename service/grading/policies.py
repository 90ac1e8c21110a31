"""A policy as a request gives it: an object, the text of a policy file, or the name of a stored one."""

import json
import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any

from vetobench.core.errors import InputError
from vetobench.core.files import parse_yaml
from vetobench.importers.policy import Policy, parse_policy
from vetobench.importers.values import valid_json, valid_text
from vetobench.service.grading.bodies import Body, check_depth
from vetobench.service.problems import Problem, too_large

NAME = r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}"
MAX_POLICY = 100_000


class NeedsPolicies(Exception):
    """The request names stored policies, which only the server can look up."""

    def __init__(self, names: list[str]) -> None:
        super().__init__(names)
        self.names = names


def is_name(policy: Any) -> bool:
    return isinstance(policy, str) and re.fullmatch(NAME, policy) is not None


def policy_text(policy: Any, stored: Mapping[str, str]) -> str:
    """A string is never taken for a path."""
    if is_name(policy):
        if policy not in stored:
            raise NeedsPolicies([policy])
        return stored[policy]
    return policy if isinstance(policy, str) else json.dumps({} if policy is None else policy)


@lru_cache(maxsize=64)
def parsed_policy(text: str) -> Policy:
    if len(text) > MAX_POLICY:
        raise too_large("policy", MAX_POLICY, "characters")
    try:
        data = _data(text)
        if not isinstance(data, dict):
            raise InputError("policy: must be an object, a policy file's text, or a stored policy's name")
        check_depth(data, "policy")
        return parse_policy(valid_json(data))
    except InputError as error:
        place, _, cause = str(error).partition(": ")
        raise Problem("invalid", place, cause) from None
    except ArithmeticError:
        raise Problem("invalid", "policy", "holds a number that is out of range") from None


def checked_policy(body: Body) -> tuple[str, str]:
    """The text and the hash of a policy file that is to be stored."""
    text = body.text()
    return text, parsed_policy(text).digest


def _data(text: str) -> Any:
    try:
        return json.loads(text, parse_float=Decimal, object_pairs_hook=_without_doubles)
    except (ValueError, RecursionError):
        return parse_yaml(Path("policy"), valid_text(text)).data


def _without_doubles(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError  # the YAML reader names the key and its line
    return mapping
