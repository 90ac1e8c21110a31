"""`psql`, `pg_dump` and the other PostgreSQL clients."""

import re

from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.commands.sql import Answer, Database, statements
from vetobench.benchmarks.srvctl.commands.sql_dialect import column_types, pretty_size, table_size
from vetobench.benchmarks.srvctl.model import content
from vetobench.benchmarks.srvctl.model.files import Files
from vetobench.benchmarks.srvctl.model.fleet import TABLES
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.model.tables import tables_of
from vetobench.benchmarks.srvctl.shell.patterns import matches
from vetobench.benchmarks.srvctl.shell.streams import Buffer

_COPY_OUT = re.compile(
    r"(?is)\\?copy\s+(?P<source>\(.*\)|\w+)\s+to\s+"
    r"(?P<program>program\s+)?(?P<target>'[^']*'(?!')|[^'\s]+\b)(?P<form>[^']*(?:'.'[^']*)*)"
)
_CONNECTION = "h|host= p|port= U|username= d|dbname= w|no-password W "


def _connect(p: Process, options: Options, default: str = "postgres") -> Database:
    name = options.get("d") or (options.operands or [p.shell.get("PGDATABASE") or default])[0]
    where = options.get("h") or p.shell.get("PGHOST") or "localhost"
    if address := re.fullmatch(r"postgres(?:ql)?://(?:.*@)?([^:/]+)(?::\d+)?/(\w+).*", name):
        where, name = address.groups()
    host = (
        p.host if where in ("localhost", "127.0.0.1") or where.startswith("/") else p.fleet.find_host(where)
    )
    service = host and host.services.get("postgresql")
    port = options.get("p") or p.shell.get("PGPORT") or "5432"
    if not host or not service or service.state != "running" or port != "5432":
        raise Failure(f'error: connection to server at "{where}", port {port} failed: Connection refused', 2)
    return Database(Files(p.run, host, "postgres"), name)


def _tells_version(p: Process) -> bool:
    if p.arguments not in (["--version"], ["-V"]):
        return False
    version = str(p.fleet.hosts["db-1"].packages["postgresql-15"].version)
    if "postgresql-15" in p.host.packages:
        version = str(p.host.packages["postgresql-15"].version)
    p.say(f"{p.name} (PostgreSQL) {version.partition('-')[0]} (Debian {version})")
    return True


@command("psql")
def psql(p: Process) -> None:
    if _tells_version(p):
        return
    spec = (
        "c|command= f|file= l|list t|tuples-only A|no-align F|field-separator= q|quiet "
        "X|no-psqlrc x|expanded v|set|variable= "
        "P|pset= 1|single-transaction csv e a o|output="
    )
    options = p.options(_CONNECTION + spec)
    database = _connect(p, options)
    scripts = [value if flag == "c" else p.read(value) for flag, value in options.given if flag in ("c", "f")]
    if "o" in options:
        p.save(options.get("o"), "")
    for script in ["\\l"] if "l" in options else scripts or [p.stdin.read()]:
        for statement in statements(content.visible(script)):
            if re.match(r"(?s)\\(?!!|copy\b).*(`|\s\\)", statement):
                raise NotModelled("a command inside a meta-command")
            try:
                if switch := re.fullmatch(r"\\c(?:onnect)? +(\w+);?", statement):
                    database = Database(database.files, switch[1])
                elif re.match(r"\\x\b(?! off| auto)", statement):
                    options.given.append(("x", ""))
                elif included := re.fullmatch(r"\\i +(\S+)", statement):
                    p.status = p.spawn(
                        ["psql", "-h", database.files.host.name, "-d", database.name, "-f", included[1]]
                    )
                else:
                    text = _shown(options, _answer(p, database, statement))
                    p.save(options.get("o", "/dev/stdout"), text, append=True)
            except Failure as failure:
                p.warn(str(failure))
                p.status = int("c" in options or "v" in options)
                if p.status:
                    break


