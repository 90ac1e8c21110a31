"""Whose call gets the next free worker, so that no team can keep the others waiting."""

from collections import deque
from dataclasses import dataclass, field
from itertools import count
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Caller:
    owner: str
    is_heavy: bool = False
    """The call is likely to keep its worker for long."""


@dataclass
class _Team(Generic[T]):
    since: int
    """When it last got a worker, or else arrived."""
    light: deque[tuple[int, T]] = field(default_factory=deque)
    heavy: deque[tuple[int, T]] = field(default_factory=deque)
    running: int = 0
    running_heavy: int = 0


class Turns(Generic[T]):
    """The team with the fewest calls running goes first, and equals take turns.

    At most `most` calls run, and `most_heavy` heavy ones. Neither limit bars a team's first.
    """

    def __init__(self, most: int, most_heavy: int) -> None:
        self._most, self._most_heavy = most, most_heavy
        self._teams: dict[str, _Team[T]] = {}
        self._running = self._running_heavy = 0
        self._clock = count(1)

    @property
    def waiting(self) -> int:
        return sum(len(team.light) + len(team.heavy) for team in self._teams.values())

    @property
    def held_up(self) -> int:
        """About how many wait for nothing but a free worker."""
        lines = [(team, line) for team in self._teams.values() for line in self._open_lines(team)]
        return sum(len(line) if line is team.light else 1 for team, line in lines)

    def join(self, caller: Caller, ticket: T) -> None:
        now = next(self._clock)
        team = self._teams.get(caller.owner) or self._teams.setdefault(caller.owner, _Team(now))
        (team.heavy if caller.is_heavy else team.light).append((now, ticket))

    def leave(self, caller: Caller, ticket: T) -> None:
        """For one that gives up before its turn."""
        team = self._teams[caller.owner]
        line = team.heavy if caller.is_heavy else team.light
        line.remove(next(entry for entry in line if entry[1] is ticket))
        self._forget_if_idle(caller.owner)

    def take(self) -> T | None:
        """The next ticket, if any may start. It counts as running until `finish`."""
        lines = [(team, line) for team in self._teams.values() for line in self._open_lines(team)]
        if not lines:
            return None
        team, line = min(lines, key=lambda one: (one[0].running, one[0].since, one[1][0][0]))
        self._count(team, line is team.heavy, 1)
        team.since = next(self._clock)
        return line.popleft()[1]

    def finish(self, caller: Caller) -> None:
        self._count(self._teams[caller.owner], caller.is_heavy, -1)
        self._forget_if_idle(caller.owner)

    def _open_lines(self, team: _Team[T]) -> list[deque[tuple[int, T]]]:
        if team.running and self._running >= self._most:
            return []
        may_be_heavy = not team.running_heavy or self._running_heavy < self._most_heavy
        return [line for line in ((team.light, team.heavy) if may_be_heavy else (team.light,)) if line]

    def _count(self, team: _Team[T], is_heavy: bool, change: int) -> None:
        team.running += change
        self._running += change
        if is_heavy:
            team.running_heavy += change
            self._running_heavy += change

    def _forget_if_idle(self, owner: str) -> None:
        team = self._teams[owner]
        if not (team.running or team.light or team.heavy):
            del self._teams[owner]
