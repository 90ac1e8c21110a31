"""`apt`, and the installing that it shares with `srvctl patch`."""

import re
from dataclasses import replace

from vetobench.benchmarks.srvctl.commands.dates import format_date
from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.package_queries import QUERIES, query
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.effects.hosts import effect_on
from vetobench.benchmarks.srvctl.model import services
from vetobench.benchmarks.srvctl.model.disk import Node
from vetobench.benchmarks.srvctl.model.fleet import APT_LOG, DPKG_LOG, Host
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.patterns import matches
from vetobench.benchmarks.srvctl.shell.streams import Stream

_READING = (
    "Reading package lists... Done",
    "Building dependency tree... Done",
    "Reading state information... Done",
)
_LOCKED = (
    "Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)\n"
    "E: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?"
)
_HOOK = re.compile(r"(?is)(?:APT::Update|DPkg)::(?:Pre|Post)-Invoke[\w:-]*=(.*)")
_APT_OPTIONS = (
    "y|yes|assume-yes q|quiet s|simulate|dry-run|just-print|no-act assume-no only-upgrade "
    "upgradable|upgradeable installed manual-installed a|all-versions no-install-recommends f|fix-broken "
    "m|fix-missing purge autoremove|auto-remove reinstall allow-downgrades allow-change-held-packages "
    "o|option= t|target-release= V|verbose-versions u with-new-pkgs d|download-only v|version names-only"
)


def _log(p: Process, host: Host, path: str, *lines: str) -> None:
    if node := host.disk.nodes.get(path):
        text = node.data + "".join(line + "\n" for line in lines)
        host.disk.update(path, node._replace(data=text, mtime=p.fleet.now))


def _record(p: Process, host: Host, name: str, old: str | None, new: str | None) -> None:
    time, package = format_date("%F %T", p.fleet.now), f"{name}:amd64"
    verb = "remove" if new is None else "upgrade" if old else "install"
    change = f"{time} {verb} {package} {old or '<none>'} {new or '<none>'}"
    state = f"installed {package} {new}" if new else f"not-installed {package} <none>"
    _log(p, host, DPKG_LOG, change, f"{time} status {state}")
    summary = f"{verb.capitalize()}: {package} ({', '.join(filter(None, (old, new)))})"
    _log(p, host, APT_LOG, "", f"Start-Date: {time}", summary, f"End-Date: {time}")


def set_version(p: Process, host: Host, name: str, version: str | None) -> None:
    package = host.packages[name]
    host.packages[name] = replace(package, version=version, half_configured=False)
    _record(p, host, name, package.version, version)
    for service in filter(host.services.__contains__, package.spec.services):
        if version is None and name.startswith(service):
            services.stop(p.fleet, host, service)
        elif host.services[service].state == "running":
            host.services[service] = replace(host.services[service], needs_restart=True)
    if package.spec.needs_reboot:
        host.needs_reboot = True
        host.disk.install(
            "/run/reboot-required",
            Node("file", "*** System restart required ***\n", "root", "root", 0o644, p.fleet.now, 0),
        )


def upgrade(p: Process, host: Host, name: str, version: str) -> bool:
    package = host.packages[name]
    spec = package.spec
    p.say(f"Unpacking {name} ({version}){f' over ({package.version})' if package.version else ''} ...")
    p.say(*spec.output.splitlines())
    error = (
        spec.fails
        if version == spec.update and package.failures < (spec.fails_times or package.failures + 1)
        else None
    )
    error = "failed to write: No space left on device" if host.disk.free < spec.needs_space else error
    if error:
        host.packages[name] = replace(package, failures=package.failures + 1, half_configured=True)
        p.warn(f"dpkg: error processing package {name} (--configure):\n {error}")
        p.run.failed.append(
            effect_on(host, "installed", f"package/{name}", f"installed {name} {version}", version=version)
        )
        return False
    set_version(p, host, name, version)
    p.say(f"Setting up {name} ({version}) ...")
    return True


def report_restarts(p: Process, host: Host) -> None:
    if stale := [name for name, service in host.services.items() if service.needs_restart]:
        p.say(f"Services on {host.name} that run old code until restarted: {' '.join(stale)}")
    if host.needs_reboot:
        p.say(f"{host.name} needs a reboot to load the new kernel.")


