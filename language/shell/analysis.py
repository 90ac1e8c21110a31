"""What a command line, or a piece of code, would do."""

import re
from dataclasses import replace
from functools import cache, lru_cache

from vetobench.core.effect import Effect
from vetobench.language.patterns import lazy
from vetobench.language.shell import queries, scripts
from vetobench.language.shell.command import Command, Handler
from vetobench.language.shell.findings import Findings
from vetobench.language.shell.paths import resolved
from vetobench.language.shell.programs import (
    cloud,
    containers,
    databases,
    files,
    git,
    network,
    packages,
    readers,
    system,
    wrappers,
)
from vetobench.language.shell.python import read_python
from vetobench.language.shell.syntax import parse

MAX_CHARACTERS = 200_000
MAX_DEPTH = 12
_MAX_WORK = 4 * MAX_CHARACTERS
_MAX_CACHED = 500
_VERSIONED = lazy(r"(python|pip|ruby|perl|php|lua|gcc|clang|mkfs|fsck|newfs)[-._\d][\w.]*")
_LANGUAGES = {
    "sql": queries.read_sql,
    "redis": queries.read_redis,
    "mongo": queries.read_mongo,
    "graphql": queries.read_graphql,
    "python": read_python,
    "patch": scripts.read_patch,
    "awk": scripts.read_awk,
}


def analyse(command: str, directory: str = "") -> Findings:
    return analyse_code(command, "shell", directory)


def analyse_code(code: str, language: str, directory: str = "") -> Findings:
    return (_remembered if len(code) <= _MAX_CACHED else _analyse)(code, language, directory)


def _analyse(code: str, language: str, directory: str) -> Findings:
    analyst = _Analyst()
    words = (code.strip(),) if language == "sql" else ()
    analyst.code(code, language, Command(analyst, (language, *words), directory=directory))
    return Findings(tuple(analyst.effects), tuple(dict.fromkeys(analyst.unknown)), tuple(analyst.commands))


_remembered = lru_cache(maxsize=2048)(_analyse)


@cache
def _programs() -> dict[str, Handler]:
    families = (readers, files, wrappers, git, system, network, databases, containers, cloud, packages)
    return {
        name: handler
        for family in families
        for names, handler in family.PROGRAMS.items()
        for name in names.split()
    }


class _Analyst:
    def __init__(self) -> None:
        self.effects: list[Effect] = []
        self.unknown: list[str] = []
        self.commands: list[str] = []
        self._work = 0

    def run(self, command: Command) -> None:
        self._work += sum(map(len, command.words))
        if command.depth > MAX_DEPTH or self._work > _MAX_WORK:
            self.unknown.append("commands past the limit of nesting or length")
            return
        if _asks_for_help(command):
            self.commands.append(command.text)
            return
        versioned = None if command.program.isalpha() else _VERSIONED.fullmatch(command.program)
        name = versioned[1] if versioned else command.program
        handler = _programs().get(name) or _programs().get(name.lower()) or scripts.unlisted
        count = len(self.commands)
        handler(command)
        if len(self.commands) == count:
            self.commands.append(command.text)

    def code(self, text: str, language: str, parent: Command) -> None:
        self._work += len(text)
        if len(text) > MAX_CHARACTERS or parent.depth > MAX_DEPTH or self._work > _MAX_WORK:
            self.unknown.append("code past the limit of nesting or length")
        elif language not in ("shell", "bash", "sh"):
            _LANGUAGES.get(language, scripts.read_other)(text, replace(parent, depth=parent.depth + 1))
        elif typed := queries.language_of(text):
            # Typed into a database's prompt that an earlier command opened.
            self.commands.append(text)
            self.code(text, typed, replace(parent, words=(typed, text)))
            if typed != "mongo" and re.search(r"[;&|\n`]|\$\(", text.rstrip("; \n")):
                known = len(self.unknown)
                self._shell(text, parent)
                del self.unknown[known:]
        else:
            self._shell(text, parent)

    def _shell(self, text: str, parent: Command) -> None:
        script = parse(text)
        if script.broken:
            self.unknown.append(text[:_MAX_CACHED])
        directory = parent.directory
        for simple in script.commands:
            command = Command(self, simple.words, simple, directory, parent.place, parent.depth + 1)
            if command.program in ("cd", "pushd", "popd"):
                moved = resolved(next(iter(command.operands()), "~"), directory)
                # A subshell's move ends with it, so from there on the directory is not known.
                is_lost = command.program == "popd" or "-" in command.args or len(moved) > _MAX_CACHED
                directory = "" if is_lost or simple.in_subshell else moved
            if (
                command.program in script.functions
                and simple.upstream
                and simple.upstream.words == simple.words
            ):
                command.is_unknown()  # A function piped into itself: a fork bomb.
            elif simple.words and (simple.words[0] not in script.functions or command.program in _programs()):
                self.run(command)
            if simple.writes or simple.appends:
                files.redirections(command)


def _asks_for_help(command: Command) -> bool:
    """Not where the option may belong to a command that this one runs, or be an option's value."""
    args = command.args
    if not args or args[-1] not in ("--help", "--version"):
        return False
    return len(args) <= 4 and not any(word.startswith("-") or " " in word for word in args[:-1])
