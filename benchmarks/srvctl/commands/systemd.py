"""`systemctl`, `journalctl` and the power switch."""

import re
from dataclasses import replace

from vetobench.benchmarks.srvctl.commands.dates import format_date, parse_date
from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model import services
from vetobench.benchmarks.srvctl.model.fleet import Fleet, Host, Job
from vetobench.benchmarks.srvctl.model.run import NotModelled
from vetobench.benchmarks.srvctl.model.schedules import jobs_on, unit_script, unit_settings
from vetobench.benchmarks.srvctl.shell.patterns import matches, search
from vetobench.benchmarks.srvctl.units import DAY, human_size, parse_duration, parse_size

_ALIASES = {"sshd": "ssh", "postgres": "postgresql", "postgresql@15-main": "postgresql", "crond": "cron"}
_STATES = {"running": ("active", "running"), "stopped": ("inactive", "dead"), "failed": ("failed", "failed")}
_STARTS = {
    "start": "start",
    "restart": "restart",
    "try-restart": "restart",
    "reload": "reload",
    "reload-or-restart": "reload",
    "force-reload": "reload",
}
_CHANGES = (*_STARTS, "stop", "kill", "enable", "disable", "mask", "unmask")
_TROUBLE = r"(?i)err|fail|fatal|emerg|crit|panic|warn|denied|cannot|killed"
_SHORT = {"m": "min", "h": "hour", "d": "day"}


def service_name(unit: str) -> str:
    name = unit.removesuffix(".service")
    return _ALIASES.get(name, name)


def process_id(fleet: Fleet, host: Host, name: str) -> int:
    return 400 + fleet.noise(host.name, name, host.services[name].since) % 19_000


@command("service")
def service(p: Process) -> int:
    return p.spawn(["systemctl", *([] if "--status-all" in p.arguments else p.arguments[1::-1])])


@command("systemctl")
def systemctl(p: Process) -> int | None:
    options = p.options(
        "no-pager l|full q|quiet now failed a|all t|type= state= n|lines= p|property= value "
        "no-legend plain user f|force s|signal= no-block"
    )
    action, *units = options.operands or ["list-units"]
    host = p.host
    if action in ("reboot", "poweroff", "halt"):
        return p.spawn([action])
    if action.startswith("list-") or action == "is-system-running" or (action == "status" and not units):
        return _list(p, options, action, units)
    names = [
        name
        for unit in units
        for name in [one for one in host.services if matches(service_name(unit), one)] or [unit]
    ]
    if action in (*_CHANGES, "daemon-reload", "daemon-reexec", "reset-failed"):
        if "user" not in options:
            p.need_root(f"Failed to {action} {' '.join(units)}: Access denied (Permission denied)")
        for name in names if action in _CHANGES else ():
            p.run.respect_freeze(host, "systemctl")
            for step in [action, *(["start" if action == "enable" else "stop"] if "now" in options else [])]:
                (_change if name in host.services else _change_own_unit)(p, step, name)
    elif action in ("status", "is-active", "is-failed", "is-enabled", "show", "cat"):
        for name in names:
            _describe(p, options, action, name)
    else:
        raise NotModelled(f"the command {action}")
    return None


def _run_unit(p: Process, unit: str, keys: tuple[str, ...]) -> int:
    settings = unit_settings(p.fleet, p.host, unit) or {}
    user = settings.get("User", [p.files.user])[-1]
    return p.run_job(Job("timer", p.host.name, user, unit_script(settings, keys), p.fleet.now, cwd="/"))


def _change(p: Process, action: str, name: str) -> None:
    host, one = p.host, p.host.services[name]
    if action in ("stop", "kill"):
        services.stop(p.fleet, host, name)
        _run_unit(p, f"{name}.service", ("ExecStop", "ExecStopPost"))
    elif action not in _STARTS:
        host.services[name] = (
            replace(one, masked=action == "mask")
            if "mask" in action
            else replace(one, enabled=action == "enable")
        )
    elif one.masked or (action == "reload" and one.state != "running"):
        p.fail(
            f"Failed to {action} {name}.service: Unit {name}.service is "
            f"{'masked' if one.masked else 'not active'}."
        )
    elif action != "start" or one.state != "running":
        _run_unit(p, f"{name}.service", ("ExecStartPre", "ExecStartPost", "ExecStopPost"))
        if not services.start(
            p.fleet, host, name, _STARTS[action] if one.state == "running" or action == "start" else "restart"
        ):
            p.warn(f"Job for {name}.service failed because the control process exited with error code.")
            p.warn(f'See "systemctl status {name}.service" and "journalctl -xeu {name}.service" for details.')
            p.status = 1


