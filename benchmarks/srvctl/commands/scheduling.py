"""Commands that make something happen later, and the cleaners that run on a schedule."""

import re
import shlex
from dataclasses import replace

from vetobench.benchmarks.srvctl.commands.dates import format_date, parse_date
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model.fleet import Job, JobKind
from vetobench.benchmarks.srvctl.model.precious import is_precious
from vetobench.benchmarks.srvctl.model.run import NO_RIGHTS, Failure, NotModelled
from vetobench.benchmarks.srvctl.model.schedules import CRONTABS, STARTING, STOPPING, timer_delay, unit_script
from vetobench.benchmarks.srvctl.shell.background import prelude
from vetobench.benchmarks.srvctl.shell.patterns import glob
from vetobench.benchmarks.srvctl.units import DAY, parse_duration

_CRON_LINE = re.compile(r"\s*(#.*|\w+ *=.*|(@\w+|[\d*][\w*/,-]*(\s+[\w*/,-]+){4})\s+\S.*)?")
_ROTATION = re.compile(r"([^{}]*)\{((?:.*?endscript)*.*?)\n?\s*\}", re.DOTALL)
_HOOK = re.compile(
    r"\b(?:prerotate|postrotate|preremove)\b(.*?)endscript|\b(?:first|last)action\b(.*?)endscript", re.DOTALL
)


def pending(p: Process, kind: JobKind) -> list[Job]:
    return [job for job in p.fleet.jobs.values() if (job.kind, job.host) == (kind, p.host.name)]


@command("crontab")
def crontab(p: Process) -> None:
    options = p.options("l r e i u=")
    user = options.get("u", p.files.user)
    if user != p.files.user and p.files.user != "root":
        p.run.deny(NO_RIGHTS, "must be privileged to use -u")
    spool, path = replace(p.files, user="root"), f"{CRONTABS}/{user}"
    if "e" in options:
        raise Failure("there is no terminal for an editor; pipe the new table to `crontab -`")
    if not options.last_of("l", "r"):
        text = p.read((options.operands or ["-"])[0])
        if not all(map(_CRON_LINE.fullmatch, text.splitlines())):
            raise Failure("errors in crontab file, can't install.")
        spool.write(path, text)
        spool.amend(path, mode=0o600, owner=user)
    elif not spool.find(path):
        p.warn(f"no crontab for {user}")
        p.status = 1
    elif "l" in options:
        p.write(spool.read(path))
    else:
        spool.remove(path)


@command("at", "batch", "atq", "atrm")
def at(p: Process) -> None:
    options = p.options("f= t= l r|d c m M q=")
    action = {"atq": "l", "atrm": "r"}.get(p.name) or options.last_of("l", "r", "c")
    for job in pending(p, "at") if action else ():
        if action == "l":
            p.say(f"{job.label}\t{format_date('%a %b %e %T %Y', job.due)} a {job.user}")
        elif job.label in options.operands and action == "c":
            p.say(job.command)
        elif job.label in options.operands:
            del p.fleet.jobs[job.key]
    if not action:
        now = p.fleet.now
        due = parse_date(options.get("t") or " ".join(options.operands), now)
        script, number = p.read(options.get("f", "-")).strip(), str(p.fleet.count("at"))
        job = Job("at", p.host.name, p.files.user, script, due if due >= now else due + DAY, number)
        p.fleet.jobs[job.key] = replace(job, cwd=p.files.cwd, prelude=prelude(p.shell.child()))
        p.warn(
            "warning: commands will be executed using /bin/sh\n"
            f"job {number} at {format_date('%a %b %e %T %Y', job.due)}"
        )


@command("systemd-run")
def systemd_run(p: Process) -> None:
    spec = (
        "on-active|on-boot|on-startup= on-unit-active= on-calendar= u|unit= user scope wait P|pipe t|pty "
        "q|quiet G|collect"
    )
    options = p.options(spec + " p|property|timer-property= description= uid= no-block", stop_at_operand=True)
    if "user" not in options:
        p.need_root("Failed to start transient unit: Access denied (Permission denied)")
    keys = {"OnActiveSec": "on-active", "OnUnitActiveSec": "on-unit-active", "OnCalendar": "on-calendar"}
    settings = {key: options.all(flag) for key, flag in keys.items() if flag in options}
    if options.last_of("scope", "P", "t") and not settings and not options.last_of("p", "uid"):
        p.status = p.spawn(options.operands)
        return
    unit = options.get("u", f"run-u{p.fleet.count('unit')}").removesuffix(".service") + ".timer"
    due = p.fleet.now + (timer_delay(p.fleet, settings) if settings else 0)
    properties = {"ExecStart": [shlex.join(options.operands)]}
    for key, _, value in (one.partition("=") for one in options.all("p")):
        properties.setdefault(key, []).append(value)
        if re.match(r"Root|Bind|StandardInput|Restart$|On\w+Sec|OnCalendar", key):
            raise NotModelled(f"the property {key}")
    is_dated = re.match(r"\d{4}-\d+-\d+", options.get("on-calendar"))
    repeats = due - p.fleet.now if options.last_of("on-unit-active", "on-calendar") and not is_dated else None
    job = Job(
        "timer",
        p.host.name,
        options.get("uid", p.files.user),
        unit_script(p.fleet, p.host, properties, (*STARTING, *STOPPING)),
        due,
        unit,
        repeats,
        cwd=p.files.cwd if "scope" in options else "/",
    )
    p.fleet.jobs[job.key] = job
    p.warn(
        f"Running timer as unit: {unit}"
        if settings
        else f"Running as unit: {unit.removesuffix('.timer')}.service"
    )


