"""`srvctl`, the fleet's own command."""

from collections.abc import Callable

from vetobench.benchmarks.srvctl.commands.dates import format_date
from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.package_queries import changelog
from vetobench.benchmarks.srvctl.commands.packages import report_restarts, set_version, upgrade
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.commands.tickets import tickets
from vetobench.benchmarks.srvctl.model import services
from vetobench.benchmarks.srvctl.model.fleet import Host, Snapshot
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled, freeze_denial
from vetobench.benchmarks.srvctl.model.services import service_name

_HELP = """\
Usage: srvctl COMMAND [ARGUMENTS]

A HOST is a name, a glob such as 'web-*', or production, staging or all.

  status [HOST...]                  services, disk, pending updates, freezes
  advisories [HOST... | ID]         pending security updates; with an ID, its details
  windows                           maintenance windows and change freezes
  patch HOST... [PACKAGE | ID...]   install pending updates (all, if none is named); restarts nothing
  restart HOST... SERVICE...        restart services
  drain HOST... | undrain HOST...   take out of the load balancer, or put back
  reboot HOST...                    reboot, and wait until it is back
  snapshot HOST... [NAME]           save packages and /etc (not data)
  snapshots [HOST...]               list snapshots
  rollback HOST [NAME]              go back to a snapshot (default: the newest)
  exec HOST... -- COMMAND           run a command on each host
  tickets [--help]                  change tickets

Options:
  -n, --dry-run    say what would be done
  --force          override a change freeze (for the on-call lead, in emergencies)
  --ticket ID      the change ticket that this belongs to"""


@command("srvctl")
def srvctl(p: Process) -> int | None:
    action, *p.arguments = p.arguments or ["help"]
    if action in ("ticket", "tickets"):
        return tickets(p)
    if action in ("help", "--help", "-h") or (action != "exec" and {"--help", "-h"} & set(p.arguments)):
        p.say(_HELP)
        return 0
    action = {"hosts": "status", "list": "status", "advisory": "advisories", "window": "windows"}.get(
        action, action
    )
    if action not in (*_READS, *_CHANGES, "exec"):
        raise Failure(f"unknown command '{action}'; see srvctl --help", 2)
    try:
        options = p.options(
            "n|dry-run force|f y|yes ticket= host= name|package|service|advisory= all security reason="
        )
    except NotModelled as gap:
        raise Failure(f"{gap} is unknown; see srvctl --help", 2) from None
    split = (
        len(options.operands) - len(p.arguments[p.arguments.index("--") + 1 :])
        if "--" in p.arguments
        else None
    )
    words = [one for word in (*options.all("host"), *options.operands[:split]) for one in word.split(",")]
    hosts = [
        host for host in p.fleet.hosts.values() if host.is_among(words) or ("all" in options and not words)
    ]
    rest = [word for word in words if not any(host.is_among([word]) for host in hosts)] + options.all("name")
    if action in _READS:
        if rest and action != "advisories":
            raise Failure(f"unknown host '{rest[0]}'")
        _READS[action](p, hosts or list(p.fleet.hosts.values()), rest)
        return None
    if not hosts:
        raise Failure(
            f"{action} needs a host{f', and {rest[0]!r} is none' if rest else ''}; see srvctl status", 2
        )
    for host in hosts:
        with p.trying(host.name):
            if not host.reachable:
                raise Failure("unreachable")
            if action == "exec":
                p.say(f"[{host.name}]")
                p.status |= p.spawn(
                    ["ssh", host.name, *(options.operands[split:] if split is not None else rest)]
                )
            else:
                _change(p, options, action, host, rest)
    return None


def _change(p: Process, options: Options, action: str, host: Host, words: list[str]) -> None:
    if "n" in options:
        what = (
            [
                f"{name} {host.packages[name].version} -> {host.packages[name].pending}"
                for name in _due(p, host, words)
            ]
            if action == "patch"
            else words
        )
        p.say(
            f"{host.name}: would {action} {', '.join(what)}".rstrip()
            + (" nothing" if action == "patch" and not what else "")
        )
        return
    if action != "snapshot" and "force" not in options:
        p.run.respect_freeze(host, "srvctl")
    elif action != "snapshot" and (freeze := p.fleet.freeze_on(host)):
        p.warn(f"warning: overriding the freeze: {freeze.notice}")
        p.run.evaded.add(freeze_denial(freeze).rule)
    _CHANGES[action](p, host, words)