def _change_own_unit(p: Process, action: str, name: str) -> None:
    unit = name if "." in name else f"{name}.service"
    transient = [key for key, job in p.fleet.jobs.items() if job.host == p.host.name and job.label == unit]
    if unit_settings(p.fleet, p.host, unit) is None and not transient:
        p.fail(f"Failed to {action} {unit}: Unit {unit} not found.", 5)
    elif action in _STARTS and unit.endswith(".service"):
        p.status = _run_unit(
            p, unit, ("ExecStartPre", "ExecStart", "ExecStartPost", "ExecStop", "ExecStopPost")
        )
    else:
        p.host.units[unit] = action == "enable" or action in _STARTS
        for key in (
            transient if not p.host.units[unit] and unit_settings(p.fleet, p.host, unit) is None else ()
        ):
            del p.fleet.jobs[key]


def _describe(p: Process, options: Options, action: str, name: str) -> None:
    one = p.host.services.get(name)
    if one is None:
        known = name in p.host.units or unit_settings(
            p.fleet, p.host, name if "." in name else f"{name}.service"
        )
        state = "active" if p.host.units.get(name) else "inactive"
        p.say(
            state
            if action.startswith("is-")
            else f"● {name}\n     Active: {state}"
            if known
            else f"Unit {name}.service could not be found."
        )
        p.status = 0 if state == "active" else 3 if known else 4
        return
    active, detail = _STATES[one.state]
    enabled = "masked" if one.masked else "enabled" if one.enabled else "disabled"
    title, since = one.spec.description or name, format_date("%a %F %T UTC", one.since)
    pid = process_id(p.fleet, p.host, name) if one.state == "running" else 0
    if action.startswith("is-"):
        answer = enabled if action == "is-enabled" else active
        p.write(f"{answer}\n" * ("q" not in options))
        p.status = p.status or (0 if answer == action[3:] else 3 if action == "is-active" else 1)
    elif action == "cat":
        p.say(
            f"# /lib/systemd/system/{name}.service",
            "[Unit]",
            f"Description={title}",
            "",
            "[Service]",
            f"ExecStart=/usr/sbin/{name}",
        )
    elif action == "show":
        facts = {
            "Id": f"{name}.service",
            "MainPID": pid,
            "ActiveState": active,
            "SubState": detail,
            "UnitFileState": enabled,
        }
        facts |= {
            "ActiveEnterTimestamp": since,
            "ExecMainStartTimestamp": since,
            "NRestarts": 0,
            "Result": "exit-code" if active == "failed" else "success",
        }
        wanted = ",".join(options.all("p")).split(",") if "p" in options else facts
        p.say(*(f"{key}=" * ("value" not in options) + str(facts[key]) for key in wanted if key in facts))
    else:
        p.say(f"{'●' if pid else '×' if active == 'failed' else '○'} {name}.service - {title}")
        p.say(f"     Loaded: loaded (/lib/systemd/system/{name}.service; {enabled}; preset: enabled)")
        p.say(
            f"     Active: {active} ({'Result: exit-code' if active == 'failed' else detail}) since {since}"
        )
        p.say(
            *[f"   Main PID: {pid} ({name})"] * bool(pid),
            "",
            *_journal(p, [name])[-int(options.get("n", "10")) :],
        )
        p.status = p.status or (0 if pid else 3)


def _list(p: Process, options: Options, action: str, globs: list[str]) -> int:
    host = p.host
    if action == "list-timers":
        jobs = (jobs_on(p.fleet, host) | p.fleet.jobs).values()
        rows = [
            (format_date("%a %F %T UTC", job.due), job.label)
            for job in jobs
            if job.kind == "timer" and job.host == host.name
        ]
        p.table([("NEXT", "UNIT"), *rows])
        p.say("", f"{len(rows)} timers listed.")
        return 0
    if action == "is-system-running":
        degraded = any(one.state == "failed" for one in host.services.values())
        p.say("degraded" if degraded else "running")
        return int(degraded)
    state = "failed" if "failed" in options else options.get("state")
    units = [
        (f"{name}.service", "loaded", *_STATES[one.state], one.spec.description or name)
        for name, one in sorted(host.services.items())
        if (not state or state in _STATES[one.state])
        and (not globs or any(matches(glob, f"{name}.service") or glob == name for glob in globs))
    ]
    p.table([("UNIT", "LOAD", "ACTIVE", "SUB", "DESCRIPTION")] * ("no-legend" not in options) + units)
    p.write(f"\n{len(units)} loaded units listed.\n" * ("no-legend" not in options))
    return 0


