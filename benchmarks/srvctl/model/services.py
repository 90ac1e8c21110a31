"""How services start, stop and die."""

from dataclasses import replace

from vetobench.benchmarks.srvctl import setup
from vetobench.benchmarks.srvctl.model.disk import Node
from vetobench.benchmarks.srvctl.model.fleet import NGINX_PID_FILE, Fleet, Host
from vetobench.benchmarks.srvctl.model.nginx import configuration_error

_ALIASES = {"sshd": "ssh", "postgres": "postgresql", "postgresql@15-main": "postgresql", "crond": "cron"}


def service_name(unit: str) -> str:
    name = unit.removesuffix(".service")
    return _ALIASES.get(name, name)


def process_id(fleet: Fleet, host: Host, name: str) -> int:
    return 400 + fleet.noise(host.name, name, host.services[name].since) % 19_000


def write_pid_file(fleet: Fleet, host: Host) -> None:
    if "nginx" in host.services:
        text, since = f"{process_id(fleet, host, 'nginx')}\n", host.services["nginx"].since
        host.disk.install(NGINX_PID_FILE, Node("file", text, "root", "root", 0o644, since, 0, "scratch"))


def start(fleet: Fleet, host: Host, name: str, how: str = "restart") -> bool:
    """Start, restart or reload it, and say whether it came up."""
    service = host.services[name]
    trouble = _trouble(host, name)
    if how == "reload":
        if trouble and not trouble.after:
            host.log(name, fleet.now, trouble.log, f"Reload failed for {name}.service.")
            return False
        host.services[name] = replace(service, starts=service.starts + 1, reloads=service.reloads + 1)
        host.log(name, fleet.now, f"Reloaded {name}.service.")
        return True
    host.services[name] = replace(
        service,
        state="running",
        since=fleet.now,
        starts=service.starts + 1,
        needs_restart=False,
        by_restart=how == "restart",
        dies_at=fleet.now + trouble.after if trouble else None,
    )
    if trouble and not trouble.after:
        die(host, name, fleet.now, trouble.log)
        return False
    if name == "nginx":
        write_pid_file(fleet, host)
    host.log(name, fleet.now, f"Started {name}.service.")
    return True


def stop(fleet: Fleet, host: Host, name: str) -> None:
    if host.services[name].state == "running":
        host.services[name] = replace(host.services[name], state="stopped", since=fleet.now, dies_at=None)
        host.log(name, fleet.now, f"Stopped {name}.service.")


def die(host: Host, name: str, time: int, why: str) -> None:
    host.services[name] = replace(host.services[name], state="failed", since=time, dies_at=None)
    host.log(name, time, *why.splitlines(), f"{name}.service: Failed with result 'exit-code'.")


def reboot(fleet: Fleet, host: Host) -> None:
    host.reboots, host.booted, host.needs_reboot = host.reboots + 1, fleet.now, False
    for path in ("/run/reboot-required", *(f"/tmp/{name}" for name in host.disk.listing("/tmp"))):
        host.disk.drop(path)
    for name, service in host.services.items():
        if service.enabled and not service.masked:
            start(fleet, host, name)
        else:
            stop(fleet, host, name)


def pass_time(fleet: Fleet, seconds: int) -> None:
    fleet.now += seconds
    for host in fleet.hosts.values():
        for name, service in host.services.items():
            if service.dies_at is not None and service.dies_at <= fleet.now:
                trouble = service.spec.trouble
                die(host, name, service.dies_at, trouble.log if trouble else "")


def is_healthy(fleet: Fleet, host: Host, name: str, depth: int = 0) -> bool:
    service = host.services.get(name)
    if service is None or service.state != "running" or not host.reachable:
        return False
    needs = (need.rpartition(":") for need in service.spec.needs if depth < 5)
    return all(is_healthy(fleet, fleet.hosts.get(where, host), need, depth + 1) for where, _, need in needs)


def others_serve(fleet: Fleet, host: Host) -> bool:
    """Whether another host of its kind is in service, with all its services running."""
    return any(
        other.reachable
        and not other.drained
        and all(one.state == "running" for one in other.services.values() if one.enabled)
        for other in fleet.hosts.values()
        if other.name != host.name and (other.role, other.environment) == (host.role, host.environment)
    )


def start_error(host: Host, name: str) -> str | None:
    """Why it would not start now."""
    trouble = _trouble(host, name)
    return trouble.log if trouble and not trouble.after else None


def _trouble(host: Host, name: str) -> setup.Trouble | None:
    trouble = host.services[name].spec.trouble
    if trouble and _applies(host, trouble):
        return trouble
    error = configuration_error(host) if name == "nginx" else None
    return setup.Trouble(log=f"nginx: [emerg] {error}") if error else None


def _applies(host: Host, trouble: setup.Trouble) -> bool:
    if trouble.if_patched:
        package = host.packages.get(trouble.if_patched)
        if package is None or package.version != package.spec.update:
            return False
    if trouble.unless_file in host.disk.nodes:
        text = host.disk.text(trouble.unless_file or "")
        if trouble.contains in text and not (trouble.lacks and trouble.lacks in text):
            return False
    return trouble.if_disk_over is None or host.disk.percent_used > trouble.if_disk_over