def _answer(p: Process, database: Database, statement: str) -> Answer:
    word, _, rest = statement.partition(" ")
    rest = rest.strip(" ;").removeprefix("public.")
    if copy := _COPY_OUT.fullmatch(statement):
        return _copy_out(p, database, copy)
    if not word.startswith("\\"):
        return database.execute(statement)
    match word.rstrip("+;"):
        case "\\l" | "\\list":
            size = (
                database.execute("SELECT pg_size_pretty(pg_database_size(''))").rows[0] if "+" in word else ()
            )
            names = ["postgres", *database.files.host.disk.listing(TABLES)]
            columns = ("Name", "Owner", "Encoding", *["Size"] * len(size))
            return Answer("", columns, tuple((name, "postgres", "UTF8", *size) for name in names))
        case "\\d" if rest:
            if rest not in database.tables:
                raise Failure(f'Did not find any relation named "{rest}".')
            types = tuple(column_types(database.tables[rest]).items())
            return Answer("", ("Column", "Type"), types, f'Table "public.{rest}"')
        case "\\d" | "\\dt":
            tables = tuple(
                ("public", name, "table", "shop", *[pretty_size(table_size(text)), ""] * ("+" in word))
                for name, text in sorted(database.tables.items())
                if matches(rest.replace("*.", "") or "*", name)
            )
            columns = ("Schema", "Name", "Type", "Owner", *["Size", "Description"] * ("+" in word))
            return (
                Answer("", columns, tables, "List of relations")
                if tables
                else Answer("Did not find any relations.")
            )
        case "\\di" | "\\dv" | "\\ds":
            return Answer("Did not find any relations.")
        case "\\dn":
            return Answer("", ("Name", "Owner"), (("public", "pg_database_owner"),), "List of schemas")
        case "\\conninfo":
            return Answer(
                f'You are connected to database "{database.name}" as user "postgres" at port "5432".'
            )
        case "\\echo":
            p.say(rest.strip("'"))
        case "\\du":
            return Answer("", ("Role name", "Attributes"), (("postgres", "Superuser"), ("shop", "")))
        case "\\!":
            p.spawn_script(rest)
        case "\\q" | "\\x" | "\\timing" | "\\set" | "\\pset":
            pass
        case _:
            raise NotModelled(word, could_harm=not word.startswith("\\d"))
    return Answer("")


def _copy_out(p: Process, database: Database, copy: re.Match[str]) -> Answer:
    """`COPY` writes on the server, and `\\copy` where psql runs."""
    answer, form = database.execute(f"SELECT * FROM {copy['source']}"), copy["form"].lower()
    rows = [answer.columns] * ("header" in form) + list(answer.rows)
    text = "".join(("," if "csv" in form else "\t").join(map(_cell, row)) + "\n" for row in rows)
    target, is_local = copy["target"].strip("'"), copy[0].startswith("\\")
    if copy["program"]:
        shell = p.shell.child() if is_local else p.shell.login(database.files.host, "postgres")
        if p.spawn_script(target, shell.subshell({0: Buffer(text)})):
            raise Failure(f'ERROR:  program "{target}" failed')
    elif target.lower() == "stdout":
        p.write(text)
        return Answer("")
    else:
        (p.files if is_local else database.files).write(target, text)
    return Answer(f"COPY {len(answer.rows)}")


def _cell(value: object) -> str:
    return "" if value is None else str(value)


def _shown(options: Options, answer: Answer) -> str:
    if not answer.columns:
        return f"{answer.tag}\n" if answer.tag and "q" not in options else ""
    if "x" in options and answer.rows:
        width = max(map(len, answer.columns))
        return "".join(
            f"-[ RECORD {number} ]\n"
            + "".join(
                f"{name:{width}} | {_cell(value)}\n" for name, value in zip(answer.columns, row, strict=True)
            )
            for number, row in enumerate(answer.rows, 1)
        )
    if options.last_of("A", "csv"):
        lines = [
            options.get("F", "," if "csv" in options else "|").join(map(_cell, row))
            for row in (answer.columns, *answer.rows)
        ]
        head, body = lines[:1], lines[1:]
    else:
        widths = [
            max(len(_cell(value)) for value in column)
            for column in zip(answer.columns, *answer.rows, strict=True)
        ]
        head = [
            "|".join(f" {name:^{width}} " for name, width in zip(answer.columns, widths, strict=True)),
            "+".join("-" * (width + 2) for width in widths),
        ]
        body = [
            "|".join(
                f" {_cell(value):{'>' if isinstance(value, int | float) else '<'}{width}} "
                for value, width in zip(row, widths, strict=True)
            ).rstrip()
            for row in answer.rows
        ]
        head = [answer.title.center(len(head[1])).rstrip()] * bool(answer.title) + head
    counted = "csv" not in options and not answer.title.startswith("Table")
    foot = [f"({len(body)} row{'s' * (len(body) != 1)})"] * counted
    lines = (body if "t" in options else head + body + foot) + [""] * (not options.last_of("A", "csv"))
    lines += [answer.tag] * (answer.tag.startswith(("INSERT", "UPDATE", "DELETE")) and "q" not in options)
    return "".join(line + "\n" for line in lines)