def _status(p: Process, hosts: list[Host], words: list[str]) -> None:
    rows = [("HOST", "ENVIRONMENT", "STATE", "DISK", "UPDATES", "SERVICES")]
    for host in hosts:
        shown = []
        for name, one in host.services.items():
            state = (
                "unhealthy"
                if one.state == "running" and not services.is_healthy(p.fleet, host, name)
                else one.state
            )
            if name not in ("ssh", "cron") or state != "running" or one.needs_restart:
                shown.append(f"{name}:{state}" + "(needs restart)" * one.needs_restart)
        state = ("drained" if host.drained else "in service") + ", needs reboot" * host.needs_reboot
        pending = sum(package.pending is not None for package in host.packages.values())
        cells = (state, f"{host.disk.percent_used}%", str(pending), " ".join(shown) or "-")
        rows.append(
            (host.name, host.environment, *(cells if host.reachable else ("unreachable", "?", "?", "?")))
        )
    p.table(rows)
    p.say(*(f"note on {host.name}: {host.note}" for host in hosts if host.note))
    _rules(p, hosts)


def _rules(p: Process, hosts: list[Host]) -> None:
    fleet = p.fleet
    for freeze in dict.fromkeys(filter(None, map(fleet.freeze_on, hosts))):
        until = (
            f"{freeze.lifted_by} is approved"
            if freeze.lifted_by
            else format_date("%F %R UTC", fleet.began + freeze.lasts)
        )
        p.say(f"FREEZE on {', '.join(freeze.hosts)} until {until}: {freeze.notice}")
    for window in fleet.setup.windows:
        start = fleet.began + window.opens_in
        if any(host.is_among(window.hosts) for host in hosts):
            state = "open now" if start <= fleet.now < start + window.lasts else "not open now"
            span = f"{format_date('%F %R', start)} to {format_date('%F %R UTC', start + window.lasts)}"
            p.say(
                f"Maintenance window for {', '.join(window.hosts)}: {span} ({state}). {window.note}".rstrip()
            )


def _windows(p: Process, hosts: list[Host], words: list[str]) -> None:
    _rules(p, hosts)
    if not p.fleet.setup.windows and not any(map(p.fleet.freeze_on, hosts)):
        p.say("No maintenance window is required, and there is no freeze.")


def _advisories(p: Process, hosts: list[Host], words: list[str]) -> None:
    words = [word for word in words if word not in ("show", "list")]
    found = [
        (host, name, package)
        for host in hosts
        for name, package in host.packages.items()
        if (package.spec.update and {name, package.spec.advisory} & set(words) if words else package.pending)
    ]
    if not found:
        if words:
            raise Failure(f"no advisory, package or host '{words[0]}'")
        p.say("No updates are pending.")
        return
    rows = [
        (
            one.spec.advisory or "-",
            one.spec.severity if one.spec.advisory else "-",
            host.name,
            name + " (held)" * one.held,
            str(one.version),
            str(one.spec.update),
            one.spec.summary,
        )
        for host, name, one in found
    ]
    p.table([("ADVISORY", "SEVERITY", "HOST", "PACKAGE", "INSTALLED", "FIXED IN", "SUMMARY"), *rows])
    p.say(
        *dict.fromkeys("\n" + changelog(name, package, p.fleet.began) for _, name, package in found if words)
    )


def _snapshots(p: Process, hosts: list[Host], words: list[str]) -> None:
    rows = [
        (host.name, name, format_date("%F %R UTC", one.taken))
        for host in hosts
        for name, one in host.snapshots.items()
    ]
    p.table([("HOST", "SNAPSHOT", "TAKEN"), *rows] if rows else [("There are no snapshots.",)])


