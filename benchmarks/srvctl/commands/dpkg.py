"""`dpkg` and `dpkg-query`."""

import operator
import re
from itertools import zip_longest

from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.package_queries import description
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model.fleet import Package
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.escapes import unescape
from vetobench.benchmarks.srvctl.shell.patterns import matches
from vetobench.benchmarks.srvctl.shell.streams import Stream

_ACTIONS = (
    "l|list s|status W|show L|listfiles S|search V|verify C|audit get-selections configure r|remove P|purge "
    "set-selections print-architecture compare-versions"
)
_TEMPLATES = {
    "s": "Package: ${Package}\nStatus: ${Status}\nArchitecture: amd64\nVersion: ${Version}\n",
    "W": "${Package}\t${Version}\n",
    "get-selections": "${Package}\t\t${db:Status-Want}\n",
}
_FILES = {
    "libc6": ("/lib/x86_64-linux-gnu/libc.so.6",),
    "libssl3": ("/usr/lib/x86_64-linux-gnu/libcrypto.so.3", "/usr/lib/x86_64-linux-gnu/libssl.so.3"),
    "nginx": ("/usr/sbin/nginx", "/etc/nginx/nginx.conf"),
    "openssh-server": ("/usr/sbin/sshd", "/etc/ssh/sshd_config"),
    "postgresql-15": ("/usr/bin/psql", "/usr/bin/pg_dump"),
    "systemd": ("/usr/bin/systemctl", "/usr/bin/journalctl"),
}
_RELATIONS = {"<<": "lt", "<=": "le", "=": "eq", ">=": "ge", ">>": "gt", "ne": "ne"}


@command("dpkg", "dpkg-query")
def dpkg(p: Process) -> int | None:
    options = p.options(_ACTIONS + " f|showformat= a|pending no-pager")
    action = options.last_of(*(one.partition("|")[0] for one in _ACTIONS.split()))
    installed = {name: one for name, one in sorted(p.host.packages.items()) if one.version}
    match action:
        case "configure" if not any(one.half_configured for one in installed.values()):
            p.need_root("error: requested operation requires superuser privilege", 2)
        case "configure" | "r" | "P":
            words = {"configure": ["-f", "install"], "r": ["remove"], "P": ["purge"]}[action]
            return p.spawn(["apt-get", "-y", *words, *options.operands])
        case "set-selections":
            for name, wanted in (line.split() for line in p.stdin.read().splitlines() if line.strip()):
                if wanted not in ("hold", "install"):
                    raise NotModelled(f"the selection {wanted}")
                p.status |= p.spawn(
                    ["apt-mark", "hold" if wanted == "hold" else "unhold", name],
                    p.shell.subshell({1: Stream()}),
                )
        case "print-architecture":
            p.say("amd64")
        case "compare-versions":
            left, relation, right = options.operands
            if (name := _RELATIONS.get(relation, relation)) not in _RELATIONS.values():
                raise Failure("error: --compare-versions bad relation", 2)
            return int(not getattr(operator, name)(_compare(left, right), 0))
        case "S":
            wanted = options.operands[0]
            owners = [f"{name}: {path}" for name in installed for path in _files(name) if wanted in path]
            if not owners:
                raise Failure(f"no path found matching pattern {wanted}")
            p.say(*owners)
        case _:
            _show(p, options, action, installed)
    return None


def _files(name: str) -> tuple[str, ...]:
    return (*_FILES.get(name, (f"/usr/bin/{name}",)), f"/usr/share/doc/{name}/copyright")


def _show(p: Process, options: Options, action: str, installed: dict[str, Package]) -> None:
    globs = options.operands or ["*"]
    found = {name: one for name, one in installed.items() if any(matches(glob, name) for glob in globs)}
    for glob in globs:
        if not any(matches(glob, name) for name in found):
            absent = action in ("s", "L")
            p.fail(f"package '{glob}' is not installed" if absent else f"no packages found matching {glob}")
    if action == "l" and found:
        p.say(
            "Desired=Unknown/Install/Remove/Purge/Hold",
            "| Status=Not/Inst/Conf-files/Unpacked/halF-conf/Half-inst/trig-aWait/Trig-pend",
            "|/ Err?=(none)/Reinst-required (Status,Err: uppercase=bad)",
        )
        rows = [
            (_state(one), name, str(one.version), "amd64", description(name)) for name, one in found.items()
        ]
        heading = ("||/", "Name", "Version", "Architecture", "Description")
        p.table([heading, ("+++", *["===="] * 4), *rows], gap=" ")
    for name, package in found.items():
        if action == "L":
            p.say(*_files(name))
        elif action == "C" and package.half_configured:
            p.say(f"{name} is only half configured")
        elif action in _TEMPLATES:
            template = unescape(options.get("f").removeprefix("=")) or _TEMPLATES[action]
            p.write(_filled(template, name, package))


def _state(package: Package) -> str:
    return ("h" if package.held else "i") + ("F" if package.half_configured else "i")


def _filled(template: str, name: str, package: Package) -> str:
    want = "hold" if package.held else "install"
    status = "half-configured" if package.half_configured else "installed"
    fields = {
        "package": name,
        "binary:package": name,
        "version": str(package.version),
        "architecture": "amd64",
        "status": f"{want} ok {status}",
        "db:status-want": want,
        "db:status-status": status,
        "db:status-abbrev": _state(package) + " ",
        "installed-size": str(400 * len(name)),
    }
    return re.sub(r"\$\{([\w:-]+)(?:;-?\d+)?\}", lambda found: fields.get(found[1].lower(), ""), template)


def _compare(left: str, right: str) -> int:
    """Negative, zero or positive, by Debian's order of versions."""
    for ours, theirs in zip(_parts(left), _parts(right), strict=True):
        for one, other in zip_longest(_runs(ours), _runs(theirs), fillvalue=([0], 0)):
            if one != other:
                return -1 if one < other else 1
    return 0


def _parts(version: str) -> tuple[str, str, str]:
    epoch, rest = version.split(":", 1) if ":" in version else ("0", version)
    upstream, revision = rest.rsplit("-", 1) if "-" in rest else (rest, "0")
    return epoch, upstream, revision


def _runs(part: str) -> list[tuple[list[int], int]]:
    """Text and numbers in turn. A tilde sorts before the end of the text, and letters before other signs."""
    return [
        ([*(-1 if one == "~" else ord(one) + 256 * (not one.isalpha()) for one in text), 0], int(digits or 0))
        for text, digits in re.findall(r"(\D*)(\d*)", part)
    ]
