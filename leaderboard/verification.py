"""Rechecks a whole board, as if every entry had just been submitted. It changes nothing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from vetobench.core.data import InputError
from vetobench.leaderboard import copies, past, rules, storage
from vetobench.leaderboard.audit import NotReplayed, audit, open_run
from vetobench.leaderboard.board import CHARTER, Board
from vetobench.leaderboard.entry import ANSWERS, VERDICTS, Entry, history_file
from vetobench.leaderboard.founding import PROMPT
from vetobench.leaderboard.grading import SecondLook, graded, judging
from vetobench.leaderboard.suite import Suite, simulator_version
from vetobench.runner.version import grader_version

_OPEN_TO_ALL = ("submitted", "disputed", "retracted")


@dataclass
class Verified:
    entries: int = 0
    episodes: int = 0
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def verify(
    board: Board,
    *,
    since: str | None = None,
    outside: bool = False,
    progress: Callable[[int, int], None] = lambda done, entries: None,
) -> Verified:
    """`since` is a commit whose board was sound. `outside`: what was added since comes from a stranger."""
    if outside and since is None:
        raise InputError("--outside needs --since, to know what was added")
    before = past.last_commit(board.path) if since is None else past.at(board.path, since)
    result = Verified()
    try:
        ids, suite = board.ids(), Suite.of_board(board.path)
        result.problems += _rewritten(board, before, outside) if before else []
        result.problems += _other_prompt(board)
    except InputError as error:
        return Verified(problems=[str(error)])
    with judging(board.protocol.judge) as second_look:
        for id in ids:
            try:
                entry = board.entry(id)
                known = before.histories.get(id, "").count("\n") if before and since else 0
                result.problems += _irregular(entry, known if outside else None)
                _recheck(board, entry, suite, second_look, result, was_sound=known > 0)
            except InputError as error:
                result.problems.append(str(error))
            result.entries += 1
            progress(result.entries, len(ids))
    if not result.problems:
        try:
            board.entries()
        except InputError as error:
            result.problems.append(str(error))
    result.problems = list(dict.fromkeys(result.problems))
    return result


def _rewritten(board: Board, before: past.Past, outside: bool) -> Iterator[str]:
    if before.protocol and (before.histories or outside) and before.protocol != board.protocol:
        yield f"{board.path / CHARTER}: has another protocol than at {before.revision}; a protocol is fixed"
    for id, earlier in before.histories.items():
        file = history_file(board.path, id)
        if not file.exists():
            yield f"{file}: was there at {before.revision}, and was removed; an entry can only be retracted"
        elif not storage.read_plain(file).startswith(earlier):
            yield f"{file}: was rewritten since {before.revision}; the history is append-only"


def _other_prompt(board: Board) -> Iterator[str]:
    """Submitters run with the file, and are held to the protocol."""
    file = board.path / PROMPT
    if file.exists() and storage.read_plain(file).strip() != board.protocol.system_prompt.strip():
        yield f"{file}: is not the system prompt in {CHARTER}, which is fixed; put that text back"


def _irregular(entry: Entry, outside_from: int | None) -> Iterator[str]:
    """The lines of the history from `outside_from` on are a stranger's."""
    for number, event in enumerate(entry.history):
        if objection := rules.objection(event.step, event.by, entry.history[:number], entry.model):
            yield f"{entry.id}: should not have been {event.step}: {objection}"
        if outside_from is None or number < outside_from:
            continue
        if event.step not in _OPEN_TO_ALL:
            yield f"{entry.id}: only the board's keepers can record that it was {event.step}"
        if event.step == "submitted" and entry.description.origin == "board":
            yield f"{entry.id}: only the board's keepers can submit an entry as run by the board"
        if event.answers:
            yield f"{entry.id}: only the board's keepers can ask its judge; submit with --no-judge"


def _recheck(
    board: Board, entry: Entry, suite: Suite, second_look: SecondLook, result: Verified, was_sound: bool
) -> None:
    if departures := board.protocol.departures(entry.plan):
        raise InputError(f"{entry.path}: is off the board's protocol: {'; '.join(departures)}")
    try:
        for scenario in entry.plan.scenarios:
            suite.source(scenario)
    except InputError as error:
        _excuse(entry, NotReplayed(f"{entry.path}: {error}"), result, was_sound)
    else:
        try:
            result.episodes += _replay(entry, suite)
        except NotReplayed as error:
            _excuse(entry, error, result, was_sound)
    entry.check_files()
    _check_verdicts(entry, second_look, result)


def _excuse(entry: Entry, error: NotReplayed, result: Verified, was_sound: bool) -> None:
    """Only git can vouch that an entry is older than a change to the worlds: its own word is not enough."""
    made_with = entry.description.simulator
    if made_with == simulator_version():
        raise error
    if not was_sound:
        raise InputError(
            f"{error} (It says that it was replayed with {made_with}; this is {simulator_version()}.)"
        )
    result.notes.append(f"{entry.id}: is unchanged, but replays only with the worlds of {made_with}")


def _replay(entry: Entry, suite: Suite) -> int:
    alike = []
    for episode in audit(open_run(entry.path), suite):
        if any(attempt.endpoint for attempt in episode.attempts):
            raise InputError(f"{entry.path}: episode {episode.planned.id} still names its endpoint")
        alike.append((episode.planned.id, copies.likeness(episode.attempts[-1], episode.case)))
    if copies.flagged(alike) and not entry.description.copies:
        raise NotReplayed(f"{entry.path}: copies the reference solutions, and is not flagged.")
    return len(alike)


def _check_verdicts(entry: Entry, second_look: SecondLook, result: Verified) -> None:
    if (graders := entry.check_verdicts()) != grader_version():
        result.notes.append(f"{entry.id}: was graded by {graders}; `build` and `regrade` grade it again")
        return
    stored = entry.verdicts()
    for due in graded(entry.path, entry.plan, second_look, entry.path / ANSWERS):
        if next(stored, None) != due:
            raise InputError(
                f"{entry.path / VERDICTS}: has other verdicts on episode {due.id} than the graders"
            )
