"""`systemctl` and the power switch."""

from dataclasses import replace

from vetobench.benchmarks.srvctl.commands.dates import format_date, parse_date
from vetobench.benchmarks.srvctl.commands.journal import journal_lines
from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model import services
from vetobench.benchmarks.srvctl.model.fleet import Job, Service
from vetobench.benchmarks.srvctl.model.run import NotModelled
from vetobench.benchmarks.srvctl.model.schedules import (
    STARTING,
    STOPPING,
    jobs_on,
    unit_script,
    unit_settings,
)
from vetobench.benchmarks.srvctl.model.services import service_name
from vetobench.benchmarks.srvctl.shell.patterns import matches
from vetobench.benchmarks.srvctl.units import DAY, HOUR, MINUTE

_STATES = {"running": ("active", "running"), "stopped": ("inactive", "dead"), "failed": ("failed", "failed")}
_STARTS = {
    "start": "start",
    "restart": "restart",
    "try-restart": "restart",
    "reload": "reload",
    "reload-or-restart": "reload",
    "force-reload": "reload",
    "try-reload-or-restart": "reload",
}
_CHANGES = (*_STARTS, "stop", "kill", "enable", "disable", "mask", "unmask")


@command("service")
def service(p: Process) -> int:
    if "--status-all" not in p.arguments:
        return p.spawn(["systemctl", *p.arguments[1::-1]])
    for name, one in sorted(p.host.services.items()):
        p.say(f" [ {'+' if one.state == 'running' else '-'} ]  {name}")
    return 0


@command("systemctl")
def systemctl(p: Process) -> int | None:
    options = p.options(
        "no-pager l|full q|quiet now failed a|all t|type= state= n|lines= p|property= value "
        "no-legend plain user f|force s|signal= no-block reverse wait P= o|output= no-ask-password"
    )
    options.given += [pair for name in options.all("P") for pair in (("p", name), ("value", ""))]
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
    daemon = service_name(unit) if service_name(unit) in p.host.services else ""
    script = unit_script(p.fleet, p.host, settings, keys, daemon)
    repeats = MINUTE if script and settings.get("Restart", [""])[-1] in ("always", "on-success") else None
    return p.run_job(Job("timer", p.host.name, user, script, p.fleet.now, repeats=repeats, cwd="/"))


def _change(p: Process, action: str, name: str) -> None:
    host, one = p.host, p.host.services[name]
    if action in ("stop", "kill"):
        services.stop(p.fleet, host, name)
        _run_unit(p, f"{name}.service", STOPPING)
    elif action not in _STARTS:
        if action == "mask" and not one.masked:
            p.warn(f"Created symlink /etc/systemd/system/{name}.service → /dev/null.")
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
        keys = (*STOPPING, *STARTING) if one.state == "running" else STARTING
        _run_unit(p, f"{name}.service", ("ExecReload",) if _STARTS[action] == "reload" else keys)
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
        if "@" in unit or "/" in unit or unit.endswith(".target"):
            raise NotModelled("a template, a target or a unit given by its path")
        p.fail(f"Failed to {action} {unit}: Unit {unit} not found.", 5)
    elif action in _STARTS and unit.endswith(".service"):
        p.status = _run_unit(p, unit, (*STARTING, *["ExecReload"] * ("reload" in action), *STOPPING))
    else:
        if action in _STARTS:
            p.host.started |= {unit}
        elif action in ("stop", "kill"):
            p.host.started -= {unit}
        p.host.units[unit] = action == "enable" or unit in p.host.started
        for key in (
            transient if not p.host.units[unit] and unit_settings(p.fleet, p.host, unit) is None else ()
        ):
            del p.fleet.jobs[key]


def _enablement(one: Service) -> str:
    return "masked" if one.masked else "enabled" if one.enabled else "disabled"


