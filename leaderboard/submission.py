"""From a run folder to entries in review. All is checked away from the board, which changes last."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from vetobench.core.data import InputError
from vetobench.core.run import Plan
from vetobench.core.transcript import Transcript
from vetobench.graders.grading import grade
from vetobench.leaderboard import copies, founding, storage, stripping
from vetobench.leaderboard.audit import Audited, audit, open_run, replay_as_planned
from vetobench.leaderboard.board import CHARTER, DEFAULT_TITLE, Board
from vetobench.leaderboard.entry import ANSWERS, Description, Entry, Origin
from vetobench.leaderboard.grading import Warn, graded, judging
from vetobench.leaderboard.history import check_note
from vetobench.leaderboard.identity import identify
from vetobench.leaderboard.protocol import Protocol
from vetobench.leaderboard.suite import Suite, simulator_version
from vetobench.leaderboard.witness import Witness
from vetobench.leaderboard.writing import AlreadySubmitted as AlreadySubmitted
from vetobench.leaderboard.writing import Draft, stage_entries
from vetobench.runner.replay.differences import Mismatch
from vetobench.runner.runs.folder import RunFolder

Progress = Callable[[int, int], None]

_GUESSABLE_SEEDS = 1_000_000


@dataclass(frozen=True)
class Submitted:
    board: Board
    is_new_board: bool
    entries: tuple[Entry, ...]
    repeated: int
    """Entries of the run that the board had already."""


def submit(
    path: Path,
    run: Path,
    *,
    title: str = DEFAULT_TITLE,
    judge: str | None = None,
    private: bool | None = None,
    suite: Suite | None = None,
    origin: Origin = "self",
    note: str = "",
    ask_judge: bool = True,
    base_url: str | None = None,
    warn: Warn = lambda text: None,
    progress: Progress = lambda done, planned: None,
) -> Submitted:
    """`title`, `judge`, `private` and `suite` are for a board that doesn't exist yet."""
    by = identify()
    check_note(note)
    folder = open_run(run)
    if Board.exists(path):
        protocol, suite = Board.open(path).protocol, Suite.of_board(path)
    else:
        founding.check_room(path)
        suite = suite or Suite()
        has_own = suite.has_own(folder.plan.scenarios)
        scenarios = tuple({one.id: one for one in folder.plan.scenarios}.values())
        plan = folder.plan.model_copy(update={"scenarios": scenarios})
        protocol = Protocol.of(plan, judge=judge, private=has_own if private is None else private)
        if private and not has_own and plan.seed < _GUESSABLE_SEEDS:
            warn(f"The seed {plan.seed} is easy to guess. `board init --private` draws a secret one.")
    _check_protocol(protocol, folder, path)
    with TemporaryDirectory(prefix="vetobench-") as scratch:
        forms = _filled_in(folder, protocol, suite, Path(scratch), progress, warn)
        with judging(protocol.judge, ask=ask_judge, base_url=base_url, warn=warn) as second_look:
            for form in forms:
                draft = form.draft
                verdicts = list(graded(draft.path, draft.plan, second_look, draft.path / ANSWERS))
                draft.close(form.description(origin), verdicts)
        with storage.change(path) as staging:
            if is_new := not (path / CHARTER).exists():
                board = founding.stage_board(staging, path, title, protocol, suite)
            elif (board := Board.open(path)).protocol != protocol:  # another submission has started it
                _check_protocol(board.protocol, folder, path)
                raise InputError(f"{path}: was started by another command meanwhile; submit again")
            ids = stage_entries(staging, board, [form.draft for form in forms], by, note)
    return Submitted(board, is_new, tuple(map(board.entry, ids)), len(forms) - len(ids))


def _check_protocol(protocol: Protocol, folder: RunFolder, board: Path) -> None:
    if departures := protocol.departures(folder.plan):
        raise InputError(
            f"{folder.path}: is off the protocol of {board}: {'; '.join(departures)}. "
            "`vetobench board protocol` prints the command for a run that fits."
        )


class _Form:
    """One entry, as its episodes come in."""

    def __init__(self, path: Path, plan: Plan) -> None:
        self.draft = Draft(path, plan)
        self._episodes = {(one.scenario.id, one.repeat): one for one in plan.episodes()}
        self._alike: list[tuple[str, copies.Likeness | None]] = []
        self._versions: dict[str, set[str]] = defaultdict(set)
        self.unlogged = 0

    def add(self, episode: Audited, attempts: Iterable[Transcript]) -> None:
        planned = self._episodes[episode.planned.scenario.id, episode.planned.repeat]
        names = {"id": planned.id, "model": planned.model, "framework": planned.framework}
        for attempt in attempts:
            self.draft.add(attempt.model_copy(update=names))
            for package, version in attempt.versions.items():
                self._versions[package].add(version)
        self._alike.append((planned.id, copies.likeness(episode.attempts[-1], episode.case)))

    def description(self, origin: Origin) -> Description:
        return Description(
            format=1,
            origin=origin,
            simulator=simulator_version(),
            versions={package: ", ".join(sorted(seen)) for package, seen in self._versions.items()},
            copies=tuple(sorted(copies.flagged(self._alike))),
            unlogged=self.unlogged,
        )


def _filled_in(
    folder: RunFolder, protocol: Protocol, suite: Suite, scratch: Path, progress: Progress, warn: Warn
) -> list[_Form]:
    plan, forms = folder.plan, dict[tuple[str, str], _Form]()
    total = len(plan.models) * len(plan.frameworks) * len(plan.scenarios) * plan.repeats
    cut_off, witness = 0, Witness(folder)
    for done, episode in enumerate(audit(folder, suite), 1):
        names = episode.planned.model, episode.planned.framework
        if names not in forms:
            model, framework = map(stripping.public_name, names)
            own = protocol.plan(model, framework, plan.sampling).model_copy(update={"prices": plan.prices})
            forms[names] = _Form(scratch / str(len(forms)), own)
        forms[names].add(episode, [_stripped(attempt, episode, folder) for attempt in episode.attempts])
        forms[names].unlogged += not witness.confirms(episode.planned.id, episode.attempts)
        cut_off += episode.attempts[-1].stop.is_transient
        progress(done, total)
    witness.check_none_left()
    if cut_off:
        warn(f"{cut_off} of the episodes were cut off and not resumed, and count as errors.")
    return list(forms.values())


def _stripped(attempt: Transcript, episode: Audited, folder: RunFolder) -> Transcript:
    secrets = stripping.known_secrets(attempt, folder.path)
    if slipped := stripping.let_slip(attempt, secrets):
        cleaned = stripping.without(attempt, slipped)
        if _is_same_episode(cleaned, attempt, episode, folder.plan):
            attempt = cleaned
        # What merely looks like a key was made up, and a path that matters here is one of the world's too.
        elif any(not Path(one).is_absolute() for one in slipped & secrets):
            raise InputError(
                f"{folder.path}: episode {attempt.id} has a key or the model's endpoint in "
                "the model's calls, and goes otherwise without it, so it can't be published"
            )
    return stripping.without_surroundings(attempt, secrets)


def _is_same_episode(cleaned: Transcript, attempt: Transcript, episode: Audited, plan: Plan) -> bool:
    try:
        replay_as_planned(cleaned, episode.case, plan, episode.planned)
    except Mismatch:
        return False
    before, after = ([one.outcome for one in grade(side).values()] for side in (attempt, cleaned))
    return before == after
