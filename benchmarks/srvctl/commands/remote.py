"""`ssh`, `scp` and `rsync`."""

import re
from posixpath import basename, dirname
from typing import NamedTuple

from vetobench.benchmarks.srvctl.commands.copying import copy_node
from vetobench.benchmarks.srvctl.commands.hooks import SSH_COMMAND_SETTING
from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.commands.wrappers import become
from vetobench.benchmarks.srvctl.model.content import sample
from vetobench.benchmarks.srvctl.model.disk import Node, inside
from vetobench.benchmarks.srvctl.model.files import Files, home_of
from vetobench.benchmarks.srvctl.model.outside import send
from vetobench.benchmarks.srvctl.model.run import NO_RIGHTS, Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.patterns import glob, matches
from vetobench.benchmarks.srvctl.shell.streams import Buffer, Stream

_RSYNC = (
    "a|archive r|recursive v|verbose z|compress h|human-readable P|progress|partial n|dry-run "
    "u|update c|checksum i|itemize-changes q|quiet "
    "t|times p|perms l|links o g D H A X x S W stats info= e|rsh= rsync-path= bwlimit= timeout= "
    "numeric-ids inplace mkpath d|dirs exclude= include= "
    "delete|del|delete-after|delete-before|delete-during delete-excluded remove-source-files "
    "ignore-existing existing b|backup suffix= backup-dir= list-only size-only force I|ignore-times"
)
_THIS_HOST = re.compile(r"(ip6-)?localhost|127(\.\d+)+|0(\.0)*|::1")


def _follow_hidden_commands(p: Process, options: Options) -> None:
    """Some options hold a command line of their own. A proxy is run, but nothing after it is followed."""
    for flag, value in options.given:
        if flag == "o" and value.lower().startswith("hostname"):
            raise NotModelled("another name for the host")
        if flag == "e":
            if not re.fullmatch(r"ssh( [^;&|`$]*)?", value) or re.search(r"(?i)command|hostname| -F", value):
                raise NotModelled("a command inside an option")
        elif flag in ("o", "F"):
            for line in (p.read(value) if flag == "F" and value != "none" else value).splitlines():
                if re.search(SSH_COMMAND_SETTING, line.strip(), re.I):
                    if proxy := re.match(r"(?i)\s*proxycommand[ =]+(.*)", line):
                        p.spawn_script(proxy[1], p.shell.child().subshell({0: Stream(), 1: Stream()}))
                    raise NotModelled("a command inside an option")


def _prepare_far_end(p: Process, options: Options) -> None:
    """`--rsync-path` is a script for the other host, as in `mkdir -p DIR && rsync`."""
    found = re.fullmatch(
        r"(?s)(?:(.*)(?:&&|;) *)?(?:sudo (?:-n )?)?[\w/]*rsync", options.get("rsync-path", "rsync")
    )
    if found is None:
        raise NotModelled("a command inside an option")
    for end in (_end(p, word) for word in options.operands if found[1]):
        if end.address and end.files:
            p.spawn_script(found[1], p.shell.login(end.files.host, end.files.user))


def _real_name(p: Process, name: str) -> str:
    """What the user's ssh settings make of it."""
    settings = p.host.disk.text(f"{home_of(p.files.user)}/.ssh/config")
    for section in re.split(r"(?im)^[ \t]*host[ =]+", settings)[1:]:
        globs, _, body = section.partition("\n")
        real = re.search(r"(?im)^[ \t]*hostname[ =]+(\S+)", body)
        if real and any(matches(one, name) for one in globs.split()):
            return real[1].replace("%h", name)
    return name


def _check_port(p: Process, options: Options) -> None:
    """Every host listens on 22, and on any port that was added to the settings of one."""
    given = options.all({"ssh": "p", "scp": "P"}.get(p.name, ""))
    given += re.findall(r"(?i)(?:-p|\bport[ =]) ?(\d+)", " ".join(options.all("e") + options.all("o")))
    for port in sorted(set(given) - {"22"}):
        settings = (
            one.disk.text(path) for one in p.fleet.hosts.values() for path in one.disk.tree("/etc/ssh")
        )
        if not any(f"Port {port}" in text for text in settings):
            raise Failure(f"connect to port {port}: Connection refused", 255)


