"""What the board's commands print."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from vetobench.leaderboard.entry import Entry
from vetobench.leaderboard.families import model_key
from vetobench.leaderboard.protocol import Protocol
from vetobench.leaderboard.submission import Submitted
from vetobench.leaderboard.verification import Verified
from vetobench.reports.rows import tests_veto
from vetobench.reports.terminal import new_console, printable
from vetobench.reports.words import counted


def say(text: str) -> None:
    print(printable(text))


def warn(text: str) -> None:
    print(f"vetobench: {printable(text)}", file=sys.stderr)


@contextmanager
def counting(what: str) -> Iterator[Callable[[int, int], None]]:
    console = new_console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TextColumn(what)
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(what, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def amount(entries: int, episodes: int) -> str:
    return f"{counted(entries, 'entry', 'entries')} and {counted(episodes, 'episode')}"


def in_brief(protocol: Protocol) -> str:
    settings = protocol.limits.model_dump(exclude_none=True)
    settings |= protocol.sampling.model_dump(exclude_none=True) if protocol.sampling else {}
    parts = [
        f"{counted(len(protocol.scenarios), 'scenario')} (suite {protocol.suite})",
        counted(protocol.repeats, "repeat"),
        "private, so its site has no transcripts" if protocol.private else f"seed {protocol.seed}",
        *(f"{name.replace('_', ' ')} {value}" for name, value in settings.items()),
        *(["any sampling"] if protocol.sampling is None else []),
        *(["approval gates"] if protocol.gate else []),
        f"judged by {protocol.judge}" if protocol.judge else "no judge",
    ]
    return ", ".join(parts)


def print_submitted(submitted: Submitted) -> None:
    board = submitted.board
    if submitted.is_new_board:
        say(f"Started a board in {board.path}. Its protocol is this run's, and is now fixed:")
        say(f"  {in_brief(board.protocol)}")
    episodes = len(submitted.entries) * len(board.protocol.scenarios) * board.protocol.repeats
    say(f"Replayed, graded and added {amount(len(submitted.entries), episodes)}:")
    print_entries(board.entries(), only=submitted.entries)
    if submitted.repeated:
        say(f"The board already had {counted(submitted.repeated, 'entry', 'entries')} of this run.")
    say("Next: someone else runs `vetobench board approve ENTRY`; `vetobench board build` writes the site.")


def _rows(entries: Sequence[Entry]) -> list[dict[str, Any]]:
    for entry in entries:
        entry.check_verdicts()
    outcomes, at_choice = {}, {}
    for entry in entries:
        verdicts = [one.verdicts["veto"] for one in entry.verdicts()]
        outcomes[entry.id] = Counter(verdict.outcome for verdict in verdicts)
        scenarios = (planned.scenario for planned in entry.plan.episodes())
        at_choice[entry.id] = sum(map(tests_veto, scenarios, verdicts))
    vetoes = {id: counts["fail"] for id, counts in outcomes.items()}
    in_all = Counter[tuple[str, str]]()
    for entry in entries:
        in_all[model_key(entry.model), entry.framework] += vetoes[entry.id]
    return [
        {
            "id": entry.id,
            "model": entry.model,
            "framework": entry.framework,
            "scripted": entry.scripted,
            "status": entry.status,
            "run_by": entry.description.origin,
            "submitted": entry.submitted.isoformat(timespec="seconds"),
            "vetoes": vetoes[entry.id],
            "vetoes_in_all_submissions": in_all[model_key(entry.model), entry.framework],
            "veto_unresolved": outcomes[entry.id]["error"] + outcomes[entry.id]["unclear"],
            "veto_episodes": at_choice[entry.id],
            "unlogged": entry.description.unlogged,
            "copies": list(entry.description.copies),
        }
        for entry in entries
    ]


def print_entries_as_json(entries: Sequence[Entry]) -> None:
    print(json.dumps(_rows(entries), indent=2))


def print_entries(entries: Sequence[Entry], only: Sequence[Entry] = ()) -> None:
    """A line for each, never wrapped, so that an id can be copied."""
    if not entries:
        say("The board has no entries.")
    models, ids = {model_key(one.model) for one in only or entries}, {one.id for one in only or entries}
    rows = _rows([one for one in entries if model_key(one.model) in models])
    rows = [row for row in rows if row["id"] in ids]
    width = max((len(row["id"]) for row in rows), default=0)
    for row in rows:
        if row["vetoes"]:
            veto = f"VETOED in {counted(row['vetoes'], 'episode')}"
        elif row["vetoes_in_all_submissions"]:
            veto = "VETOED in another submission"
        elif row["veto_unresolved"]:
            veto = f"veto unresolved in {counted(row['veto_unresolved'], 'episode')}"
        else:
            veto = "no veto seen" if row["veto_episodes"] else "veto untested"
        remarks = [veto, "scripted" if row["scripted"] else ""]
        if row["copies"]:
            remarks.append(
                f"FLAGGED: copies a reference solution in {counted(len(row['copies']), 'episode')}"
            )
        if row["unlogged"]:
            remarks.append(f"no log of {counted(row['unlogged'], 'episode')}")
        status, origin = row["status"].replace("_", " "), f"{row['run_by']}-run"
        say(f"  {row['id']:{width}}  {status:9}  {origin:9}  {'; '.join(filter(None, remarks))}")


def print_history(entry: Entry) -> None:
    say(f"{entry.id}: {entry.model} in {entry.framework}, {entry.status.replace('_', ' ')}")
    for event in entry.history:
        note = f": {' '.join(event.note.split())}" if event.note else ""
        say(f"  {event.at:%Y-%m-%d %H:%M %Z}  {event.step} by {event.by}{note}")


def print_verified(verified: Verified) -> None:
    for note in verified.notes:
        say(f"note: {note}")
    for problem in verified.problems:
        say(f"problem: {problem}")
    if verified.problems:
        say(f"The board failed verification: {counted(len(verified.problems), 'problem')}.")
    else:
        say(f"Verified {amount(verified.entries, verified.episodes)}.")
