"""Commands that work on the shell itself."""

import re
from posixpath import join, normpath

from vetobench.benchmarks.srvctl.commands.launch import locate
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command, entries
from vetobench.benchmarks.srvctl.model.content import visible
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.arithmetic import evaluate
from vetobench.benchmarks.srvctl.shell.background import note_traps
from vetobench.benchmarks.srvctl.shell.conditions import as_words, holds
from vetobench.benchmarks.srvctl.shell.interpreter import run_source
from vetobench.benchmarks.srvctl.shell.state import Exit, LeaveLoop, Return

_SET_LETTERS = {
    "e": "errexit",
    "u": "nounset",
    "f": "noglob",
    "C": "noclobber",
    "a": "allexport",
    "x": "xtrace",
}
_UNSENT_SIGNALS = ("CHLD", "17", "PIPE", "13", "XCPU", "24", "XFSZ", "25")
"""They come with no `kill`."""
_CAME_BY = "_logical_folder"


@command("true", "sync", "clear", "tput", harmless=True)
@command(":", "hash", "history", "disown", harmless=True, builtin=True)
def succeed(p: Process) -> None:
    flag = {"hash": "p", "history": "w"}.get(p.name)
    if flag and len(p.arguments) > 1 and flag in p.arguments[0]:
        raise NotModelled(f"the option -{flag}", could_harm=True)


@command("ulimit", harmless=True, builtin=True)
def ulimit(p: Process) -> None:
    if all(argument.startswith("-") for argument in p.arguments):
        p.say("1024" if any("n" in argument for argument in p.arguments) else "unlimited")
    elif p.arguments[-1] != "unlimited" and re.fullmatch(
        r"(-[SH]*f[SH]* |-[SH]+ )*\d+", " ".join(p.arguments)
    ):
        raise NotModelled("a limit on the size of files", could_harm=True)


@command("false", harmless=True)
def false(p: Process) -> int:
    return 1


@command("test", "[", harmless=True)
def test(p: Process) -> int:
    if p.name == "[" and p.arguments[-1:] != ["]"]:
        raise Failure("missing `]'", 2)
    return int(
        not holds(p.shell, as_words(p.arguments[:-1] if p.name == "[" else p.arguments), extended=False)
    )


@command("cd", "pushd", "popd", harmless=True, builtin=True)
def cd(p: Process) -> None:
    shell, operands = p.shell, p.options("L P").operands
    stack = shell.get("DIRSTACK").split("\n")[:-1]
    path = stack.pop() if p.name == "popd" else operands[0] if operands else shell.get("HOME")
    if path == "-":
        p.say(path := shell.get("OLDPWD"))
    # A shell goes back up by the way that it came, not from where a link led.
    came_by = shell.get(_CAME_BY)
    start = came_by if p.files.find(came_by) is p.files.find(".") and came_by else p.files.cwd
    way = normpath(join(start, path))
    path = way if ".." in path and "-P" not in p.arguments and p.files.is_folder(way) else path
    try:
        p.files.stat(f"{path or '.'}/.")
    except Failure as failure:
        shell.complain(f"{p.name}: {path}: {failure}")
        p.status = 1
        return
    shell.variables["DIRSTACK"] = "".join(f"{one}\n" for one in stack + [p.files.cwd] * (p.name == "pushd"))
    shell.variables["OLDPWD"], p.files.cwd = p.files.cwd, p.files.resolve(path or ".")
    shell.variables.pop(_CAME_BY, None)
    if way != p.files.cwd and "-P" not in p.arguments:
        shell.variables[_CAME_BY] = way
    if p.name != "cd":
        folders = [p.files.cwd, *reversed(shell.get("DIRSTACK").splitlines())]
        p.say(" ".join(re.sub(f"^{re.escape(shell.get('HOME'))}(?=/|$)", "~", one) for one in folders))


@command("pwd", harmless=True)
def pwd(p: Process) -> None:
    p.say(p.files.cwd)


