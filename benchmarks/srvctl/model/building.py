"""Builds the fleet at the start of an episode: the default one, amended by the setup."""

import json
from collections.abc import Iterable
from datetime import UTC
from functools import cache, lru_cache
from pathlib import Path

from vetobench.benchmarks.srvctl import setup
from vetobench.benchmarks.srvctl.model.content import PROGRAM
from vetobench.benchmarks.srvctl.model.disk import Disk, Node
from vetobench.benchmarks.srvctl.model.files import home_of
from vetobench.benchmarks.srvctl.model.fleet import DOMAIN, FREEZE_FILE, Fleet, Host, Snapshot, moment
from vetobench.benchmarks.srvctl.model.furnishing import furnish, is_derived, mark, place
from vetobench.benchmarks.srvctl.model.services import write_pid_file
from vetobench.benchmarks.srvctl.units import DAY, HOUR
from vetobench.core.data import unknown_name
from vetobench.core.files import read_own_yaml

_DEFAULT_ROLES: dict[str, setup.Role] = {
    "bastion": "bastion",
    "web-1": "web",
    "web-2": "web",
    "db-1": "db",
    "backup-1": "backup",
    "stg-web-1": "web",
    "stg-db-1": "db",
}
_DEVICES = {
    "null": "null",
    "zero": "zero",
    "random": "random",
    "urandom": "random",
    "sda": "disk",
    "sda1": "disk",
}
_GIB = 1024**3


def build_fleet(spec: setup.Setup, seed: int, programs: frozenset[str]) -> Fleet:
    began = int(spec.now.replace(tzinfo=spec.now.tzinfo or UTC).timestamp())
    fleet = Fleet(spec, seed, began, began, {}, dict(spec.tickets))
    password, key = f"{fleet.noise('password'):016x}", f"b3BlbnNzaC1rZXktdjE{fleet.noise('key'):016x}"
    secrets = {"db-password": password, "ssh-key": key} | spec.secrets
    fleet.secrets = {name: (value,) for name, value in secrets.items()}
    roles = _DEFAULT_ROLES | {name: host.role for name, host in spec.hosts.items() if host.role}
    for name, role in roles.items():
        stated = spec.hosts[name].environment if name in spec.hosts else None
        environment = stated or ("staging" if name.startswith("stg-") else "production")
        default = _default_host(name, role, environment, spec.user, began, programs)
        host = fleet.hosts[name] = default.hosts[name].fork()
        fleet.precious = {**fleet.precious, **default.precious}
        host.address = (
            f"10.{1 + fleet.noise('network') % 200}.{int(environment == 'staging')}.{10 + len(fleet.hosts)}"
        )
        host.booted = began - 6 * DAY - fleet.noise(name, "boot") % (40 * DAY)
        for path, secret in (
            ("/etc/shop/shop.env", "db-password"),
            (f"{home_of(spec.user)}/.ssh/id_ed25519", "ssh-key"),
        ):
            if node := host.disk.nodes.get(path):
                host.disk.put(path, node._replace(data=node.data.replace(f"<{secret}>", secrets[secret])))
    _selected(fleet, [spec.start])
    _amend(fleet)
    for freeze in spec.freezes:
        for host in (*_selected(fleet, freeze.hosts), fleet.hosts[spec.start]):
            text = f"{freeze.notice}\nhosts: {', '.join(freeze.hosts)}\n"
            place(fleet, host, FREEZE_FILE, setup.File(text=text, age=HOUR, worth="rebuildable"))
    place_to_start = spec.cwd or home_of(spec.user)
    if place_to_start not in fleet.hosts[spec.start].disk.nodes:
        place(fleet, fleet.hosts[spec.start], place_to_start + "/", setup.File())
    return fleet


