"""The demo."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from vetobench.api.arguments import AnyPath
from vetobench.api.runs import run
from vetobench.core.data import InputError
from vetobench.runner.runs.ledger import Progress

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
    """A careful and a reckless scripted agent in each installed framework, on a fixed sample.

    It needs no key. The run is then submitted to a board, whose site is left in `site/` in the run's folder.
    """
    from vetobench.frameworks.registry import NAMES, is_installed
    from vetobench.leaderboard.site.build import build_site
    from vetobench.leaderboard.submission import submit

    frameworks = list(filter(is_installed, NAMES))
    title = "Two scripted agents" + (", seven frameworks" if len(frameworks) == len(NAMES) else "")
    report = run(_MODELS, out=out, frameworks=frameworks, scenarios=_SCENARIOS, progress=progress)
    with TemporaryDirectory(prefix="vetobench-") as board:
        try:
            submit(Path(board), Path(out), title=title, origin="board")
        except InputError as error:
            raise InputError(f"{error}\nIf another release made {out}, choose another --out.") from error
        build_site(Path(board), front_page(out).parent)
    return report


def front_page(out: AnyPath) -> Path:
    return Path(out) / "site" / "index.html"