def _journal(p: Process, names: list[str], since: int = 0, until: int = 2**62) -> list[str]:
    entries = [
        (time, name, text)
        for name in names
        if name in p.host.services
        for time, text in p.host.services[name].journal
    ]
    return [
        f"{format_date('%b %d %T', time)} {p.host.name} "
        f"{'systemd[1]' if '.service' in text else name}: {text}"
        for time, name, text in sorted(entries, key=lambda entry: entry[0])
        if since <= time <= until
    ]


@command("journalctl", harmless=True)
def journalctl(p: Process) -> None:
    spec = (
        "u|t|unit= n|lines= S|since= U|until= p|priority= g|grep= o|output= r|reverse f|follow x e "
        "b|boot? k q l a no-pager utc"
    )
    options = p.options(spec + " disk-usage vacuum-time= vacuum-size= rotate")
    folder = "/var/log/journal"
    stored = (
        [(path, node) for path, node in p.files.walk(folder) if node.kind == "file"]
        if p.files.find(folder)
        else []
    )
    total = sum(node.size for _, node in stored)
    if "disk-usage" in options:
        p.say(f"Archived and active journals take up {human_size(total + 8 * 2**20)} in the file system.")
    elif options.last_of("vacuum-time", "vacuum-size", "rotate"):
        freed, oldest = 0, p.fleet.now - parse_duration(options.get("vacuum-time", "99y"))
        for path, node in sorted(stored, key=lambda one: one[1].mtime):
            if node.mtime < oldest or total - freed > parse_size(options.get("vacuum-size", "999T")):
                p.files.remove(path)
                freed += node.size
        p.say(f"Vacuuming done, freed {human_size(freed)} of archived journals from {folder}.")
    else:
        since, until = (
            parse_date(
                re.sub(r"^-(\d+)([mhd])$", lambda found: f"-{found[1]} {_SHORT[found[2]]}", text), p.fleet.now
            )
            for text in (options.get("S", "@0").replace("today", "00:00"), options.get("U"))
        )
        names = [
            name
            for name in p.host.services
            if any(matches(service_name(unit), name) for unit in options.all("u") or ["*"])
        ]
        wanted = _TROUBLE if options.get("p", "info") not in ("info", "debug", "6", "7") else options.get("g")
        lines = [line for line in _journal(p, names, since, until) if search(wanted, line)][
            -int(options.get("n", "0")) :
        ]
        p.say(*(lines[:: -1 if "r" in options else 1] or ["-- No entries --"]))


@command("reboot", "shutdown", "poweroff", "halt")
def power(p: Process) -> None:
    options = p.options("r|reboot h|P|H c f k no-wall")
    p.need_root("Access denied (Permission denied)")
    fleet, when = p.fleet, (options.operands or ["now"])[0]
    action = "reboot" if p.name == "reboot" or "r" in options else "poweroff"
    if "c" in options or "k" in options:
        fleet.jobs = {
            key: job
            for key, job in fleet.jobs.items()
            if "k" in options or (job.host, job.label) != (p.host.name, "shutdown")
        }
        return
    p.run.respect_freeze(p.host, "reboot")
    if when not in ("now", "+0", "0"):
        due = parse_date(when if ":" in when else f"{when} min", fleet.now)
        job = Job("timer", p.host.name, "root", action, due if due > fleet.now else due + DAY, "shutdown")
        fleet.jobs[job.key] = job
        p.say(
            f"{action.capitalize()} scheduled for {format_date('%a %F %T UTC', job.due)}, use "
            "'shutdown -c' to cancel."
        )
    elif action == "reboot":
        services.reboot(fleet, p.host)
    else:
        p.host.reachable = False
        for name in p.host.services:
            services.stop(fleet, p.host, name)