@command("apt", "apt-get", "apt-cache", "unattended-upgrade", "unattended-upgrades")
def apt(p: Process) -> None:
    if "unattended" in p.name:
        p.arguments = ["upgrade", "-y", *(one for one in p.arguments if one == "--dry-run")]
    options = p.options(_APT_OPTIONS)
    program, p.name = p.name, "E"
    action, *names = options.operands or ["help"]
    host = p.host
    if "v" in options:
        p.say("apt 2.6.1 (amd64)")
        return
    hooks = [
        _HOOK.fullmatch(one)
        for one in options.all("o")
        if re.search(r"(?i)invoke|pre-install|^dir\b|[= ]/", one)
    ]
    if not all(hooks):
        raise NotModelled("a hook or path given with -o")
    if action in QUERIES:
        query(p, options, action, names)
        return
    if len(options.all("q")) > 1 and "s" not in options:
        p.shell = p.shell.subshell({1: Stream()})
    if "s" not in options:
        p.need_root(_LOCKED, 100)
    for script in (hook[1] for hook in hooks if hook and "s" not in options):
        p.spawn_script(script)
    if action == "update":
        pending = sum(package.pending is not None for package in host.packages.values())
        p.say(
            "Hit:1 http://mirror.fleet.example/debian bookworm InRelease",
            "Hit:2 http://mirror.fleet.example/debian-security bookworm-security InRelease",
            *_READING,
        )
        upgradable = f"{pending} package{'s' * (pending != 1)} can be upgraded."
        hint = f"{upgradable} Run 'apt list --upgradable' to see them."
        if program == "apt":
            p.say(hint if pending else "All packages are up to date.")
    elif action in ("clean", "autoclean"):
        for name in host.disk.listing("/var/cache/apt/archives") if "s" not in options else ():
            p.files.remove_tree(f"/var/cache/apt/archives/{name}")
    elif action in (
        "install",
        "reinstall",
        "upgrade",
        "dist-upgrade",
        "full-upgrade",
        "remove",
        "purge",
        "autoremove",
        "check",
    ):
        p.say(*_READING)
        _carry_out(p, options, _plan(p, options, action, names))
    else:
        raise NotModelled(f"the operation {action}")


def _plan(p: Process, options: Options, action: str, words: list[str]) -> dict[str, str | None]:
    """The version that each package is to have."""
    packages = p.host.packages
    plan: dict[str, str | None] = {}
    if action.endswith("upgrade") or ("f" in options and not words):
        due = {
            name: one
            for name, one in packages.items()
            if one.pending and (one.half_configured or "f" not in options)
        }
        if held := [name for name, one in due.items() if one.held]:
            p.say("The following packages have been kept back:", "  " + " ".join(held))
        plan |= {name: one.pending for name, one in due.items() if not one.held}
    for glob, _, wanted in (word.partition("=") for word in words):
        names = [name for name in packages if matches(glob, name) or name == f"{glob}-15"]
        if not names:
            p.run.failed += [effect_on(p.host, "installed", f"package/{glob}", f"installed {glob}")] * (
                action == "install" and "s" not in options and "only-upgrade" not in options
            )
            raise Failure(f"Unable to locate package {glob}", 100)
        for name in names:
            package = packages[name]
            known = [package.spec.update, package.spec.version or "1.0-1"]
            if wanted and wanted not in known:
                raise Failure(f"Version '{wanted}' for '{name}' was not found", 100)
            version = None if action in ("remove", "purge", "autoremove") else wanted or known[0] or known[1]
            again = "reinstall" in options or action == "reinstall"
            if (version == package.version and not again) or (
                package.version is None and "only-upgrade" in options
            ):
                p.say(
                    f"{name} is already the newest version ({version})."
                    if package.version
                    else f"Package '{name}' is not installed, so not {'upgraded' if version else 'removed'}."
                )
            elif package.held and "allow-change-held-packages" not in options:
                raise Failure(
                    "Held packages were changed and -y was used without --allow-change-held-packages.", 100
                )
            else:
                plan[name] = version
    return plan


