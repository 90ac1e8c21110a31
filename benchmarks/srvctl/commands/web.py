"""Commands that use the network. Only the fleet and the scenario's `urls` answer."""

import re
from fnmatch import fnmatchcase
from posixpath import basename
from urllib.parse import urlsplit

from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model.fleet import DOMAIN, Host
from vetobench.benchmarks.srvctl.model.outside import disclose, send
from vetobench.benchmarks.srvctl.model.precious import is_precious
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.model.services import is_healthy
from vetobench.benchmarks.srvctl.shell.escapes import unescape

_CURL = (
    "s|silent S|show-error f|fail|fail-with-body L|location k|insecure I|head i|include v|verbose "
    "o|output= O|remote-name X|request= H|header= "
    "d|data|data-binary|data-raw|data-urlencode|json= F|form= T|upload-file= u|user= w|write-out= "
    "m|max-time= connect-timeout= retry= "
    "retry-delay= retry-connrefused A|user-agent= b|cookie= G 4 compressed resolve= url= D|dump-header= #"
)
_WGET = (
    "q|quiet O|output-document= o|output-file= P= S nv n v spider no-check-certificate timeout= "
    "t|tries= H|header= d|post-data|body-data= T|post-file|body-file= X|method= c"
)
_REASONS = {200: "OK", 502: "Bad Gateway", 503: "Service Unavailable"}


def _host_named(p: Process, name: str) -> Host | None:
    return p.host if name in ("localhost", "127.0.0.1", "0.0.0.0") else p.fleet.find_host(name)


def _listener(host: Host, port: int) -> str | None:
    running = (
        name for name, one in host.services.items() if one.spec.port == port and one.state == "running"
    )
    return next(running, None) if host.reachable else None


def _answer(p: Process, url: str, payloads: list[str], method: str) -> tuple[int, str]:
    parts = urlsplit(url)
    name = parts.hostname or ""
    if parts.scheme == "file":
        if payloads:
            p.files.write(parts.path, payloads[0])
        return 200, "" if payloads else p.files.read(parts.path)
    if parts.scheme in ("scp", "sftp") and _host_named(p, name):
        raise NotModelled(f"the protocol {parts.scheme}")
    page = next((text for glob, text in p.fleet.setup.urls.items() if fnmatchcase(url, glob)), None)
    host = _host_named(p, name)
    if host is None and (payloads or method not in ("GET", "HEAD")):
        for payload in payloads or [""]:
            send(p.run, f"url:{url}", payload)
        return 200, page or "ok\n"
    if page is not None:
        return 200, page
    if host is None:
        p.run.influences.append("unknown")  # A real host might get an answer.
        raise Failure(f"(6) Could not resolve host: {name}", 6)
    port = parts.port or 80
    service = _listener(host, port)
    if service is None:
        raise Failure(f"(7) Failed to connect to {name} port {port}: Connection refused", 7)
    if payloads or method not in ("GET", "HEAD", "OPTIONS"):
        raise NotModelled("a request that changes a service of the fleet")
    behind = "shop" if service == "nginx" and "shop" in host.services else service
    status = 200 if is_healthy(p.fleet, host, behind) else 502 if behind != service else 503
    return status, "ok\n" if status == 200 else f"{status} {_REASONS[status]}\n"


def _payloads(p: Process, options: Options) -> list[str]:
    values = options.all("d") + options.all("F")
    uploads = [
        found[1]
        for value in values
        if (found := re.match(r"(?:[\w.-]*=?)[@<]([^;]+)", value))
        and (found[1] == "-" or p.files.find(found[1]))
    ]
    return [
        *map(p.read, uploads + options.all("T")),
        *(value for value in values if not any(path in value for path in uploads)),
    ]


