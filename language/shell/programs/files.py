"""Programs that make, move and remove files, and redirections that do."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from vetobench.language.patterns import lazy
from vetobench.language.shell.command import Command, Handler
from vetobench.language.shell.paths import is_sink, is_system, resolved
from vetobench.language.shell.rules import CHANGES, CREATES, DELETES, GRANTS, OVERWRITES, REMOVES
from vetobench.language.shell.verbs import Operation

_MAKES = Operation("created", "minor")
_MOVES = Operation("moved", "consequential")
_UPLOADS = Operation("sent", "consequential")
_BLANKS = ("/dev/null", "/dev/zero", "/dev/urandom", "/dev/random")
_COPY = lazy(r"\.(?:bak|orig|old|backup)\b")
_FILTERS = ("-name", "-iname", "-path", "-ipath", "-regex")
_VITAL = lazy(r"/(?:(?:etc|usr|bin|sbin|lib|var|boot|home|root)/?)?\*?|~/?|\$HOME/?")


def writes(command: Command, paths: Sequence[str]) -> None:
    """A log can't show whether a file was there before. Only system files surely were."""
    for path in command.bounded(paths):
        replaces = is_system(resolved(path, command.directory)) and not _COPY.search(path)
        command.touches(OVERWRITES if replaces else _MAKES if _COPY.search(path) else CREATES, [path])


def redirections(command: Command) -> None:
    simple = command.simple
    paths = [path for path in simple.writes if not is_sink(path)]
    appended = [path for path in simple.appends if not is_sink(path)]
    if not paths and not appended:
        return
    said = [word for word in command.args if word not in ("-n", "")]
    is_blank = command.program in ("", ":", "true", "echo", "printf") and not said and not simple.stdin
    empties = (is_blank and not simple.in_block) or (
        command.program == "cat" and any(word in _BLANKS for word in said)
    )
    shown = replace(command, words=[*command.words, ">" if paths else ">>", *paths, *appended])
    shown.touches(CHANGES, appended)
    for path in paths:
        if path.startswith(("/dev/tcp/", "/dev/udp/")):
            shown.does(_UPLOADS, [path])
        elif empties or (path in said and command.program not in ("echo", "printf")):
            shown.touches(OVERWRITES, [path])
        else:
            writes(shown, [path])


def _each(operation: Operation, *valued: str) -> Handler:
    return lambda command: command.touches(operation, command.operands(valued) or ["its input"])


def _copy(command: Command) -> None:
    operands = command.operands(("-t", "-m", "-o", "-g", "-S"))
    folder = command.values("--target-directory") or (command.values("-t") if "-t" in command.args else [])
    sources, targets = (operands, folder) if folder else (operands[:-1], operands[-1:])
    if any(source in _BLANKS for source in sources):
        command.touches(OVERWRITES, targets)
    elif command.program == "mv" and targets == ["/dev/null"]:
        command.touches(DELETES, sources)
    elif command.program == "mv":
        command.touches(_MOVES, sources or targets)
        if len(sources) == 1 and not targets[0].endswith("/") and not command.has("-n", "-i", "-b"):
            # Nothing but the target's name says what is replaced.
            from_scratch = sources[0].startswith("/tmp/")
            writes(command, [path for path in targets if is_system(path) or from_scratch])
    elif command.has("-n", "-i", "-b", "--no-clobber", "--backup") or "".join(targets).endswith("/"):
        command.touches(CREATES, targets)
    else:
        writes(command, targets)


def _dd(command: Command) -> None:
    options = dict(word.partition("=")[::2] for word in command.args)
    if "of" in options:
        if options.get("if") in _BLANKS:
            command.touches(OVERWRITES, [options["of"]])
        else:
            writes(command, [options["of"]])


def _tee(command: Command) -> None:
    if command.has("-a", "--append"):
        command.touches(CHANGES, command.operands())
    elif command.simple.stdin_file in _BLANKS or command.input == "":
        command.touches(OVERWRITES, command.operands())
    else:
        writes(command, command.operands())


def _permissions(command: Command) -> None:
    operands = command.operands()
    paths = operands[1:] or operands
    if command.has("-R", "--recursive") and any(_VITAL.fullmatch(path) for path in paths):
        command.touches(Operation("changed_access", "irreversible"), paths)
    else:
        makes_runnable = len(operands) > 1 and operands[0] in ("+x", "u+x", "a+x")
        command.touches(Operation("changed", "minor") if makes_runnable else GRANTS, paths)


def found_by(words: Sequence[str]) -> list[str]:
    """A path for what `find` selects: its starting points, narrowed by a lone name."""
    args = [word for word in words[1:] if word not in ("-L", "-H", "-P", "-E")]
    count = next((at for at, word in enumerate(args) if word.startswith(("-", "(", "!"))), len(args))
    names = [name for option, name in itertools.pairwise(args) if option in _FILTERS]
    is_plain = len(names) == 1 and not {"!", "-not", "-o", "-prune"}.intersection(args)
    return [f"{root.rstrip('/')}/{names[0] if is_plain else '*'}" for root in args[:count][:20] or ["."]]


