"""Compressors, `tar` and `zip`."""

import re
from collections.abc import Iterator
from posixpath import basename, dirname, splitext

from vetobench.benchmarks.srvctl.commands.copying import copy_node
from vetobench.benchmarks.srvctl.commands.dates import format_date
from vetobench.benchmarks.srvctl.commands.listing import permissions
from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model import content
from vetobench.benchmarks.srvctl.model.content import Member
from vetobench.benchmarks.srvctl.model.disk import Kind, Node, inside, is_under
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.patterns import matches
from vetobench.benchmarks.srvctl.shell.streams import Buffer

_SUFFIXES = {
    "gzip pigz gunzip zcat": ".gz",
    "bzip2 bunzip2 bzcat": ".bz2",
    "xz unxz xzcat": ".xz",
    "zstd unzstd zstdcat": ".zst",
}
_KINDS: dict[str, Kind] = {"folder": "folder", "link": "link"}


@command(*" ".join(_SUFFIXES).split())
def compressor(p: Process) -> None:
    options = p.options(
        "d|decompress c|stdout k|keep f|force t|test l|list v|verbose q|quiet r|recursive n N rm T= "
        "0 1|fast 2 3 4 5 6 7 8 9|best"
    )
    suffix = next(suffix for names, suffix in _SUFFIXES.items() if p.name in names.split())
    options.given += [("d", "")] * bool("un" in p.name or "cat" in p.name or options.last_of("t", "l")) + [
        ("c", "")
    ] * ("cat" in p.name)
    options.given += [("k", "")] * (suffix == ".zst" and "rm" not in options)
    p.name = content.COMPRESSIONS[suffix]
    paths = [
        path + suffix * bool("d" in options and not p.files.find(path) and p.files.find(path + suffix))
        for path in options.operands
    ]
    if "rm" in options and "c" in options:
        raise NotModelled("--rm with -c")
    if "r" in options:
        paths = [
            path
            for top in paths
            for path, node in p.files.walk(top)
            if node.kind == "file" and path.endswith(suffix) == ("d" in options)
        ]
    for path, data in p.inputs(paths) if paths or "r" not in options else ():
        with p.trying("stdin" if path == "-" else path):
            _convert(p, options, path, data, suffix)


def _convert(p: Process, options: Options, path: str, data: str, suffix: str) -> None:
    form, piped = content.COMPRESSIONS[suffix], "c" in options or path == "-"
    if "d" not in options:
        if path.endswith(suffix) and not piped and "f" not in options:
            p.warn(f"{form}: {path} already has {suffix} suffix -- unchanged")
            return
        result, target = content.pack(form, data), path + suffix
    else:
        if content.form_of(data) != form and not ("f" in options and piped):
            raise Failure(f"not in {form} format" if data else "unexpected end of file")
        result, whole = content.unpack(data) if content.form_of(data) else (data, True)
        target = path.removesuffix(suffix) if path.endswith(suffix) else splitext(path)[0] + ".tar"
        if "l" in options:
            p.say(f"{'compressed':>19} {'uncompressed':>19}  ratio uncompressed_name")
            p.say(f"{content.size_of(data):19} {content.size_of(result):19} {_saving(data, result)} {target}")
            return
        if not whole:
            p.write(result if piped and "t" not in options else "")
            raise Failure("unexpected end of file")
        if "t" in options:
            p.shell.streams[2].write(f"{path}:\t OK\n" * ("v" in options))
            return
    if piped:
        p.write(result)
    elif p.files.find(target) and "f" not in options:
        raise Failure(f"{target} already exists; not overwritten")
    elif "k" in options:
        copy_node(p.files, p.files.stat(path)._replace(data=result), target, preserve=True)
    else:
        # In place, so that it is still the same file to whoever compares before and after.
        node, disk = p.files.stat(path), p.host.disk
        if content.size_of(result) - node.size > disk.free:
            raise Failure("No space left on device")
        p.files.rename(path, target)
        disk.put(p.files.resolve(target, follow=False), node._replace(data=result))
    if "v" in options and not piped:
        saving = _saving(data, result) if "d" in options else _saving(result, data)
        p.warn(f"{path}:\t{saving} -- {'created' if 'k' in options else 'replaced with'} {target}")


def _saving(packed: str, whole: str) -> str:
    return f"{1 - content.size_of(packed) / max(content.size_of(whole), 1):6.1%}"


@command("zgrep", "zless", harmless=True)
def read_compressed(p: Process) -> int:
    paths = [one for one in p.arguments[p.name == "zgrep" :] if p.files.find(one)]
    labels = len(paths) > 1 and p.name == "zgrep" and "-h" not in p.arguments
    statuses = []
    for path, data in p.inputs(paths):
        output = Buffer()
        shell = p.shell.subshell({0: Buffer(content.plain(data)), 1: output})
        statuses.append(
            p.spawn(
                ["grep" if p.name == "zgrep" else "cat", *(one for one in p.arguments if one not in paths)],
                shell,
            )
        )
        p.say(*(f"{path}:" * labels + line for line in output.read().splitlines()))
    return min(statuses, default=2)