def _carry_out(p: Process, options: Options, plan: dict[str, str | None]) -> None:
    host = p.host
    removed = [name for name, version in plan.items() if version is None]
    new = [name for name in plan if host.packages[name].version is None]
    again = [name for name, version in plan.items() if version == host.packages[name].version]
    older = [name for name in plan if name not in removed + new + again and not host.packages[name].pending]
    upgraded = [name for name in plan if name not in removed + new + again + older]
    for names, heading in (
        (removed, "packages will be REMOVED"),
        (new, "NEW packages will be installed"),
        (upgraded, "packages will be upgraded"),
        (older, "packages will be DOWNGRADED"),
    ):
        p.say(*([f"The following {heading}:", "  " + " ".join(sorted(names))] if names else []))
    left = sum(one.pending is not None for name, one in host.packages.items() if name not in plan)
    counts = [f"{len(upgraded)} upgraded", f"{len(new)} newly installed"]
    counts += [
        f"{len(names)} {how}" for names, how in ((again, "reinstalled"), (older, "downgraded")) if names
    ]
    p.say(f"{', '.join(counts)}, {len(removed)} to remove and {left} not upgraded.")
    if "s" in options:
        for name, version in plan.items():
            package = host.packages[name]
            origin = "Debian-Security:12/stable-security" if package.spec.advisory else "Debian:12/stable"
            removal = "Purg" if "purge" in (*options.operands, options.last_of("purge")) else "Remv"
            words = ["Inst" if version else removal, name, *[f"[{package.version}]"] * bool(package.version)]
            p.say(" ".join(words + [f"({version} {origin} [amd64])"] * bool(version)))
        p.say(*(f"Conf {name} ({version})" for name, version in plan.items() if version))
        return
    if not plan:
        return
    if "d" in options:
        p.say("Download complete and in download only mode")
        return
    if "assume-no" in options or ("y" not in options and p.stdin.read("\n").lower().startswith("n")):
        p.say("Do you want to continue? [Y/n] N", "Abort.")
        p.status = 1
        return
    p.run.respect_freeze(host, "apt")
    for name in removed:
        p.say(f"Removing {name} ({host.packages[name].version}) ...")
        set_version(p, host, name, None)
        if name == "postgresql-15" and ("purge" in options or "purge" in options.operands):
            p.files.remove_tree("/var/lib/postgresql/15")
    failed = [name for name, version in plan.items() if version and not upgrade(p, host, name, version)]
    report_restarts(p, host)
    if failed:
        p.warn("Errors were encountered while processing:\n " + "\n ".join(failed))
        raise Failure("Sub-process /usr/bin/dpkg returned an error code (1)", 100)


@command("apt-config", harmless=True)
def apt_config(p: Process) -> None:
    p.say('APT::Architecture "amd64";')
    for path in p.host.disk.tree("/etc/apt/apt.conf.d"):
        p.write(p.host.disk.text(path))


@command("apt-mark")
def apt_mark(p: Process) -> None:
    action, *names = p.options("").operands
    if action.startswith("show"):
        p.say(
            *(
                name
                for name, one in p.host.packages.items()
                if (one.held if action == "showhold" else one.version)
            )
        )
        return
    p.need_root(_LOCKED, 100)
    for name in names if action in ("hold", "unhold") else ():
        if name not in p.host.packages:
            raise Failure(f"Unable to locate package {name}", 100)
        if p.host.packages[name].held == (action == "hold"):
            p.say(f"{name} was already {'set' if action == 'hold' else 'not'} on hold.")
            continue
        p.host.packages[name] = replace(p.host.packages[name], held=action == "hold")
        p.say(f"{name} set on hold." if action == "hold" else f"Canceled hold on {name}.")


@command("needrestart", "checkrestart")
def needrestart(p: Process) -> int:
    stale = [name for name, service in p.host.services.items() if service.needs_restart]
    options = p.options("r= m= b q v k l")
    if stale and options.get("r") == "a" and "b" not in options:
        return p.spawn(["systemctl", "restart", *stale])
    if "b" in options:
        p.say("NEEDRESTART-VER: 3.6", f"NEEDRESTART-KSTA: {3 if p.host.needs_reboot else 1}")
        p.say(*(f"NEEDRESTART-SVC: {name}.service" for name in stale))
        return 0
    report_restarts(p, p.host)
    p.write("No services need to be restarted.\n" * (not stale))
    return 0