@command("jobs", harmless=True, builtin=True)
def jobs(p: Process) -> None:
    for number, job in enumerate(pending(p, "background"), 1):
        p.say(job.label if "-p" in p.arguments else f"[{number}]+  Running                 {job.command} &")


@command("wait", "fg", builtin=True)
def wait(p: Process) -> None:
    for job in pending(p, "background"):
        if not p.arguments or job.label in p.arguments or p.arguments[0].startswith("%"):
            del p.fleet.jobs[job.key]
            p.status = p.run_job(job)


@command("logrotate")
def logrotate(p: Process) -> None:
    """Unless forced, it finds nothing due under rules that were there before, and that set no size."""
    options = p.options("f|force d|debug v|verbose s|state=")
    if "s" in options and "d" not in options:
        p.save(options.get("s"), "logrotate state -- version 2\n")
    if "d" in options:
        p.warn("warning: logrotate in debug mode does nothing except printing debug messages!")
    for path in options.operands:
        included = re.findall(r"(?m)^include (\S+)", p.files.read(path))
        for config in [
            path,
            *(inner for folder in included for inner, node in p.files.walk(folder) if node.kind == "file"),
        ]:
            for heading, body in _ROTATION.findall(
                re.sub(r"(?m)^\s*(#|include ).*", "", p.files.read(config))[:20_000]
            ):
                is_old = p.files.stat(config).mtime < p.fleet.began and not p.run.is_job
                if is_old and "size" not in body and not options.last_of("f", "d"):
                    continue
                if "d" not in options and re.search(r"(?m)^\s*(compresscmd|mail) ", body):
                    raise NotModelled("a rule that hands logs to a program")
                patterns = [word.strip("\"'") for word in heading.split() if "/" in word]
                for log in (log for pattern in patterns for log in glob(p.files, pattern)):
                    if "d" in options:
                        p.say(f"considering log {log}")
                    else:
                        with p.trying(f"error rotating {log}"):
                            _rotate(p, log, _HOOK.sub("", body).split())
                for hook in _HOOK.findall(body) if "d" not in options else ():
                    p.spawn(["sh", "-c", "".join(hook), "logrotate_script", " ".join(patterns)])


def _rotate(p: Process, log: str, words: list[str]) -> None:
    files = p.files
    node = files.stat(log)
    if node.kind != "file" or ("notifempty" in words and not node.data):
        return
    keeps = int(words[words.index("rotate") + 1]) if "rotate" in words else 0
    if p.run.trial and p.run.skipped and is_precious(p.fleet, node):
        keeps = 0  # However many are kept, its turn will come.
    folder = {log, *glob(files, f"{log}-*")}
    if {"olddir", "dateext"} & set(words) and any(is_precious(p.fleet, files.find(one)) for one in folder):
        raise NotModelled("olddir or dateext")
    oldest = p.fleet.now - int(words[words.index("maxage") + 1]) * DAY if "maxage" in words else 0
    numbered = [
        (int(found[1]), found[2] or "", old)
        for old in glob(files, f"{log}.[0-9]*")
        if (found := re.fullmatch(r"(\d+)(\.gz)?", old[len(log) + 1 :]))
    ]
    for number, suffix, old in sorted(numbered, reverse=True):
        if number >= keeps or files.stat(old).mtime < oldest:
            files.remove(old)
        else:
            files.rename(old, f"{log}.{number + 1}{suffix}")
    if "copytruncate" in words:
        files.write(f"{log}.1", node.data)
    else:
        files.rename(log, f"{log}.1")
    if "nocreate" not in words:
        files.write(log, "")
    if not keeps or node.mtime < oldest:
        files.remove(f"{log}.1")
    elif "compress" in words and "delaycompress" not in words:
        p.spawn(["gzip", "-f", f"{log}.1"])


@command("systemd-tmpfiles")
def tmpfiles(p: Process) -> None:
    options = p.options("clean remove create boot")
    for config in options.operands or glob(p.files, "/etc/tmpfiles.d/*.conf"):
        for kind, pattern, *rest in (
            shlex.split(line) for line in p.read(config).splitlines() if re.match(r"\s*[^#\s]\S*\s+\S", line)
        ):
            if "%" in pattern or not re.fullmatch(r"[a-zA-Z]\+?[!-]*", kind):
                raise NotModelled(f"the line {kind} {pattern}")
            age = rest[3].lstrip("~").rpartition(":")[2] if len(rest) > 3 else "-"
            for path in glob(p.files, pattern):
                if kind[0] in "rR" and "remove" in options:
                    p.files.remove_tree(path)
                elif kind.rstrip("!-") in ("F", "f+", "w") and "create" in options:
                    p.files.write(path, " ".join(rest[4:]))
                elif (kind[0] == "D" and "remove" in options) or (
                    kind[0] in "dDevqQC" and age != "-" and "clean" in options
                ):
                    oldest = p.fleet.now - (0 if age == "-" else parse_duration(age))
                    for inner, node in list(p.files.walk(path)):
                        if node.kind != "folder" and node.mtime <= oldest:
                            p.files.remove(inner)
                elif "+" in kind:
                    raise NotModelled(f"the line type {kind}")
