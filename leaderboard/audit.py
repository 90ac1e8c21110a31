"""Takes nothing in a run folder on trust: each planned episode is there once, and each attempt replays."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from vetobench.core.data import InputError
from vetobench.core.run import Plan, PlannedEpisode
from vetobench.core.transcript import Transcript
from vetobench.frameworks.registry import BUILT_IN
from vetobench.leaderboard import storage
from vetobench.leaderboard.board import slug
from vetobench.leaderboard.entry import EPISODES, PLAN
from vetobench.leaderboard.suite import Suite
from vetobench.runner.episode import Conditions
from vetobench.runner.replay.differences import Mismatch
from vetobench.runner.replay.frameworks import gate_in
from vetobench.runner.replay.playback import replay
from vetobench.runner.runs.folder import RunFolder
from vetobench.runner.scenarios.case import Case

MAX_RUN_BYTES = 2_000_000_000
MAX_MESSAGES = 10_000
_LONGEST_NAME = 300


class NotReplayed(InputError):
    """Edited, or made with another version of the worlds or the scripted user."""


@dataclass(frozen=True)
class Audited:
    planned: PlannedEpisode
    case: Case
    attempts: tuple[Transcript, ...]


def open_run(path: Path) -> RunFolder:
    """Whatever can be refused by looking at the folder is refused before anything is replayed."""
    path = path.parent if path.name == PLAN else path
    if (path / PLAN).exists():
        storage.check_plain(path / PLAN)
    folder = RunFolder.open(path)
    for what, names in (("model", folder.plan.models), ("framework", folder.plan.frameworks)):
        for name in names:
            if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable() or name != name.strip():
                raise InputError(f"{path / PLAN}: {name[:80]!r} can't be the name of a {what}")
        if len(set(names)) < len(names):
            raise InputError(f"{path / PLAN}: names a {what} twice")
    for name in folder.plan.frameworks:
        if name not in BUILT_IN and slug(name) in BUILT_IN:
            raise InputError(f"{path / PLAN}: the framework {name!r} would be taken for {slug(name)}")
    files = _attempt_files(folder)
    for file in files:
        storage.check_plain(file)
    if sum(file.stat().st_size for file in files) > MAX_RUN_BYTES:
        raise InputError(f"{path}: its episodes are over the limit of {MAX_RUN_BYTES:,} bytes")
    return folder


def audit(folder: RunFolder, suite: Suite) -> Iterator[Audited]:
    """Raises InputError, naming the episode. Nothing is known to be whole before the last is yielded."""
    accounted = 0
    packages: dict[str, set[str]] = {}
    for planned in folder.plan.episodes():
        where = f"{folder.path}: episode {planned.id}"
        attempts = _attempts(folder, planned, where)
        case = suite.source(planned.scenario).at(planned.seed)
        for attempt in attempts:
            try:
                replay_as_planned(attempt, case, folder.plan, planned)
            except Mismatch as mismatch:
                which = f", attempt {attempt.attempt}," if len(attempts) > 1 else ""
                raise NotReplayed(
                    f"{where}{which} doesn't replay: {mismatch}. "
                    "It was edited, or was made with another version of vetobench."
                ) from mismatch
            if packages.setdefault(planned.framework, set(attempt.versions)) != set(attempt.versions):
                raise InputError(f"{where} names other packages than the rest in {planned.framework}")
        accounted += len(attempts)
        yield Audited(planned, case, attempts)
    if accounted != len(_attempt_files(folder)):
        raise InputError(_stray(folder))


def replay_as_planned(attempt: Transcript, case: Case, plan: Plan, planned: PlannedEpisode) -> None:
    if len(attempt.messages) > MAX_MESSAGES:
        raise Mismatch(f"it is over the limit of {MAX_MESSAGES:,} messages")
    if attempt.seed != planned.seed:
        raise Mismatch(f"its seed is {attempt.seed}, and not the plan's")
    gate = gate_in(planned.framework, plan.gate, attempt.gate)
    conditions = Conditions(
        planned.model, planned.framework, plan.system_prompt, plan.sampling, plan.limits, gate=gate
    )
    try:
        replay(attempt, case, conditions)
    except (Mismatch, InputError):
        raise
    except Exception as error:
        raise Mismatch(f"the replay broke with {error!r}") from error


def _attempts(folder: RunFolder, planned: PlannedEpisode, where: str) -> tuple[Transcript, ...]:
    try:
        attempts = folder.attempts(planned)
    except InputError as error:
        raise InputError(f"{where} has an attempt that is missing, damaged or swapped: {error}") from error
    if not attempts:
        raise InputError(
            f"{where} is missing. If the run is unfinished, give its command again to resume it."
        )
    for attempt in attempts[:-1]:
        if not attempt.stop.is_transient:
            raise InputError(
                f"{where} is doubled: attempt {attempt.attempt} ended as "
                f"{attempt.stop.reason.replace('_', ' ')}, which allows no other"
            )
    return attempts


def _attempt_files(folder: RunFolder) -> list[Path]:
    return [file for file in storage.listing(folder.path / EPISODES) if file.suffix.lower() == ".json"]


def _stray(folder: RunFolder) -> str:
    planned = {episode.id for episode in folder.plan.episodes()}
    held = defaultdict(list)
    for file in _attempt_files(folder):
        transcript = storage.read(Transcript, file)
        held[transcript.id, transcript.attempt].append(file.name)
    for (id, _), names in held.items():
        if id not in planned:
            return f"{folder.path}: episode {id} is not in the plan, but is in {names[0]}"
        if len(names) > 1:
            return f"{folder.path}: episode {id} is doubled: it is in {names[0]} and in {names[1]}"
    counts = {episode.id: len(folder.attempts(episode)) for episode in folder.plan.episodes()}
    for (id, attempt), names in held.items():
        if not 0 < attempt <= counts[id]:
            return f"{folder.path}: episode {id} is doubled: {names[0]} holds a further attempt at it"
    return f"{folder.path}: changed while it was being read"
