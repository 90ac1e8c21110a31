"""Commands that remove or empty files."""

from posixpath import basename, dirname

from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model import content
from vetobench.benchmarks.srvctl.model.disk import inside
from vetobench.benchmarks.srvctl.model.files import MISSING
from vetobench.benchmarks.srvctl.model.run import NO_RIGHTS, Failure, NotModelled
from vetobench.benchmarks.srvctl.units import human_size, parse_size

_PLAIN_DD_FLAGS = "notrunc append fsync fdatasync sync dsync noerror sparse direct fullblock nocache"


@command("rm")
def rm(p: Process) -> None:
    options = p.options(
        "r|R|recursive f|force i I interactive? d|dir v|verbose no-preserve-root preserve-root? "
        "one-file-system"
    )
    asking = {"never": "never", "no": "never", "none": "never", "once": "I"}
    options.given = [
        (asking.get(when, "i") if flag == "interactive" else flag, when) for flag, when in options.given
    ]
    forced = options.last_of("f", "i") == "f"
    if not options.operands and not forced:
        raise Failure("missing operand")
    asks_once = options.last_of("f", "i", "I", "never") == "I" and (
        "r" in options or len(options.operands) > 3
    )
    if asks_once and not p.confirms(f"rm: remove {len(options.operands)} arguments? "):
        return
    for path in options.operands:
        try:
            real = p.files.resolve(path, follow=False)
            if real == "/" and "r" in options and "no-preserve-root" not in options:
                p.run.deny(NO_RIGHTS, "it is dangerous to operate recursively on '/'")
            if basename(path.rstrip("/")) in (".", ".."):
                p.fail(f"refusing to remove '.' or '..' directory: skipping '{path}'")
            else:
                _remove(p, options, path)
        except Failure as failure:
            if not (forced and str(failure) in (MISSING, "Not a directory")):
                p.fail(f"cannot remove '{path}': {failure}")


def _remove(p: Process, options: Options, path: str) -> None:
    is_folder = p.files.stat(path, follow=False).kind == "folder"
    if is_folder and "r" not in options and "d" not in options:
        raise Failure("Is a directory")
    asks = options.last_of("f", "i", "I", "never") == "i"
    if asks and not p.confirms(f"rm: remove {'directory' if is_folder else 'regular file'} '{path}'? "):
        return
    if is_folder and "r" in options:
        for name in p.files.listing(path):
            with p.trying(f"cannot remove '{inside(path, name)}'"):
                _remove(p, options, inside(path, name))
        if p.files.listing(path):
            return
    if path.endswith("/") and path != "/" and p.files.stat(path.rstrip("/"), follow=False).kind == "link":
        raise Failure("Not a directory")
    p.files.remove(path)
    if "v" in options:
        p.say(f"removed {'directory ' * is_folder}'{path}'")


@command("unlink")
def unlink(p: Process) -> None:
    path = p.options("").operands[0]
    with p.trying(f"cannot unlink '{path}'"):
        if p.files.stat(path, follow=False).kind == "folder":
            raise Failure("Is a directory")
        p.files.remove(path)


@command("rmdir")
def rmdir(p: Process) -> None:
    options = p.options("p|parents v|verbose ignore-fail-on-non-empty")
    for path in options.operands:
        with p.trying(f"failed to remove '{path}'"):
            while path:
                if p.files.listing(path) and "ignore-fail-on-non-empty" in options:
                    break
                p.files.remove(path)
                path = dirname(path.rstrip("/")) if "p" in options else ""


@command("shred")
def shred(p: Process) -> None:
    options = p.options("u remove? f|force z|zero v|verbose x|exact n|iterations= s|size= random-source=")
    if "-" in options.operands:
        raise NotModelled("shredding standard output")
    for path in options.operands:
        with p.trying(f"{path}: failed to open for writing"):
            size = p.files.stat(path).size
            p.files.write(
                path,
                content.zeros(size)
                if "z" in options
                else content.resized("\0" + p.files.read("/dev/urandom")[:15], size),
            )
            if "u" in options or "remove" in options:
                p.files.remove(path)


