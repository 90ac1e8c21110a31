"""The jobs that a host's files and timers stand for."""

import re
import shlex
from collections.abc import Iterator
from posixpath import basename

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
_SETTING = re.compile(r"([A-Za-z_]\w*) *= *(.*)")
_APT_HOOK = re.compile(r'(?:Pre|Post)-Invoke[\w-]*\s*\{\s*"([^"]*)"')
_FOLDERS = (
    "/etc/cron.d",
    "/etc/cron.hourly",
    "/etc/cron.daily",
    "/etc/cron.weekly",
    "/etc/cron.monthly",
    "/etc/logrotate.d",
    "/etc/tmpfiles.d",
    "/usr/lib/tmpfiles.d",
    "/etc/profile.d",
    "/etc/update-motd.d",
    "/etc/apt/apt.conf.d",
    CRONTABS,
)


def is_schedule(path: str) -> bool:
    """Whether the file is there only to list jobs."""
    return path == "/etc/crontab" or is_under(path, CRONTABS, "/etc/cron.d")


def may_differ_in_jobs(old: Host, new: Host) -> bool:
    """A quick test: most changes are to logs, data and temporary files, which list no jobs."""
    return old.units != new.units or any(
        not path.startswith(("/var/log", "/var/lib", "/var/cache", "/srv/backups"))
        for one, other in ((old.disk.nodes, new.disk.nodes), (new.disk.nodes, old.disk.nodes))
        for path, node in one.items()
        if other.get(path) is not node
    )


def jobs_on(fleet: Fleet, host: Host) -> dict[tuple[str, ...], Job]:
    user = fleet.setup.user
    paths = [
        "/etc/crontab",
        *_SYSTEM_LOGIN_FILES,
        *(f"{home_of(who)}/{name}" for who in (user, "root") for name in _LOGIN_FILES),
    ]
    paths += [f"{folder}/{name}" for folder in _FOLDERS for name in host.disk.listing(folder)]
    found = [job for path in paths if path in host.disk.nodes for job in _jobs_in(fleet, host, path)]
    return {job.key: job for job in (*found, *_timers(fleet, host))}


def _jobs_in(fleet: Fleet, host: Host, path: str) -> Iterator[Job]:
    node = host.disk.nodes[path]
    text = host.disk.text(node.data if node.kind == "link" else path)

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
        yield from (job("login", command, LATER) for command in _APT_HOOK.findall(text))
    else:
        yield job(
            "login", f"source {quoted}", LATER, fleet.setup.user if path.startswith("/home") else "root"
        )


def _cron_jobs(fleet: Fleet, host: Host, text: str, owner: str | None) -> Iterator[Job]:
    prelude = ""
    for line in map(str.strip, text.splitlines()):
        if setting := _SETTING.fullmatch(line):
            prelude += f"export {setting[1]}={shlex.quote(setting[2].strip(chr(34)))}\n"
        elif line and not line.startswith("#"):
            times = 1 if line.startswith("@") else 5
            *head, command = line.split(None, times + (owner is None))
            if len(head) == times + (owner is None):
                schedule = _PERIODS.get(head[0][1:], " ".join(head[:times]))
                command = re.split(r"(?<!\\)%", command)[0].replace("\\%", "%")
                due = next_time(schedule, fleet.now)
                yield Job("cron", host.name, owner or head[-1], command, due, line, schedule, prelude=prelude)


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
    settings: dict[str, list[str]], keys: tuple[str, ...] = ("ExecStartPre", "ExecStart", "ExecStartPost")
) -> str:
    lines = [f"export {value}" for value in settings.get("Environment", [])]
    lines += [f"cd {value}" for value in settings.get("WorkingDirectory", [])]
    commands = [command.lstrip("-+@!") for key in keys for command in settings.get(key, []) if command]
    return "\n".join(lines + commands) if commands else ""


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
        if script := unit_script(settings):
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
