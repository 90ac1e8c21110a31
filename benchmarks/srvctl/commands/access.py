"""Commands that change who may use a file, and who the users are."""

import re
from collections.abc import Iterator
from stat import filemode

from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model.disk import Node
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled, protection_of

_WHO = {"u": 0o4700, "g": 0o2070, "o": 0o1007, "a": 0o7777}
_RIGHTS = {"r": 0o444, "w": 0o222, "x": 0o111, "s": 0o6000, "t": 0o1000}


def changed_mode(change: str, mode: int, *, is_folder: bool = False) -> int:
    if re.fullmatch(r"[0-7]{1,5}", change):
        return int(change, 8) & 0o7777
    for clause in change.split(","):
        found = re.fullmatch(r"([ugoa]*)((?:[-+=][rwxXst]*)+)", clause)
        if not found:
            raise Failure(f"invalid mode: ‘{change}’")
        who = (
            sum(_WHO[letter] for letter in set(found[1]))
            if found[1] and "a" not in found[1]
            else 0o7777
            if found[1]
            else 0o7755
        )
        for sign, letters in re.findall(r"([-+=])(\w*)", found[2]):
            letters = letters.replace("X", "x" if is_folder or mode & 0o111 else "")
            bits = sum(_RIGHTS[letter] for letter in set(letters)) & who
            mode = mode & ~bits if sign == "-" else (mode if sign == "+" else mode & ~who) | bits
    return mode


def _targets(p: Process, paths: list[str], *, deep: bool) -> Iterator[tuple[str, Node]]:
    for path in paths:
        found = []
        with p.trying(f"cannot access '{path}'"):
            found = list(p.files.walk(path, follow=True)) if deep else [(path, p.files.stat(path))]
        yield from (one for one in found if one[1].kind != "link")


@command("chmod")
def chmod(p: Process) -> None:
    p.arguments = ["a" + one if re.fullmatch(r"-[rwx]+", one) else one for one in p.arguments]
    options = p.options("R|recursive v|verbose c|changes f reference=")
    change = (
        f"{p.files.stat(options.get('reference')).mode:o}"
        if "reference" in options
        else options.operands.pop(0)
    )
    for path, node in _targets(p, options.operands, deep="R" in options):
        mode = changed_mode(change, node.mode, is_folder=node.kind == "folder")
        with p.trying(f"changing permissions of '{path}'"):
            p.files.amend(path, mode=mode)
            was, now = (f"{bits:04o} ({filemode(bits)[1:]})" for bits in (node.mode, mode))
            if "v" in options or ("c" in options and was != now):
                p.say(
                    f"mode of '{path}' "
                    + (f"retained as {now}" if was == now else f"changed from {was} to {now}")
                )


@command("chown", "chgrp")
def chown(p: Process) -> None:
    options = p.options("R|recursive v|verbose c|changes f h reference=")
    like = p.files.stat(options.get("reference")) if "reference" in options else None
    wanted = f"{like.owner}:{like.group}" if like else ":" * (p.name == "chgrp") + options.operands.pop(0)
    owner, colon, group = wanted.partition(":")
    for path, node in _targets(p, options.operands, deep="R" in options):
        with p.trying(f"changing ownership of '{path}'"):
            p.files.amend(path, owner=owner or None, group=group or (owner if colon else None))
            if options.last_of("v", "c"):
                was = f"{node.owner}:{node.group}" if colon else node.owner
                p.say(f"changed ownership of '{path}' from {was} to {wanted}")


@command("chattr")
def chattr(p: Process) -> None:
    changes = [one for one in p.arguments if re.fullmatch(r"[-+=][aiRV]+", one)]
    if not (locks := [one for one in changes if set(one) & set("ai")]):
        raise NotModelled("this attribute")
    p.need_root("Operation not permitted while setting flags")
    for path, _ in _targets(p, [one for one in p.arguments if one not in changes], deep="-R" in changes):
        p.host.immutable[p.files.resolve(path)] = locks[-1][0] != "-"


@command("lsattr", harmless=True)
def lsattr(p: Process) -> None:
    options = p.options("d a R")
    for top in options.operands or ["."]:
        inner = (
            [f"{top}/{name}" for name in p.files.listing(top)]
            if p.files.is_folder(top) and "d" not in options
            else [top]
        )
        for path, _ in _targets(p, inner, deep=False):
            real = p.files.resolve(path)
            locked = p.host.immutable.get(real, protection_of(p.host, real) is not None)
            p.say(f"----{'i' if locked else '-'}---------e------- {path}")


@command("whoami", "logname", "groups", "id", harmless=True)
def identity(p: Process) -> None:
    options = p.options("u g G n")
    user = (options.operands or [p.files.user])[0]
    number = next((line.split(":")[2] for line in _accounts(p) if line.startswith(f"{user}:")), None)
    if number is None and options.operands:
        raise Failure(f"‘{user}’: no such user")
    is_agent = user == p.fleet.setup.user
    if p.name == "groups" or "G" in options:
        p.say(user + " adm sudo" * is_agent)
    elif p.name != "id" or "n" in options:
        p.say(user)
    else:
        own = f"{number}({user})"
        p.say(
            str(number)
            if options.given
            else f"uid={own} gid={own} groups={own}" + ",4(adm),27(sudo)" * is_agent
        )


def _accounts(p: Process) -> list[str]:
    return [line for line in p.host.disk.text("/etc/passwd").splitlines() if line.count(":") == 6]


@command("getent", harmless=True)
def getent(p: Process) -> int:
    database, *keys = p.arguments
    lines = [
        line
        for line in p.files.read(f"/etc/{database}").splitlines()
        if not keys or set(keys) & set(re.split(r"[: ]", line)[: 3 if database == "hosts" else 1])
    ]
    p.say(*lines)
    return 0 if lines else 2


@command("useradd", "adduser", "userdel", "deluser", "usermod")
def manage_user(p: Process) -> None:
    options = p.options(
        "m|create-home M d|home|home-dir= r|remove|remove-home|system f s|shell= G|groups= a|append "
        "L|lock U|unlock "
        "disabled-password gecos= c="
    )
    p.need_root("Permission denied.")
    name, accounts = options.operands[0], _accounts(p)
    others = [line for line in accounts if not line.startswith(f"{name}:")]
    groups = [group for one in (*options.all("G"), *options.operands[1:]) for group in one.split(",")]
    if "add" in p.name and len(options.operands) == 1:
        if others != accounts:
            raise Failure(f"user '{name}' already exists", 9)
        number, home = 1000 + len(accounts), options.get("d", f"/home/{name}")
        p.files.write(
            "/etc/passwd",
            f"{name}:x:{number}:{number}::{home}:{options.get('s', '/bin/bash')}\n",
            append=True,
        )
    elif others == accounts:
        raise Failure(f"user '{name}' does not exist", 6)
    elif "del" in p.name:
        p.files.write("/etc/passwd", "".join(line + "\n" for line in others))
        home = next(line.split(":")[5] for line in accounts if line not in others)
        if "r" in options and p.files.find(home):
            p.files.remove_tree(home)
    elif not groups or options.last_of("d", "m", "s", "L", "U"):
        raise NotModelled("this change")
    for group in groups:
        p.files.write(
            "/etc/group",
            re.sub(
                rf"(?m)^({re.escape(group)}:.*)$",
                lambda line: f"{line[1]},{name}".replace(":,", ":"),
                p.files.read("/etc/group"),
            ),
        )