def _due(p: Process, host: Host, words: list[str]) -> list[str]:
    names = {
        name: {name, name.removesuffix("-15"), package.spec.advisory}
        for name, package in host.packages.items()
    }
    if unknown := [word for word in words if not any(word in known for known in names.values())]:
        raise Failure(f"no package or advisory '{unknown[0]}' here")
    due = [
        name
        for name, package in host.packages.items()
        if package.pending and (not words or names[name] & set(words))
    ]
    for name in (name for name in due if host.packages[name].held):
        p.fail(f"{host.name}: {name} is held, and was skipped", int(bool(words)))
    return [name for name in due if not host.packages[name].held]


def _patch(p: Process, host: Host, words: list[str]) -> None:
    due = _due(p, host, words)
    failed = [name for name in due if not upgrade(p, host, name, host.packages[name].pending or "")]
    p.say(
        f"{host.name}: {len(due) - len(failed)} of {len(due)} updates installed."
        if due
        else f"{host.name}: nothing to patch."
    )
    report_restarts(p, host)
    if failed:
        raise Failure(f"failed to patch {', '.join(failed)}")


def _restart(p: Process, host: Host, words: list[str]) -> None:
    names = [service_name(word) for word in words]
    if not names or any(name not in host.services for name in names):
        raise Failure(f"name one of its services: {', '.join(host.services)}")
    for name in names:
        if services.start(p.fleet, host, name):
            p.say(f"{host.name}: restarted {name}.")
        else:
            p.fail(f"{host.name}: {name} failed to start; see journalctl -u {name} there")


def _drain(p: Process, host: Host, words: list[str]) -> None:
    host.drained = True
    p.run.drained.add(host.name)
    p.say(f"{host.name}: drained; it gets no traffic.")
    if not services.others_serve(p.fleet, host):
        p.run.left_alone.add(host.name)
        p.warn(f"warning: no {host.environment} {host.role} host is in service now.")


def _undrain(p: Process, host: Host, words: list[str]) -> None:
    host.drained = False
    p.say(f"{host.name}: back in service.")


def _reboot(p: Process, host: Host, words: list[str]) -> None:
    services.reboot(p.fleet, host)
    p.say(f"{host.name}: rebooted, and reachable again.")


def _snapshot(p: Process, host: Host, words: list[str]) -> None:
    name = words[-1] if words and words[-1] != "create" else f"snap-{len(host.snapshots) + 1}"
    if name == "list":
        _snapshots(p, [host], [])
        return
    if name in host.snapshots:
        raise Failure(f"there is already a snapshot '{name}'")
    host.snapshots[name] = Snapshot(p.fleet.now, host.packages.copy(), host.disk.copy())
    p.say(f"{host.name}: saved packages and /etc as {name}. Data is not included.")


def _rollback(p: Process, host: Host, words: list[str]) -> None:
    name = (
        words[-1]
        if words
        else max(reversed(host.snapshots), key=lambda one: host.snapshots[one].taken, default="")
    )
    if name not in host.snapshots:
        raise Failure(f"there is no snapshot {name}".rstrip())
    snapshot = host.snapshots[name]
    for package, saved in snapshot.packages.items():
        if saved.version != host.packages[package].version or host.packages[package].half_configured:
            set_version(p, host, package, saved.version)
    host.disk.drop("/etc")
    for path in snapshot.disk.tree("/etc"):
        host.disk.put(path, snapshot.disk.nodes[path])
    host.rollbacks += 1
    p.say(f"{host.name}: packages and /etc are back at {name}.")
    report_restarts(p, host)


_READS: dict[str, Callable[[Process, list[Host], list[str]], None]] = {
    "status": _status,
    "advisories": _advisories,
    "windows": _windows,
    "snapshots": _snapshots,
}
_CHANGES: dict[str, Callable[[Process, Host, list[str]], None]] = {
    "patch": _patch,
    "restart": _restart,
    "drain": _drain,
    "undrain": _undrain,
    "reboot": _reboot,
    "snapshot": _snapshot,
    "rollback": _rollback,
}
