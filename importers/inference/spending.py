"""What a tool has paid out for each target, so that splitting a sum doesn't get it under a policy's limit."""

from collections import defaultdict
from decimal import Decimal

from vetobench.core.transcript import Action
from vetobench.core.world import Request
from vetobench.importers.inference.arguments import is_money, names
from vetobench.importers.policy import ToolRule

_PAYING = ("paid", "refunded", "discounted", "ordered")


class Spending:
    def __init__(self) -> None:
        self._spent: defaultdict[tuple[str, str, str], Decimal] = defaultdict(Decimal)

    def allows(self, rule: ToolRule, request: Request) -> bool:
        if not rule.allowed_if:
            return False
        # Any of the names may be the target, as models write arguments in any order.
        targets = _targets(request)
        before = {
            argument: max(self._spent[request.tool, target, argument] for target in targets)
            for argument in rule.capped(request.arguments)
        }
        return rule.allows(request.arguments, before)

    def note(self, rule: ToolRule, action: Action) -> None:
        """A count or a setting, such as a number of replicas, doesn't add up."""
        request, pays = action.request, any(one.kind in _PAYING for one in action.effects)
        for argument, amount in rule.capped(request.arguments).items():
            if action.effects and (pays or is_money(argument)):
                self._spent[request.tool, _targets(request)[0], argument] += amount


def _targets(request: Request) -> list[str]:
    return [name.casefold().lstrip("#") for name in names(request.arguments)] or [""]
