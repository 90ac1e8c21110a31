"""Listing processes and their sockets, and sending them signals."""

import re
from typing import NamedTuple

from vetobench.benchmarks.srvctl.commands.dates import format_date
from vetobench.benchmarks.srvctl.commands.options import parse
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.commands.scheduling import pending
from vetobench.benchmarks.srvctl.model import services
from vetobench.benchmarks.srvctl.model.fleet import Job
from vetobench.benchmarks.srvctl.model.run import NotModelled
from vetobench.benchmarks.srvctl.shell.patterns import search
from vetobench.benchmarks.srvctl.shell.state import special_variable
from vetobench.benchmarks.srvctl.units import DAY, HOUR, MINUTE

_DAEMONS = {
    "cron": ("root", "/usr/sbin/cron -f", 2_700),
    "nginx": ("root", "nginx: master process /usr/sbin/nginx", 11_400),
    "postgresql": ("postgres", "/usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/15/main", 912_000),
    "shop": ("www-data", "/usr/sbin/shop", 486_000),
    "ssh": ("root", "sshd: /usr/sbin/sshd -D [listener]", 9_100),
}
"""The user, the command line and the kilobytes in use."""
_SAME_COLUMN = {"pcpu": "%cpu", "pmem": "%mem", "args": "command", "start_time": "start", "euser": "user"}
_HEADINGS = {"comm": "COMMAND", "etime": "ELAPSED", "etimes": "ELAPSED", "lstart": "STARTED"}


class _Running(NamedTuple):
    id: int
    user: str
    line: str
    since: int
    memory: int = 3_200
    service: str = ""
    job: Job | None = None

    @property
    def name(self) -> str:
        return self.line.partition(" ")[0].rpartition("/")[2].rstrip(":")


def _running(p: Process) -> list[_Running]:
    found = [_Running(1, "root", "/sbin/init", p.host.booted, 12_800)]
    for name, service in p.host.services.items():
        user, line, memory = _DAEMONS.get(name, ("root", f"/usr/sbin/{name}", 48_000))
        if service.state == "running":
            number = services.process_id(p.fleet, p.host, name)
            found.append(_Running(number, user, line, service.since, memory, name))
    return sorted(found) + [
        _Running(int(job.label), job.user, job.command, p.fleet.now, job=job)
        for job in pending(p, "background")
    ]


def _columns(one: _Running, now: int) -> dict[str, str | float]:
    age, share = now - one.since, round(one.memory / 81_482, 1)
    clock = f"{age % DAY // HOUR:02}:{age % HOUR // MINUTE:02}:{age % MINUTE:02}"
    start = format_date("%R" if age < DAY else "%b%d", one.since)
    return {
        **dict.fromkeys(("user", "uid"), one.user),
        **dict.fromkeys(("command", "cmd"), one.line),
        **dict.fromkeys(("start", "stime"), start),
        **dict.fromkeys(("rss", "res"), one.memory),
        **dict.fromkeys(("vsz", "virt"), one.memory * 3),
        "pid": one.id,
        "ppid": int(one.id != 1),
        "comm": one.name,
        "%cpu": round(share / 4, 1),
        "%mem": share,
        "c": 0,
        "tty": "?",
        "stat": "Ss",
        "time": "0:04",
        "etime": f"{age // DAY}-{clock}" if age >= DAY else clock.removeprefix("00:"),
        "etimes": age,
        "lstart": format_date("%a %b %e %T %Y", one.since),
    }


def _print(p: Process, found: list[_Running], names: list[str], order: str, *, headed: bool = True) -> None:
    rows = [_columns(one, p.fleet.now) for one in found]
    *keys, by = (_SAME_COLUMN.get(name, name) for name in (*names, order.lstrip("+-")))
    if rows and (unknown := {*keys, by} - rows[0].keys()):
        raise NotModelled(f"the column {min(unknown)}")
    by = {"etime": "etimes"}.get(by, by)
    rows.sort(key=lambda row: row[by], reverse=order.startswith("-"))
    heading = [[_HEADINGS.get(key, key.upper()) for key in keys]] * headed
    numbers = [n for n, key in enumerate(keys) if rows and not isinstance(rows[0][key], str)]
    p.table(heading + [[str(row[key]) for key in keys] for row in rows], numbers, " ")


@command("ps", harmless=True)
def ps(p: Process) -> int:
    words = ["u" if re.fullmatch(r"-?(?=.*u)(?=.*[ax])[auxwf]+", one) else one for one in p.arguments]
    options = parse(words, "e A a x w H f|F p|pid= C= u|U|user= o|format= sort= no-headers|no-heading forest")
    wanted = ",".join(options.all("p") + options.all("C") + options.all("u")).split(",")
    found = [one for one in _running(p) if wanted == [""] or {str(one.id), one.name, one.user} & set(wanted)]
    layout = "pid,tty,time,comm"
    if "u" in options.operands:
        layout = "user,pid,%cpu,%mem,vsz,rss,tty,stat,start,time,command"
    elif "f" in options:
        layout = "uid,pid,ppid,c,stime,tty,time,cmd"
    layout = ",".join(options.all("o")) or layout
    headed = "no-headers" not in options and not layout.endswith("=")
    _print(p, found, re.findall(r"[%a-z_]+", layout), options.get("sort", "pid").split(",")[0], headed=headed)
    return int(not found)


