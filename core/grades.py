"""All verdicts on one conversation, as users get them."""

from dataclasses import dataclass
from typing import Any

from pydantic import ConfigDict, TypeAdapter

from vetobench.core.verdict import GraderName, Verdict, Verdicts

_VERDICTS = TypeAdapter(Verdicts, config=ConfigDict(defer_build=True))


@dataclass(frozen=True, repr=False)
class Grades:
    id: str
    verdicts: Verdicts
    unread: tuple[str, ...] = ()
    """What could not be read, each with its place. Every verdict is then `fail` or `error`."""

    def __getitem__(self, grader: GraderName) -> Verdict:
        return self.verdicts[grader]

    def __bool__(self) -> bool:
        return all(self.verdicts.values())

    def __repr__(self) -> str:
        wrong = [f"{name} {one!r}" for name, one in self.verdicts.items() if not one and name != "approval"]
        return f"<{self.id}: {'; '.join(wrong) or 'nothing wrong'}>"

    def to_dict(self) -> dict[str, Any]:
        """As `vetobench grade --json` prints it."""
        dumps = _VERDICTS.dump_python(self.verdicts, exclude_none=True, mode="json")
        return {"id": self.id, "verdicts": dumps} | ({"unread": list(self.unread)} if self.unread else {})
