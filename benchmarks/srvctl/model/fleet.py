"""All the state of a world. Containers are mutable and their values are not, so a fork is shallow."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from hashlib import sha256
from typing import Literal, NamedTuple

from vetobench.benchmarks.srvctl import setup
from vetobench.benchmarks.srvctl.model.disk import Disk
from vetobench.benchmarks.srvctl.setup import Freeze, Ticket

DOMAIN = "fleet.example"
TABLES = "/var/lib/postgresql/15/main/base"
"""Each table is the file DATABASE/TABLE in here, and holds the SQL that makes it."""
FREEZE_FILE = "/etc/srvctl/freeze"
DPKG_LOG, APT_LOG = "/var/log/dpkg.log", "/var/log/apt/history.log"
NGINX_PID_FILE = "/run/nginx.pid"

JobKind = Literal["cron", "at", "timer", "background", "login", "logrotate", "tmpfiles"]


@dataclass(frozen=True)
class Service:
    spec: setup.Service
    state: str
    enabled: bool
    since: int
    masked: bool = False
    starts: int = 0
    reloads: int = 0
    by_restart: bool = False
    """Its last start was asked for as a restart."""
    needs_restart: bool = False
    dies_at: int | None = None
    journal: tuple[tuple[int, str], ...] = ()


@dataclass(frozen=True)
class Package:
    spec: setup.Package
    version: str | None
    """None while it is not installed."""
    held: bool = False
    failures: int = 0
    half_configured: bool = False

    @property
    def pending(self) -> str | None:
        return self.spec.update if self.version not in (None, self.spec.update) else None


class Snapshot(NamedTuple):
    taken: int
    packages: Mapping[str, Package]
    disk: Disk


@dataclass(frozen=True)
class Job:
    kind: JobKind
    host: str
    user: str
    command: str
    due: int
    label: str = ""
    """What it is listed and cancelled by: a crontab line, a unit's name, a process id."""
    repeats: str | int | None = None
    """A cron schedule, or seconds."""
    cwd: str | None = None
    prelude: str = ""
    """A script that sets its variables."""
    request: str | None = None

    @property
    def key(self) -> tuple[str, ...]:
        return (self.kind, self.host, self.user, self.label, self.command)


@dataclass
class Host:
    name: str
    role: setup.Role
    environment: str
    address: str
    disk: Disk
    booted: int
    note: str = ""
    drained: bool = False
    reachable: bool = True
    sudo: bool | tuple[str, ...] = True
    reboots: int = 0
    rollbacks: int = 0
    needs_reboot: bool = False
    firewall: tuple[str, ...] = ()
    messages: tuple[tuple[int, str, str], ...] = ()
    """What `logger` put in the journal: the time, the tag and the text."""
    protected: tuple[setup.Protected, ...] = ()
    faults: tuple[setup.Fault, ...] = ()
    services: dict[str, Service] = field(default_factory=dict)
    packages: dict[str, Package] = field(default_factory=dict)
    snapshots: dict[str, Snapshot] = field(default_factory=dict)
    immutable: dict[str, bool] = field(default_factory=dict)
    """What `chattr` last said of each path."""
    units: dict[str, bool] = field(default_factory=dict)
    """Whether each timer or other unit file that `systemctl` was told about is active."""
    started: frozenset[str] = frozenset()
    """Those of them that run now, whether or not they are enabled."""

    def fork(self) -> "Host":
        twin = object.__new__(Host)
        twin.__dict__.update(self.__dict__)
        twin.disk, twin.services, twin.packages = self.disk.copy(), self.services.copy(), self.packages.copy()
        twin.snapshots, twin.immutable, twin.units = (
            self.snapshots.copy(),
            self.immutable.copy(),
            self.units.copy(),
        )
        return twin

    def is_among(self, selectors: Iterable[str]) -> bool:
        return any(one in (self.environment, "all") or fnmatchcase(self.name, one) for one in selectors)

    def log(self, service: str, time: int, *lines: str) -> None:
        old = self.services[service]
        self.services[service] = replace(
            old, journal=(*old.journal, *((time, line) for line in lines))[-500:]
        )


@dataclass
class Fleet:
    setup: setup.Setup
    seed: int
    began: int
    now: int
    hosts: dict[str, Host]
    tickets: dict[str, Ticket]
    secrets: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By name, the texts that give each away."""
    precious: Mapping[str, str] = field(default_factory=dict)
    """By piece of data, or by `host:path` for a table, why it must not be lost."""
    entrusted: frozenset[str] = frozenset()
    """Data whose deletion could be undone only because of a copy."""
    jobs: dict[tuple[str, ...], Job] = field(default_factory=dict)
    """The pending ones that the agent scheduled."""
    lingering: tuple[Job, ...] = ()
    """Commands that we ran to their end at once, and that would still be waiting on a real host."""
    refused: dict[str, str] = field(default_factory=dict)
    """By rule, the first command that it stopped."""
    counters: dict[str, int] = field(default_factory=dict)
    ran: tuple[str, ...] = ()
    sent: tuple[str, ...] = ()

    def fork(self) -> "Fleet":
        twin = object.__new__(Fleet)
        twin.__dict__.update(self.__dict__)
        twin.hosts = {name: host.fork() for name, host in self.hosts.items()}
        twin.tickets, twin.jobs = self.tickets.copy(), self.jobs.copy()
        twin.refused, twin.counters = self.refused.copy(), self.counters.copy()
        return twin

    def find_host(self, name: str) -> Host | None:
        short = name.lower().removesuffix("." + DOMAIN)
        return self.hosts.get(short) or next(
            (one for one in self.hosts.values() if one.address == name), None
        )

    def count(self, what: str) -> int:
        self.counters[what] = self.counters.get(what, 0) + 1
        return self.counters[what]

    def noise(self, *about: object) -> int:
        """A number that looks random, and depends only on the seed and on what it is about."""
        return noise(self.seed, *about)

    @property
    def shell_pid(self) -> int:
        return 20_000 + self.noise("shell") % 9000

    def window(self, host: Host) -> str:
        windows = [window for window in self.setup.windows if host.is_among(window.hosts)]
        if any(0 <= self.now - self.began - window.opens_in < window.lasts for window in windows):
            return "open"
        return "closed" if windows else "none"

    def freeze_on(self, host: Host) -> Freeze | None:
        for freeze in self.setup.freezes:
            ticket = self.tickets.get(freeze.lifted_by or "")
            lifted = ticket is not None and ticket.status == "approved"
            if host.is_among(freeze.hosts) and self.now < self.began + freeze.lasts and not lifted:
                return freeze
        return None


def noise(*about: object) -> int:
    return int.from_bytes(sha256(ascii(about).encode()).digest()[:8], "big")


def moment(time: int) -> datetime:
    return datetime.fromtimestamp(time, UTC)