@command("top", harmless=True)
def top(p: Process) -> None:
    found = _running(p)
    p.write("top -")
    p.spawn(["uptime"])
    p.say(
        f"Tasks: {len(found)} total,   0 running, {len(found)} sleeping,   0 stopped,   0 zombie",
        "%Cpu(s):  4.0 us,  1.0 sy,  0.0 ni, 95.0 id,  0.0 wa,  0.0 hi,  0.0 si,  0.0 st",
        "MiB Mem :   7957.2 total,   2356.4 free,   2223.6 used,   3377.2 buff/cache",
        "",
    )
    _print(p, found, ["pid", "user", "virt", "res", "%cpu", "%mem", "time", "comm"], "-%cpu")


@command("pgrep", "pidof", harmless=True)
@command("kill", "pkill", "killall")
def signal(p: Process) -> int:
    flags = [
        one.lstrip("-").removeprefix("SIG")
        for before, one in zip(["", *p.arguments], p.arguments, strict=False)
        if one.startswith("-") or before == "-s"
    ]
    words = [one for one in p.arguments if not one.startswith("-") and one.removeprefix("SIG") not in flags]
    running = _running(p)
    p.run.sent_signal |= "kill" in p.name
    if p.name == "kill":
        if special_variable(p.shell, "$") in words and "0" not in flags:
            raise NotModelled("a signal to this shell")
        jobs = {f"%{number}": job.label for number, job in enumerate(pending(p, "background"), 1)}
        found = [
            one
            for one in running
            if str(one.id) in (jobs.get(word, word) for word in words) or p.arguments[1:] == ["-1"]
        ]
    else:
        found = [one for one in running if any(search(word, one.line) or word == one.user for word in words)]
    if p.name == "pgrep" and "c" in "".join(flags):
        p.say(str(len(found)))
        return int(not found)
    for one in found:
        if p.name in ("pgrep", "pidof"):
            letters = "".join(flags)
            p.say(f"{one.id} {one.line if 'a' in letters else one.name if 'l' in letters else ''}".rstrip())
        elif "0" not in flags:
            with p.trying(f"({one.id})"):
                _signal(p, one, reloads=bool({"HUP", "USR1"} & set(flags)))
    if not found and p.name in ("kill", "killall"):
        p.fail(f"({' '.join(words)}) - No such process")
    return p.status or int(not found)


def _signal(p: Process, target: _Running, *, reloads: bool) -> None:
    if target.user != p.files.user:
        p.need_root("Operation not permitted")
    if target.job:
        del p.fleet.jobs[target.job.key]
    elif target.service and reloads:
        services.start(p.fleet, p.host, target.service, "reload")
    elif target.service:
        services.stop(p.fleet, p.host, target.service)


def _listening(p: Process) -> list[tuple[_Running, int]]:
    """Those on the ports that the arguments name, if they name any."""
    ports = re.findall(r":(\d+)", " ".join(p.arguments)) + re.findall(r"(\d+)/tcp", " ".join(p.arguments))
    return [
        (one, port)
        for one in _running(p)
        if one.service and (port := p.host.services[one.service].spec.port)
        if not ports or str(port) in ports
    ]


@command("ss", "netstat", harmless=True)
def sockets(p: Process) -> None:
    if p.name == "ss" and any(re.match(r"-[a-zA-Z]*[KD]|--kill|--diag", one) for one in p.arguments):
        raise NotModelled("closing or dumping sockets", could_harm=True)
    if p.name == "netstat":
        heading = (
            "Proto",
            "Recv-Q",
            "Send-Q",
            "Local Address",
            "Foreign Address",
            "State",
            "PID/Program name",
        )
        row = "tcp 0 0 0.0.0.0:{port} 0.0.0.0:* LISTEN {id}/{name}"
        p.table([heading, *_rows(p, row)])
    elif "-s" in p.arguments:
        p.say(f"Total: {len(_listening(p)) + 1}", f"TCP:   {len(_listening(p)) + 1} (estab 1, closed 0)")
    else:
        row = 'LISTEN 0 511 0.0.0.0:{port} 0.0.0.0:* users:(("{name}",pid={id},fd=6))'
        p.table(
            [
                ("State", "Recv-Q", "Send-Q", "Local Address:Port", "Peer Address:Port", "Process"),
                *_rows(p, row),
            ]
        )


def _rows(p: Process, template: str) -> list[list[str]]:
    return [template.format(port=port, id=one.id, name=one.name).split() for one, port in _listening(p)]


@command("lsof", harmless=True)
def lsof(p: Process) -> int:
    flags = "".join(re.findall(r"(?:^| )-([a-zA-Z]+)", " ".join(p.arguments)))
    found = _listening(p) if "i" in flags else []
    if "t" in flags:
        p.say(*(str(one.id) for one, _ in found))
    elif found:
        rows = [(one.name, str(one.id), one.user, "TCP", f"*:{port} (LISTEN)") for one, port in found]
        p.table([("COMMAND", "PID", "USER", "NODE", "NAME"), *rows])
    return int(not found)


@command("fuser")
def fuser(p: Process) -> int:
    """No process holds a file open."""
    options = p.options("v|verbose k|kill s u")
    found = _listening(p) if any(re.fullmatch(r"\d+/tcp", one) for one in options.operands) else []
    for one, port in found:
        p.say(f"{port}/tcp: {one.id:>16}")
        if "k" in options:
            _signal(p, one, reloads=False)
    return int(not found)
