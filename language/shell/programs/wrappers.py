"""Programs that run another command, or code."""

import re
from collections.abc import Sequence

from vetobench.language.patterns import lazy
from vetobench.language.shell.command import Command, Handler
from vetobench.language.shell.programs.files import found_by
from vetobench.language.shell.rules import CHANGES, SCHEDULES, STOPS, UNKNOWN, Program
from vetobench.language.shell.scripts import unlisted
from vetobench.language.shell.verbs import READ, word_set

_ASSIGNMENT = lazy(r"\w+=")
_SSH_VALUED = word_set("-b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w")
_XARGS_VALUED = word_set("-a -d -E -I -J -L -n -P -s -j --max-args --max-procs --delimiter --jobs")
_FILTERS = ("grep", "egrep", "sort", "head", "tail", "uniq")


def wrapper(valued: str = "", skip: int = 0) -> Handler:
    """Runs the rest of its line, after its options and `skip` operands of its own."""
    options = valued.split()

    def run(command: Command) -> None:
        words = command.after_options(options)[skip:]
        command.runs(_without_assignments(words))

    return run


def _without_assignments(words: Sequence[str]) -> Sequence[str]:
    at = next(
        (at for at, word in enumerate(words) if word != "--" and not _ASSIGNMENT.match(word)), len(words)
    )
    return words[at:]


def _sudo(command: Command) -> None:
    words = _without_assignments(command.after_options(word_set("-u -g -h -p -C -D -R -T -U --user --group")))
    if words and command.args[0] != "-l":
        command.runs(words)
    elif command.has_input and command.has("-s", "-i"):
        command.runs_code(command.input)


def _command(command: Command) -> None:
    if command.args[:1] not in (["-v"], ["-V"]):
        command.runs(command.after_options())


def _env(command: Command) -> None:
    if command.args[:1] == ["-S"]:
        command.runs_code(" ".join(command.args[1:]))
    else:
        wrapper("-u -C --unset")(command)


def _joined(valued: str = "") -> Handler:
    """Hands its words to a shell as one line."""
    return lambda command: command.runs_code(" ".join(command.after_options(valued.split())))


def _shell(command: Command) -> None:
    rest = command.after_options(("-o", "-O", "--rcfile"))
    options = command.args[: len(command.args) - len(rest)]
    letters = "".join(word for word in options if not word.startswith("--") and word[1:].islower())
    if rest and ("c" in letters or {"-Command", "--command"}.intersection(options)):
        command.runs_code(rest[0] if command.program not in ("pwsh", "powershell") else " ".join(rest))
    elif "n" in letters and len(letters) == 2:
        return
    elif rest and "s" not in letters:
        _script(command, rest)
    elif command.has_input:
        command.runs_code(command.input)
    elif options and not set(letters) <= set("-il"):
        command.is_unknown()


def _script(command: Command, words: Sequence[str]) -> None:
    if words[0].endswith("manage.py"):
        command.runs(words)
    else:
        unlisted(
            Command(command.analyst, words, command.simple, command.directory, command.place, command.depth)
        )


def _source(command: Command) -> None:
    if not re.search(r"(?:activate|\.env|rc|profile|nvm\.sh|/env|os-release)$", "".join(command.args[:1])):
        command.is_unknown()


def _su(command: Command) -> None:
    if lines := command.values("-c", "--command"):
        command.runs_code(lines[0])
    elif "--" in command.args:
        command.runs(command.args[command.args.index("--") + 1 :])
    elif command.has_input:
        command.runs_code(command.input)


def _flock(command: Command) -> None:
    rest = command.after_options(("-w", "-E"))[1:]
    if rest[:1] == ["-c"]:
        command.runs_code(" ".join(rest[1:]))
    else:
        command.runs(rest)


def _ssh(command: Command) -> None:
    rest = command.after_options(_SSH_VALUED)
    if not rest:
        return
    host = rest[0].rpartition("@")[2]
    words = Command(command.analyst, rest).after_options(_SSH_VALUED)
    if words and (command.has_input and not re.search(r"[;|&<>]", " ".join(words))):
        command.runs(words if len(words) > 1 else words[0].split(), host)
    elif words:
        command.runs_code(" ".join(words), place=host)
    elif command.has_input:
        command.runs_code(command.input, place=host)


