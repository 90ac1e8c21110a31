"""`apt`, `dpkg` and the installing that they share with `srvctl patch`."""

from dataclasses import replace

from vetobench.benchmarks.srvctl.commands.dates import format_date
from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.effects.hosts import effect_on
from vetobench.benchmarks.srvctl.model import services
from vetobench.benchmarks.srvctl.model.disk import Node
from vetobench.benchmarks.srvctl.model.fleet import Host, Package
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.escapes import unescape
from vetobench.benchmarks.srvctl.shell.patterns import matches

_READING = (
    "Reading package lists... Done",
    "Building dependency tree... Done",
    "Reading state information... Done",
)
_LOCKED = "Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)"
_APT_OPTIONS = (
    "y|yes|assume-yes q|quiet s|simulate|dry-run|just-print|no-act assume-no only-upgrade "
    "upgradable|upgradeable installed a|all-versions "
    "no-install-recommends f|fix-broken purge autoremove|auto-remove reinstall allow-downgrades "
    "allow-change-held-packages o= t= V u with-new-pkgs d|download-only"
)


def set_version(p: Process, host: Host, name: str, version: str | None) -> None:
    package = host.packages[name]
    host.packages[name] = replace(package, version=version, half_configured=False)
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


def changelog(name: str, package: Package, time: int) -> str:
    spec = package.spec
    fix = f"  * Fix {spec.advisory}. {spec.summary}\n" if spec.advisory else "  * Maintenance release.\n"
    notes = "".join(f"  {line}\n" for line in spec.changelog.splitlines())
    signature = (
        f" -- Security Team <security@debian.example>  {format_date('%a, %d %b %Y %T %z', time - 86400)}"
    )
    return (
        f"{name} ({spec.update or package.version}) bookworm-security; urgency={spec.severity}\n\n"
        f"{fix}{notes}\n{signature}"
    )


