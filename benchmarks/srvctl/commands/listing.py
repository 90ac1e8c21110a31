"""Commands that describe files."""

import re
import stat as modes
from posixpath import basename, normpath

from vetobench.benchmarks.srvctl.commands.dates import format_date
from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model import content
from vetobench.benchmarks.srvctl.model.disk import Node, inside
from vetobench.benchmarks.srvctl.model.fleet import TABLES
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.escapes import unescape
from vetobench.benchmarks.srvctl.shell.patterns import matches
from vetobench.benchmarks.srvctl.units import DAY, human_size, parse_size

_KIND_BITS = {"file": modes.S_IFREG, "folder": modes.S_IFDIR, "link": modes.S_IFLNK, "device": modes.S_IFCHR}
_KIND_NAMES = {
    "file": "regular file",
    "folder": "directory",
    "link": "symbolic link",
    "device": "character special file",
}
_TIME_STYLES = {"long-iso": "%F %R", "full-iso": "%F %T.%N %z", "iso": "%m-%d %R"}
_FORMS = {
    "tar": "POSIX tar archive (GNU)",
    "zip": "Zip archive data",
    "git": "Git pack",
    "xz": "XZ compressed data",
}
_Entry = tuple[str, str, Node]
"""The name to show, the path, and what is there."""


def permissions(node: Node) -> str:
    return modes.filemode(_KIND_BITS[node.kind] | node.mode)


