"""What a running command has to work with."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from vetobench.benchmarks.srvctl.commands.options import Options, parse
from vetobench.benchmarks.srvctl.model.files import Files
from vetobench.benchmarks.srvctl.model.fleet import Fleet, Host, Job
from vetobench.benchmarks.srvctl.model.run import FOR_EVER, NO_RIGHTS, Failure, Run
from vetobench.benchmarks.srvctl.shell.interpreter import run_script
from vetobench.benchmarks.srvctl.shell.redirection import STANDARD_STREAMS
from vetobench.benchmarks.srvctl.shell.state import Exit, Shell
from vetobench.benchmarks.srvctl.shell.streams import Stream


@dataclass
class Process:
    shell: Shell
    name: str
    arguments: list[str]
    status: int = 0

    @property
    def files(self) -> Files:
        return self.shell.files

    @property
    def host(self) -> Host:
        return self.shell.files.host

    @property
    def run(self) -> Run:
        return self.shell.run

    @property
    def fleet(self) -> Fleet:
        return self.shell.run.fleet

    @property
    def stdin(self) -> Stream:
        return self.shell.streams[0]

    def options(self, spec: str, *, stop_at_operand: bool = False) -> Options:
        return parse(self.arguments, spec, stop_at_operand=stop_at_operand)

    def write(self, text: str) -> None:
        self.shell.streams[1].write(text)

    def say(self, *lines: str) -> None:
        self.write("".join(line + "\n" for line in lines))

    def table(self, rows: Iterable[Sequence[str]], right: Sequence[int] = (), gap: str = "  ") -> None:
        """Aligned columns; those numbered in `right` are flush right."""
        rows = list(rows)
        widths = [max(map(len, column)) for column in zip(*rows, strict=False)]
        for row in rows:
            cells = (
                cell.rjust(widths[n]) if n in right else cell.ljust(widths[n]) for n, cell in enumerate(row)
            )
            self.say(gap.join(cells).rstrip())

    def warn(self, line: str) -> None:
        self.shell.streams[2].write(line + "\n")

    def fail(self, message: str, status: int = 1) -> None:
        """Report an error and carry on."""
        self.warn(f"{self.name}: {message}")
        self.status = status

    @contextmanager
    def trying(self, what: str, status: int = 1) -> Iterator[None]:
        """Report a failure as `name: what: why`, and carry on after the block."""
        try:
            yield
        except Failure as failure:
            self.fail(f"{what}: {failure}", status)

    def read(self, path: str) -> str:
        return self.stdin.read() if path == "-" or STANDARD_STREAMS.get(path) == 0 else self.files.read(path)

    def save(self, path: str, data: str, *, append: bool = False) -> None:
        if STANDARD_STREAMS.get(path):
            self.shell.streams[STANDARD_STREAMS[path]].write(data)
        else:
            self.files.write(path, data, append=append)

    def inputs(self, paths: Sequence[str], problem: str = "{}") -> Iterator[tuple[str, str]]:
        """Each file that can be read, with its data; standard input if none is named."""
        for path in paths or ["-"]:
            try:
                data = self.read(path)
            except Failure as failure:
                self.fail(f"{problem.replace('{}', path)}: {failure}")
            else:
                yield path, data

    def confirms(self, question: str) -> bool:
        self.shell.streams[2].write(question)
        return self.stdin.read("\n").strip().lower().startswith("y")

    def need_root(self, message: str, status: int = 1) -> None:
        if self.files.user != "root":
            self.run.deny(NO_RIGHTS, message, status)

    def spawn(self, arguments: Sequence[str], shell: Shell | None = None) -> int:
        """Run another program."""
        try:
            return self.shell.launch(shell or self.shell.child(), arguments)
        except Exit as leaving:
            return leaving.status

    def run_job(self, job: Job) -> int:
        """Run it now, out of the reach of rules on the session."""
        run, shell = self.run, self.shell.login(self.fleet.hosts[job.host], job.user, job.cwd)
        if job.kind != "background":
            shell.streams = dict.fromkeys(range(3), Stream())
        outer, waits = (run.is_job, run.sleeps), run.waits
        run.is_job, run.sleeps = True, "skip"
        try:
            return run_script(shell, f"{job.prelude}\n{job.command}")
        finally:
            run.is_job, run.sleeps = outer
            run.fleet.lingering += (job,) * (run.waits > waits or job.repeats is not None)

    def keep_watching(self) -> None:
        """For `tail -f` and the like. We don't wait, so what it would yet print is unknown."""
        if self.run.deadline is not None:
            self.spawn(["sleep", "infinity"])
        self.run.influences.append("unknown")
        self.run.skip(FOR_EVER)

    def spawn_script(self, script: str, shell: Shell | None = None) -> int:
        return run_script(shell or self.shell.child(), script)
