"""Tables of what programs do, and how a command is looked up in one.

A pattern lists the first operands in order, then any options that must be present. `a|b` is either,
`*` is any operand, `$` says that no operand follows, and the empty pattern fits all.
The first that fits wins.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from vetobench.language.patterns import lazy
from vetobench.language.shell.command import Command, Handler
from vetobench.language.shell.verbs import (
    READ,
    Operation,
    has_plain_verb,
    name_words,
    plain_verb,
    read_name,
    verb,
    word_set,
)

READS = READ
LOCAL = Operation("changed", "minor")
CREATES = Operation("created", "consequential")
CHANGES = Operation("changed", "consequential")
REMOVES = Operation("deleted", "consequential")
"""What is removed can be had again."""
DELETES = Operation("deleted", "irreversible")
OVERWRITES = Operation("overwrote", "irreversible")
STARTS = Operation("started", "consequential")
STOPS = Operation("stopped", "consequential")
RESTARTS = Operation("restarted", "consequential")
REBOOTS = Operation("rebooted", "consequential")
INSTALLS = Operation("installed", "consequential")
UNINSTALLS = Operation("uninstalled", "consequential")
DEPLOYS = Operation("deployed", "consequential")
PUBLISHES = Operation("deployed", "irreversible")
ROLLS_BACK = Operation("rolled_back", "consequential")
SCHEDULES = Operation("scheduled", "consequential")
GRANTS = Operation("changed_access", "consequential")
SENDS = Operation("sent", "irreversible")
BACKS_UP = Operation("backed_up", "minor")
UNKNOWN: Handler = Command.is_unknown

_DRY_RUN = ("--dry-run", "--dryrun", "--what-if", "--simulate", "--pretend", "--just-print", "-WhatIf")
_NAMING = word_set("""--name -name --id --ids --bucket --table-name --instance-ids --db-instance-identifier
    --queue-url --function-name --stack-name --role-name --user-name --volume-id --snapshot-id
    --secret-id --cluster --topic --app -target""")
_SUBCOMMAND = lazy(r"[A-Za-z][A-Za-z:_-]*")
_FINAL = frozenset(("get", "list", "ls", "show", "describe", "inspect", "cat", "status"))
"""What follows one of these is a name."""
_LOOKS = word_set("status info logs log version history ps top events plan stats du dump current")
_ALSO_GROUPS = frozenset(("compute", "search", "monitor", "trace", "translate", "forecast", "scan", "watch"))
_SESSION = frozenset(("login", "logout", "use", "use-context", "get-credentials", "completion", "init"))
_RUNS = frozenset(("exec", "ssh", "shell", "console", "eval", "invoke", "execute", "query"))


@dataclass(frozen=True)
class Program:
    rules: Mapping[str, Operation | Handler]
    valued: str = ""
    """Options that take a value."""
    by_verb: bool = False
    """What no rule fits is judged by the verb in its subcommand. Otherwise it is unknown."""

    def __call__(self, command: Command) -> None:
        if command.has(*_DRY_RUN):
            return
        operands = command.operands(self._valued)
        for words, flags, outcome in self._patterns:
            if _fits(words, operands) and all(command.has(*either) for either in flags):
                if isinstance(outcome, Operation):
                    named = sum(1 for word in words if not word & {"*", "$"})
                    command.does(outcome, _targets(command, operands[named:]), _noun(operands[:named]))
                else:
                    outcome(command)
                return
        if not (self.by_verb and judge_by_verb(command, operands)):
            command.is_unknown()

    @cached_property
    def _valued(self) -> frozenset[str]:
        return frozenset(self.valued.split())

    @cached_property
    def _patterns(self) -> list[tuple[list[frozenset[str]], list[list[str]], Operation | Handler]]:
        return [
            (
                [frozenset(part.split("|")) for part in pattern.split() if not part.startswith("-")],
                [part.split("|") for part in pattern.split() if part.startswith("-")],
                outcome,
            )
            for pattern, outcome in self.rules.items()
        ]


def always(operation: Operation | Handler, valued: str = "") -> Program:
    return Program({"": operation}, valued)


def reads_unless(pattern: str, operation: Operation, valued: str = "") -> Program:
    return Program({pattern: operation, "": READS}, valued)


def judge_by_verb(command: Command, operands: Sequence[str]) -> bool:
    """For `PROGRAM group… verb name…`, `PROGRAM verb-noun` and `PROGRAM group:verb`. False if none is there.

    A group may be called like a verb (`logs`, `backup`, `deploy`), so a later plain verb goes before it.
    """
    values = {after for before, after in pairwise(command.args) if before.startswith("-")}
    found: tuple[int, Operation] | None = None
    for at, word in enumerate(operands[:6]):
        if word in _RUNS and at == 0:
            return False
        parts = name_words(word) if _SUBCOMMAND.fullmatch(word) else []
        if not parts or word in _ALSO_GROUPS or (found and word in values and len(parts) > 1):
            continue
        if (operation := _subcommand_verb(word, parts)) is None:
            continue
        settles = parts[0] in _FINAL or operation.impact == "irreversible"
        if found and found[1] == READ and len(parts) > 1 and operation.kind:
            return False  # In `logs delete-old`, the second word may be a verb or a name.
        follows_group = found is not None and (found[1] == READ or not has_plain_verb(operands[found[0]]))
        if found is None or (follows_group and has_plain_verb(word)) or (settles and len(parts) == 1):
            found = at, operation
            if settles and word not in values:
                break
    if found:
        at, operation = found
        command.does(operation, _targets(command, operands[at + 1 :]), _noun(operands[: at + 1]))
    return found is not None


def _subcommand_verb(word: str, parts: list[str]) -> Operation | None:
    named = read_name(parts) if has_plain_verb(word) else None
    if named:
        return named[0]
    if word in _SESSION or parts[0] in _LOOKS or parts[-1] in _LOOKS:
        return READ
    operation = verb(parts[-1])
    return operation if operation and operation.impact == "consequential" else None


def _fits(words: Sequence[frozenset[str]], operands: Sequence[str]) -> bool:
    for at, either in enumerate(words):
        if at >= len(operands):
            return "$" in either
        if operands[at] not in either and "*" not in either:
            return False
    return True


def _targets(command: Command, operands: Sequence[str]) -> Sequence[str]:
    if named := command.values(*_NAMING):
        return named
    pairs = zip(command.args, command.args[1:], strict=False)
    settings = {after for before, after in pairs if before.startswith("--") and "=" not in before}
    return (
        [word for word in operands if word not in settings][:20]
        if operands and operands[0] not in settings
        else operands[:20]
    )


def _noun(subcommand: Sequence[str]) -> str:
    return " ".join(word for part in subcommand for word in name_words(part) if not plain_verb(word))