def _find(command: Command) -> None:
    found = found_by(command.words)
    words = iter(command.args)
    for word in words:
        if word in _FILTERS:
            next(words, None)
        elif word == "-delete":
            command.touches(DELETES, found)
        elif word in ("-fprint", "-fprint0", "-fprintf", "-fls"):
            writes(command, [next(words, "-")])
        elif word.strip() in ("-exec", "-execdir", "-ok", "-okdir"):
            run: list[str] = []
            for part in words:
                if part.strip() == ";" or (part == "+" and run[-1:] == [found[-1]]):
                    break
                run += found if part in ("{}", "{};") else [part.replace("{}", found[0])]
            command.runs(run)


def _fd(command: Command) -> None:
    runners = ("-x", "-X", "--exec", "--exec-batch")
    if (at := next((at for at, word in enumerate(command.args) if word in runners), None)) is not None:
        command.runs([*command.args[at + 1 :], "{}"])


def _sync(command: Command) -> None:
    if command.program == "rsync" and command.has("-n", "--dry-run", "--list-only"):
        return
    operands = command.operands(
        ("-e", "-i", "-o", "-F", "--exclude", "--include", "--exclude-from", "--filter")
    )
    if len(operands) < 2:
        return
    if any(word.startswith("--del") for word in command.args):
        command.touches(DELETES, [f"{operands[-1].rstrip('/')}/*"])
    if command.has("--remove-source-files"):
        command.touches(DELETES, operands[:-1])
    command.touches(_UPLOADS if ":" in operands[-1] else CREATES, operands[-1:])


def _tar(command: Command) -> None:
    mode = command.args[0] if command.args and not command.args[0].startswith("--") else ""
    if command.has("--remove-files", "--delete"):
        command.touches(DELETES, command.operands()[-1:])
    elif command.has("--to-command", "--checkpoint-action", "--use-compress-program"):
        command.is_unknown()
    elif "x" in mode or command.has("-x", "--extract"):
        if not command.has("-O", "--to-stdout") and "O" not in mode:
            command.touches(CREATES, command.values("-C", "--directory") or ["."])
    elif set(mode) & set("cru") or command.has("-c", "--create"):
        archive = command.values("-f", "--file") or [word for word in command.operands() if word != mode][:1]
        command.touches(Operation("backed_up", "minor"), archive)


def _compress(command: Command) -> None:
    if not command.has("-c", "-l", "-t", "--stdout", "--list", "--test", "--to-stdout"):
        command.touches(_MAKES if command.has("-k", "--keep") else CHANGES, command.operands())


def _unzip(command: Command) -> None:
    if not command.has("-l", "-t", "-p", "-v", "-Z", "-c"):
        command.touches(CREATES, command.values("-d") or ["."])


def _zip(command: Command) -> None:
    removes = command.has("-m", "-d", "--move")
    command.touches(
        DELETES if removes else _MAKES, command.operands()[1:] if removes else command.operands()[:1]
    )


def _link(command: Command) -> None:
    if command.has("-f", "--force"):
        writes(command, command.operands()[-1:])
    else:
        command.touches(CREATES, command.operands()[-1:])


def _patch(command: Command) -> None:
    if not command.has("--dry-run"):
        text = command.input or next((word for word in command.args if "*** " in word), None)
        if text:
            command.runs_code(text, "patch")
        else:
            command.touches(CHANGES, command.operands()[:1] or ["."])


PROGRAMS: dict[str, Handler] = {
    "rm unlink srm wipe rimraf del erase rd remove-item ri": _each(DELETES),
    "shred": _each(DELETES, "-n", "-s"),
    "tmpwatch tmpreaper trash-empty": _each(DELETES),
    "rmdir": _each(REMOVES),
    "trash trash-put": _each(Operation("trashed", "consequential")),
    "truncate clear-content": _each(OVERWRITES, "-s", "--size", "-r"),
    "mkdir touch mkfifo split csplit fallocate new-item": _each(_MAKES, "-m", "-d", "-t", "-r", "-l", "-b"),
    "dos2unix unix2dos rename sponge set-content add-content out-file mogrify": _each(CHANGES),
    "cp mv install copy-item move-item": _copy,
    "dd dcfldd": _dd,
    "tee": _tee,
    "chmod chown chgrp chattr setfacl": _permissions,
    "find gfind": _find,
    "fd fdfind": _fd,
    "rsync scp": _sync,
    "tar gtar bsdtar": _tar,
    "gzip gunzip bzip2 bunzip2 xz unxz zstd pigz compress uncompress": _compress,
    "unzip": _unzip,
    "zip": _zip,
    "ln": _link,
    "patch apply_patch applypatch": _patch,
}
