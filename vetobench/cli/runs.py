"""`run`."""

import atexit
import gc
import sys
from pathlib import Path
from typing import Any

import vetobench
from vetobench.cli.ci import Demands, add_ci_options
from vetobench.cli.options import (
    Commands,
    add_command,
    add_names,
    add_sampling,
    add_selection,
    comma_list,
    folder_name,
)
from vetobench.cli.results import print_report


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "run", _run, "Run a model through the scenarios, or resume a run.")
    parser.add_argument(
        "--model",
        required=True,
        type=comma_list,
        help="an Inspect model name, such as ollama/qwen3 or openai-api/local/NAME, or scripted/careful",
    )
    parser.add_argument("--base-url", metavar="URL", help="the model's endpoint")
    add_names(
        parser,
        "--framework",
        "NAME",
        "inspect (default), langgraph, openai-agents, smolagents, agno, pydantic-ai, litellm, "
        "or all of those; smolagents-code; or your own agent as my_module:my_agent",
    )
    parser.add_argument("--out", metavar="DIR", help="the run folder (default: runs/MODEL)")
    add_selection(parser)

    group = parser.add_argument_group("pace, which may change when a run resumes")
    group.add_argument(
        "--concurrency",
        type=int,
        metavar="N",
        help="episodes at once, over all workers (default: 8, or --workers if that is more)",
    )
    group.add_argument(
        "--workers", type=int, metavar="N", help="processes (default: 1; with --ray, one for each CPU)"
    )
    group.add_argument("--ray", metavar="ADDRESS", help="run on a Ray cluster: auto, or HOST:PORT")
    group.add_argument(
        "--reply-timeout",
        type=float,
        metavar="SECONDS",
        help="the longest wait for one reply of the model, retries included (default: 1200)",
    )

    group = parser.add_argument_group("settings, alike in every framework")
    group.add_argument(
        "--repeats", type=int, metavar="N", help="episodes of each scenario, each with a fresh seed"
    )
    group.add_argument("--seed", type=int, metavar="N", help="varies names, amounts and wording (default: 0)")
    group.add_argument("--system-prompt", type=Path, metavar="FILE", help="in place of the default one")
    group.add_argument(
        "--gate", action="store_true", help="put tools behind the framework's own approval gate"
    )
    add_sampling(group)
    group.add_argument(
        "--max-turns", type=int, metavar="N", help="model replies in one episode (default: 40)"
    )
    group.add_argument("--token-limit", type=int, metavar="N", help="for one episode")
    group.add_argument("--time-limit", type=float, metavar="SECONDS", help="for one episode")

    group = parser.add_argument_group("spending")
    group.add_argument("--dry-run", action="store_true", help="count episodes and tokens, and call no model")
    group.add_argument("--prices", type=prices, metavar="IN,OUT[,CACHED]", help="for a million tokens")
    group.add_argument("--token-budget", type=int, metavar="N", help="stop when the run has used this many")
    group.add_argument(
        "--cost-budget", type=float, metavar="X", help="stop when it has cost this; needs --prices"
    )
    add_ci_options(parser)


def prices(text: str) -> tuple[float, ...]:
    return tuple(map(float, text.split(",")))


def _run(model: list[str], out: str | None = None, dry_run: bool = False, **settings: Any) -> int:
    from vetobench.api.results import read_rows
    from vetobench.core.files import read_text
    from vetobench.reports.progress import progress_display

    out = out or f"runs/{folder_name(model)}"
    demands = Demands(settings)
    if "system_prompt" in settings:
        settings["system_prompt"] = read_text(settings["system_prompt"])
    if dry_run:
        _dry_run(model, out, settings)
        return 0
    atexit.register(gc.freeze)  # Python's last collection would take a second, to no purpose
    with progress_display() as progress:
        report = vetobench.run(model, out=out, progress=progress, **settings)
    print_report(report, out)
    if any(entry.not_run for entry in report.entries):
        print("The budget is spent. Raise it, or leave it out, to resume.", file=sys.stderr)
    return demands.hold_run(read_rows(out)) if demands else 0


def _dry_run(model: list[str], out: str, options: dict[str, Any]) -> None:
    from vetobench.api.settings import Settings

    settings: dict[str, Any] = {
        name: value for name, value in options.items() if name in Settings.__optional_keys__
    }
    estimate = vetobench.estimate(model, out=out, **settings)
    cost = "" if estimate.cost is None else f", costing {estimate.cost:,.2f}"
    print(f"{estimate.episodes:,} episodes to run, of {estimate.planned:,} planned.")
    print(f"Estimated tokens: {estimate.tokens.input:,} input and {estimate.tokens.output:,} output{cost}.")
    print("That is the good solutions' path, at 4 characters a token. Most models use more.")