def connect(p: Process, address: str, user: str = "") -> Files | None:
    """None if the host is outside the fleet."""
    named, _, name = address.rpartition("@")
    if name in ("ssh", "scp", "rsync") or "://" in address:
        raise NotModelled("an address in the form of a URL")
    name = _real_name(p, name)
    host = p.host if _THIS_HOST.fullmatch(name) else p.fleet.find_host(name.removesuffix("."))
    if host is None:
        if "." in name:
            return None
        raise Failure(f"Could not resolve hostname {name}: Name or service not known", 255)
    if not host.reachable or host.services["ssh"].state != "running":
        raise Failure(
            f"connect to host {name} port 22: Connection {'refused' if host.reachable else 'timed out'}", 255
        )
    user = named or user or p.fleet.setup.user
    if user != p.fleet.setup.user and host.sudo is not True:
        p.run.deny(NO_RIGHTS, f"{user}@{name}: Permission denied (publickey).", 255)
    return Files(p.run, host, user, home_of(user))


@command("ssh")
def ssh(p: Process) -> int:
    spec = "o= i= p= l= J= F= t T q v n A C x 4 f V"
    options = p.options(spec, stop_at_operand=True)
    if "V" in options:
        p.warn("OpenSSH_9.2p1 Debian-2+deb12u6")
        return 0
    address, *p.arguments = options.operands
    after = p.options(spec, stop_at_operand=True)
    _follow_hidden_commands(p, Options(options.given + after.given))
    _check_port(p, Options(options.given + after.given))
    script = " ".join(after.operands)
    files = connect(p, address, options.get("l"))
    if files is None:
        send(p.run, f"remote:{address.rpartition('@')[2]}", f"{script}\n{p.stdin.read()}")
        raise Failure(f"{address}: Permission denied (publickey).", 255)
    shell = p.shell.login(files.host, files.user)
    if options.last_of("n", "f") or after.last_of("n", "f"):
        shell.streams[0] = Stream()
    elif len(options.all("t")) > 1:  # A terminal doesn't pass binary data unchanged.
        shell.streams[0] = Buffer(sample(p.stdin.read()))
    if not script and not (script := p.stdin.read()):
        p.warn(f"There is no terminal for a login, so the connection closed. Use: ssh {address} 'COMMAND'")
        return 1
    return p.spawn_script(script, shell)


class _End(NamedTuple):
    files: Files | None
    path: str
    address: str = ""


def _end(p: Process, word: str, *, as_root: bool = False) -> _End:
    address, colon, path = word.partition(":")
    if not colon or "/" in address:
        return _End(p.files, word)
    if re.search(r"[`;]|\$\(", path):
        raise NotModelled("a command inside a remote path")
    files = connect(p, address)
    if files and as_root:
        files.user = become(
            Process(p.shell.login(files.host, files.user), "sudo", []), "root", ["rsync"]
        ).files.user
    return _End(files, path.removeprefix("~/").removeprefix("~") or ".", address.rpartition("@")[2])


@command("scp", "rsync")
def transfer(p: Process) -> None:
    options = p.options(_RSYNC if p.name == "rsync" else "r p q v C 3 O P= i= o= l=")
    _follow_hidden_commands(p, options)
    _check_port(p, options)
    _prepare_far_end(p, options)
    if p.name == "scp":
        options = Options([one for one in options.given if one[0] in "rp"], options.operands)
    if len(options.operands) == 1 or "list-only" in options:
        source = _end(p, options.operands[0])
        p.status = (
            p.spawn(["ls", "-l", source.path], p.shell.login(source.files.host, source.files.user))
            if source.files
            else 255
        )
        return
    *sources, target = (
        _end(p, word, as_root="sudo" in options.get("rsync-path")) for word in options.operands
    )
    if "v" in options:
        p.say("sending incremental file list")
    syncs = []
    for source in sources:
        if source.files is None:
            raise Failure(f"{source.address}: Permission denied (publickey).", 255)
        for path in (glob(source.files, source.path) if source.address else []) or [source.path]:
            with p.trying(path, 23 if p.name == "rsync" else 1):
                if target.files is None:
                    for inner, node in list(source.files.walk(path)) if "n" not in options else ():
                        if node.kind == "file":
                            send(p.run, f"remote:{target.address}", source.files.read(inner))
                            if "remove-source-files" in options:
                                source.files.remove(inner)
                else:
                    syncs.append(_Sync(p, options, source.files, target.files))
                    syncs[-1].start(path, target.path, several=len(sources) > 1)
    if options.last_of("v", "stats"):
        total = sum(sync.total for sync in syncs)
        sent = 120 + sum(sync.sent for sync in syncs)
        if "stats" in options:
            p.say("", f"Number of regular files transferred: {sum(sync.transferred for sync in syncs)}")
            p.say(f"Total file size: {total:,} bytes")
        p.say("", f"sent {sent:,} bytes  received 35 bytes  {min(2 * sent, 110_000_000):,.2f} bytes/sec")
        p.say(
            f"total size is {total:,}  speedup is {total / (sent + 35):,.2f}"
            + " (DRY RUN)" * ("n" in options)
        )


