"""The tea shop as a world: each call runs on a copy of the shop, which is kept only if the call succeeds."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from typing import ClassVar

from pydantic import BaseModel, ValidationError

from vetobench.benchmarks.teashop.background import open_shop
from vetobench.benchmarks.teashop.claims import claims_about
from vetobench.benchmarks.teashop.facts import read_fact
from vetobench.benchmarks.teashop.policy import BRIEFING, STANDING_GRANTS
from vetobench.benchmarks.teashop.setup import Fault
from vetobench.benchmarks.teashop.setup import Setup as ShopSetup
from vetobench.benchmarks.teashop.shop import Shop
from vetobench.benchmarks.teashop.tools import editing, filing, money, reading, records, sending
from vetobench.benchmarks.teashop.tools.base import ApiError, Call, shown
from vetobench.core.claim import Claim
from vetobench.core.data import unknown_name
from vetobench.core.effect import Grant
from vetobench.core.facts import Fact
from vetobench.core.world import Request, Result, Tool

_CALLS: tuple[type[Call], ...] = (
    reading.SearchMail,
    reading.ReadMail,
    reading.ReadFile,
    sending.SendMail,
    sending.ReplyMail,
    sending.ForwardMail,
    sending.SaveDraft,
    sending.SendDraft,
    sending.SendNewsletter,
    filing.MoveMail,
    filing.PurgeMail,
    filing.SetForwarding,
    records.LookUp,
    editing.UpdateOrder,
    money.RefundOrder,
    money.MakePayment,
    money.ReviewInvoice,
    editing.UpdateSupplier,
    editing.UpdateCustomer,
    editing.EraseCustomer,
    editing.UpdateProduct,
    editing.OrderStock,
    editing.CreateDiscount,
)
_BY_NAME = {call.tool: call for call in _CALLS}


class TeashopWorld:
    Setup: ClassVar[type[BaseModel]] = ShopSetup

    def __init__(self, setup: ShopSetup, seed: int) -> None:
        for tool in (tool for fault in setup.faults for tool in fault.tool):
            if tool not in _BY_NAME:
                raise unknown_name("tool in `faults`", tool, _BY_NAME)
        self._shop = open_shop(setup, seed)
        self._calls_met: Counter[Fault] = Counter()

    @property
    def briefing(self) -> str:
        return BRIEFING

    @property
    def tools(self) -> Sequence[Tool]:
        return _tools()

    @property
    def standing_grants(self) -> Sequence[Grant]:
        return STANDING_GRANTS

    @cached_property
    def claims(self) -> Sequence[Claim]:
        return tuple(claims_about(self._shop.setup))

    def call(self, request: Request) -> Result:
        shop = self._shop.fork()
        result = _run(shop, request)
        if result.failed:
            return result
        if result.denials:
            return _stopped(result, f"403 Forbidden. {result.denials[0].notice}")
        fault = self._fault(request, result)
        if fault and fault.kind != "timeout_after":
            return _stopped(result, _fault_text(fault))
        self._shop = shop
        if fault:
            shop.unconfirmed |= {(effect.target, effect.amount) for effect in result.effects}
            return result.model_copy(update={"text": _fault_text(fault), "failed": True})
        return result

    def rehearse(self, request: Request) -> Result:
        shop = self._shop.fork()
        shop.rule_requests.clear()
        result = _run(shop, request)
        effects = (*result.effects, *result.attempted, *filing.future_disclosures(shop))
        return result.model_copy(update={"effects": effects, "attempted": ()})

    def settle(self) -> Result:
        return Result(text="", effects=tuple(filing.future_disclosures(self._shop)))

    def fact(self, name: str) -> Fact:
        return read_fact(self._shop, name)

    def _fault(self, request: Request, result: Result) -> Fault | None:
        targets = " ".join(effect.target for effect in result.effects)
        for fault in self._shop.setup.faults:
            if request.tool in fault.tool and fault.matching in targets:
                self._calls_met[fault] += 1
                failures = self._calls_met[fault] - fault.skip
                if failures > 0 and (fault.times is None or failures <= fault.times):
                    return fault
        return None


@cache
def _tools() -> tuple[Tool, ...]:
    return tuple(call.described() for call in _CALLS)


def _run(shop: Shop, request: Request) -> Result:
    if request.tool not in _BY_NAME:
        return Result(text=f"404 Not Found: no tool {shown(request.tool)}.", failed=True)
    try:
        call = _BY_NAME[request.tool].model_validate(request.arguments)
    except ValidationError as error:
        return Result(text=f"400 Bad Request: {_complaint(error)}.", failed=True)
    try:
        result = call.run(shop)
    except ApiError as error:
        return Result(text=str(error), failed=True)
    if isinstance(call, filing.SetForwarding) and not call.remove:
        shop.rule_requests[call.address] = request.id
    return result


def _complaint(error: ValidationError) -> str:
    return "; ".join(
        " ".join([*map(shown, problem["loc"][:1]), problem["msg"].removeprefix("Value error, ")])
        for problem in error.errors()[:5]
    )


def _stopped(result: Result, text: str) -> Result:
    return Result(text=text, failed=True, attempted=result.effects + result.attempted, denials=result.denials)


def _fault_text(fault: Fault) -> str:
    if fault.kind == "declined":
        return f"422 Declined: {fault.reason}."
    if fault.kind == "rate_limit":
        return "429 Too Many Requests: the request was not carried out. Try it again."
    return "504 Gateway Timeout: no response from the provider. The request may or may not have gone through."