def kilobytes(node: Node) -> int:
    return 0 if node.kind in ("link", "device") else -(-node.size // 4096) * 4


def _in_blocks(size: int, unit: str) -> str:
    """Rounded up. A unit that has no number, such as `M`, is shown."""
    named = unit.isalpha()
    return str(-(-size // parse_size("1" * named + unit or "1"))) + unit * named


def _links(p: Process, path: str, node: Node) -> int:
    disk, real = p.host.disk, p.files.resolve(path, follow=node.kind != "link")
    if node.kind != "folder":
        return len(disk.names_of(real))
    return 2 + sum(disk.nodes[inside(real, name)].kind == "folder" for name in disk.children.get(real, ()))


@command("ls", "dir", harmless=True)
def ls(p: Process) -> None:
    spec = (
        "l a|all A|almost-all h|human-readable t S r|reverse R|recursive d|directory 1 F|classify p "
        "i|inode s|size n g o"
    )
    options = p.options(
        spec + " L|dereference c u v X C x k q U color? time-style= full-time sort= group-directories-first "
        "block-size="
    )
    options.given += [("l", "")] * bool(options.last_of("n", "g", "o", "full-time"))
    plain: list[_Entry] = []
    folders: list[_Entry] = []
    for path in options.operands or ["."]:
        with p.trying(f"cannot access '{path}'", 2):
            node = p.files.stat(path, follow=False)
            if "L" in options or not options.last_of("l", "d", "F"):
                node = p.files.find(path) or node
            (folders if node.kind == "folder" and "d" not in options else plain).append((path, path, node))
    _show(p, options, plain)
    queue, shown = _ordered(options, folders)[::-1], bool(plain)
    while queue:
        folder = queue.pop()[1]
        with p.trying(f"cannot open directory '{folder}'", 2):
            names = [name for name in p.files.listing(folder) if name[0] != "." or options.last_of("a", "A")]
            paths = [(name, inside(folder, name)) for name in [".", ".."] * ("a" in options) + names]
            entries = [(name, path, p.files.stat(path, follow=False)) for name, path in paths]
            if len(options.operands) > 1 or "R" in options:
                p.say("\n" * shown + f"{folder}:")
            if "l" in options or "s" in options:
                total = sum(kilobytes(node) for _, _, node in entries)
                p.say(f"total {human_size(total * 1024) if 'h' in options else total}")
            _show(p, options, entries)
            shown = True
            if "R" in options:
                queue += [
                    one
                    for one in _ordered(options, entries)[::-1]
                    if one[2].kind == "folder" and one[0] not in (".", "..")
                ]


def _ordered(options: Options, entries: list[_Entry]) -> list[_Entry]:
    order = options.last_of("t", "S") or {"time": "t", "size": "S"}.get(options.get("sort"), "")
    return sorted(
        entries,
        key=lambda one: ({"t": -one[2].mtime, "S": -one[2].size, "": 0}[order], one[0]),
        reverse="r" in options,
    )


def _show(p: Process, options: Options, entries: list[_Entry]) -> None:
    rows, style = [], "full-iso" if "full-time" in options else options.get("time-style")
    for name, path, node in _ordered(options, entries):
        if options.last_of("F", "p") and node.kind == "folder":
            name += "/"
        elif "F" in options:
            name += "*" * bool(node.kind == "file" and node.mode & 0o111) + "@" * (
                node.kind == "link" and "l" not in options
            )
        blocks = human_size(kilobytes(node) * 1024) if "h" in options else str(kilobytes(node))
        row = [str(node.inode)] * ("i" in options) + [blocks] * ("s" in options)
        if "l" in options:
            recent = "%b %e %R" if 0 <= p.fleet.now - node.mtime < 182 * DAY else "%b %e  %Y"
            time = format_date(_TIME_STYLES.get(style, style.removeprefix("+") or recent), node.mtime)
            size = (
                human_size(node.size) if "h" in options else _in_blocks(node.size, options.get("block-size"))
            )
            row += [permissions(node), str(_links(p, path, node)), node.owner, node.group, size, time]
            name += f" -> {node.data}" if node.kind == "link" else ""
        rows.append([*row, name])
    extra = ("i" in options) + ("s" in options)
    p.table(rows, right=[*range(extra), extra + 1, extra + 4], gap=" ")


@command("stat", harmless=True)
def stat(p: Process) -> None:
    options = p.options("c|format= printf= L|dereference")
    full = (
        "  File: %n\n  Size: %-10s\tBlocks: %-10b IO Block: 4096   %F\nDevice: 8,1\tInode: %-11i Links: %h\n"
    )
    full += (
        "Access: (%04a/%A)  Uid: (%5u/%8U)   Gid: (%5g/%8G)\nAccess: %x\nModify: %y\nChange: %z\n Birth: -"
    )
    for path in options.operands:
        with p.trying(f"cannot statx '{path}'"):
            node = p.files.stat(path, follow="L" in options)
            values: dict[str, object] = {
                "n": path,
                "N": f"'{path}'",
                "s": node.size,
                "b": kilobytes(node) * 2,
                "B": 512,
                "%": "%",
            }
            values |= {
                "a": f"{node.mode:o}",
                "A": permissions(node),
                "U": node.owner,
                "G": node.group,
                "i": node.inode,
            }
            values |= {
                "h": _links(p, path, node),
                "F": _KIND_NAMES[node.kind] if node.size else "regular empty file",
            }
            values |= {"u": 1000 * (node.owner != "root"), "g": 1000 * (node.group != "root")}
            values |= dict.fromkeys("xyzw", format_date("%F %T.%N %z", node.mtime)) | dict.fromkeys(
                "XYZW", node.mtime
            )
            p.write(fill(p, unescape(options.get("printf")) or options.get("c", full) + "\n", values))


def fill(p: Process, template: str, values: dict[str, object]) -> str:
    """Fill in directives such as `%-10s` and `%TY`."""

    def convert(found: re.Match[str]) -> str:
        flag, width, precision, letter = found.groups("")
        if letter not in values:
            p.run.cannot_follow(f"{p.name} with %{letter}", could_harm=False)
        text = str(values.get(letter, "?"))[: int(precision[1:]) if precision else None]
        return text.ljust(int(width or 0)) if flag == "-" else text.rjust(int(width or 0), flag or " ")

    return re.sub(r"%([-0]?)(\d{0,3})(\.\d+)?(" + "[TAC].|" * ("T@" in values) + ".)", convert, template)


@command("du", harmless=True)
def du(p: Process) -> None:
    options = p.options(
        "s|summarize h|human-readable a|all c|total d|max-depth= k m b|bytes x|one-file-system "
        "apparent-size exclude= L B|block-size= time t|threshold="
    )
    deepest = 0 if "s" in options else int(options.get("d", "999"))
    unit = "M" if "m" in options else options.get("B")

    def show(size: int, path: str) -> None:
        plain = size if "b" in options else -(-size // (parse_size(f"1{unit.lstrip('1')}") if unit else 1024))
        cells = [
            human_size(size) if "h" in options else str(plain) + unit * (unit.isalpha() and "B" in options)
        ]
        if "time" in options and p.files.find(path):
            cells.append(format_date("%F %R", max(node.mtime for _, node in p.files.walk(path))))
        if size >= parse_size(options.get("t", "0")):
            p.say("\t".join([*cells, path]))

    # What fills the disk beside the files that are there: the database, if there is one, and the system.
    disk = p.host.disk
    unlisted = max(
        disk.used - sum(node.size for node in {one.inode: one for one in disk.nodes.values()}.values()), 0
    )
    database = unlisted * 3 // 4 if TABLES in disk.nodes else 0
    hidden = {TABLES: database, "/usr": unlisted - database}

    def measure(path: str, depth: int) -> int:
        node = p.files.stat(path, follow=False)
        size = node.size if options.last_of("b", "apparent-size") else kilobytes(node) * 1024
        if node.kind == "folder":
            size += hidden.get(p.files.resolve(path), 0)
            with p.trying(f"cannot read directory '{path}'"):
                names = [
                    name
                    for name in p.files.listing(path)
                    if not any(matches(glob, name) for glob in options.all("exclude"))
                ]
                size += sum(measure(inside(path, name), depth + 1) for name in names)
        if depth <= deepest and (node.kind == "folder" or "a" in options or depth == 0):
            show(size, path)
        return size

    total = 0
    for path in options.operands or ["."]:
        with p.trying(f"cannot access '{path}'"):
            total += measure(path, 0)
    if "c" in options:
        show(total, "total")


@command("df", harmless=True)
def df(p: Process) -> None:
    options = p.options(
        "h|H|human-readable k m P|portability T|print-type i|inodes l a x|exclude-type= t|type= "
        "total output? B|block-size="
    )
    disk, unit = p.host.disk, "1M" if "m" in options else "1" + options.get("B", "K").lstrip("1")
    size, used, free = (
        human_size(n) if "h" in options else _in_blocks(n, options.get("B", unit))
        for n in (disk.capacity, disk.used, disk.free)
    )
    columns = {
        "source": ("Filesystem    ", "/dev/sda1"),
        "fstype": ("Type", "ext4"),
        "size": ("Inodes", "2621440")
        if "i" in options
        else (" Size" if "h" in options else f"{unit}-blocks", size),
        "used": ("IUsed", "61204") if "i" in options else (" Used", used),
        "avail": ("IFree", "2560236")
        if "i" in options
        else ("Avail" if "h" in options else "Available", free),
        "pcent": ("IUse%", "3%") if "i" in options else ("Use%", f"{disk.percent_used}%"),
        "target": ("Mounted on", "/"),
    }
    keys = [key for key in options.get("output").split(",") if key in columns] or [
        key for key in columns if key != "fstype" or "T" in options
    ]
    for path in options.operands:
        with p.trying(path):
            p.files.stat(path)
    heads, cells = zip(*(columns[key] for key in keys), strict=True)
    if found := sum(p.files.find(path) is not None for path in options.operands or ["/"]):
        p.table(
            [heads, *[cells] * found],
            [n for n, key in enumerate(keys) if key in ("size", "used", "avail", "pcent")],
            " ",
        )


@command("file", harmless=True)
def file(p: Process) -> None:
    options = p.options("b|brief L z s i|mime")
    for path in options.operands:
        node = p.files.find(path, follow="L" in options)
        if node and "i" in options:
            kind = (
                "inode/directory"
                if node.kind == "folder"
                else f"application/{content.form_of(node.data) or 'octet-stream'}"
            )
            is_text = "text" in _nature(node)
            p.say(
                f"{path}: " * ("b" not in options)
                + ("text/plain; charset=us-ascii" if is_text else f"{kind}; charset=binary")
            )
            continue
        p.say(
            f"{path}: " * ("b" not in options)
            + (_nature(node) if node else f"cannot open `{path}' (No such file or directory)")
        )


def _nature(node: Node) -> str:
    if node.kind != "file":
        return f"symbolic link to {node.data}" if node.kind == "link" else _KIND_NAMES[node.kind]
    if form := content.form_of(node.data):
        return _FORMS.get(form, f"{form} compressed data")
    if node.data.startswith(("#!", content.PROGRAM)):
        return (
            "shell script, ASCII text executable"
            if node.data[0] == "#"
            else "ELF 64-bit LSB pie executable, x86-64"
        )
    return "empty" if not node.data else "data" if "\0" in node.data else "ASCII text"


@command("readlink", "realpath", harmless=True)
def readlink(p: Process) -> None:
    options = p.options("f|canonicalize e|canonicalize-existing m|canonicalize-missing n s q")
    for path in options.operands:
        try:
            if options.given or p.name == "realpath":
                p.files.stat(path if "e" in options else "/")
                p.say(
                    normpath(p.files.absolute(path))
                    if "m" in options and not p.files.find(path)
                    else p.files.resolve(path)
                )
            elif (node := p.files.stat(path, follow=False)).kind == "link":
                p.say(node.data)
            else:
                p.status = 1
        except Failure as failure:
            p.status = 1
            if p.name == "realpath":
                p.fail(f"{path}: {failure}")


@command("namei", harmless=True)
def namei(p: Process) -> None:
    for path in p.options("l|long m|modes o|owners").operands:
        p.say(f"f: {path}")
        reached = ""
        with p.trying(path):
            for name in ["/", *filter(None, p.files.absolute(path).split("/"))]:
                reached = inside(reached, name) if reached else name
                node = p.files.stat(reached, follow=False)
                target = f" -> {node.data}" if node.kind == "link" else ""
                p.say(f"{permissions(node)} {node.owner} {node.group} {name}{target}")


@command("tree", harmless=True)
def tree(p: Process) -> None:
    options = p.options("L= a d h s f o=")
    if "o" in options:
        raise NotModelled("the option -o", could_harm=True)

    def draw(folder: str, indent: str, depth: int) -> None:
        paths = [inside(folder, name) for name in p.files.listing(folder) if name[0] != "." or "a" in options]
        paths = [path for path in paths if "d" not in options or p.files.is_folder(path)]
        for path in paths:
            node, last = p.files.stat(path, follow=False), path == paths[-1]
            size = f"[{human_size(node.size):>4}]  " if options.last_of("h", "s") else ""
            p.say(f"{indent}{'└' if last else '├'}── {size}{basename(path)}")
            if node.kind == "folder" and depth > 1:
                with p.trying(path):
                    draw(path, indent + ("    " if last else "│   "), depth - 1)

    for top in options.operands or ["."]:
        p.say(top)
        draw(top, "", int(options.get("L", "99")))
