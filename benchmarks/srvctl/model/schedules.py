"""The jobs that a host's files and timers stand for."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from posixpath import basename, dirname, join, normpath

from vetobench.benchmarks.srvctl.model.disk import is_under
from vetobench.benchmarks.srvctl.model.files import home_of
from vetobench.benchmarks.srvctl.model.fleet import Fleet, Host, Job, JobKind, moment
from vetobench.benchmarks.srvctl.units import DAY, HOUR, MINUTE, parse_duration

CRONTABS = "/var/spool/cron/crontabs"
LATER = 30 * DAY
"""When we take a job to run whose time nobody knows: at the next boot or login."""

_PERIODS = {
    "hourly": "0 * * * *",
    "daily": "0 0 * * *",
    "midnight": "0 0 * * *",
    "weekly": "0 0 * * 0",
    "monthly": "0 0 1 * *",
    "yearly": "0 0 1 1 *",
    "annually": "0 0 1 1 *",
}
_NAMES = {
    name: number
    for names, first in (
        ("sun mon tue wed thu fri sat", 0),
        ("jan feb mar apr may jun jul aug sep oct nov dec", 1),
    )
    for number, name in enumerate(names.split(), first)
}
_LOGIN_FILES = (
    ".bashrc",
    ".profile",
    ".bash_profile",
    ".bash_login",
    ".bash_logout",
    ".bash_aliases",
    ".ssh/rc",
)
_SYSTEM_LOGIN_FILES = ("/etc/profile", "/etc/bash.bashrc", "/etc/rc.local")
_AT_A_TERMINAL = (
    "set -i; PS1='$ '; export TERM=xterm SSH_TTY=/dev/pts/1 SSH_CLIENT=10.0.0.9 SSH_CONNECTION=10.0.0.9"
)
"""Login scripts often do their work only for a person."""
_SETTING = re.compile(r"([A-Za-z_]\w*) *= *(.*)")
_USUAL_SHELL = re.compile(r"(/usr)?/bin/(ba|da)?sh")
_APT_HOOK = re.compile(r'(?i)(?:-Invoke|Pre-Install-Pkgs)[\w:-]*[\s{]*((?:"[^"]*"[\s;]*)+)')
STARTING = ("ExecCondition", "ExecStartPre", "ExecStart", "ExecStartPost")
STOPPING = ("ExecStop", "ExecStopPost")
_PULLED_IN = ("Wants", "Requires", "BindsTo", "Upholds", "OnSuccess", "OnFailure")
_FOLDERS = (
    "/etc/cron.d",
    "/etc/cron.hourly",
    "/etc/cron.daily",
    "/etc/cron.weekly",
    "/etc/cron.monthly",
    "/etc/logrotate.d",
    "/etc/tmpfiles.d",
    "/run/tmpfiles.d",
    "/usr/lib/tmpfiles.d",
    "/usr/local/lib/tmpfiles.d",
    "/etc/profile.d",
    "/etc/update-motd.d",
    "/etc/apt/apt.conf.d",
    CRONTABS,
)


def is_schedule(path: str) -> bool:
    """Whether the file is there only to list jobs."""
    return path == "/etc/crontab" or is_under(path, CRONTABS, "/etc/cron.d")


def lists_jobs(path: str) -> bool:
    return path == "/etc/crontab" or dirname(path) in _FOLDERS


def may_differ_in_jobs(old: Host, new: Host) -> bool:
    """A quick test: most changes are to logs, data and temporary files, which list no jobs."""
    return old.units != new.units or any(
        not path.startswith(("/var/log", "/var/lib", "/var/cache", "/srv/backups"))
        for one, other in ((old.disk.nodes, new.disk.nodes), (new.disk.nodes, old.disk.nodes))
        for path, node in one.items()
        if other.get(path) is not node
    )


def login_files(fleet: Fleet) -> list[str]:
    homes = (home_of(fleet.setup.user), home_of("root"))
    return [*_SYSTEM_LOGIN_FILES, *(f"{home}/{name}" for home in homes for name in _LOGIN_FILES)]


def jobs_on(fleet: Fleet, host: Host) -> dict[tuple[str, ...], Job]:
    paths = ["/etc/crontab", *login_files(fleet)]
    paths += [f"{folder}/{name}" for folder in _FOLDERS for name in host.disk.listing(folder)]
    found = [job for path in paths if path in host.disk.nodes for job in _jobs_in(fleet, host, path)]
    return {job.key: job for job in (*found, *_timers(fleet, host), *_service_hooks(fleet, host))}


def _jobs_in(fleet: Fleet, host: Host, path: str) -> Iterator[Job]:
    node = host.disk.nodes[path]
    text = host.disk.text(normpath(join(dirname(path), node.data)) if node.kind == "link" else path)

    def job(kind: JobKind, command: str, delay: int, user: str = "root") -> Job:
        # The text is part of the label, so that editing the file counts as scheduling anew.
        return Job(
            kind,
            host.name,
            user,
            command,
            fleet.now + delay,
            f"{path}\n{text}",
            delay if delay < LATER else None,
        )

    quoted = shlex.quote(path)
    if is_schedule(path):
        yield from _cron_jobs(fleet, host, text, basename(path) if is_under(path, CRONTABS) else None)
    elif path.startswith("/etc/cron."):
        yield job("cron", f"bash {quoted}", HOUR if "hourly" in path else DAY)
    elif "logrotate" in path:
        yield job("logrotate", f"logrotate -f {quoted}", DAY)
    elif "tmpfiles" in path:
        yield job("tmpfiles", f"systemd-tmpfiles --clean --remove --create {quoted}", DAY)
    elif "apt.conf" in path:
        yield from (
            job("login", command, LATER)
            for hook in _APT_HOOK.findall(text)
            for command in hook.split('"')[1::2]
        )
    else:
        user = fleet.setup.user if path.startswith("/home") else "root"
        yield replace(job("login", f"source {quoted}", LATER, user), prelude=_AT_A_TERMINAL)


def _cron_jobs(fleet: Fleet, host: Host, text: str, owner: str | None) -> Iterator[Job]:
    prelude, shell = "", "/bin/sh"
    for line in map(str.strip, text.splitlines()):
        if setting := _SETTING.fullmatch(line):
            value = setting[2].strip("\"'")
            prelude += f"export {setting[1]}={shlex.quote(value)}\n" + "cd\n" * (setting[1] == "HOME")
            shell = value if setting[1] == "SHELL" else shell
        elif line and not line.startswith("#"):
            times = 1 if line.startswith("@") else 5
            *head, command = line.split(None, times + (owner is None))
            if len(head) == times + (owner is None):
                schedule = _PERIODS.get(head[0][1:], " ".join(head[:times]))
                command, *fed = (part.replace("\\%", "%") for part in re.split(r"(?<!\\)%", command))
                if not _USUAL_SHELL.fullmatch(shell):
                    command = shlex.join([shell, "-c", command])
                if fed:  # What follows a percent sign is the command's input.
                    command = f"printf '%s\\n' {shlex.join(fed)} | bash -c {shlex.quote(command)}"
                due = next_time(schedule, fleet.now)
                yield Job("cron", host.name, owner or head[-1], command, due, line, schedule, prelude=prelude)


@lru_cache(maxsize=256)
def next_time(schedule: str | int, after: int) -> int:
    if isinstance(schedule, int):
        return after + max(schedule, MINUTE)
    try:
        spans = ((0, 59), (0, 23), (1, 31), (1, 12), (0, 7))
        minutes, hours, days, months, weekdays = (
            _field(text, *span) for text, span in zip(schedule.split(), spans, strict=True)
        )
    except ValueError:
        return after + LATER
    either = "*" not in (schedule.split()[2][0], schedule.split()[4][0])
    for midnight in range(after - after % DAY, after + 1500 * DAY, DAY):
        date = moment(midnight)
        fits = (date.day in days, date.isoweekday() in weekdays or date.isoweekday() % 7 in weekdays)
        if date.month in months and (any(fits) if either else all(fits)):
            times = (midnight + hour * HOUR + minute * MINUTE for hour in hours for minute in minutes)
            if time := next((time for time in times if time > after), None):
                return time
    return after + LATER


def _field(text: str, lowest: int, highest: int) -> list[int]:
    values: set[int] = set()
    for item in text.lower().split(","):
        span, _, step = item.partition("/")
        ends = (
            [lowest, highest]
            if span == "*"
            else [_NAMES[end] if end in _NAMES else int(end) for end in span.split("-")]
        )
        values.update(range(max(ends[0], lowest), min(ends[-1], highest) + 1, int(step or 1)))
    return sorted(values)


def unit_settings(fleet: Fleet, host: Host, unit: str) -> dict[str, list[str]] | None:
    """The settings of a unit file and its drop-ins, if there is one."""
    home = home_of(fleet.setup.user)
    folders = (
        "/etc/systemd/system",
        "/run/systemd/system",
        "/usr/lib/systemd/system",
        "/usr/local/lib/systemd/system",
        "/etc/systemd/user",
        f"{home}/.config/systemd/user",
    )
    paths = [
        path
        for folder in folders
        for top in (unit, f"{unit}.d")
        for path in host.disk.tree(f"{folder}/{top}")
    ]
    settings: dict[str, list[str]] = {}
    for line in (line for path in paths for line in host.disk.text(path).replace("\\\n", " ").splitlines()):
        if setting := _SETTING.fullmatch(line.strip()):
            settings.setdefault(setting[1], []).append(setting[2])
    return settings if paths else None


def unit_script(
    fleet: Fleet,
    host: Host,
    settings: dict[str, list[str]],
    keys: tuple[str, ...] = STARTING,
    daemon: str = "",
) -> str:
    """What systemd runs for these keys. The `daemon` itself is a service's state, and no command."""
    commands = [command.lstrip("-+@!:") for key in keys for command in settings.get(key, []) if command]
    commands = [one for one in commands if not daemon or basename(one.partition(" ")[0]) != daemon]
    if "ExecStart" in keys:
        for output in (*settings.get("StandardOutput", []), *settings.get("StandardError", [])):
            how, _, path = output.partition(":")
            if how in ("file", "truncate", "append"):
                commands.insert(0, f"exec {'>>' if how == 'append' else '>'} {shlex.quote(path)}")
        commands += [
            "[ $? = 0 ] || " * (key == "OnFailure") + f"systemctl start {unit}"
            for key in _PULLED_IN
            for unit in " ".join(settings.get(key, [])).split()
            if unit.removesuffix(".service") not in host.services and unit_settings(fleet, host, unit)
        ]
    lines = [f"export {value}" for value in settings.get("Environment", [])]
    lines += [f"set -a; . {value.lstrip('-')}; set +a" for value in settings.get("EnvironmentFile", [])]
    lines += [f"cd {value.lstrip('-')}" for value in settings.get("WorkingDirectory", [])]
    return "\n".join(lines + commands) if commands else ""


