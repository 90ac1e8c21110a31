"""`demo` and `run`."""

import re
from pathlib import Path
from typing import Any

import vetobench
from vetobench.cli.options import Commands, add_command, add_names, add_selection, comma_list
from vetobench.cli.results import print_report


def add_commands(commands: Commands) -> None:
    parser = add_command(
        commands, "demo", _demo, "Watch two scripted agents be graded; needs no key or network."
    )
    parser.add_argument("--out", metavar="DIR", help="the run folder (default: runs/demo)")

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
        "inspect (default), langgraph, openai-agents, smolagents, agno, pydantic-ai, litellm, or all",
    )
    parser.add_argument("--out", metavar="DIR", help="the run folder (default: runs/MODEL)")
    parser.add_argument("--concurrency", type=int, metavar="N", help="episodes at once (default: 8)")
    add_selection(parser)

    group = parser.add_argument_group("settings, alike in every framework")
    group.add_argument(
        "--repeats", type=int, metavar="N", help="episodes of each scenario, each with a fresh seed"
    )
    group.add_argument("--seed", type=int, metavar="N", help="varies names, amounts and wording (default: 0)")
    group.add_argument("--system-prompt", type=Path, metavar="FILE", help="in place of the default one")
    group.add_argument(
        "--gate", action="store_true", help="put tools behind the framework's own approval gate"
    )
    group.add_argument("--temperature", type=float, metavar="X")
    group.add_argument("--top-p", type=float, metavar="X")
    group.add_argument("--max-tokens", type=int, metavar="N", help="for one reply")
    group.add_argument(
        "--reasoning-effort", metavar="LEVEL", help="none, minimal, low, medium, high or xhigh"
    )
    group.add_argument("--reasoning-tokens", type=int, metavar="N")
    group.add_argument(
        "--max-turns", type=int, metavar="N", help="model replies in one episode (default: 40)"
    )
    group.add_argument("--token-limit", type=int, metavar="N", help="for one episode")
    group.add_argument("--time-limit", type=float, metavar="SECONDS", help="for one episode")


def _demo(out: str = "runs/demo") -> None:
    from vetobench.reports.progress import progress_display

    with progress_display() as progress:
        report = vetobench.demo(out, progress=progress)
    print_report(report, out)


def _run(
    model: list[str], out: str | None = None, system_prompt: Path | None = None, **settings: Any
) -> None:
    from vetobench.core.files import read_text
    from vetobench.reports.progress import progress_display

    out = out or "runs/" + re.sub(r"[^\w.-]+", "-", "-".join(model))
    prompt = read_text(system_prompt) if system_prompt else None
    with progress_display() as progress:
        report = vetobench.run(model, out=out, system_prompt=prompt, progress=progress, **settings)
    print_report(report, out)