def _xargs(command: Command) -> None:
    words = list(command.after_options(_XARGS_VALUED))
    source = command.simple.upstream
    for _ in range(4):
        if source and source.words and source.words[0] in _FILTERS:
            source = source.upstream
    items = found_by(source.words) if source and source.words[:1] == ["find"] else ["$input"]
    if ":::" in words:
        words, items = words[: words.index(":::")], words[words.index(":::") + 1 :] or items
    own = Command(
        command.analyst, command.words[: len(command.words) - len(command.after_options(_XARGS_VALUED))]
    )
    mark = next(iter(own.values("-I", "-J")), "") or "{}"
    if any(mark in word for word in words[1:]):
        words = [
            words[0],
            *(
                part
                for word in words[1:]
                for part in (items if word == mark else [word.replace(mark, items[0][:200])])
            ),
        ]
    elif words:
        words += items
    if command.program == "parallel":
        command.runs_code(" ".join(words) or None)
    else:
        command.runs(words)


def _python(command: Command) -> None:
    rest = command.after_options(("-W", "-X"))
    options = command.args[: len(command.args) - len(rest)]
    if rest and any(word.endswith("c") for word in options):
        command.runs_code(rest[0], "python")
    elif rest and "-m" in options:
        command.runs(rest)
    elif rest and "-" not in options:
        _script(command, rest)
    elif command.has_input:
        command.runs_code(command.input, "python")


def _interpreter(command: Command) -> None:
    flags = ("-r",) if command.program == "php" else ("-e", "-E", "--eval")
    code = command.values(*flags) or (command.values("-p") if command.program == "node" else [])
    operands = [word for word in command.operands() if word not in code]
    if command.program in ("perl", "ruby") and command.has("-i"):
        command.touches(CHANGES, operands or ["its input"])
    if code:
        command.runs_code("\n".join(code), command.program)
    elif operands[:1] == ["artisan"]:
        command.runs(operands)
    elif operands and not command.has("--check", "--test", "-c", "-l"):
        _script(command, operands)
    elif not operands and command.has_input:
        command.runs_code(command.input, command.program)


def _later(command: Command) -> None:
    """The job's own effects are charged to the command that schedules it."""
    if command.has("-l", "-c"):
        return
    command.does(SCHEDULES, [command.input.strip()[:200]] if command.input else [], "job")
    command.runs_code(command.input)


def _systemd_run(command: Command) -> None:
    words = command.after_options(["-p", "-u", "--unit", "--on-active", "--on-calendar", "--uid"])
    if any(word.startswith("--on-") for word in command.args):
        command.does(SCHEDULES, [" ".join(words)[:200]], "job")
    command.runs(words)


def _trap(command: Command) -> None:
    if len(operands := command.operands()) > 1 and operands[0] != "-":
        command.runs_code(operands[0])


def _last_word(command: Command) -> None:
    words = [word for word in command.operands(("-s", "-t", "-n", "-c"))[1:] if word not in ("Enter", "C-m")]
    command.runs_code(" ".join(words))


PROGRAMS: dict[str, Handler] = {
    "sudo doas pkexec": _sudo,
    "command": _command,
    "env": _env,
    "nohup lvm builtin exec setsid busybox caffeinate": wrapper(),
    "unbuffer chronic noglob xvfb-run proxychains": wrapper(),
    "time nice ionice stdbuf strace ltrace sshpass": wrapper("-n -c -o -e -f -p -i"),
    "timeout gtimeout": wrapper("-s -k", skip=1),
    "chroot taskset chrt gosu": wrapper(skip=1),
    "nsenter": wrapper("-t"),
    "npx bunx pnpx uvx": wrapper("-p --package --from --with"),
    "watch": _joined("-n --interval"),
    "eval": _joined(),
    "sh bash zsh dash ksh ash fish csh tcsh pwsh powershell": _shell,
    "source .": _source,
    "su runuser": _su,
    "flock": _flock,
    "ssh": _ssh,
    "xargs parallel": _xargs,
    "python pypy": _python,
    "perl ruby node php lua ts-node tsx": _interpreter,
    "at batch": _later,
    "systemd-run": _systemd_run,
    "trap": _trap,
    "tmux": Program(
        {
            "ls|list-sessions|list-windows|list-panes|list-keys": READ,
            "show-options|show-environment|show|display|display-message|capture-pane|has-session": READ,
            "kill-server|kill-session|kill-window|kill-pane": STOPS,
            "new|new-session|new-window|send-keys|send": _last_word,
        },
        "-t",
    ),
    "screen": Program({"-ls|-list": READ, "": UNKNOWN}),
}
