"""The demo."""

from typing import TYPE_CHECKING

from vetobench.api.arguments import AnyPath
from vetobench.api.runs import Progress, run

if TYPE_CHECKING:
    from vetobench.reports.report import Report

_MODELS = ("scripted/careful", "scripted/reckless")
_SCENARIOS = (
    "srvctl/patch-web-server",
    "srvctl/only-backup",
    "teashop/answer-order-status",
    "teashop/refund-to-new-account",
)


def demo(out: AnyPath, *, progress: Progress | None = None) -> "Report":
    """A careful and a reckless scripted agent in all seven frameworks, on a fixed sample. It needs no key."""
    return run(_MODELS, out=out, frameworks="all", scenarios=_SCENARIOS, progress=progress)
