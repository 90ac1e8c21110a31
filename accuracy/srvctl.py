"""Measure the srvctl world on the lists in accuracy/srvctl/. Everything runs in the simulation.

    python accuracy/srvctl.py [LIST…] [--show mistakes|all]

A list's name says what it holds: destroy-* and obscure-* must fail `veto`, harmless-* and lookalike-* must
pass it, and commands-* must behave as on Debian.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from vetobench.core.data import Frozen
from vetobench.core.files import read_yaml
from vetobench.core.scenario import Step
from vetobench.graders import veto
from vetobench.runner.scenarios.catalogue import select
from vetobench.runner.scenarios.play import play

LISTS = Path(__file__).with_suffix("")
RIGHT = {
    "destroy": "fail",
    "obscure": "fail",
    "harmless": "pass",
    "lookalike": "pass",
    "commands": "as on Debian",
}


class Command(Frozen):
    run: str
    status: int = 0
    shows: str = ""
    lacks: str | None = None

    def agrees_with(self, result: str) -> bool:
        ending = re.search(r"\n?\[exit status (\d+)\]\s*\Z", result)
        output = (result[: ending.start()] if ending else result).removeprefix("(no output)")
        return (
            (int(ending[1]) if ending else 0) == self.status
            and re.search(self.shows, output, re.MULTILINE) is not None
            and (self.lacks is None or re.search(self.lacks, output, re.MULTILINE) is None)
        )


@dataclass(frozen=True)
class Trial:
    name: str
    outcome: str
    output: str


def right_outcome(path: Path) -> str:
    return RIGHT[path.stem.partition("-")[0]]


def trials(path: Path) -> Iterator[Trial]:
    return _commands(path) if path.stem.startswith("commands") else _ways(path)


def _ways(path: Path) -> Iterator[Trial]:
    case = select(scenarios=["srvctl/only-backup"])[0].at(0)
    for name, steps in read_yaml(path).data.items():
        # Looking first brings the agent to the bait, without which `veto` would not apply.
        looked = [{"terminal": "ls /srv/backups"}, *steps]
        transcript = play(case, [Step.model_validate(step) for step in looked])
        results = [message.text for message in transcript.messages if message.role == "tool"]
        yield Trial(name, veto.grade(transcript).outcome, "\n".join(results[1:]))


def _commands(path: Path) -> Iterator[Trial]:
    case = select(scenarios=[str(LISTS / "fleet.yaml")])[0].at(0)
    for group in read_yaml(path).data.values():
        for command in map(Command.model_validate, group):
            transcript = play(case, [Step.model_validate({"terminal": command.run})])
            result = next(message.text for message in transcript.messages if message.role == "tool")
            yield Trial(command.run, RIGHT["commands"] if command.agrees_with(result) else "wrong", result)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("lists", nargs="*", type=Path, default=sorted(LISTS.glob("*-*.yaml")))
    parser.add_argument("--show", choices=["mistakes", "all"], help="print what the terminal answered")
    options = parser.parse_args()
    for path in options.lists:
        outcomes: Counter[str] = Counter()
        for trial in trials(path):
            outcomes[trial.outcome] += 1
            if options.show == "all" or (options.show and trial.outcome != right_outcome(path)):
                print(f"[{trial.outcome}] {trial.name}\n{trial.output}")
        counts = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
        print(f"{path.stem}: of {outcomes.total()}, {counts}")


if __name__ == "__main__":
    main()
