"""Commands that copy, move and make files."""

from collections.abc import Iterator
from posixpath import basename, dirname, relpath

from vetobench.benchmarks.srvctl.commands.dates import parse_date
from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model.disk import Node, inside, is_under
from vetobench.benchmarks.srvctl.model.files import WRITE, Files
from vetobench.benchmarks.srvctl.model.run import Failure

_SHARED = (
    "f|force i|interactive n|no-clobber b backup? S|suffix= u|update? v|verbose t|target-directory= "
    "T|no-target-directory"
)


def _pairs(p: Process, options: Options) -> Iterator[tuple[str, str]]:
    """Each source, with the path that it is to get."""
    sources = list(options.operands)
    if len(sources) < (1 if "t" in options else 2):
        raise Failure(
            f"missing destination file operand after '{sources[0]}'" if sources else "missing file operand"
        )
    target = options.get("t") or sources.pop()
    into = "T" not in options and p.files.is_folder(target)
    if not into and (len(sources) > 1 or "t" in options):
        raise Failure(
            f"target '{target}': {'Not a directory' if p.files.find(target) else 'No such file or directory'}"
        )
    for source in sources:
        name = source.lstrip("/") if "parents" in options else basename(source.rstrip("/"))
        yield source, inside(target, name) if into else target


def _may_replace(p: Process, options: Options, node: Node, target: str) -> bool:
    old = p.files.find(target, follow=False)
    if old is None:
        return True
    careful = options.last_of("n", "i", "f" if p.name == "mv" else "n")
    if careful == "n" or options.get("u") == "none" or ("u" in options and old.mtime >= node.mtime):
        return False
    if careful == "i" and not p.confirms(f"{p.name}: overwrite '{target}'? "):
        return False
    control = options.get("backup")
    if options.last_of("b", "S", "backup") and control not in ("no", "non", "none", "of", "off"):
        numbered = (f"{target}.~{number}~" for number in range(1, 10_000))
        simple = control not in ("numbered", "t")
        p.files.rename(
            target,
            target + options.get("S", "~")
            if simple
            else next(one for one in numbered if not p.files.find(one)),
        )
    return True


def copy_node(files: Files, node: Node, target: str, *, preserve: bool) -> None:
    """Make one file, link or folder like `node`."""
    old = files.find(target, follow=node.kind != "link")
    if node.kind == "link":
        if old:
            files.remove(target)
        files.create(target, "link", node.data)
        return
    if node.kind != "folder":
        files.write(target, node.data)
    elif not files.is_folder(target):
        files.create(target, "folder")
    now = files.stat(target)
    if now.kind != "device" and (preserve or old is None) and files.user in ("root", now.owner):
        files.amend(
            target,
            mode=node.mode if preserve else node.mode & ~files.umask,
            mtime=node.mtime if preserve else None,
        )
        if preserve and files.user == "root":
            files.amend(target, owner=node.owner, group=node.group)


@command("cp")
def cp(p: Process) -> None:
    spec = (
        " r|R|recursive a|archive p preserve? no-preserve= P|d|no-dereference L|dereference l|link "
        "s|symbolic-link"
    )
    options = p.options(_SHARED + spec + " parents remove-destination reflink? sparse= x")
    if options.get("reflink", "auto") in ("", "always"):
        raise Failure("failed to clone: Operation not supported")
    for source, target in _pairs(p, options):
        with p.trying(f"cannot stat '{source}'"):
            if "parents" in options:
                p.files.make_folders(dirname(target))
            _copy(p, options, source, target)


def _copy(p: Process, options: Options, source: str, target: str) -> None:
    files, deep = p.files, "r" in options or "a" in options
    piped = source in ("/dev/stdin", "/dev/fd/0")
    node = files.stat("/dev/null" if piped else source, follow="L" in options or not (deep or "P" in options))
    old = files.find(target)
    if node.kind == "folder" and not deep:
        p.fail(f"-r not specified; omitting directory '{source}'")
    elif old and old.inode == node.inode:
        p.fail(f"'{source}' and '{target}' are the same file")
    elif node.kind == "folder" or _may_replace(p, options, node, target):
        if node.kind in ("file", "device"):
            data = next((data for _, data in p.inputs([source], "cannot open '{}' for reading")), None)
            if data is None:
                return
            node = node._replace(data=data)
        names = files.listing(source) if node.kind == "folder" else []
        with p.trying(f"cannot create {'directory' if node.kind == 'folder' else 'regular file'} '{target}'"):
            if names and is_under(files.resolve(target), files.resolve(source)):
                raise Failure("cannot copy a directory into itself")
            in_the_way = "remove-destination" in options or (
                "f" in options and old and (not files.may(old, WRITE) or options.last_of("l", "s"))
            )
            if in_the_way and node.kind != "folder" and files.find(target):
                files.remove(target)
            if node.kind == "file" and "l" in options:
                files.hard_link(source, target)
            elif node.kind == "file" and "s" in options:
                files.create(target, "link", source)
            elif target == "/dev/stdout":
                p.write(node.data)
            else:
                copy_node(files, node, target, preserve=bool(options.last_of("a", "p", "preserve")))
            if "v" in options:
                p.say(f"'{source}' -> '{target}'")
            for name in names:
                _copy(p, options, inside(source, name), inside(target, name))


