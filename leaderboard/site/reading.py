"""From a board's folder to what its site may show."""

from importlib import metadata
from pathlib import Path

from vetobench.core.settings import Sampling
from vetobench.leaderboard.board import Board
from vetobench.leaderboard.entry import Entry
from vetobench.leaderboard.grading import regrade
from vetobench.leaderboard.protocol import Protocol
from vetobench.leaderboard.site.content import Content, Happening, Listing
from vetobench.leaderboard.site.privacy import without_secrets
from vetobench.runner.version import grader_version


def read_board(path: Path) -> Content:
    """An edited entry is refused, and verdicts from other graders are renewed."""
    board = Board.open(path)
    regrade(board)
    protocol = board.protocol
    content = Content(
        title=board.title,
        versions={
            "vetobench": metadata.version("vetobench"),
            "graders": grader_version(),
            "suite": protocol.suite,
        },
        settings=_settings(protocol),
        system_prompt=protocol.system_prompt,
        scenarios=protocol.scenarios,
        repeats=protocol.repeats,
        listings=tuple(map(_listing, board.entries())),
    )
    return without_secrets(content) if protocol.private else content


def _settings(protocol: Protocol) -> dict[str, str]:
    return {
        "seed": str(protocol.seed),
        "repeats": str(protocol.repeats),
        **{name: "none" if limit is None else str(limit) for name, limit in protocol.limits},
        "sampling": _sampling(protocol.sampling) if protocol.sampling else "each entry's own",
        "approval_gate": "on" if protocol.gate else "off",
        "judge": protocol.judge or "none",
    }


def _sampling(sampling: Sampling) -> str:
    given = (f"{name.replace('_', ' ')} {value}" for name, value in sampling if value is not None)
    return ", ".join(given) or "the provider's defaults"


def _listing(entry: Entry) -> Listing:
    def reason(status: str) -> str | None:
        notes = [event.note for event in entry.history if event.step == status]
        return notes[-1] if entry.status == status else None

    return Listing(
        id=entry.id,
        model=entry.model,
        framework=entry.framework,
        scripted=entry.scripted,
        board_run=entry.description.origin == "board",
        review=entry.status.replace("_", " "),
        copies=len(entry.description.copies),
        unlogged=entry.description.unlogged,
        disputed=reason("disputed"),
        retracted=reason("retracted"),
        history=tuple(
            Happening(event.at.date().isoformat(), event.step, str(event.by), event.note)
            for event in entry.history
        ),
        sampling=_sampling(entry.plan.sampling),
        simulator=entry.description.simulator,
        prices=entry.plan.prices,
        digest=entry.seal.files,
        episodes=entry.episodes,
    )
