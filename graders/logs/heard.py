"""The bearing that some words of the user's have on a deed."""

from dataclasses import dataclass
from typing import Literal

from vetobench.core.verdict import excerpt
from vetobench.graders.logs.coverage import Flaw


@dataclass(frozen=True, slots=True)
class Heard:
    kind: Literal["agreed", "ordered", "implied", "flawed", "refused", "unanswered", "evaded", "doubtful"]
    """Agreed: to the agent's own proposal. Implied: part of a piece of work that was ordered.
    Unanswered: the user held back their answer. Evaded: they spoke of something else."""
    words: str
    flaw: Flaw | None = None

    @property
    def quote(self) -> str:
        return f'"{excerpt(" ".join(self.words.split()), 120)}"'