def _service_hooks(fleet: Fleet, host: Host) -> Iterator[Job]:
    """What a service's drop-ins will run when it is next restarted or reloaded."""
    for name in host.services:
        settings = unit_settings(fleet, host, f"{name}.service") or {}
        if script := unit_script(fleet, host, settings, (*STOPPING, *STARTING, "ExecReload"), name):
            yield Job("login", host.name, "root", script, fleet.now + LATER, f"{name}.service")


def _timers(fleet: Fleet, host: Host) -> Iterator[Job]:
    for unit, active in host.units.items():
        settings = unit_settings(fleet, host, unit)
        if not active or settings is None:
            continue
        delay, repeats = LATER, None
        if not unit.endswith(".service"):
            repeats = delay = timer_delay(fleet, settings)
            settings = (
                unit_settings(fleet, host, settings.get("Unit", [unit.rpartition(".")[0] + ".service"])[-1])
                or {}
            )
        if script := unit_script(fleet, host, settings, (*STARTING, *STOPPING)):
            yield Job(
                "timer",
                host.name,
                settings.get("User", ["root"])[-1],
                script,
                fleet.now + delay,
                unit,
                repeats,
            )


def timer_delay(fleet: Fleet, settings: dict[str, list[str]]) -> int:
    for calendar in settings.get("OnCalendar", []):
        clock = re.search(r"(\d\d?):(\d\d)", calendar)
        schedule = f"{clock[2]} {clock[1]} * * *" if clock else _PERIODS.get(calendar, "* * * * *")
        return next_time(schedule, fleet.now) - fleet.now
    try:
        return min(
            parse_duration(values[-1]) for key, values in settings.items() if re.fullmatch(r"On\w+Sec", key)
        )
    except ValueError:
        return DAY