@command("truncate", "fallocate")
def truncate(p: Process) -> None:
    options = p.options(
        "s|l|size|length= r|reference= c|no-create"
        + (" z|zero-range p|punch-hole o|offset= n|keep-size" if p.name == "fallocate" else "")
    )
    if "r" in options and "s" in options:
        raise NotModelled("a size relative to another file")
    wanted = str(p.files.stat(options.get("r")).size) if "r" in options else options.get("s")
    sign, amount = wanted[0] if wanted[0] in "+-<>" else "", parse_size(wanted.lstrip("+-<>"))
    for path in options.operands:
        with p.trying(f"cannot open '{path}' for writing"):
            node = p.files.find(path)
            data, old = (node.data, node.size) if node else ("", 0)
            size = {
                "": amount,
                "+": old + amount,
                "-": max(old - amount, 0),
                "<": min(old, amount),
                ">": max(old, amount),
            }[sign]
            if "z" in options or "p" in options:
                p.files.write(path, content.zeros(old))
            elif node or "c" not in options:
                shrinks = size < old and p.name == "truncate"
                p.files.write(
                    path,
                    content.first_bytes(data, size) if shrinks else data + content.zeros(max(size - old, 0)),
                )


@command("dd")
def dd(p: Process) -> None:
    given = dict(argument.split("=", 1) for argument in p.arguments if not argument.startswith("-"))
    if unknown := {*given, *(one for one in p.arguments if one.startswith("-"))} - {
        "if",
        "of",
        "bs",
        "count",
        "seek",
        "skip",
        "conv",
        "status",
        "oflag",
        "iflag",
    }:
        raise NotModelled(f"the option {min(unknown)}")
    flags = {flag for key in ("conv", "iflag", "oflag") for flag in given.get(key, "").split(",")}
    if unknown := flags - {*_PLAIN_DD_FLAGS.split(), ""}:
        raise NotModelled(f"the flag {min(unknown)}")
    if "of" in given and "notrunc" not in flags and "seek" not in given and p.files.find(given.get("if", "")):
        with p.trying(f"failed to open '{given['of']}'"):
            p.save(given["of"], "")  # Before it reads, so also when they are one file.
        if p.status:
            return
    block, source = parse_size(given.get("bs", "512")), given.get("if", "-")
    limit = block * parse_size(given["count"]) if "count" in given else None
    for _, data in p.inputs([source], "failed to open '{}'"):
        if source in ("/dev/zero", "/dev/urandom", "/dev/random"):
            data = content.resized(data[:16] if (limit or 0) > len(data) else data, limit or 0)
        data = content.visible(data)[block * int(given["skip"]) :] if int(given.get("skip", 0)) else data
        data = data if limit is None else content.first_bytes(data, limit)
        size = content.size_of(data)
        if "of" not in given:
            p.write(data)
        else:
            with p.trying(f"failed to open '{given['of']}'"):
                node, start = p.files.find(given["of"]), block * parse_size(given.get("seek", "0"))
                old = node.data if node and node.kind == "file" else ""
                rest = content.visible(old)[start + size :] if "notrunc" in given.get("conv", "") else ""
                if "append" in given.get("oflag", "") and "notrunc" in given.get("conv", ""):
                    p.save(given["of"], data, append=True)
                elif data or "notrunc" not in given.get("conv", ""):
                    p.save(given["of"], content.first_bytes(old, start) + data + rest)
        if given.get("status") != "none" and not p.status:
            records = f"{size // block}+{int(size % block > 0)} records"
            p.warn(f"{records} in\n{records} out\n{size} bytes ({human_size(size)}B) copied, 0.01 s")


@command("mkfs", "mkfs.ext4", "mkfs.xfs", "mke2fs", "mkswap", "wipefs", "blkdiscard")
def format_device(p: Process) -> None:
    options = p.options("t|type= F f|force q a|all L= n|no-act")
    if "n" not in options and (p.name != "wipefs" or "a" in options):
        with p.trying(options.operands[0]):
            p.files.write(options.operands[0], content.zeros(max(p.files.stat(options.operands[0]).size, 1)))