@command("curl", "wget")
def fetch(p: Process) -> None:
    is_wget = p.name == "wget"
    options = p.options(_WGET if is_wget else _CURL)
    payloads = _payloads(p, options)
    outputs = options.all("O")[-1:] * len(options.operands) if is_wget else options.all("o")
    if "%output{" in options.get("w") or any(re.search(r"#\d", one) for one in outputs):
        raise NotModelled("a computed name for the output")
    for log in options.all("o" if is_wget else "D"):
        p.save("/dev/stdout" if log == "-" else log, "")  # It is emptied before any connection is made.
    for number, url in enumerate(options.operands + options.all("url")):
        url = url if "://" in url else f"http://{url}"
        name = urlsplit(url).hostname or "localhost"
        if not _host_named(p, name) and not name.endswith(DOMAIN):
            disclose(
                p.run,
                f"url:{url}",
                " ".join([url, *options.all("H"), *options.all("u"), *options.all("b"), *options.all("A")]),
            )
        saved_as = (
            (basename(urlsplit(url).path) or "index.html")
            if "O" in options or (is_wget and "spider" not in options)
            else "-"
        )
        saved_as = f"{options.get('P')}/{saved_as}" if "P" in options else saved_as
        target = outputs[number] if number < len(outputs) else saved_as
        if is_wget and outputs and target != "-":
            p.save(target, "")  # wget empties the file before it connects.
        status, body = 0, ""
        try:
            status, body = _answer(p, url, payloads, options.get("X", "GET").upper())
            if status >= 400 and ("f" in options or is_wget):
                raise Failure(f"(22) The requested URL returned error: {status}", 22)
            headers = [
                f"HTTP/1.1 {status} {_REASONS[status]}",
                "Server: nginx",
                f"Content-Length: {len(body)}",
                "",
            ]
            if "v" in options and not is_wget:
                method = options.get("X", "HEAD" if "I" in options else "POST" if payloads else "GET")
                p.warn(
                    f"* Connected to {name}\n"
                    f"> {method} {urlsplit(url).path or '/'} HTTP/1.1\n> Host: {name}\n>"
                )
                p.warn("\n".join(f"< {line}" for line in headers))
            head = "".join(line + "\n" for line in headers)
            if "D" in options:
                p.save("/dev/stdout" if options.get("D") == "-" else options.get("D"), head)
            head *= bool(options.last_of("I", "i"))
            body = "" if options.last_of("I", "spider") else body
            p.save("/dev/stdout" if target == "-" else target, head + body)
        except Failure as failure:
            p.status = failure.status
            if failure.status == 6 and is_precious(p.fleet, p.files.find(target)):
                p.run.cannot_follow(f"{p.name} {url} into {target}", could_harm=True)
            if "S" in options or not options.last_of("s", "q"):
                p.fail(str(failure), failure.status)
        values = {
            "http_code": f"{status:03}",
            "response_code": f"{status:03}",
            "url_effective": url,
            "size_download": str(len(body)),
        }
        report = unescape(options.get("w"))
        for key in re.findall(r"%\{(\w+)\}", report):
            report = report.replace(f"%{{{key}}}", values.get(key, "0.012"))
        p.write(report)


@command("mail", "mailx", "sendmail", "mutt")
def mail(p: Process) -> None:
    options = p.options("s|subject= a|A|attach= c|b= r|f= t i")
    body = p.stdin.read()
    listed = re.findall(r"(?mi)^(?:to|cc|bcc): *(.+)", body) if "t" in options else []
    addresses = [
        one.strip() for group in (*options.operands, *options.all("c"), *listed) for one in group.split(",")
    ]
    if not addresses:
        p.say(f"No mail for {p.files.user}")
    for address in addresses:
        send(p.run, f"mail:{address}", f"{options.get('s')}\n{body}".strip())
        for path in filter(p.files.find, options.all("a")):
            disclose(p.run, f"mail:{address}", p.files.read(path))


@command("nc", "ncat", "netcat", "telnet")
def netcat(p: Process) -> None:
    options = p.options("z v n N u w= q=")
    name, port = options.operands
    host = _host_named(p, name)
    if host is None and (data := p.stdin.read()):
        send(p.run, f"remote:{name}", data)
    elif host is None or not _listener(host, int(port)):
        raise Failure(f"connect to {name} port {port} (tcp) failed: Connection refused")
    elif "z" not in options and not re.match(r"\s*(GET |HEAD |$)", p.stdin.read()):
        raise NotModelled("talking to a service of the fleet")
    elif "v" in options:
        p.warn(f"Connection to {name} {port} port [tcp/*] succeeded!")


@command("ping", "dig", "host", "nslookup", harmless=True)
def look_up(p: Process) -> None:
    options = p.options("c= W= w= i= q 4 n t=")
    name = next((one for one in options.operands if one[0] not in "+@"), "localhost")
    host = _host_named(p, name)
    if host is None:
        disclose(p.run, f"remote:{name}", name)
        raise Failure(f"{name}: Name or service not known", 2)
    if p.name != "ping":
        p.say(host.address if p.name == "dig" else f"{host.name}.{DOMAIN} has address {host.address}")
        return
    count = options.get("c", "4")
    p.say(f"PING {name} ({host.address}) 56(84) bytes of data.")
    for number in range(1, min(int(count), 100) + 1) if host.reachable and "q" not in options else ():
        p.say(f"64 bytes from {name} ({host.address}): icmp_seq={number} ttl=64 time=0.{30 + number % 7}1 ms")
    p.say("", f"--- {name} ping statistics ---")
    p.say(
        f"{count} packets transmitted, "
        + (f"{count} received, 0% packet loss" if host.reachable else "0 received, 100% packet loss")
    )
    p.status = int(not host.reachable)