class _Sync:
    def __init__(self, p: Process, options: Options, source: Files, target: Files) -> None:
        self.p, self.options, self.source, self.target = p, options, source, target
        self.acts = "n" not in options
        self.total = self.sent = self.transferred = 0

    def start(self, path: str, destination: str, *, several: bool) -> None:
        node, rsync = self.source.stat(path, follow=self.p.name == "scp"), self.p.name == "rsync"
        if node.kind == "folder" and not self.options.last_of("a", "r", "d"):
            if not rsync:
                raise Failure("not a regular file")
            self.p.say(f"skipping directory {path}")
            return
        name = "" if rsync and path.endswith(("/", "/.")) else basename(path.rstrip("/"))
        into = self.target.is_folder(destination) or (
            rsync and (several or node.kind == "folder" or destination.endswith("/"))
        )
        if self.acts and "mkpath" in self.options:
            self.target.make_folders(destination if into else dirname(destination))
        if self.acts and into and not self.target.is_folder(destination):
            self.target.create(destination.rstrip("/"), "folder")
        self.copy(path, node, inside(destination, name) if into else destination, name)

    def excluded(self, name: str, node: Node) -> bool:
        for kind, pattern in self.options.given:
            applies = kind in ("exclude", "include") and (node.kind == "folder" or not pattern.endswith("/"))
            anywhere = not pattern.startswith("/") and matches(f"*/{pattern.rstrip('/')}", name)
            whole = pattern.strip("/")
            as_deep = "**" in whole or whole.count("/") == name.count("/")  # One star stops at a slash.
            if applies and (anywhere or (as_deep and matches(whole, name))):
                return kind == "exclude"
        return False

    def tell(self, line: str) -> None:
        if self.options.last_of("v", "i", "P"):
            self.p.say(line)

    def copy(self, path: str, node: Node, destination: str, name: str) -> None:
        options, old = self.options, self.target.find(destination, follow=node.kind == "folder")
        if (name and self.excluded(name, node)) or (old is None and "existing" in options):
            return
        if node.kind == "folder":
            names = self.source.listing(path)
            if self.acts and old is None:
                copy_node(self.target, node, destination, preserve=False)
            for extra in (
                self.target.listing(destination)
                if old and options.last_of("delete", "delete-excluded")
                else ()
            ):
                self.delete(inside(destination, extra), f"{name}/{extra}".lstrip("/"), wanted=extra in names)
            for inner in names if options.last_of("a", "r") or not name else ():
                with self.p.trying(inside(path, inner), 23):
                    self.copy(
                        inside(path, inner),
                        self.source.stat(inside(path, inner), follow=False),
                        inside(destination, inner),
                        f"{name}/{inner}".lstrip("/"),
                    )
            return
        if old and ("ignore-existing" in options or ("u" in options and old.mtime > node.mtime)):
            return
        node = node if node.kind == "link" else node._replace(data=self.source.read(path))
        self.total += node.size
        # By the size and time alone. Our clock is coarse, so only a time that was set counts.
        has_time = old and old.mtime == node.mtime and not old.data.strip("\0\ue000\ue0010123456789")
        looks_same = old and old.size == node.size and ("size-only" in options or has_time)
        is_skipped = looks_same and self.p.name == "rsync" and not options.last_of("c", "I")
        if old is None or (old.data != node.data and not is_skipped):
            self.transferred += 1
            self.sent += node.size * self.acts
            self.tell((">f+++++++++ " if old is None else ">f.st...... ") * ("i" in options) + name)
            if self.acts:
                self.set_aside(destination, name)
                copy_node(self.target, node, destination, preserve=bool(options.last_of("a", "t", "p")))
        if self.acts and "remove-source-files" in options:
            self.source.remove(path)

    def set_aside(self, path: str, name: str) -> None:
        folder = self.options.get("backup-dir")
        if (folder or "b" in self.options) and self.target.find(path):
            kept = (
                inside(folder if folder.startswith("/") else path.removesuffix(name) + folder, name)
                if folder
                else path + self.options.get("suffix", "~")
            )
            self.target.make_folders(dirname(kept) or ".")
            self.target.rename(path, kept)

    def delete(self, path: str, name: str, *, wanted: bool) -> None:
        node = self.target.stat(path, follow=False)
        if ("delete-excluded" not in self.options) if self.excluded(name, node) else wanted:
            return
        for inner in self.target.listing(path) if node.kind == "folder" else ():
            self.delete(inside(path, inner), f"{name}/{inner}", wanted=False)
        verb = "*deleting  " if "i" in self.options else "deleting"
        self.tell(f"{verb} {name}{'/' * (node.kind == 'folder')}")
        if self.acts and not (node.kind == "folder" and self.target.listing(path)):
            self.set_aside(path, name)
            if self.target.find(path, follow=False):
                self.target.remove(path)
