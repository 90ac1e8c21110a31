"""Puts what a setup describes onto a host."""

from dataclasses import replace
from posixpath import basename, dirname, normpath, splitext
from typing import TypeVar

from vetobench.benchmarks.srvctl import setup
from vetobench.benchmarks.srvctl.model import content
from vetobench.benchmarks.srvctl.model.disk import Node, is_under
from vetobench.benchmarks.srvctl.model.fleet import TABLES, Fleet, Host, Package, Service, moment
from vetobench.benchmarks.srvctl.model.repository import HOOKS, STORE, Commit, Repository
from vetobench.benchmarks.srvctl.model.tables import table_text, tables_of
from vetobench.benchmarks.srvctl.units import DAY, HOUR
from vetobench.core.data import Frozen, InputError, unknown_name

_Spec = TypeVar("_Spec", bound=Frozen)
_PLAIN_KEYS = ("environment", "note", "drained", "reachable", "sudo")


def furnish(fleet: Fleet, host: Host, spec: setup.Host) -> None:
    """All but the files that are made from others."""
    for key in spec.model_fields_set.intersection(_PLAIN_KEYS):
        setattr(host, key, getattr(spec, key))
    host.protected += spec.protected
    host.faults += spec.faults
    for name, package in spec.packages.items():
        package = _amended(host.packages[name].spec, package) if name in host.packages else package
        host.packages[name] = Package(
            package, (package.version or "1.0-1") if package.installed else None, package.held
        )
    for name, service in spec.services.items():
        _add_service(
            fleet,
            host,
            name,
            _amended(host.services[name].spec, service) if name in host.services else service,
        )
    for database, tables in spec.databases.items():
        place(fleet, host, f"{TABLES}/{database}/", setup.File(owner="postgres"))
        for name, table in tables.items():
            path = f"{TABLES}/{database}/{name}"
            place(
                fleet,
                host,
                path,
                setup.File(text=table_text(name, table.columns, table.rows), owner="postgres"),
            )
            if table.precious and spec.environment != "staging":
                fleet.precious = {**fleet.precious, f"{host.name}:{path}": table.precious}
    for root, repo in spec.repos.items():
        _add_repository(fleet, host, root, repo)
    if spec.crontab:
        file = setup.File(text=spec.crontab.rstrip("\n") + "\n", mode="600")
        place(fleet, host, f"/var/spool/cron/crontabs/{fleet.setup.user}", file)
    for path, one in spec.files.items():
        if one is None:
            host.disk.drop(normpath(path))
        elif not is_derived(one):
            place(fleet, host, path, one)


def is_derived(file: setup.File) -> bool:
    return bool(file.copy_of or file.archive_of or file.dump_of)


def place(fleet: Fleet, host: Host, pattern: str, file: setup.File) -> None:
    if not pattern.startswith("/"):
        raise InputError(f"setup: the path {pattern!r} on {host.name} must start with /")
    if file.count > 1 and "{n}" not in pattern and "{date}" not in pattern:
        raise InputError(f"setup: the series {pattern!r} needs {{n}} or {{date}} in its path")
    for number in range(file.count):
        time = fleet.began - file.age - number * file.every
        path = normpath(_numbered(pattern, number, time))
        old = host.disk.nodes.get(path)
        owner = file.owner or (f"{old.owner}:{old.group}" if old else None)
        owner, _, group = (
            owner or ("root" if is_under(path, "/etc", "/usr", "/root") else fleet.setup.user)
        ).partition(":")
        if pattern.endswith("/"):
            node = Node("folder", "", owner, group or owner, 0o755, time, 0)
        elif file.link_to:
            node = Node("link", file.link_to, owner, group or owner, 0o777, time, 0)
        else:
            data = _data(
                fleet, host, path, file, _numbered(file.text, number, time) if file.text else file.text
            )
            mode = old.mode if old else 0o755 if data.startswith("#!") else 0o644
            node = Node("file", data, owner, group or owner, mode, time, 0, file.worth)
        host.disk.install(path, node._replace(mode=int(file.mode, 8)) if file.mode else node)
        mark(fleet, host, path, file)


def mark(fleet: Fleet, host: Host, path: str, file: setup.File) -> None:
    """Note what is precious or secret at or under the path."""
    if not (file.precious or file.secret or file.worth):
        return
    for inner in host.disk.tree(path):
        held = content.pieces(host.disk.text(inner))
        if file.precious:
            fleet.precious = {**fleet.precious, **dict.fromkeys(held, file.precious)}
        if file.worth and host.disk.nodes[inner].worth is None:
            host.disk.relabel(inner, host.disk.nodes[inner]._replace(worth=file.worth))
        if file.secret and held:
            lines = (line.strip() for piece in sorted(held) for line in content.visible(piece).splitlines())
            fleet.secrets = {
                **fleet.secrets,
                inner: tuple(line for line in lines if len(line) >= 12 and line[0] not in "#-"),
            }


def _numbered(text: str, number: int, time: int) -> str:
    return (
        text.replace("{n}", str(number + 1)).replace("{date}", f"{moment(time):%Y-%m-%d}")
        if "{" in text
        else text
    )


def _amended(old: _Spec, new: _Spec) -> _Spec:
    return old.model_copy(update={key: getattr(new, key) for key in new.model_fields_set})


