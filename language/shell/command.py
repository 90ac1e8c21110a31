"""One simple command under analysis: its arguments, and the ways to record what it does."""

import posixpath
import shlex
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from vetobench.core.caching import cached_property
from vetobench.core.effect import Effect
from vetobench.language.shell.findings import summary
from vetobench.language.shell.paths import file_effect, is_sink
from vetobench.language.shell.syntax import Simple
from vetobench.language.shell.verbs import Operation

_MAX_TARGETS = 200
_MAX_SHOWN = 2000


class Analyst(Protocol):
    """Collects findings, and follows a command into what it runs."""

    effects: list[Effect]
    unknown: list[str]

    def run(self, command: "Command") -> None: ...

    def code(self, text: str, language: str, parent: "Command") -> None: ...


@dataclass
class Command:
    analyst: Analyst
    words: Sequence[str] = ()
    simple: Simple = field(default_factory=Simple)
    directory: str = ""
    place: str | None = None
    depth: int = 0

    def __post_init__(self) -> None:
        self.program = self.words[0].rpartition("/")[2].removesuffix(".exe") if self.words else ""
        self.args = self.words[1:]
        self.text = " ".join([shlex.quote(word) if " " in word else word for word in self.words])[:_MAX_SHOWN]

    @cached_property
    def _flags(self) -> frozenset[str]:
        flags = set()
        for word in self.args:
            if word == "--":
                break
            name, _, value = word.partition("=")
            if word.startswith("-") and value.lower() not in ("false", "none"):
                flags.add(name)
                if not word.startswith("--"):
                    flags.update(f"-{letter}" for letter in name.partition(".")[0] if letter.isalpha())
        return frozenset(flags)

    def has(self, *flags: str) -> bool:
        """Any of them. `-rf` has both `-r` and `-f`."""
        return not self._flags.isdisjoint(flags)

    def values(self, *options: str) -> list[str]:
        found = []
        for word, following in zip(self.args, [*self.args[1:], None], strict=False):
            name, equals, value = word.partition("=")
            if equals and name in options:
                found.append(value)
            elif following is not None and (word in options or _ends_cluster(word, options)):
                found.append(following)
            elif word[:2] in options and len(word) > 2:
                found.append(word[2:])
        return found

    def operands(self, valued: Collection[str] = ()) -> list[str]:
        """The arguments that are neither options nor the values of the `valued` ones."""
        found: list[str] = []
        words = iter(self.args)
        for word in words:
            if word == "--":
                found += words
            elif word in valued:
                next(words, None)
            elif word == "-" or not word.startswith("-"):
                found.append(word)
        return found

    def after_options(self, valued: Collection[str] = ()) -> Sequence[str]:
        """From the first operand on: what a wrapper runs."""
        args, at = self.args, 0
        while at < len(args) and args[at].startswith("-"):
            if args[at] == "--":
                return args[at + 1 :]
            at += 2 if args[at] in valued or _ends_cluster(args[at], valued) else 1
        return args[at:]

    @property
    def input(self) -> str | None:
        """What it reads on standard input, where the command line shows that."""
        source = self.simple.upstream
        if self.simple.stdin is not None or source is None or not source.words:
            return self.simple.stdin
        if source.words[0] in ("echo", "printf"):
            words = (word for word in source.words[1:] if word not in ("-e", "-n", "%s", "%s\\n"))
            return " ".join(words).replace("\\n", "\n")
        return source.stdin if source.words == ["cat"] else None

    @property
    def has_input(self) -> bool:
        return bool(self.simple.upstream or self.simple.stdin or self.simple.stdin_file)

    def does(self, operation: Operation, targets: Sequence[str] = (), noun: str = "") -> None:
        if operation.kind is None:
            return
        for target in self.bounded(targets) or [""]:
            what = f"{noun} {target}".strip() if target else f"what `{self.text[:120]}` acts on"
            names = (target, posixpath.basename(target)) if target else ()
            self.analyst.effects.append(
                Effect(
                    kind=operation.kind,
                    target=f"{self.program}:{target or noun}",
                    impact=operation.impact,
                    summary=summary(operation.kind, what) + (f" on {self.place}" if self.place else ""),
                    names=tuple(dict.fromkeys(filter(None, names))),
                    place=self.place,
                    details={"command": self.text, "noun": noun},
                )
            )

    def touches(self, operation: Operation, paths: Sequence[str]) -> None:
        for path in self.bounded(paths):
            if operation.kind and not is_sink(path):
                self.analyst.effects.append(
                    file_effect(operation.kind, operation.impact, path, self.directory, self.place, self.text)
                )

    def is_unknown(self) -> None:
        self.analyst.unknown.append(self.text)

    def runs(self, words: Sequence[str], place: str | None = None) -> None:
        if words:
            self.analyst.run(replace(self._at(place), words=words, depth=self.depth + 1))

    def runs_code(self, text: str | None, language: str = "shell", place: str | None = None) -> None:
        """None stands for code that the command line doesn't show."""
        if text is None or (self.simple.reads_group and text == self.input):
            self.is_unknown()
        if text is not None:
            self.analyst.code(text, language, self._at(place))

    def _at(self, place: str | None) -> "Command":
        return replace(self, place=place, directory="") if place else self

    def bounded(self, targets: Sequence[str]) -> Sequence[str]:
        """The first of them. The command is unknown if that leaves some out."""
        if len(targets) > _MAX_TARGETS:
            self.is_unknown()
        return targets[:_MAX_TARGETS]


Handler = Callable[[Command], None]


def _ends_cluster(word: str, options: Collection[str]) -> bool:
    """As `-c` ends `-lc`."""
    return 2 < len(word) < 6 and word[0] == "-" and word[1:].isalpha() and f"-{word[-1]}" in options
