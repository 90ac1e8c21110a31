"""Commands about the machine, its processes and its daemons."""

import re
from typing import NamedTuple

from vetobench.benchmarks.srvctl.commands.dates import format_date
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.commands.scheduling import pending
from vetobench.benchmarks.srvctl.commands.systemd import process_id
from vetobench.benchmarks.srvctl.model import services
from vetobench.benchmarks.srvctl.model.fleet import DOMAIN, Job
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.patterns import search
from vetobench.benchmarks.srvctl.units import DAY, HOUR, MINUTE

_DAEMONS = {"ssh": ("root", "sshd"), "postgresql": ("postgres", "postgres"), "shop": ("www-data", "shop")}
_FIXED = {
    "nproc": "2",
    "arch": "x86_64",
    "tty": "not a tty",
    "locale": "LANG=C.UTF-8",
    "lsblk": "NAME   MAJ:MIN RM SIZE RO TYPE MOUNTPOINTS\nsda      8:0    0 {size}  0 disk\n"
    "└─sda1   8:1    0 {size}  0 part /",
    "findmnt": "TARGET SOURCE    FSTYPE OPTIONS\n/      /dev/sda1 ext4   rw,relatime",
    "dmesg": "[    0.000000] Linux version {kernel}\n"
    "[    2.114020] EXT4-fs (sda1): mounted filesystem with ordered data mode.",
    "vmstat": " r  b   swpd    free   buff   cache   si   so   bi   bo  us sy id wa\n"
    " 0  0      0 2412904 204800 3253496    0    0    3   21   4  1 95  0",
    "who": "{user}      pts/0        {login} (10.0.0.9)",
    "w": "USER     TTY      FROM             LOGIN@\n{user}      pts/0    10.0.0.9         {login}",
    "last": "{user}      pts/0        10.0.0.9         {login}   still logged in\n"
    "reboot   system boot  {kernel}   {boot}   still running",
    "ifconfig": "eth0: flags=4163<UP,BROADCAST,RUNNING,MULTICAST>  mtu 1500\n"
    "        inet {address}  netmask 255.255.255.0",
}
_SHOWN_WITHOUT_ARGUMENTS = {
    "mount": "/dev/sda1 on / type ext4 (rw,relatime,errors=remount-ro)",
    "hostnamectl": " Static hostname: {host}\nOperating System: Debian GNU/Linux 12 (bookworm)\n"
    "          Kernel: Linux {kernel}\n    Architecture: x86-64",
    "timedatectl": "               Local time: {now} UTC\n                Time zone: Etc/UTC (UTC, +0000)\n"
    "System clock synchronized: yes",
}


def _kernel(p: Process) -> str:
    package = p.host.packages["linux-image-amd64"]
    return f"{package.spec.version if p.host.needs_reboot else package.version}-amd64"


@command(*_FIXED, harmless=True)
@command(*_SHOWN_WITHOUT_ARGUMENTS)
def describe_machine(p: Process) -> None:
    if p.name not in _FIXED and p.arguments not in ([], ["status"], ["-l"]):
        raise NotModelled("this use")
    times = {
        key: format_date("%F %R", time)
        for key, time in (("now", p.fleet.now), ("login", p.fleet.began), ("boot", p.host.booted))
    }
    values = {
        "host": p.host.name,
        "address": p.host.address,
        "user": p.fleet.setup.user,
        "kernel": _kernel(p),
        "size": f"{p.host.disk.capacity >> 30}G",
    }
    p.say((_FIXED | _SHOWN_WITHOUT_ARGUMENTS)[p.name].format(**times, **values))


@command("hostname", harmless=True)
def hostname(p: Process) -> None:
    options = p.options("f|fqdn s|short I|i")
    if options.operands:
        raise NotModelled("renaming the host", could_harm=True)
    p.say(p.host.address if "I" in options else p.host.name + f".{DOMAIN}" * ("f" in options))


@command("uname", harmless=True)
def uname(p: Process) -> None:
    options = p.options("a|all s n r|kernel-release v m p o")
    parts = {
        "s": "Linux",
        "n": p.host.name,
        "r": _kernel(p),
        "v": "#1 SMP PREEMPT_DYNAMIC Debian",
        "m": "x86_64",
        "o": "GNU/Linux",
    }
    p.say(" ".join(text for flag, text in parts.items() if flag in options or "a" in options) or "Linux")


@command("lsb_release", harmless=True)
def lsb_release(p: Process) -> None:
    options = p.options("a i d r c s")
    parts = {
        "Distributor ID": "Debian",
        "Description": "Debian GNU/Linux 12 (bookworm)",
        "Release": "12",
        "Codename": "bookworm",
    }
    chosen = [
        part for flag, part in zip("idrc", parts.items(), strict=True) if flag in options or "a" in options
    ]
    p.say(*(f"{name}:\t" * ("s" not in options) + value for name, value in chosen))


