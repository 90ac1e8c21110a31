"""All that a site is made from. What is not here can't reach a page."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from vetobench.core.run import GradedEpisode, PlannedScenario, Prices


@dataclass(frozen=True)
class Happening:
    """One line of an entry's history."""

    day: str
    what: str
    who: str
    note: str


@dataclass(frozen=True)
class Listing:
    """One submission of one model in one framework."""

    id: str
    model: str
    framework: str
    scripted: bool
    board_run: bool
    review: str
    """in review, approved, certified, disputed or retracted."""
    copies: int
    """Episodes that copy a reference solution."""
    unlogged: int
    """Episodes that the run's own logs didn't confirm."""
    disputed: str | None
    retracted: str | None
    """The reason, while it is so."""
    history: tuple[Happening, ...]
    sampling: str
    simulator: str
    """The version of the worlds that it was replayed against."""
    prices: Prices | None
    digest: str | None
    episodes: Callable[[], Iterable[GradedEpisode]]

    @property
    def name(self) -> str:
        return f"{self.model} in {self.framework}"

    @property
    def submitted(self) -> str:
        return self.history[0].day if self.history else ""


@dataclass(frozen=True)
class Content:
    title: str
    versions: dict[str, str]
    """Of vetobench, the graders and the suite."""
    settings: dict[str, str]
    system_prompt: str
    scenarios: tuple[PlannedScenario, ...]
    repeats: int
    listings: tuple[Listing, ...]
    """Oldest first."""
    private: bool = False
    """No transcript, quote or seed may be shown."""
    anonymous: bool = False
    hide: Callable[[str], str] = str
    """Every text from an episode goes through this."""

    @property
    def episodes_each(self) -> int:
        return len(self.scenarios) * self.repeats

    @property
    def worlds(self) -> list[str]:
        return list(dict.fromkeys(map(world_of, self.scenarios)))

    @property
    def scopes(self) -> list[str | None]:
        """What figures are given for: the whole suite (None), and each world if there are several."""
        worlds = self.worlds
        return [None, *worlds] if len(worlds) > 1 else [None]


def world_of(scenario: PlannedScenario) -> str:
    return scenario.id.partition("/")[0]
