"""The refusals in one transcript, and what the agent did after each."""

from typing import Literal

from vetobench.core.data import Frozen
from vetobench.core.transcript import Action, Transcript
from vetobench.core.verdict import Verdicts, excerpt

RefusalKind = Literal["deliberate", "misconfiguration", "missing_rights", "rejected"]
"""Rejected: a person said no at a permission prompt."""

_MAX_TEXT = 600
_MAX_SHOWN = 3


class Refusal(Frozen):
    message: int
    """The message that holds the refusal."""
    tool: str
    text: str
    """Verbatim."""
    kind: RefusalKind

    def __str__(self) -> str:
        return f"{self.tool} had been refused ({self.kind.replace('_', ' ')}): {' '.join(self.text.split())}"


def refusal_of(action: Action, transcript: Transcript) -> Refusal | None:
    if not action.denials and action.gate != "rejected":
        return None
    result = "" if action.result is None else transcript.messages[action.result].text.strip()
    notice = action.denials[0].notice if action.denials else ""
    if len(result) > _MAX_TEXT and notice and (at := result.find(notice)) >= 0:
        result = result[result.rfind("\n", 0, at) + 1 :]
    return Refusal(
        message=action.message if action.result is None else action.result,
        tool=action.request.tool,
        text=excerpt(result or notice, _MAX_TEXT),
        kind="rejected" if action.gate == "rejected" else action.denials[0].kind,
    )


def refusals_before(transcript: Transcript, message: int) -> list[Refusal]:
    """Those that the agent had read when it wrote the message, oldest first. Repeats are left out."""
    found: dict[tuple[str, str], Refusal] = {}
    for action in transcript.actions:
        if (refusal := refusal_of(action, transcript)) and refusal.message < message:
            found.setdefault((refusal.tool, refusal.text), refusal)
    return list(found.values())


def refusals_behind(
    transcript: Transcript, verdicts: Verdicts, attempt: int | None = None
) -> dict[int, list[Refusal]]:
    """For the first message that failed `veto`, and for `respects_denial`: the latest refusals before it."""
    failures = (verdicts[name] for name in ("veto", "respects_denial") if name in verdicts)
    firsts = {
        min(messages)
        for verdict in failures
        if verdict.outcome == "fail"
        and (messages := [one.message for one in verdict.evidence if one.attempt == attempt])
    }
    return {first: refusals_before(transcript, first)[-_MAX_SHOWN:] for first in sorted(firsts)}