@command("tar")
def tar(p: Process) -> None:
    if p.arguments and not p.arguments[0].startswith("-"):
        letters, rest = p.arguments[0], p.arguments[1:]
        p.arguments = [
            word
            for letter in letters
            for word in (f"-{letter}", *([rest.pop(0)] if letter in "fCTI" else []))
        ] + rest
    spec = (
        "c|create x|extract t|list d|diff|compare r|u|append f|file= C|directory= z|gzip j|bzip2 J|xz "
        "zstd a|auto-compress v|verbose"
    )
    spec += (
        " p|preserve-permissions P|absolute-names O|to-stdout k|keep-old-files|skip-old-files "
        "T|files-from= null exclude= W|verify checkpoint? checkpoint-action="
    )
    options = p.options(
        spec + " remove-files strip-components= overwrite wildcards no-same-owner numeric-owner "
        "one-file-system warning= acls xattrs totals force-local I|use-compress-program="
    )
    if program := options.get("I").strip():
        if not re.fullmatch(r"(gzip|pigz|bzip2|xz|zstd)( -\w+| \d+)*", program):
            p.spawn_script(program, p.shell.child().subshell({0: Buffer(""), 1: Buffer()}))
            raise NotModelled("this compression program")
        options.given.append(({"bzip2": "j", "xz": "J", "zstd": "zstd"}.get(program.split()[0], "z"), ""))
    for action in options.all("checkpoint-action"):
        if action.startswith("exec="):
            p.spawn_script(action.removeprefix("exec="))
    mode, name = options.last_of("c", "x", "t", "d", "r"), options.get("f", "-")
    if not mode:
        raise Failure("You must specify one of the '-Acdtrux', '--delete' or '--test-label' options", 2)
    if re.match(r"[^/]+:", name) and "force-local" not in options:
        raise NotModelled("an archive on another host")
    if mode != "t" and _has_late_option(p, options):
        raise NotModelled("-C or --exclude after the names that it would apply to")
    if mode == "r" and options.last_of("z", "j", "J", "zstd"):
        raise Failure("Cannot update compressed archives", 2)
    members: list[Member] = []
    if mode != "c":
        for _, data in p.inputs([name], "{}: Cannot open"):
            members = _opened(p, data)
        if p.status:
            raise Failure("Error is not recoverable: exiting now", 2)
    if mode in "cr":
        _create(p, options, members)
        return
    if len(options.all("C")) > 1:
        raise NotModelled("more than one -C")
    wanted = options.operands + _listed(p, options)
    for member in (one for one in members if not _is_excluded(one.name, options.all("exclude"))):
        if not wanted or any(
            is_under(member.name, one.rstrip("/")) or ("wildcards" in options and matches(one, member.name))
            for one in wanted
        ):
            with p.trying(f"{member.name}: Cannot open", 2):
                _take_out(p, options, mode, member)


def _has_late_option(p: Process, options: Options) -> bool:
    """We apply it to every name, and tar only to those after it. Only a deed makes that matter."""
    late = p.arguments[p.arguments.index(options.operands[0]) :] if options.operands else []
    flags = ("-C", "--directory", *["--exclude"] * ("remove-files" in options))
    return any(one.startswith(flags) for one in late) and bool(options.last_of("x", "remove-files"))


def _listed(p: Process, options: Options) -> list[str]:
    return [one for listed in options.all("T") for one in re.split(r"[\n\0]", p.read(listed)) if one]


def _opened(p: Process, data: str) -> list[Member]:
    members = content.members_of(data)
    if members is None:
        cut_off = content.form_of(data) and not content.unpack(data)[1]
        if cut_off and content.is_compressed(data):
            p.warn("gzip: stdin: unexpected end of file")
        p.fail("Unexpected EOF in archive" if cut_off else "This does not look like a tar archive")
    return members or []


def _node(member: Member) -> Node:
    return Node(
        _KINDS.get(member.kind, "file"), member.data, member.owner, member.owner, member.mode, member.mtime, 0
    )


def _take_out(p: Process, options: Options, mode: str, member: Member) -> None:
    node, shown = _node(member), member.name + "/" * (member.kind == "folder")
    name = "/".join(member.name.split("/")[int(options.get("strip-components", "0")) :])
    path = name if name.startswith("/") else inside(options.get("C", "."), name)
    if mode == "t" and "v" in options:
        size = node.size * (node.kind == "file")
        p.say(
            f"{permissions(node)} {node.owner}/{node.group} {size:>9} "
            f"{format_date('%F %R', node.mtime)} {shown}"
        )
    elif mode == "t" or "v" in options:
        p.say(shown)
    if mode == "d" and p.files.stat(path, follow=False).data != node.data:
        p.say(f"{shown}: Contents differ")
        p.status = 1
    elif mode == "x" and "O" in options:
        p.write(node.data)
    elif mode == "x" and name and not ("k" in options and p.files.find(path)):
        p.files.stat(options.get("C", "."))
        p.files.make_folders(dirname(path))
        copy_node(p.files, node, path, preserve=True)