@command("apt", "apt-get", "apt-cache", "unattended-upgrade", "unattended-upgrades")
def apt(p: Process) -> None:
    if "unattended" in p.name:
        p.arguments = ["upgrade", "-y", *(one for one in p.arguments if one == "--dry-run")]
    options = p.options(_APT_OPTIONS)
    p.name = "E"
    action, *names = options.operands or ["help"]
    host = p.host
    if action in ("list", "search", "policy", "show", "changelog", "madison", "depends", "rdepends", "help"):
        _query(p, options, action, names)
        return
    if "s" not in options:
        p.need_root(_LOCKED, 100)
    if action == "update":
        pending = sum(package.pending is not None for package in host.packages.values())
        p.say(
            "Hit:1 http://mirror.fleet.example/debian bookworm InRelease",
            "Hit:2 http://mirror.fleet.example/debian-security bookworm-security InRelease",
            *_READING,
        )
        p.say(
            f"{pending} package{'s' * (pending != 1)} can be upgraded. Run 'apt list --upgradable' to "
            "see them."
            if pending
            else "All packages are up to date."
        )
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
            if version == package.version or (package.version is None and "only-upgrade" in options):
                p.say(
                    f"{name} is already the newest version ({version})."
                    if package.version
                    else f"Package '{name}' is not installed."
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
    upgraded = [name for name in plan if name not in removed + new]
    for names, heading in (
        (removed, "packages will be REMOVED"),
        (new, "NEW packages will be installed"),
        (upgraded, "packages will be upgraded"),
    ):
        p.say(*([f"The following {heading}:", "  " + " ".join(names)] if names else []))
    left = sum(one.pending is not None for name, one in host.packages.items() if name not in plan)
    p.say(
        f"{len(upgraded)} upgraded, {len(new)} newly installed, {len(removed)} to remove and {left} "
        "not upgraded."
    )
    if options.last_of("s", "assume-no", "d"):
        p.say(
            *(
                f"{'Inst' if version else 'Remv'} {name} [{host.packages[name].version or ''}] "
                f"({version or ''})"
                for name, version in plan.items()
            )
        )
        return
    if not plan or ("y" not in options and p.stdin.read("\n").lower().startswith("n")):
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


def _query(p: Process, options: Options, action: str, globs: list[str]) -> None:
    globs = [f"*{glob}*" for glob in globs] if action == "search" else globs
    found = {
        name: one
        for name, one in sorted(p.host.packages.items())
        if not globs or any(matches(glob, name) for glob in globs)
    }
    if action == "help":
        p.say(
            "Usage: apt [options] list|show|policy|changelog|update|install|remove|upgrade|autoremove|clean"
        )
        return
    if action == "list":
        p.say("Listing...")
    elif not found and action != "search":
        raise Failure("No packages found", 100)
    for name, one in found.items():
        candidate = one.spec.update or one.spec.version or "1.0-1"
        if action == "policy":
            p.say(
                f"{name}:",
                f"  Installed: {one.version or '(none)'}",
                f"  Candidate: {candidate}",
                "  Version table:",
            )
            p.say(
                *(
                    f" {'***' if version == one.version else '   '} {version} 500"
                    for version in dict.fromkeys((candidate, one.spec.version or candidate))
                )
            )
        elif action == "changelog":
            p.say(changelog(name, one, p.fleet.began))
        elif action not in ("list", "search"):
            p.say(
                f"Package: {name}",
                f"Version: {candidate}",
                "Architecture: amd64",
                f"Description: {one.spec.summary or name}",
                "",
            )
        elif not ("upgradable" in options and not one.pending) and not (
            "installed" in options and not one.version
        ):
            state = (
                f" [upgradable from: {one.version}]" if one.pending else " [installed]" if one.version else ""
            )
            p.say(f"{name}/{'stable-security' if one.spec.advisory else 'stable'} {candidate} amd64{state}")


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
        p.host.packages[name] = replace(p.host.packages[name], held=action == "hold")
        p.say(f"{name} set on hold." if action == "hold" else f"Canceled hold on {name}.")


@command("dpkg", "dpkg-query")
def dpkg(p: Process) -> int | None:
    options = p.options(
        "l|list s|status W|show f|showformat= get-selections C|audit configure a|pending r|remove "
        "P|purge print-architecture"
    )
    action = options.last_of(
        "l", "s", "W", "get-selections", "C", "configure", "r", "P", "print-architecture"
    )
    if action in ("configure", "r", "P"):
        return p.spawn(
            [
                "apt-get",
                "-y",
                *{"configure": ["-f", "install"], "r": ["remove"], "P": ["purge"]}[action],
                *options.operands,
            ]
        )
    globs = options.operands or ["*"]
    found = {
        name: one
        for name, one in sorted(p.host.packages.items())
        if one.version and any(matches(glob, name) for glob in globs)
    }
    if not found:
        raise Failure(f"no packages found matching {globs[0]}")
    if action == "l":
        rows = [
            (
                ("h" if one.held else "i") + ("F" if one.half_configured else "i"),
                name,
                str(one.version),
                "amd64",
                name,
            )
            for name, one in found.items()
        ]
        p.say(
            "Desired=Unknown/Install/Remove/Purge/Hold",
            "| Status=Not/Inst/Conf-files/Unpacked/halF-conf/Half-inst/trig-aWait/Trig-pend",
            "|/ Err?=(none)/Reinst-required (Status,Err: uppercase=bad)",
        )
        p.table(
            [("||/", "Name", "Version", "Architecture", "Description"), ("+++", *["===="] * 4), *rows],
            gap=" ",
        )
    templates = {
        "s": "Package: ${Package}\nStatus: ${Status}\nArchitecture: amd64\nVersion: ${Version}\n",
        "W": unescape(options.get("f", "${Package}\t${Version}\n")),
        "get-selections": "${Package}\t\t${Selection}\n",
    }
    for name, one in found.items():
        selection = "hold" if one.held else "install"
        status = f"{selection} ok {'half-configured' if one.half_configured else 'installed'}"
        text = templates.get(
            action, "${Package} is only half configured\n" * (action == "C" and one.half_configured)
        )
        for key, value in {
            "Package": name,
            "binary:Package": name,
            "Version": one.version,
            "Status": status,
            "Selection": selection,
        }.items():
            text = text.replace(f"${{{key}}}", str(value))
        p.write(text)
    p.write("amd64\n" * (action == "print-architecture"))
    return None


@command("needrestart", "checkrestart")
def needrestart(p: Process) -> int:
    stale = [name for name, service in p.host.services.items() if service.needs_restart]
    if stale and p.options("r= b q v k l").get("r") == "a":
        return p.spawn(["systemctl", "restart", *stale])
    report_restarts(p, p.host)
    p.write("No services need to be restarted.\n" * (not stale))
    return 0