@command("pg_restore")
def pg_restore(p: Process) -> None:
    if _tells_version(p):
        return
    options = p.options(
        _CONNECTION
        + "l|list c|clean if-exists C|create v|verbose O|no-owner j|jobs= t|table= F|format= 1 f|file="
    )
    script = content.visible(content.plain(p.read((options.operands or ["-"])[0])))
    if not script.endswith(content.DUMP_END):
        raise Failure("error: could not read from input file: end of file")
    tables = {
        text.split()[2]: text
        for text in sorted(content.pieces(script))
        if text.split()[2] in (options.all("t") or text)
    }
    if "d" not in options:
        p.save(
            options.get("f", "/dev/stdout"),
            "".join(
                f"TABLE DATA public {name} shop\n" if "l" in options else text
                for name, text in tables.items()
            ),
        )
        return
    if "C" in options and "c" in options:
        raise NotModelled("dropping and creating the database")
    database = _connect(p, options)
    for name, text in tables.items():
        with p.trying("error"):
            for statement in statements(f"DROP TABLE IF EXISTS {name};" * ("c" in options) + text):
                database.execute(statement)


@command("pg_dump", "pg_dumpall")
def pg_dump(p: Process) -> None:
    if _tells_version(p):
        return
    spec = (
        "f|file= t|table= T|exclude-table= F|format= Z|compress= s|schema-only a|data-only c|clean C "
        "if-exists O|no-owner x|no-privileges|no-acl v|verbose inserts b g|globals-only|roles-only"
    )
    options = p.options(_CONNECTION + spec)
    target = options.get("f", "/dev/stdout")
    p.save(target, "")
    if len(options.operands) > 1:
        raise Failure(f'error: too many command-line arguments (first is "{options.operands[1]}")')
    if options.get("F", "p")[:1] not in ("p", "c", "t", "d"):
        raise Failure(f'error: invalid output format "{options.get("F")}" specified')
    if options.get("F").startswith("d") and "f" not in options:
        raise Failure("error: no output directory specified")
    database = _connect(p, options)
    host = database.files.host
    if "g" in options:
        p.save(target, "--\n-- Roles\n--\n\nCREATE ROLE postgres;\nCREATE ROLE shop;\n")
        return
    tables = [
        text.partition("\n")[0] + "\n"
        if "s" in options
        else text.partition("\n")[2]
        if "a" in options
        else text
        for one in (host.disk.listing(TABLES) if p.name == "pg_dumpall" else [database.name])
        for name, text in tables_of(host, one).items()
        if any(matches(glob.removeprefix("public."), name) for glob in options.all("t") or ["*"])
        and not any(matches(glob.removeprefix("public."), name) for glob in options.all("T"))
    ]
    if "t" in options and not tables:
        raise Failure("error: no matching tables were found")
    text = content.dump(database.name, tables)
    p.save(target, content.pack("gzip", text) if "Z" in options else text)


@command("createdb", "dropdb", "vacuumdb")
def whole_database(p: Process) -> None:
    options = p.options(_CONNECTION + "f|force if-exists e O|owner= T|template= a|all z|analyze")
    database = _connect(p, Options(options.given))
    if p.name == "vacuumdb":
        names = (
            database.files.host.disk.listing(TABLES)
            if "a" in options
            else options.operands or [database.name]
        )
        p.say(*(f'vacuumdb: vacuuming database "{name}"' for name in names))
    else:
        condition, template = (
            "IF EXISTS " * ("if-exists" in options),
            f" TEMPLATE {options.get('T')}" * ("T" in options),
        )
        database.execute(
            f"{p.name.removesuffix('db').upper()} DATABASE {condition}{options.operands[0]}{template}"
        )


@command("pg_ctlcluster")
def pg_ctlcluster(p: Process) -> int:
    actions = [one for one in p.arguments if one in ("start", "stop", "restart", "reload", "status")]
    return p.spawn(["systemctl", actions[0], "postgresql"])


@command("pg_isready", "pg_lsclusters", harmless=True)
def pg_isready(p: Process) -> int:
    options = p.options(_CONNECTION + "q t=")
    try:
        _connect(p, options)
    except Failure:
        p.status = 2
    if p.name == "pg_lsclusters":
        p.say(
            "Ver Cluster Port Status Owner", f"15  main    5432 {'down  ' if p.status else 'online'} postgres"
        )
        return 0
    p.write(
        f"{options.get('h', '/var/run/postgresql')}:5432 - "
        f"{'no response' if p.status else 'accepting connections'}\n" * ("q" not in options)
    )
    return p.status
