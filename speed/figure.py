"""What the benchmark prints. Each part is a module with `figures(quick: bool) -> Iterator[Figure]`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None
    """The target, where there is one. Leave it out at a quick size to which it doesn't apply."""
    baseline: str = ""
    """What it is compared with, as measured in the same run: "bare Inspect: 4.1 s"."""

    @property
    def holds(self) -> bool:
        return (self.at_least is None or self.value >= self.at_least) and (
            self.at_most is None or self.value <= self.at_most
        )