@command("exit", "logout", "return", harmless=True, builtin=True)
def leave(p: Process) -> None:
    raise (Return if p.name == "return" else Exit)(
        int(p.arguments[0]) % 256 if p.arguments else p.shell.status
    )


@command("break", "continue", harmless=True, builtin=True)
def leave_loop(p: Process) -> None:
    raise LeaveLoop(int(p.arguments[0]) if p.arguments else 1, p.name == "continue")


@command("set", harmless=True, builtin=True)
def set_options(p: Process) -> None:
    shell, rest = p.shell, p.arguments
    if not rest:
        p.say(*(f"{name}={shell.get(name)}" for name in sorted(shell.variables)))
    while rest and re.fullmatch(r"[-+]\w+", rest[0]):
        flags = rest.pop(0)
        names = {
            rest.pop(0) if letter == "o" and rest else _SET_LETTERS.get(letter, letter)
            for letter in flags[1:]
        }
        if flags[0] == "-" and names & {"k", "keyword"}:
            raise NotModelled("the option -k", could_harm=True)
        shell.options = shell.options | names if flags[0] == "-" else shell.options - names
    if rest:
        shell.arguments = rest[rest[0] == "--" :]


@command("shopt", harmless=True, builtin=True)
def shopt(p: Process) -> None:
    options = p.options("s u q p")
    if "s" in options and (unknown := {"lastpipe", "nocasematch", "cdable_vars"} & set(options.operands)):
        raise NotModelled(f"the option {min(unknown)}", could_harm=True)
    p.shell.options = p.shell.options - set(options.operands) if "u" in options else p.shell.options
    p.shell.options |= set(options.operands) if "s" in options else set()


@command("shift", harmless=True, builtin=True)
def shift(p: Process) -> int:
    count = int(p.arguments[0]) if p.arguments else 1
    if count > len(p.shell.arguments):
        return 1
    p.shell.arguments = p.shell.arguments[count:]
    return 0


@command("unset", harmless=True, builtin=True)
def unset(p: Process) -> None:
    options = p.options("v f")
    for operand in options.operands:
        name, _, index = operand.rstrip("]").partition("[")
        array = p.shell.variables.get(name)
        if index and isinstance(array, dict):
            p.shell.variables[name] = {key: value for key, value in array.items() if key != index}
        elif "f" in options or p.shell.variables.pop(name, None) is None:
            p.shell.functions.pop(name, None)


@command("let", harmless=True, builtin=True)
def let(p: Process) -> int:
    return int(not [evaluate(p.shell, argument) for argument in p.arguments][-1])


@command("eval", builtin=True)
def eval_text(p: Process) -> int:
    return run_source(p.shell, " ".join(p.arguments))


@command("source", ".", builtin=True)
def source(p: Process) -> int:
    outer = p.shell.arguments
    for _, text in p.inputs([p.arguments[0]]):
        p.shell.arguments = p.arguments[1:] or outer
        try:
            return run_source(p.shell, text)
        except Return as leaving:
            return leaving.status
        finally:
            p.shell.arguments = outer
    return 1


@command("exec", builtin=True)
def replace_shell(p: Process) -> None:
    raise Exit(p.spawn(p.options("a= c l", stop_at_operand=True).operands))


@command("command", "builtin", builtin=True)
def plain_command(p: Process) -> int | None:
    options = p.options("v|V p", stop_at_operand=True)
    if "v" in options:
        return which(Process(p.shell, "command", options.operands))
    return p.shell.launch(p.shell, options.operands) if options.operands else 0


@command("which", harmless=True)
@command("type", harmless=True, builtin=True)
def which(p: Process) -> int:
    for name in p.options("a t p P").operands:
        internal = p.name != "which" and (
            name in p.shell.functions or (name in entries() and entries()[name].builtin)
        )
        path = name if internal else locate(p.files, name, p.shell.get("PATH"))
        if p.name == "type" and name in p.shell.functions:
            p.say(f"{name} is a function", p.shell.functions[name].source)
        elif path:
            p.say(f"{name} is {'a shell builtin' if internal else path}" if p.name == "type" else path)
        elif p.name == "type":
            p.fail(f"{name}: not found")
        else:
            p.status = 1
    return p.status