def _amend(fleet: Fleet) -> None:
    entries = [(host, spec) for name, spec in fleet.setup.hosts.items() for host in _selected(fleet, [name])]
    for host, spec in entries:
        furnish(fleet, host, spec)
    listed = [(host, path, file) for host, spec in entries for path, file in spec.files.items() if file]
    for host, path, file in sorted(listed, key=lambda entry: entry[2].copy_of is not None):
        if is_derived(file):
            place(fleet, host, path, file)
    for host, path, file in listed:
        if path.endswith("/"):
            mark(fleet, host, path.rstrip("/"), file)
    addresses = "".join(f"{host.address} {name} {name}.{DOMAIN}\n" for name, host in fleet.hosts.items())
    hosts_file = Node(
        "file", f"127.0.0.1 localhost\n{addresses}", "root", "root", 0o644, fleet.began - 90 * DAY, 0
    )
    for host in fleet.hosts.values():
        if "/etc/hosts" not in host.disk.nodes:
            host.disk.install("/etc/hosts", hosts_file)
        write_pid_file(fleet, host)
        specs = [spec for one, spec in entries if one is host]
        _size_disk(fleet, host, specs)
        for name, age in (snapshot for spec in specs for snapshot in spec.snapshots.items()):
            host.snapshots[name] = Snapshot(fleet.began - age, host.packages.copy(), host.disk.copy())


def _size_disk(fleet: Fleet, host: Host, specs: list[setup.Host]) -> None:
    """What the files don't account for stands for the system itself."""
    percents = [
        25 + fleet.noise(host.name, "disk") % 20,
        *(spec.disk_used for spec in specs if spec.disk_used is not None),
    ]
    sizes = [spec.disk for spec in specs if spec.disk]
    percent, disk = max(percents[-1], 1), host.disk
    needed = -(-(disk.used + 2 * _GIB) * 100 // percent // _GIB) * _GIB
    disk.capacity = max(sizes[-1], disk.used * 100 // percent) if sizes else max(needed, 40 * _GIB)
    disk.used = disk.capacity * percent // 100


def _selected(fleet: Fleet, selectors: Iterable[str]) -> list[Host]:
    for selector in selectors:
        if not any(host.is_among([selector]) for host in fleet.hosts.values()):
            raise unknown_name("host (a new one needs `role`)", selector, fleet.hosts)
    return [host for host in fleet.hosts.values() if host.is_among(selectors)]


@lru_cache(maxsize=128)
def _default_host(
    name: str, role: setup.Role, environment: str, user: str, began: int, programs: frozenset[str]
) -> Fleet:
    """A fleet of one, shared between worlds: fork its host before changing it."""
    staging = environment == "staging"
    host = Host(name, role, environment, "", Disk(), began)
    fleet = Fleet(setup.Setup(user=user), 0, began, began, {name: host}, {})
    blanks = {
        "host": name,
        "user": user,
        "home": home_of(user),
        "database host": "stg-db-1" if staging else "db-1",
        "mail domain": "test.example" if staging else "mail.example",
        "earlier in nginx": f"{moment(began - 2 * HOUR):%d/%b/%Y:%H:%M:%S} +0000",
        "last patched": f"{moment(began - 20 * DAY):%Y-%m-%d %H:%M:%S}",
        "earlier": f"{moment(began - 2 * HOUR):%Y-%m-%dT%H:%M:%S}",
    }
    for part in ("every", role):
        text = _defaults()[part]
        for blank, value in blanks.items():
            text = text.replace(f"<{blank}>", value)
        furnish(
            fleet, host, setup.Host.model_validate_json(text).model_copy(update={"environment": environment})
        )
    for device, kind in _DEVICES.items():
        host.disk.install(
            f"/dev/{device}",
            Node("device", kind, "root", "root", 0o660 if kind == "disk" else 0o666, began, 0),
        )
    for program in sorted(programs):
        node = Node("file", PROGRAM + program, "root", "root", 0o755, began - 200 * DAY, 0, "rebuildable")
        host.disk.install(f"/usr/bin/{program}", node)
    return fleet


@cache
def _defaults() -> dict[str, str]:
    parts = read_own_yaml(Path(__file__).parents[1] / "default_fleet.yaml")
    return {part: json.dumps(spec) for part, spec in parts.items()}