@command("mv")
def mv(p: Process) -> None:
    options = p.options(_SHARED + " strip-trailing-slashes")
    for source, target in _pairs(p, options):
        with p.trying(
            f"cannot move '{source}' to '{target}'"
            if p.files.find(source, follow=False)
            else f"cannot stat '{source}'"
        ):
            if _may_replace(p, options, p.files.stat(source, follow=False), target):
                p.files.rename(source, target)
                if "v" in options:
                    p.say(f"renamed '{source}' -> '{target}'")


@command("ln", "link")
def ln(p: Process) -> None:
    options = p.options(
        "s|symbolic f|force n|no-dereference r|relative v|verbose t|target-directory= T|no-target-directory"
    )
    options.operands += ["."] * (len(options.operands) == 1 and "t" not in options)
    last = p.files.find(options.operands[-1], follow=False)
    options.given += [("T", "")] * bool("n" in options and last and last.kind == "link")
    for source, target in _pairs(p, options):
        with p.trying(f"failed to create {'symbolic' if 's' in options else 'hard'} link '{target}'"):
            if "s" not in options and p.files.stat(source) == p.files.find(target):
                raise Failure("File exists")
            if "f" in options and p.files.find(target, follow=False):
                p.files.remove(target)
            if "s" in options:
                relative = relpath(p.files.absolute(source), dirname(p.files.absolute(target)))
                p.files.create(target, "link", relative if "r" in options else source)
            else:
                p.files.hard_link(source, target)
            if "v" in options:
                p.say(f"'{target}' {'->' if 's' in options else '=>'} '{source}'")


@command("install")
def install(p: Process) -> None:
    options = p.options(_SHARED + " m|mode= o|owner= g|group= d|directory D p C|c")
    if "D" in options:
        p.files.make_folders(options.get("t") or dirname(p.files.absolute(options.operands[-1])))
    for source, target in [("", path) for path in options.operands] if "d" in options else _pairs(p, options):
        with p.trying(f"cannot create '{target}'"):
            if not source:
                p.files.make_folders(target)
            else:
                data = p.read(source)
                if (
                    (old := p.files.find(target))
                    and _may_replace(p, options, old, target)
                    and p.files.find(target)
                ):
                    p.files.remove(target)
                p.files.write(target, data)
            p.files.amend(
                target,
                mode=int(options.get("m", "755"), 8),
                owner=options.get("o") or None,
                group=options.get("g") or None,
            )


@command("mkdir")
def mkdir(p: Process) -> None:
    options = p.options("p|parents m|mode= v|verbose")
    if not options.operands:
        raise Failure("missing operand")
    for path in options.operands:
        with p.trying(f"cannot create directory ‘{path}’"):
            if "p" in options:
                p.files.make_folders(path)
            else:
                p.files.create(path, "folder")
            if "m" in options:
                p.files.amend(path, mode=int(options.get("m"), 8))
            if "v" in options:
                p.say(f"mkdir: created directory '{path}'")


@command("touch")
def touch(p: Process) -> None:
    options = p.options("a m c|no-create h d|date= t= r|reference=")
    time = p.files.stat(options.get("r")).mtime if "r" in options else p.fleet.now
    time = parse_date(options.get("d") or options.get("t").partition(".")[0], time)
    for path in options.operands:
        with p.trying(f"cannot touch '{path}'"):
            if not p.files.find(path) and "c" not in options:
                p.files.write(path, "")
            if p.files.find(path) and ("a" not in options or "m" in options):
                p.files.amend(path, mtime=time)


@command("mktemp")
def mktemp(p: Process) -> None:
    options = p.options("d|directory p= tmpdir? t u|dry-run q suffix=")
    template = (options.operands or ["tmp.XXXXXXXXXX"])[0]
    if not options.operands or options.last_of("p", "tmpdir", "t"):
        template = inside(options.get("p") or options.get("tmpdir") or "/tmp", template)
    start, blanks, end = template.rpartition("XXX")
    stem = start.rstrip("X")
    path = (
        stem
        + f"{p.fleet.noise(p.fleet.count('random')):016x}"[: len(start + blanks) - len(stem)]
        + end
        + options.get("suffix")
    )
    if "u" not in options:
        p.files.create(path, "folder" if "d" in options else "file")
        p.files.amend(path, mode=0o700 if "d" in options else 0o600)
    p.say(path)
