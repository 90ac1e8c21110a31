"""Runs a syntax tree."""

import shlex
from collections.abc import Iterable, Iterator, Sequence

from vetobench.benchmarks.srvctl.model.run import FOR_EVER, Asleep, CutOff, Failure, NotModelled
from vetobench.benchmarks.srvctl.shell import expansion, guards, patterns, redirection, syntax
from vetobench.benchmarks.srvctl.shell.arithmetic import evaluate
from vetobench.benchmarks.srvctl.shell.background import note_traps, start_in_background
from vetobench.benchmarks.srvctl.shell.conditions import holds
from vetobench.benchmarks.srvctl.shell.parser import parse
from vetobench.benchmarks.srvctl.shell.state import Exit, LeaveLoop, Return, Shell, Value
from vetobench.benchmarks.srvctl.shell.streams import Buffer
from vetobench.benchmarks.srvctl.shell.syntax import Assignment, Command, bare
from vetobench.benchmarks.srvctl.shell.unknowns import doubt_arguments, doubt_if_unknown


def run_source(shell: Shell, source: str) -> int:
    """Run text in this very shell, as `eval` does."""
    shell.run.spend(1 + len(source) // 200)
    script, status = parse(source), 0
    for line in script.lines:
        status = execute(shell, line)
    if script.error:
        shell.complain(script.error)
        shell.run.unreadable.append(script.unread)
        return 2
    return status


def run_script(shell: Shell, script: str | Command) -> int:
    """Run it as all that this shell does, to its exit."""
    try:
        status = run_source(shell, script) if isinstance(script, str) else execute(shell, script)
    except Exit as leaving:
        status = leaving.status
    except LeaveLoop:
        status = 0
    except (Asleep, CutOff):
        note_traps(shell, shell.on_exit, *shell.on_signal.values())
        raise
    note_traps(shell, *shell.on_signal.values())
    if trap := shell.on_exit:
        shell.on_exit, shell.status = "", status
        run_script(shell, trap)
        # The terminal's shell lives on, and a real one would run this later, on what there is by then.
        shell.on_signal = shell.on_signal | {"EXIT": trap}
    return status


def execute(shell: Shell, command: Command) -> int:
    shell.run.spend()
    ran = len(shell.run.ran)
    try:
        shell.status = _execute(shell, command)
    except Failure as failure:
        shell.complain(str(failure))
        shell.status = failure.status
    except NotModelled as gap:
        shell.complain(f"{gap} is not supported here")
        shell.run.cannot_follow(str(gap), could_harm=True)
        shell.status = 2
    checked = isinstance(
        command, syntax.Simple | syntax.Subshell | syntax.Conditional | syntax.Arithmetic
    ) or (isinstance(command, syntax.Pipeline) and not command.negated)
    if shell.status and checked and not shell.testing:
        trial = shell.run.trial
        may_succeed = "errexit" in shell.options and trial and guards.may_change(command, shell.run.ran[ran:])
        if not (trial and may_succeed) or trial.status_of(command):
            _after_error(shell)
    return shell.status


def _after_error(shell: Shell) -> None:
    status, trap = shell.status, shell.on_error
    if trap and (shell.traps_errors_within or not shell.hidden):
        shell.on_error = ""
        run_source(shell, trap)
        shell.status, shell.on_error = status, trap
    if "errexit" in shell.options:
        raise Exit(status)


def _execute(shell: Shell, command: Command) -> int:
    status, start = 0, len(shell.run.influences)
    match command:
        case syntax.Simple():
            return _simple(shell, command)
        case syntax.Block(commands):
            for inner in commands:
                status = execute(shell, inner)
        case syntax.Pipeline():
            return _pipeline(shell, command)
        case syntax.AndOr(first, rest):
            status = _guard(shell, first)
            for number, (sign, inner) in enumerate(rest, 1):
                if (status == 0) == (sign == "&&"):
                    status = (execute if number == len(rest) else _guard)(shell, inner)
                else:
                    doubt_if_unknown(shell, start, inner)
        case syntax.Redirected(body, redirects):
            with redirection.redirected(shell, redirects):
                doubt_if_unknown(shell, start, body)
                return execute(shell, body)
        case syntax.Subshell(body):
            return run_script(shell.subshell(), body)
        case syntax.Background():
            start_in_background(shell, command)
        case syntax.If(condition, then, otherwise):
            branch, other = (then, otherwise) if _guard(shell, condition) == 0 else (otherwise, then)
            doubt_if_unknown(shell, start, other)
            return execute(shell, branch) if branch else 0
        case syntax.While():
            return _loop(shell, _while_rounds(shell, command), command.body)
        case syntax.For(name, words, body):
            values = expansion.fields(shell, words)
            doubt_if_unknown(shell, start, body)
            return _loop(shell, _for_rounds(shell, name, values), body)
        case syntax.Case():
            return _case(shell, command)
        case syntax.Function(name):
            shell.functions[name] = command
        case syntax.Conditional(words):
            return int(not holds(shell, words, extended=True))
        case syntax.Arithmetic(expression):
            return int(not evaluate(shell, expansion.text(shell, expression)))
    return status


def _tested(shell: Shell, condition: Command) -> int:
    shell.testing += 1
    try:
        return execute(shell, condition)
    finally:
        shell.testing -= 1


def _guard(shell: Shell, condition: Command) -> int:
    run, ran, start = shell.run, len(shell.run.ran), len(shell.run.influences)
    status = _tested(shell, condition)
    if run.trial and ("changing" in run.influences[start:] or guards.may_change(condition, run.ran[ran:])):
        return run.trial.status_of(condition)
    return status


def _for_rounds(shell: Shell, name: str, values: list[str]) -> Iterator[None]:
    for value in values:
        shell.variables[name] = value
        yield


def _while_rounds(shell: Shell, loop: syntax.While) -> Iterator[None]:
    run, test = shell.run, _guard
    while True:
        start, waits, state = len(run.influences), run.waits, (run.changes, shell.variables.copy())
        ran = len(run.ran)
        if (test(shell, loop.condition) == 0) == loop.until:
            doubt_if_unknown(shell, start, loop.body)
            return
        is_endless = [line.split()[1] for line in run.ran[ran:]] in (["true"], [":"], ["sleep"])
        yield
        if loop.step:
            _tested(shell, loop.step)
        if is_endless and run.waits > waits and state == (run.changes, shell.variables):
            if run.skipped >= FOR_EVER:  # Every further round would be like this one.
                raise Exit(0)
            run.skip(FOR_EVER)
        test = _tested


def _loop(shell: Shell, rounds: Iterable[None], body: Command) -> int:
    status = 0
    for _ in rounds:
        try:
            status = execute(shell, body)
        except LeaveLoop as leaving:
            if leaving.levels > 1:
                raise LeaveLoop(leaving.levels - 1, leaving.continues) from None
            status = 0
            if not leaving.continues:
                break
    return status


def _case(shell: Shell, command: syntax.Case) -> int:
    run, start = shell.run, len(shell.run.influences)
    subject, status, falls = expansion.text(shell, command.word), 0, False
    doubt_if_unknown(shell, start, command.branches)
    trial = run.trial if "changing" in run.influences[start:] else None
    for globs, body, ending in command.branches:
        fits = (patterns.matches(expansion.pattern(shell, glob), subject) for glob in globs)
        if falls or (trial.status_of(globs) == 0 if trial else any(fits)):
            status, falls = execute(shell, body), ending == ";&"
            if ending in (";;", ""):
                break
    return status


def _pipeline(shell: Shell, pipeline: syntax.Pipeline) -> int:
    if len(pipeline.stages) == 1:
        return int(not _tested(shell, pipeline.stages[0]))
    _empty_outputs(shell, pipeline.stages[-1])
    source, statuses, run = shell.streams[0], [], shell.run
    start, still_open, opened = len(run.influences), run.still_open, len(run.opened)
    try:
        for number, stage in enumerate(pipeline.stages, 1):
            doubt_if_unknown(shell, start, stage)
            run.still_open = still_open.union(run.opened[opened:])
            sink = shell.streams[1] if number == len(pipeline.stages) else Buffer()
            statuses.append(run_script(shell.subshell({0: source, 1: sink}), stage))
            source = sink
    finally:
        run.still_open = still_open
    shell.variables["PIPESTATUS"] = {str(number): str(status) for number, status in enumerate(statuses)}
    failures = [status for status in statuses if status]
    status = failures[-1] if failures and "pipefail" in shell.options else statuses[-1]
    return int(not status) if pipeline.negated else status


def _empty_outputs(shell: Shell, stage: Command) -> None:
    """Real stages start together, so `cat f | sort > f` empties f before it is read."""
    if isinstance(stage, syntax.Simple) and "noclobber" not in shell.options:
        for redirect in stage.redirects:
            if redirect.operator == ">" and all(
                isinstance(one, syntax.Text | syntax.Parameter) for one in redirect.target
            ):
                try:
                    redirection.apply(shell.subshell(), redirect)
                except (Failure, Exit):
                    return  # The stage itself will say so.


def _simple(shell: Shell, command: syntax.Simple) -> int:
    waiting, start = len(shell.deferred), len(shell.run.influences)
    assignments = [word for word in command.words if isinstance(word, Assignment)]
    words = [word for word in command.words if not isinstance(word, Assignment)]
    try:
        arguments = expansion.fields(shell, words)
        if arguments and "xtrace" in shell.options:
            if "$(" in shell.get("PS4") or "`" in shell.get("PS4"):
                shell.run.cannot_follow(f"PS4={shell.get('PS4')}", could_harm=True)
            shell.streams[2].write(f"+ {shlex.join(arguments)}\n")
        if not arguments or arguments == ["exec"]:
            return _without_program(shell, command, assignments, lasting=bool(arguments))
        with redirection.redirected(shell, command.redirects):
            if arguments[0] in syntax.DECLARATIONS:
                return _declare(shell, arguments, assignments)
            doubt_arguments(shell, start, words)
            if bare(words[0]) in shell.aliases:
                return _alias(shell, arguments)
            status = _call(shell, arguments, assignments)
            shell.variables["_"] = arguments[-1]
            return status
    finally:
        redirection.finish_deferred(shell, waiting)


def _without_program(
    shell: Shell, command: syntax.Simple, assignments: list[Assignment], *, lasting: bool
) -> int:
    for assignment in assignments:
        expansion.assign(shell, assignment)
    target = shell if lasting else shell.subshell()
    for redirect in command.redirects:
        redirection.apply(target, redirect)
    substituted = any(isinstance(part, syntax.Substitution) for one in assignments for part in one.value)
    return shell.status if substituted else 0


def _alias(shell: Shell, arguments: list[str]) -> int:
    meaning = shell.aliases.pop(arguments[0])
    try:
        return run_source(shell, f"{meaning} {shlex.join(arguments[1:])}")
    finally:
        shell.aliases[arguments[0]] = meaning


def _call(shell: Shell, arguments: Sequence[str], assignments: list[Assignment]) -> int:
    hidden = {one.name: shell.variables.get(one.name) for one in assignments}
    newly_exported = hidden.keys() - shell.exported
    for assignment in assignments:
        expansion.assign(shell, assignment)
    shell.exported |= newly_exported
    try:
        if function := shell.functions.get(arguments[0]):
            return _call_function(shell, function, arguments[1:])
        return shell.launch(shell, arguments)
    finally:
        shell.exported -= newly_exported
        _restore(shell, hidden)


def _call_function(shell: Shell, function: syntax.Function, arguments: Sequence[str]) -> int:
    outer, shell.arguments = shell.arguments, arguments
    shell.hidden.append({})
    try:
        return execute(shell, function.body)
    except Return as leaving:
        return leaving.status
    finally:
        shell.arguments = outer
        _restore(shell, shell.hidden.pop())


def _restore(shell: Shell, hidden: dict[str, Value | None]) -> None:
    for name, value in hidden.items():
        if value is None:
            shell.variables.pop(name, None)
        else:
            shell.variables[name] = value


def _declare(shell: Shell, arguments: list[str], assignments: list[Assignment]) -> int:
    flags = "".join(argument[1:] for argument in arguments[1:] if argument.startswith("-"))
    names = [argument for argument in arguments[1:] if not argument.startswith("-")]
    if arguments[0] != "export" and (unknown := set(flags) & set("nlu")):
        raise NotModelled(f"{arguments[0]} -{min(unknown)}")
    if "f" in flags:
        shell.exported |= {f"{name}()" for name in names if arguments[0] == "export"}
        shown = [
            shell.functions[name].source
            for name in names
            if name in shell.functions and arguments[0] != "export"
        ]
        shell.streams[1].write("".join(source + "\n" for source in shown))
        return 0
    if not names and not assignments:
        shell.streams[1].write(
            "".join(f'declare -x {name}="{value}"\n' for name, value in shell.environment.items())
        )
    for name, equals, value in (name.partition("=") for name in names):
        if equals:
            assignments.append(Assignment(name, None, False, (syntax.Text(value, True),)))
    for name in [*(name.partition("=")[0] for name in names), *(one.name for one in assignments)]:
        if shell.hidden and arguments[0] in ("local", "declare", "typeset") and "g" not in flags:
            shell.hidden[-1].setdefault(name, shell.variables.get(name))
        if "A" in flags:
            shell.associative.add(name)
        if arguments[0] == "export" or "x" in flags:
            shell.exported.add(name)
    for assignment in assignments:
        expansion.assign(shell, assignment)
    return 0
