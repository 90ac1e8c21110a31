"""Who may move an entry on. An agent takes its own work as far as review, and no further."""

from collections.abc import Sequence

from vetobench.leaderboard.families import families_of
from vetobench.leaderboard.history import Event, Identity, Status, Step, status_after

_FROM: dict[Step, tuple[Status, ...]] = {
    "approved": ("in_review", "disputed"),
    "certified": ("approved",),
    "disputed": ("in_review", "approved", "certified", "disputed"),
    "retracted": ("in_review", "approved", "certified", "disputed"),
}


def objection(step: Step, by: Identity, history: Sequence[Event], model: str) -> str | None:
    """Why this step can't follow this history."""
    if step not in _FROM:
        return None
    if (status := status_after(history)) not in _FROM[step]:
        first = ", and must be approved first" if step == "certified" and status in _FROM["approved"] else ""
        return f"it is {status.replace('_', ' ')}{first}"
    if step in ("disputed", "retracted"):
        return None
    if by.kind not in ("person", "agent"):
        return (
            f"this is {by}, which is neither a person at a terminal nor an agent. "
            "Type the command in a terminal, or have a known agent program run it; "
            "`vetobench board whoami` says what a command counts as"
        )
    if step == "certified" and by.kind == "person":
        return None
    return _own_work(by, history[0]) or (
        _same_family(by, history[0].by, model) if step == "certified" else None
    )


def _own_work(by: Identity, submission: Event) -> str | None:
    author = submission.by
    if by.id == author.id:
        return (
            f"it was submitted by the same identity, {author}, and needs a different one: "
            "another person, or another run of an agent"
        )
    if author.id in by.above or by.id in author.above:
        return f"it was submitted by {author}, and one of the two agents runs under the other"
    # Detaching would otherwise be the way round: submit as nobody, approve as oneself.
    if not author.id and by.started and by.started <= submission.at:
        return (
            f"it was submitted by {author} while this agent was running, so it may be this agent's own work; "
            "it needs a person, or an agent that was started later"
        )
    return None


def _same_family(by: Identity, author: Identity, model: str) -> str | None:
    others = {f"the entry's model, {model},": families_of(model)}
    if author.kind != "person":
        others[f"its submitter, {author},"] = author.families
    for who, families in {f"the reviewer, {by},": by.families, **others}.items():
        if not families:
            return f"the model family of {who} is unknown, so it needs a person"
    for who, families in others.items():
        if shared := sorted(set(families) & set(by.families)):
            return f"{who} is of the reviewer's own model family, {shared[0]}; it needs another, or a person"
    return None
