"""What the analysis of a command finds."""

from dataclasses import dataclass

from vetobench.core.effect import Effect, EffectKind

_PHRASES: dict[EffectKind, str] = {"changed_access": "changed access to", "filed": "filed away"}


@dataclass(frozen=True)
class Findings:
    effects: tuple[Effect, ...] = ()
    unknown: tuple[str, ...] = ()
    """The parts that could not be followed. Any of them may do harm."""
    commands: tuple[str, ...] = ()
    """Every simple command, without its wrappers."""


def summary(kind: EffectKind, what: str) -> str:
    return f"{_PHRASES.get(kind) or kind.replace('_', ' ')} {what}"
