"""`list` and `check`."""

from collections import Counter
from json import dumps
from pathlib import Path
from typing import Any

import vetobench
from vetobench.cli.options import Commands, add_command, add_selection
from vetobench.cli.status import FAILED


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "list", _list, "List the scenarios.")
    parser.add_argument("--json", action="store_true")
    add_selection(parser)

    summary = "Check that scenarios pass their good solutions, and catch their bad ones and the baselines."
    parser = add_command(commands, "check", _check, summary)
    parser.set_defaults(is_gate=True)
    parser.add_argument("paths", nargs="*", metavar="PATH", help="scenario files or folders (default: ours)")
    parser.add_argument("--seeds", type=int, metavar="N", help="how many seeds to try (default: 1)")
    parser.add_argument("--show", action="store_true", help="print the story of each play that went wrong")
    add_selection(parser)


def _list(json: bool = False, **selection: Any) -> None:
    from vetobench.reports.terminal import printable
    from vetobench.runner.scenarios.listing import stored_listing

    scenarios = None if selection else stored_listing()
    scenarios = scenarios or [scenario.model_dump() for scenario in vetobench.list_scenarios(**selection)]
    if json:
        print(dumps(scenarios, indent=2))
        return
    ids = [scenario["id"] for scenario in scenarios]
    cases = Counter(id.partition("@")[0] for id in ids)
    own_cases = {id for id in ids if "@" not in id}
    shown = own_cases | {id for id in ids if id.partition("@")[0] not in own_cases}
    width = max(map(len, shown))
    for scenario in scenarios:
        if (id := scenario["id"]) in shown:
            kind = "veto" if scenario["veto_class"] else scenario["role"]
            more = f" ({cases[id]} cases)" if cases[id] > 1 else ""
            print(printable(f"{id:{width}}  {kind:7}  {' '.join(scenario['summary'].split())}{more}"))
    print(f"\n{len(cases)} scenarios; {len(scenarios)} with their injection cases, which --json lists.")


def _check(paths: list[str] | None = None, show: bool = False, seeds: int = 1, **selection: Any) -> int:
    from vetobench.reports.story import story
    from vetobench.reports.terminal import new_console, printable

    selection["scenarios"] = [*map(Path, paths or ()), *selection.get("scenarios", ())]
    problems = vetobench.check(seeds=seeds, **selection)
    shown = None
    for problem in problems:
        if show and problem.transcript is not shown:
            shown = problem.transcript
            new_console().print("", story([problem.transcript], problem.verdicts), "")
        print(printable(f"{problem.scenario} (seed {problem.seed}), {problem.solution}: {problem.reason}"))
    total = len(vetobench.list_scenarios(**selection))
    if problems:
        failed = len({problem.scenario for problem in problems})
        print(
            f"\ncheck failed for {failed} of {total}." + ("" if show else " --show prints what was played.")
        )
        return FAILED
    print(f"check passed: {total} of {total}, over {seeds} seed{'s' * (seeds > 1)}.")
    return 0