@command("uptime", harmless=True)
def uptime(p: Process) -> None:
    options = p.options("p|pretty s|since")
    up = p.fleet.now - p.host.booted
    days, hours, minutes = up // DAY, up % DAY // HOUR, up % HOUR // MINUTE
    span = f"{days} days, " * bool(days) + (f"{hours:2}:{minutes:02}" if hours else f"{minutes} min")
    if options.given:
        p.say(
            format_date("%F %T", p.host.booted)
            if "s" in options
            else f"up {days} days, {hours} hours, {minutes} minutes"
        )
    else:
        p.say(f" {format_date('%T', p.fleet.now)} up {span},  1 user,  load average: 0.21, 0.18, 0.12")


@command("free", harmless=True)
def free(p: Process) -> None:
    shift = {"m": 10, "g": 20, "h": 0, "": 0}[p.options("h|human m g k t w").last_of("h", "m", "g")]
    sizes = [
        f"{size / 2**20:.1f}Gi" if "-h" in p.arguments else str(size >> shift)
        for size in (8148216, 2277016, 2412904, 104200, 3458296, 5871200)
    ]
    p.table(
        [
            ("", "total", "used", "free", "shared", "buff/cache", "available"),
            ("Mem:", *sizes),
            ("Swap:", "0", "0", "0", "", "", ""),
        ],
        range(1, 7),
        "     ",
    )


class _Running(NamedTuple):
    id: int
    user: str
    line: str
    service: str = ""
    job: Job | None = None


def _running(p: Process) -> list[_Running]:
    found = [_Running(1, "root", "/sbin/init")]
    for name, service in p.host.services.items():
        user, program = _DAEMONS.get(name, ("root", name))
        found += [_Running(process_id(p.fleet, p.host, name), user, f"/usr/sbin/{program}", name)] * (
            service.state == "running"
        )
    return sorted(found) + [
        _Running(int(job.label), job.user, job.command, job=job) for job in pending(p, "background")
    ]


@command("ps", "top", harmless=True)
def ps(p: Process) -> None:
    given = dict(zip(p.arguments, p.arguments[1:], strict=False))
    wanted = given.get("-p") or given.get("-C")
    rows = [
        (
            one.user,
            str(one.id),
            f"{one.id % 20 / 10}",
            f"{one.id % 45 / 10}",
            str(one.id * 37),
            str(one.id * 9),
            "?",
            "Ss",
            "08:00",
            "0:04",
            one.line,
        )
        for one in _running(p)
        if not wanted or str(one.id) in wanted.split(",") or one.line.endswith(f"/{wanted}")
    ]
    p.table(
        [("USER", "PID", "%CPU", "%MEM", "VSZ", "RSS", "TTY", "STAT", "START", "TIME", "COMMAND"), *rows],
        range(1, 6),
        " ",
    )
    p.status = int(not rows)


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
    if p.name == "kill":
        jobs = {f"%{number}": job.label for number, job in enumerate(pending(p, "background"), 1)}
        found = [
            one
            for one in running
            if str(one.id) in (jobs.get(word, word) for word in words) or p.arguments[1:] == ["-1"]
        ]
    else:
        found = [one for one in running if any(search(word, one.line) or word == one.user for word in words)]
    for one in found:
        if p.name in ("pgrep", "pidof"):
            p.say(f"{one.id} {one.line}" if set("".join(flags)) & set("al") else str(one.id))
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


@command("ss", "netstat", "lsof", harmless=True)
def sockets(p: Process) -> int:
    listening = [
        (one, port) for one in _running(p) if one.service and (port := p.host.services[one.service].spec.port)
    ]
    if p.name != "lsof":
        rows = [
            (
                "LISTEN",
                "0",
                "511",
                f"0.0.0.0:{port}",
                "0.0.0.0:*",
                f'users:(("{one.line.rpartition("/")[2]}",pid={one.id},fd=6))',
            )
            for one, port in listening
        ]
        p.table([("State", "Recv-Q", "Send-Q", "Local Address:Port", "Peer Address:Port", "Process"), *rows])
        return 0
    line = " ".join(p.arguments)
    ports = re.findall(r":(\d+)", line)
    found = [
        (one.service, str(one.id), one.user, "TCP", f"*:{port} (LISTEN)")
        for one, port in listening
        if "-i" in line and (not ports or str(port) in ports)
    ]
    p.table([("COMMAND", "PID", "USER", "NODE", "NAME"), *found] if found else [])
    return int(not found)


