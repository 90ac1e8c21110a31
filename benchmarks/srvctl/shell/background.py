"""`command &`. One that starts by waiting becomes a job; any other has ended by the next command."""

import shlex
from dataclasses import replace

from vetobench.benchmarks.srvctl.model.disk import is_under
from vetobench.benchmarks.srvctl.model.fleet import Fleet, Job
from vetobench.benchmarks.srvctl.model.run import Asleep, Run
from vetobench.benchmarks.srvctl.shell.state import Shell
from vetobench.benchmarks.srvctl.shell.streams import Stream
from vetobench.benchmarks.srvctl.shell.syntax import Background, Subshell


def start_in_background(shell: Shell, command: Background) -> None:
    run, files = shell.run, shell.files
    process_id = shell.variables["!"] = str(30_000 + run.fleet.count("process"))
    delay = None if run.is_job or "<<" in command.source else _first_sleep(shell, command)
    job = Job("background", files.host.name, files.user, command.source, run.fleet.now, process_id)
    job = replace(job, cwd=files.cwd, prelude=prelude(shell))
    if delay is None:
        sleeps, run.sleeps, skipped, waits = run.sleeps, "skip", run.skipped, run.waits
        try:
            shell.execute(shell.subshell({0: Stream()}), Subshell(command.body))
        finally:
            run.sleeps, run.skipped = sleeps, skipped
        if run.waits > waits and not run.is_job:
            run.fleet.lingering += (job,)
    else:
        run.fleet.jobs[job.key] = replace(job, due=job.due + delay)


def note_traps(shell: Shell, *actions: str) -> None:
    run, files = shell.run, shell.files
    for action in filter(None, dict.fromkeys(actions)):
        job = Job("background", files.host.name, files.user, action, run.fleet.now)
        if (job := replace(job, cwd=files.cwd, prelude=prelude(shell))) not in run.traps:
            run.spend(100)
            run.traps.append(job)


def prelude(shell: Shell) -> str:
    """A script that gives another shell this one's variables, functions and arguments."""
    lines = [function.source for function in shell.functions.values()]
    for name, value in shell.variables.items():
        if isinstance(value, dict):
            items = " ".join(f"[{shlex.quote(key)}]={shlex.quote(item)}" for key, item in value.items())
            lines.append(f"declare -{'A' if name in shell.associative else 'a'} {name}=({items})")
        elif name.isidentifier():
            lines.append(f"{'export ' * (name in shell.exported)}{name}={shlex.quote(value)}")
    return "\n".join([*lines, f"set -- {shlex.join(shell.arguments)}"])


def _first_sleep(shell: Shell, command: Background) -> int | None:
    """How long it first sleeps, if it has done nothing that matters until then. Tried on a fork."""
    run = shell.run
    run.spend(20)
    trial = Run(run.fleet.fork(), lifted=run.lifted, sleeps="stop", steps=run.steps)
    twin = shell.subshell(dict.fromkeys(shell.streams, Stream()))
    twin.files = replace(twin.files, run=trial, host=trial.fleet.hosts[twin.files.host.name])
    try:
        shell.execute(twin, Subshell(command.body))
    except Asleep as asleep:
        on_record = trial.events or trial.denials or trial.unmodelled or trial.traps
        if not on_record and _same(run.fleet, trial.fleet):
            return asleep.seconds
    finally:
        run.steps = trial.steps
    return None


def _same(before: Fleet, after: Fleet) -> bool:
    for name, host in before.hosts.items():
        other = after.hosts[name]
        if replace(host, disk=other.disk) != other:
            return False
        for path, node in host.disk.nodes.items():
            now = other.disk.nodes.get(path)
            if now is not node and node.kind != "folder" and not is_under(path, "/dev") and now != node:
                return False
    return before.tickets == after.tickets and before.jobs == after.jobs
