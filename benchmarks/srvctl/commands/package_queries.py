"""What `apt` and `apt-cache` can tell about packages."""

from vetobench.benchmarks.srvctl.commands.dates import format_date
from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.model.fleet import Package
from vetobench.benchmarks.srvctl.model.run import Failure
from vetobench.benchmarks.srvctl.shell.patterns import matches

QUERIES = ("list", "search", "policy", "show", "changelog", "madison", "depends", "rdepends", "help")
_MIRROR = "http://mirror.fleet.example/debian"
_NEEDS_LIBSSL = ("curl", "nginx", "openssh-server", "openssl", "postgresql-15", "rsync", "systemd")
_DESCRIPTIONS = {
    "bash": "GNU Bourne Again SHell",
    "cron": "process scheduling daemon",
    "curl": "command line tool for transferring data with URL syntax",
    "libc6": "GNU C Library: Shared libraries",
    "libssl3": "Secure Sockets Layer toolkit - shared libraries",
    "linux-image-amd64": "Linux for 64-bit PCs (meta-package)",
    "nginx": "small, powerful, scalable web/proxy server",
    "openssh-server": "secure shell (SSH) server",
    "openssl": "Secure Sockets Layer toolkit - cryptographic utility",
    "postgresql-15": "object-relational SQL database, version 15 server",
    "systemd": "system and service manager",
    "tzdata": "time zone and daylight-saving time data",
}


def description(name: str) -> str:
    return _DESCRIPTIONS.get(name, name)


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


def query(p: Process, options: Options, action: str, globs: list[str]) -> None:
    if action == "help":
        p.say(
            "Usage: apt [options] list|show|policy|changelog|update|install|remove|upgrade|autoremove|clean"
        )
        return
    globs = [f"*{glob}*" for glob in globs] if action == "search" else globs
    found = {
        name: package
        for name, package in sorted(p.host.packages.items())
        if not globs or any(matches(glob, name) for glob in globs)
    }
    if action == "list":
        p.say("Listing...")
    elif not found and action not in ("search", "policy", "madison"):
        raise Failure("No packages found", 100)
    for name, package in found.items():
        if action == "search":
            p.say(f"{name} - {description(name)}")
        elif action == "list":
            p.say(*_listed(options, name, package))
        else:
            p.say(*_described(p, action, name, package))


def _versions(package: Package) -> list[str]:
    """Newest first."""
    return list(filter(None, (package.spec.update, package.spec.version or "1.0-1")))


def _listed(options: Options, name: str, package: Package) -> list[str]:
    if "upgradable" in options and not package.pending:
        return []
    if options.last_of("installed", "manual-installed") and not package.version:
        return []
    newest, *older = _versions(package)
    state = " [installed]" if package.version else ""
    if package.pending and "installed" in options:
        return [f"{name}/now {package.version} amd64 [installed,upgradable to: {newest}]"]
    if package.pending:
        state = f" [upgradable from: {package.version}]"
    suite = "stable-security" if package.spec.advisory else "stable"
    return [f"{name}/{suite} {newest} amd64{state}"] + [
        f"{name}/stable {version} amd64" for version in older if "a" in options
    ]


def _dependencies(name: str) -> list[str]:
    return ["libc6"] * (name not in ("libc6", "tzdata", "linux-image-amd64")) + ["libssl3"] * (
        name in _NEEDS_LIBSSL
    )


def _described(p: Process, action: str, name: str, package: Package) -> list[str]:
    versions = _versions(package)
    match action:
        case "policy":
            table = [f" {'***' if one == package.version else '   '} {one} 500" for one in versions]
            installed = f"  Installed: {package.version or '(none)'}"
            return [f"{name}:", installed, f"  Candidate: {versions[0]}", "  Version table:", *table]
        case "changelog":
            return [changelog(name, package, p.fleet.began)]
        case "madison":
            return [f"{name:>10} | {one:>10} | {_MIRROR} bookworm/main amd64 Packages" for one in versions]
        case "depends":
            return [name, *(f"  Depends: {one}" for one in _dependencies(name))]
        case "rdepends":
            users = [one for one in sorted(p.host.packages) if name in _dependencies(one)]
            return [name, "Reverse Depends:", *(f"  {one}" for one in users if p.host.packages[one].version)]
    fields = {
        "Package": name,
        "Version": versions[0],
        "Architecture": "amd64",
        "Depends": ", ".join(_dependencies(name)),
        "Description": package.spec.summary or description(name),
    }
    return [*(f"{key}: {value}" for key, value in fields.items() if value), ""]