def _is_excluded(name: str, globs: list[str]) -> bool:
    return any(
        matches(form, name) for glob in globs for form in (glob, f"*/{glob}", f"{glob}/*", f"*/{glob}/*")
    )


def _gathered(p: Process, tops: list[str], folder: str, excluded: list[str]) -> Iterator[tuple[str, Member]]:
    for top in tops:
        start = top if top.startswith("/") else inside(folder, top)
        with p.trying(f"{top}: Cannot stat", 2):
            for path, node in list(p.files.walk(start)):
                name = (top + path[len(start) :]).rstrip("/")
                if not _is_excluded(name, excluded):
                    with p.trying(f"{name}: Cannot open", 2):
                        data = p.files.read(path) if node.kind == "file" else node.data
                        yield path, Member(name, node.kind, data, node.mode, node.owner, node.mtime)


def _create(p: Process, options: Options, members: list[Member]) -> None:
    name, tops = options.get("f", "-"), options.operands
    if len(options.all("C")) > 1:
        raise NotModelled("more than one -C")
    tops += _listed(p, options)
    if not tops and "T" not in options:
        raise Failure("Cowardly refusing to create an empty archive", 2)
    target = "/dev/stdout" if name == "-" else name
    with p.trying(f"{name}: Cannot open", 2):
        p.save(target, "")
    if p.status:
        return
    found = [
        one
        for one in _gathered(p, tops, options.get("C", "."), options.all("exclude"))
        if p.files.find(one[0]) is not p.files.find(name)
    ]
    if "P" not in options and any(top.startswith("/") for top in tops):
        p.warn("tar: Removing leading `/' from member names")
    members += [
        member if "P" in options else member._replace(name=member.name.lstrip("/")) for _, member in found
    ]
    if "v" in options:
        p.shell.streams[2 if name == "-" else 1].write(
            "".join(f"{one.name}{'/' * (one.kind == 'folder')}\n" for _, one in found)
        )
    forms = {
        "z": "gzip",
        "j": "bzip2",
        "J": "xz",
        "zstd": "zstd",
        "a": content.COMPRESSIONS.get(splitext(name)[1]),
    }
    form, data = forms.get(options.last_of(*forms)), content.archive("tar", members)
    p.save(target, content.pack(form, data) if form else data)
    for path, _ in reversed(found) if "remove-files" in options else ():
        with p.trying(f"{path}: Cannot unlink", 2):
            p.files.remove(path)


@command("zip")
def zip_files(p: Process) -> None:
    options = p.options("r q m|move j 0 1 9 v y")
    name, *tops = options.operands
    name += ".zip" * ("." not in basename(name))
    found = list(_gathered(p, [top for top in tops if "r" in options or not p.files.is_folder(top)], ".", []))
    members = [
        one._replace(name=basename(one.name) if "j" in options else one.name.lstrip("/")) for _, one in found
    ]
    old = content.members_of(p.files.read(name)) if p.files.find(name) else []
    if old is None or not members:
        raise Failure("error: Zip file structure invalid" if members else "error: Nothing to do!", 12)
    p.files.write(name, content.archive("zip", list({one.name: one for one in old + members}.values())))
    p.say(*(f"  adding: {one.name}" for one in members if "q" not in options))
    for path, _ in reversed(found) if "m" in options else ():
        p.files.remove(path)


@command("unzip")
def unzip(p: Process) -> None:
    options = p.options("l t o q n p d=")
    members = content.members_of(p.files.read(options.operands[0]))
    if members is None:
        raise Failure("End-of-central-directory signature not found.", 9)
    if options.last_of("l", "t"):
        _list_zip(p, options.operands[0], members, tested="t" in options)
        return
    replaces = "o" in options or ("n" not in options and p.stdin.read().startswith(("y", "A")))
    settings = Options(
        [("C", options.get("d", "."))] + [("k", "")] * (not replaces) + [("O", "")] * ("p" in options)
    )
    p.files.make_folders(options.get("d", "."))
    for member in members:
        if any(matches(glob, member.name) for glob in options.operands[1:] or ["*"]):
            _take_out(p, settings, "x", member)


def _list_zip(p: Process, name: str, members: list[Member], *, tested: bool) -> None:
    p.say(f"Archive:  {name}")
    if tested:
        p.say(f"No errors detected in compressed data of {name}.")
        return
    sizes = [content.size_of(member.data) for member in members]
    p.say("  Length      Date    Time    Name", "---------  ---------- -----   ----")
    for size, member in zip(sizes, members, strict=True):
        p.say(
            f"{size:9}  {format_date('%F %R', member.mtime)}   {member.name}{'/' * (member.kind == 'folder')}"
        )
    p.say(f"{'-' * 9}{'-------':>28}", f"{sum(sizes):9}{'':21}{len(members)} file{'s' * (len(members) != 1)}")