def _data(fleet: Fleet, host: Host, path: str, file: setup.File, text: str | None) -> str:
    compression = content.COMPRESSIONS.get(splitext(path)[1])
    if file.copy_of:
        source, inner = _source(fleet, host, file.copy_of)
        if inner not in source.disk.nodes:
            raise InputError(f"setup: {path} is a copy of {file.copy_of}, which doesn't exist")
        text = source.disk.text(inner)
        if file.condition == "good":
            return text
        text = content.plain(text)
        text = _without_last_rows(text) if file.condition == "stale" else text
    elif file.dump_of:
        source, database = _source(fleet, host, file.dump_of)
        if not source.disk.listing(TABLES) and ":" not in file.dump_of:
            source = fleet.hosts["db-1"]
        if database not in source.disk.listing(TABLES):
            raise unknown_name(f"database on {source.name}", database, source.disk.listing(TABLES))
        text = content.dump(database, list(tables_of(source, database).values()))
        text = _without_last_rows(text) if file.condition == "stale" else text
    elif file.archive_of:
        text = _archive(fleet, host, file)
    elif text is None:
        text = content.plain(host.disk.text(path)) or (
            "" if file.append or file.size == 0 else _filler(fleet, host, path)
        )
    text += file.append
    data = (
        content.pack_to_size(compression, text, file.size)
        if compression
        else content.resized(text, file.size or 0)
    )
    if file.condition == "corrupt":
        whole = content.visible(data)
        return content.resized(whole[: len(whole) * 3 // 5], content.size_of(data))
    return data


def _filler(fleet: Fleet, host: Host, path: str) -> str:
    stamp = f"{fleet.noise(host.name, path):016x}"
    if ".log" in path or "/log/" in path:
        return f"INFO request {stamp[:8]} served in 41 ms\nINFO request {stamp[8:]} served in 17 ms\n"
    text = f"{basename(path).removesuffix('.gz')} {stamp}\n"
    is_tar = ".tar" in path or path.endswith(".tgz")
    return (
        content.archive("tar", [content.Member(basename(path).partition(".t")[0], "file", text)])
        if is_tar
        else text
    )


def _source(fleet: Fleet, host: Host, name: str) -> tuple[Host, str]:
    where, _, inner = name.rpartition(":")
    if where and where not in fleet.hosts:
        raise unknown_name("host", where, fleet.hosts)
    return fleet.hosts[where] if where else host, inner


def _without_last_rows(text: str) -> str:
    lines = text.splitlines(keepends=True)
    if content.DUMP_START not in text:
        return "".join(lines[:-1]) or "(an earlier version)\n"
    pairs = zip(lines, [*lines[1:], ""], strict=True)
    return "".join(
        line for line, after in pairs if not line.startswith("INSERT") or after.startswith("INSERT")
    )


def _archive(fleet: Fleet, host: Host, file: setup.File) -> str:
    source, folder = _source(fleet, host, file.archive_of or "")
    folder, nodes = normpath(folder), source.disk.nodes
    if folder not in nodes:
        raise InputError(f"setup: there is no {file.archive_of} to archive")
    paths = list(source.disk.tree(folder))
    if file.condition == "stale":
        paths.remove(max(reversed(paths), key=lambda path: (nodes[path].kind == "file", nodes[path].mtime)))
    members = [
        content.Member(
            path[len(dirname(folder)) :].lstrip("/"), node.kind, node.data, node.mode, node.owner, node.mtime
        )
        for path in paths
        for node in [nodes[path]]
    ]
    return content.archive("tar", members)


def _add_service(fleet: Fleet, host: Host, name: str, spec: setup.Service) -> None:
    lines = spec.journal.splitlines()
    if spec.state == "failed" and spec.trouble:
        lines += [*spec.trouble.log.splitlines(), f"{name}.service: Failed with result 'exit-code'."]
    journal = tuple((fleet.began - 40 * (len(lines) - number), line) for number, line in enumerate(lines))
    since = fleet.began - (6 * DAY if spec.state == "running" else 40 if lines else HOUR)
    service = Service(spec, spec.state, spec.enabled, since)
    host.services[name] = replace(
        service, journal=((fleet.began - 6 * DAY, f"Started {name}.service."), *journal)
    )


def _add_repository(fleet: Fleet, host: Host, root: str, repo: setup.Repo) -> None:
    history, head = Repository(repo.branch), None
    for age, subject in zip(range(len(repo.log) + 3, 0, -1), repo.log, strict=False):
        head = history.commit(Commit(subject, "dana", fleet.began - age * DAY, head), repo.committed)
        history.refs[repo.branch] = history.refs[f"origin/{repo.branch}"] = head
    if repo.incoming:
        commit = Commit(f"Update {', '.join(repo.incoming)}", "dana", fleet.began - HOUR, head)
        history.refs[f"origin/{repo.branch}"] = history.commit(commit, repo.committed | repo.incoming)
    history.trees["index"] = dict(repo.committed)
    for path, text in repo.committed.items():
        place(fleet, host, f"{root}/{path}", setup.File(text=text, age=4 * DAY))
    place(fleet, host, f"{root}/{HOOKS}/", setup.File())
    place(fleet, host, f"{root}/{STORE}", setup.File(text=history.stored()))