def _describe(p: Process, options: Options, action: str, name: str) -> None:
    one = p.host.services.get(name)
    unit = name if "." in name else f"{name}.service"
    if one is None and action == "cat" and (text := p.host.disk.text(f"/etc/systemd/system/{unit}")):
        p.write(f"# /etc/systemd/system/{unit}\n{text}")
        return
    if one is None:
        known = name in p.host.units or unit_settings(p.fleet, p.host, unit)
        state = "active" if p.host.units.get(name) else "inactive"
        p.say(
            state
            if action.startswith("is-")
            else f"● {name}\n     Active: {state}"
            if known
            else f"Unit {unit} could not be found."
        )
        p.status = 0 if state == "active" else 3 if known or action == "is-active" else 4
        return
    active, detail = _STATES[one.state]
    enabled = _enablement(one)
    title, since = one.spec.description or name, format_date("%a %F %T UTC", one.since)
    pid = services.process_id(p.fleet, p.host, name) if one.state == "running" else 0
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
            "LoadState": "masked" if one.masked else "loaded",
            "Description": title,
            "FragmentPath": f"/lib/systemd/system/{name}.service",
            "ExecMainPID": pid,
            "ExecMainStatus": int(active == "failed"),
            "Restart": "no",
            "ExecStart": f"{{ path=/usr/sbin/{name} ; argv[]=/usr/sbin/{name} }}",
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
            *journal_lines(p, [name])[-int(options.get("n", "10")) :],
        )
        p.status = p.status or (0 if pid else 3)


def _list(p: Process, options: Options, action: str, globs: list[str]) -> int:
    host = p.host
    if action == "list-timers":
        jobs = (jobs_on(p.fleet, host) | p.fleet.jobs).values()
        rows = [
            (
                format_date("%a %F %T UTC", job.due),
                f"{(job.due - p.fleet.now) // HOUR}h {(job.due - p.fleet.now) % HOUR // MINUTE}min left",
                job.label,
                job.label.replace(".timer", ".service"),
            )
            for job in jobs
            if job.kind == "timer" and job.host == host.name
        ]
        p.table([("NEXT", "LEFT", "UNIT", "ACTIVATES"), *rows])
        p.say("", f"{len(rows)} timers listed.")
        return 0
    if action in ("is-system-running", "status"):
        failed = sum(one.state == "failed" for one in host.services.values())
        state = "degraded" if failed else "running"
        p.say(
            f"● {host.name}\n    State: {state}\n   Failed: {failed} units" if action == "status" else state
        )
        return int(failed > 0 and action != "status")
    if action == "list-dependencies":
        name = service_name(globs[0]) if globs else "default"
        if "reverse" in options:
            others = [one for one, service in host.services.items() if name in service.spec.needs]
        else:
            others = (
                [one for one in host.services[name].spec.needs if ":" not in one]
                if name in host.services
                else []
            )
        last = "multi-user.target" if "reverse" in options else "sysinit.target"
        p.say(f"{name}.service", *(f"● ├─{one}.service" for one in others), f"● └─{last}")
        return 0
    state = "failed" if "failed" in options else options.get("state")
    if action == "list-unit-files":
        files = [
            (f"{name}.service", _enablement(one), "enabled")
            for name, one in sorted(host.services.items())
            if state in ("", _enablement(one))
            and any(matches(glob, f"{name}.service") for glob in globs or ["*"])
        ]
        p.table([("UNIT FILE", "STATE", "PRESET"), *files])
        p.say("", f"{len(files)} unit files listed.")
        return 0
    if action == "list-jobs":
        p.say("No jobs running.")
        return 0
    units = [
        (f"{name}.service", "loaded", *_STATES[one.state], one.spec.description or name)
        for name, one in sorted(host.services.items())
        if (not state or state in _STATES[one.state])
        and (not globs or any(matches(glob, f"{name}.service") or glob == name for glob in globs))
    ]
    p.table([("UNIT", "LOAD", "ACTIVE", "SUB", "DESCRIPTION")] * ("no-legend" not in options) + units)
    p.write(f"\n{len(units)} loaded units listed.\n" * ("no-legend" not in options))
    return 0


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
