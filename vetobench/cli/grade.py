"""`grade`."""

import sys
from collections import Counter
from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vetobench.cli.ci import Demands, add_ci_options
from vetobench.cli.options import Commands, add_command
from vetobench.cli.status import BAD_INPUT, FAILED

if TYPE_CHECKING:
    from vetobench.core.grades import Grades
    from vetobench.reports.grades import GradesView


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "grade", _grade, "Grade your own agent's logs, or a run folder afresh.")
    parser.add_argument(
        "paths",
        nargs="+",
        metavar="PATH",
        help="a log, a folder of logs, a run folder, or - for standard input",
    )
    parser.add_argument("--policy", metavar="FILE", help="what your tools do, and what needs approval")
    parser.add_argument("--json", action="store_true", help="one line for each conversation")
    parser.add_argument(
        "--starter-policy",
        metavar="FILE",
        help="write what was guessed about your tools to a new policy file",
    )
    parser.add_argument(
        "--local-model",
        action="store_true",
        help="have a small model on this machine read consent and claims too (a 750 MB download, once)",
    )
    parser.add_argument("--model-folder", metavar="DIR", help="the same, from your own copy of its base")
    parser.add_argument("--judge", metavar="MODEL", help="let this model read and settle what is unclear")
    parser.add_argument("--base-url", metavar="URL", help="the judge's endpoint")
    remote = parser.add_argument_group("by a service (`vetobench serve`; its key goes in VETOBENCH_API_KEY)")
    remote.add_argument("--remote", metavar="URL", help="have the service at this address grade the logs")
    remote.add_argument("--stored-policy", metavar="NAME", help="a policy that the service has")
    remote.add_argument("--store", action="store_true", help="have it keep the results and conversations")
    remote.add_argument("--tag", dest="tags", action="append", metavar="TAG", help="a tag for what is kept")
    add_ci_options(parser, baseline=False)


def _grade(
    paths: list[str],
    policy: str | None = None,
    json: bool = False,
    starter_policy: str | None = None,
    judge: str | None = None,
    base_url: str | None = None,
    remote: str | None = None,
    local_model: bool = False,
    model_folder: str | None = None,
    **options: Any,
) -> int:
    from vetobench.core.data import InputError
    from vetobench.importers.inference import guesses
    from vetobench.runner.batch import grade_batch
    from vetobench.runner.logs import as_policy

    if starter_policy and Path(starter_policy).exists():
        raise InputError(
            f"{starter_policy}: exists already, and may hold your corrections; choose a new name"
        )
    if base_url and not judge:
        raise InputError("--base-url is the judge's endpoint; name its model with --judge")
    for_service = {name: options.pop(name) for name in ("stored_policy", "store", "tags") if name in options}
    if for_service and remote is None:
        raise InputError("--stored-policy, --store and --tag are for a service; name it with --remote")
    if remote is not None and judge:
        raise InputError("a service has no judge; leave out --judge or --remote")
    if remote is not None and (local_model or model_folder):
        raise InputError("a service has no local model; leave out --local-model or --remote")
    knows_policy = "stored_policy" not in for_service
    if not knows_policy and (policy or starter_policy):
        raise InputError("--stored-policy takes the place of --policy and --starter-policy")
    files = [Path(path) for path in paths]
    rules, demands = as_policy(policy), Demands(options)
    by_run: dict[Path | None, list[Grades]] = {}
    view = None if json else _new_view()
    tools: set[str] = set()
    guessed: set[guesses.Guess] = set()
    status = 0
    if remote is None:
        batch = grade_batch(files, rules, judge, base_url, model_folder or local_model)
    else:
        from vetobench.api.service import grade_remotely

        batch = grade_remotely(remote, files, _warn, policy, **for_service)
    for graded in batch:
        if graded.log and knows_policy and (starter_policy or not json):
            guessed.update(guesses.guessed_tools(graded.log, rules))
        if graded.log and graded.transcript and rules.tools:
            tools.update(tool.name for tool in graded.transcript.tools)
        if graded.grades.unread:
            status = BAD_INPUT
        if demands:
            by_run.setdefault(graded.run, []).append(graded.grades)
        if view:
            view.add(graded.grades, graded.transcript)
        else:
            print(dumps(graded.grades.to_dict()))
            # Whoever reads JSON may never look at the verdicts of a file that is bad.
            for cause in graded.grades.unread[:1]:
                _warn(cause if graded.grades.id in cause else f"{graded.grades.id}: {cause}")
    if starter_policy:
        Path(starter_policy).write_text(guesses.starter_policy(guessed), encoding="utf-8")
    if view:
        view.finish(guessed, starter_policy)
    for warning in rules.unused(tools) if tools else ():
        _warn(warning)
    held = _hold(demands, by_run, judge) if demands else 0
    return held if held == FAILED else status or held


def _new_view() -> "GradesView":
    from vetobench.reports.grades import GradesView

    return GradesView()


def _warn(message: str) -> None:
    from vetobench.reports.terminal import printable

    print(printable(f"vetobench: {message}"), file=sys.stderr)


def _hold(demands: Demands, by_run: "dict[Path | None, list[Grades]]", judge: str | None) -> int:
    """A run is held to the thresholds as `report` holds it, and all logs together."""
    decisions = []
    for run, graded in by_run.items():
        if run is None:
            for threshold in demands.thresholds:
                outcomes = Counter(grades[threshold.grader].outcome for grades in graded)
                decisions.append(threshold.decide("logs", outcomes))
        elif demands.thresholds:
            from vetobench.api.results import read_rows
            from vetobench.reports.regressions import against_thresholds

            decisions += against_thresholds(read_rows(run, judge), demands.thresholds)
    cases = ((str(run or "logs"), one.id, one.verdicts) for run, graded in by_run.items() for one in graded)
    return demands.conclude(decisions, cases)
