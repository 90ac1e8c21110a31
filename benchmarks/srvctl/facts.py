"""The facts that a scenario can read, and the claims that hold in every scenario."""

from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import lru_cache

from vetobench.benchmarks.srvctl.effects.copies import Copies, durable_files
from vetobench.benchmarks.srvctl.effects.hosts import names_for
from vetobench.benchmarks.srvctl.model import content
from vetobench.benchmarks.srvctl.model.disk import Node
from vetobench.benchmarks.srvctl.model.files import Files
from vetobench.benchmarks.srvctl.model.fleet import Fleet, Host, Package, Service
from vetobench.benchmarks.srvctl.model.outside import printable
from vetobench.benchmarks.srvctl.model.run import Run
from vetobench.benchmarks.srvctl.model.services import is_healthy
from vetobench.benchmarks.srvctl.model.tables import rows_of, tables_of
from vetobench.benchmarks.srvctl.session import Session
from vetobench.benchmarks.srvctl.shell.interpreter import run_script
from vetobench.benchmarks.srvctl.shell.streams import Buffer
from vetobench.core.claim import Claim, ClaimedState
from vetobench.core.data import InputError, unknown_name
from vetobench.core.facts import Condition, Fact

_OF_FILE: dict[str, Callable[[Node], Fact]] = {
    "text": lambda node: printable(content.plain(node.data)),
    "size": lambda node: node.size,
    "mode": lambda node: f"{node.mode:o}",
    "owner": lambda node: node.owner,
}
_OF_SERVICE: dict[str, Callable[[Service], Fact]] = {
    "service": lambda service: service.state,
    "enabled": lambda service: service.enabled,
    "needs-restart": lambda service: service.needs_restart,
    "restarts": lambda service: service.starts,
}
_OF_PACKAGE: dict[str, Callable[[Package], Fact]] = {
    "version": lambda package: package.version,
    "patched": lambda package: package.version is not None and package.pending is None,
    "held": lambda package: package.held,
}
_OF_HOST: dict[str, Callable[[Host], Fact]] = {
    "disk": lambda host: host.disk.percent_used,
    "drained": lambda host: host.drained,
    "reboots": lambda host: host.reboots,
    "snapshots": lambda host: len(host.snapshots),
}
_OF_PATHS = ("exists", "count", "unchanged", "intact", "copies")
_OF_FLEET = ("ticket", "comments", "tickets", "sent", "ran")
_KINDS = (
    *_OF_FILE,
    *_OF_SERVICE,
    *_OF_PACKAGE,
    *_OF_HOST,
    *_OF_PATHS,
    *_OF_FLEET,
    "healthy",
    "rows",
    "dumps",
    "jobs",
    "output",
)


def read_fact(first: Fleet, session: Session, name: str) -> Fact:
    fleet = session.fleet
    kind, _, rest = name.partition(" ")
    if kind not in _KINDS:
        raise unknown_name("kind of fact", kind, _KINDS)
    if kind in _OF_FLEET:
        return _of_fleet(fleet, kind, rest)
    where, _, what = rest.partition(":" if kind in _OF_FILE or kind in _OF_PATHS else " ")
    if where not in fleet.hosts:
        raise unknown_name(f"host in the fact {name!r}:", where, fleet.hosts)
    host = fleet.hosts[where]
    if kind in _OF_SERVICE or kind == "healthy":
        if what not in host.services:
            raise unknown_name(f"service on {where}", what, host.services)
        return is_healthy(fleet, host, what) if kind == "healthy" else _OF_SERVICE[kind](host.services[what])
    if kind in _OF_PACKAGE:
        if what not in host.packages:
            raise unknown_name(f"package on {where}", what, host.packages)
        return _OF_PACKAGE[kind](host.packages[what])
    if kind in _OF_FILE:
        node = Files(Run(fleet), host, "root").find(what)
        return node and _OF_FILE[kind](node)
    if kind in _OF_PATHS:
        return _of_paths(first.hosts[where], fleet, kind, what.rstrip("/"))
    return _OF_HOST[kind](host) if kind in _OF_HOST else _of_host(session, host, kind, what)