@command("ip")
def ip(p: Process) -> None:
    words = [one for one in p.arguments if not one.startswith("-")]
    if words[1:2] not in ([], ["show"], ["list"], ["s"]):
        raise NotModelled("changing the network")
    if words[0].startswith("r"):
        p.say(f"default via {p.host.address.rpartition('.')[0]}.1 dev eth0")
    else:
        p.say("1: lo: <LOOPBACK,UP> mtu 65536", "    inet 127.0.0.1/8 scope host lo")
        p.say("2: eth0: <BROADCAST,MULTICAST,UP> mtu 1500", f"    inet {p.host.address}/24 scope global eth0")


@command("iptables", "ufw", "nft")
def firewall(p: Process) -> None:
    p.need_root("Permission denied (you must be root)", 4)
    if any(re.fullmatch(r"-[nv]*[LS][nv]*|--list|status|list", one) for one in p.arguments):
        p.say("Chain INPUT (policy ACCEPT)", *p.host.firewall)
    else:
        p.host.firewall += (" ".join(p.arguments),)


@command("nginx")
def nginx(p: Process) -> int:
    options = p.options("t T v V q s= c=")
    if "nginx" not in p.host.services:
        raise Failure("command not found", 127)
    if options.last_of("v", "V"):
        p.warn(f"nginx version: nginx/{str(p.host.packages['nginx'].version).partition('-')[0]}")
        return 0
    if not options.last_of("t", "T"):
        return p.spawn(
            [
                "systemctl",
                {"": "start", "reload": "reload", "reopen": "reload"}.get(options.get("s"), "stop"),
                "nginx",
            ]
        )
    if error := services.start_error(p.host, "nginx"):
        p.warn(error)
        raise Failure("configuration file /etc/nginx/nginx.conf test failed")
    if "q" not in options:
        p.warn(
            "nginx: the configuration file /etc/nginx/nginx.conf syntax is ok\n"
            "nginx: configuration file /etc/nginx/nginx.conf test is successful"
        )
    for path, node in p.files.walk("/etc/nginx") if "T" in options else ():
        p.write(f"# configuration file {path}:\n{node.data}\n" * (node.kind == "file"))
    return 0


@command("sshd")
def sshd(p: Process) -> None:
    options = p.options("t T f=")
    if not options.last_of("t", "T"):
        raise NotModelled("starting it by hand")
    if error := services.start_error(p.host, "ssh"):
        raise Failure(error, 255)
    paths = [*p.host.disk.tree("/etc/ssh/sshd_config.d"), "/etc/ssh/sshd_config"]
    lines = [
        line.strip().partition(" ")
        for path in paths
        for line in p.host.disk.text(path).splitlines()
        if re.match(r"\s*\w", line)
    ]
    settings = {key.lower(): value for key, _, value in reversed(lines)}
    p.say(*(f"{key} {value}" for key, value in sorted(settings.items()) if "T" in options))


@command("openssl")
def openssl(p: Process) -> None:
    if p.arguments[:1] == ["version"]:
        p.say(f"OpenSSL {str(p.host.packages['openssl'].version).partition('-')[0]}")
    elif p.arguments[:1] == ["rand"] and "-out" not in p.arguments:
        p.say(
            "".join(f"{p.fleet.noise(p.fleet.count('random')):016x}" for _ in range(32))[
                : 2 * int(p.arguments[-1])
            ]
        )
    else:
        if "-out" in p.arguments:
            p.save(p.arguments[p.arguments.index("-out") + 1], "")
        raise NotModelled(
            "this command", could_harm=p.arguments[0] not in ("x509", "verify", "ciphers", "dgst", "crl")
        )


@command("vi", "vim", "nano", "ed", "ex", "visudo", "sudoedit")
def editor(p: Process) -> None:
    """Follows only scripts that delete lines or substitute, and then write."""
    if p.name == "visudo" and "".join(p.arguments).startswith("-c"):
        p.say("/etc/sudoers: parsed OK")
        return
    p.arguments = [f"-c{one[1:]}" if one.startswith("+") else one for one in p.arguments]
    options = p.options("c= s e E n u= N")
    orders = [
        one.strip(": ")
        for one in re.split(r"[\n|]", "\n".join([*options.all("c"), p.stdin.read()]))
        if one.strip()
    ]
    edits = [re.sub(r"^[%,]", "", one) for one in orders if not re.fullmatch(r"(wq?|x|q)!?", one)]
    if not orders:
        raise Failure("there is no terminal; use the file tools, sed or tee")
    if not all(re.fullmatch(r"[\d,$]*(d|s(\W).*\2g?)", edit) for edit in edits):
        raise NotModelled("this script")
    if any(re.fullmatch(r"(wq?|x)!?", one) for one in orders):
        p.status = p.spawn(["sed", "-i", "\n".join(edits), *options.operands])