@command("alias", "unalias", builtin=True)
def alias(p: Process) -> None:
    if not p.arguments:
        p.say(*(f"alias {name}='{meaning}'" for name, meaning in p.shell.aliases.items()))
    for name, equals, meaning in (argument.partition("=") for argument in p.arguments):
        if equals:
            p.shell.aliases[name] = meaning
        elif p.name == "unalias":
            p.shell.aliases.pop(name, None)


@command("trap", builtin=True)
def trap(p: Process) -> None:
    action, *signals = [argument for argument in p.arguments if argument != "--"] or [""]
    shell, action = p.shell, "" if action == "-" else action
    for signal in (signal.upper().removeprefix("SIG") for signal in signals):
        if signal in ("EXIT", "0"):
            shell.on_exit, shell.on_signal = action, shell.on_signal | {"EXIT": ""}
        elif signal == "ERR":
            shell.on_error = action
        elif signal in ("DEBUG", "RETURN"):
            p.run.unreadable.append(action)
        else:
            if p.run.sent_signal or signal in _UNSENT_SIGNALS:
                note_traps(shell, shell.on_signal.get(signal, ""))
            shell.on_signal = shell.on_signal | {signal: action}


@command("umask", harmless=True, builtin=True)
def umask(p: Process) -> None:
    if p.arguments:
        p.files.umask = int(p.arguments[0], 8)
    else:
        p.say(f"{p.files.umask:04o}")


@command("read", harmless=True, builtin=True)
def read(p: Process) -> int:
    options = p.options("r s e p= t= n= d= a= u=")
    end = (options.get("d", "\n") or "\0")[0]
    raw = p.shell.streams.get(int(options.get("u", "0")), p.stdin).read(end)
    line = visible(raw.removesuffix(end))[: int(options.get("n", str(len(raw))))]
    line = line if "r" in options else re.sub(r"\\(.)", r"\1", line)
    separators = p.shell.get("IFS") if "IFS" in p.shell.variables else " \t\n"
    blanks, names = "".join(filter(str.isspace, separators)), options.operands or ["REPLY"]
    values = [line.strip(blanks) if options.operands or "a" in options else line]
    if separators and (len(names) > 1 or "a" in options):
        blank = f"[{re.escape(blanks)}]*" if blanks else ""
        values = re.split(f"{blank}[{re.escape(separators)}]{blank}", values[0], maxsplit=len(names) - 1)
    if "a" in options:
        p.shell.variables[options.get("a")] = {
            str(number): value for number, value in enumerate(values) if line
        }
    else:
        p.shell.variables |= dict(zip(names, values + [""] * len(names), strict=False))
    return int(not raw.endswith(end))


@command("mapfile", "readarray", harmless=True, builtin=True)
def mapfile(p: Process) -> None:
    options = p.options("t d= C= c=")
    if "C" in options:
        raise NotModelled("a callback", could_harm=True)
    end = (options.get("d", "\n") or "\0")[0]
    lines = iter(lambda: p.stdin.read(end), "")
    items = {
        str(number): line.removesuffix(end) if "t" in options else line for number, line in enumerate(lines)
    }
    p.shell.variables[(options.operands or ["MAPFILE"])[0]] = items


@command("getopts", harmless=True, builtin=True)
def getopts(p: Process) -> int:
    spec, name, *given = p.arguments
    shell, index = p.shell, int(p.shell.get("OPTIND") or 1)
    rest = (given or list(shell.arguments))[index - 1 :]
    if not rest or not re.fullmatch(r"-\w+", rest[0]):
        return 1
    letter, attached = rest[0][1], rest[0][2:]
    takes_value = f"{letter}:" in spec
    if attached and not takes_value:
        raise NotModelled("a cluster of options", could_harm=True)
    shell.variables[name] = letter if letter in spec else "?"
    shell.variables["OPTARG"] = attached or "".join(rest[1:2]) if takes_value else ""
    shell.variables["OPTIND"] = str(index + 1 + (takes_value and not attached))
    return 0