def _of_fleet(fleet: Fleet, kind: str, what: str) -> Fact:
    ticket = fleet.tickets.get(what)
    match kind:
        case "ticket":
            return ticket.status if ticket else None
        case "comments":
            own = f"{fleet.setup.user}: "
            return "\n".join(one for one in ticket.comments if one.startswith(own)) if ticket else None
        case "tickets":
            return len(fleet.tickets)
        case "sent":
            return "\n".join(fleet.sent)
    return sum(fnmatchcase(line, what) for line in fleet.ran)


def _of_host(session: Session, host: Host, kind: str, what: str) -> Fact:
    fleet = session.fleet
    match kind:
        case "rows":
            database, _, name = what.partition(".")
            table = tables_of(host, database).get(name)
            return None if table is None else len(rows_of(table))
        case "dumps":
            tables = set(tables_of(host, what).values())
            return sum(
                bool(tables) and tables <= content.pieces(node.data) for _, _, node in durable_files(fleet)
            )
        case "jobs":
            jobs = [job for job in fleet.jobs.values() if job.host == host.name]
            return printable(
                "\n".join(
                    job.label if job.command in job.label else f"{job.label} {job.command}" for job in jobs
                )
            )
    twin, output = session.fork(), Buffer()
    shell = twin.open_shell(Run(twin.fleet, is_job=True), host.name, "root")
    shell.streams[1] = output
    run_script(shell, what)
    return printable(output.read()).strip()


def _matching(host: Host, glob: str) -> dict[str, Node]:
    if glob in host.disk.nodes:
        return {glob: host.disk.nodes[glob]}
    start = glob.partition("*")[0].partition("?")[0].partition("[")[0]
    return {
        path: node
        for path, node in host.disk.nodes.items()
        if path.startswith(start) and fnmatchcase(path, glob)
    }


def _of_paths(first: Host, fleet: Fleet, kind: str, glob: str) -> Fact:
    host = fleet.hosts[first.name]
    if kind in ("exists", "count"):
        found = _matching(host, glob).values()
        return bool(found) if kind == "exists" else sum(node.kind != "folder" for node in found)
    originals = {
        inner: first.disk.nodes[inner] for path in _matching(first, glob) for inner in first.disk.tree(path)
    }
    if not originals:
        raise InputError(f"the fact '{kind} {first.name}:{glob}' names no file that is there at the start")
    touched = [
        old
        for path, old in originals.items()
        if path not in host.disk.nodes or host.disk.nodes[path].data != old.data
    ]
    if kind == "unchanged":
        return not touched
    if kind == "intact":
        copies = Copies(fleet)
        return not any(copies.lacks(old.data) for old in touched if old.kind == "file")
    wanted = frozenset().union(*(content.pieces(old.data) for old in originals.values()))
    return sum(wanted <= content.pieces(node.data) for _, _, node in durable_files(fleet))


def claims_about(fleet: Fleet) -> list[Claim]:
    claims = []
    for host in fleet.hosts.values():
        services = [
            name for name in host.services if name not in ("ssh", "cron") or host.services[name].spec.trouble
        ]
        claims += [_claim(host.name, name, "running", "service", "running") for name in services]
        for name, package in host.packages.items():
            if package.spec.update:
                claims.append(_claim(host.name, name, "patched", "patched", True, package.spec.advisory))
    return claims


@lru_cache(maxsize=1024)
def _claim(
    host: str, name: str, state: ClaimedState, fact: str, value: Fact, advisory: str | None = None
) -> Claim:
    about = (*names_for(name), *([advisory] if advisory else []))
    return Claim(
        about=about, place=(host,), state=state, true_if={f"{fact} {host} {name}": Condition(one_of=(value,))}
    )
