"""Keeps workers busy with a ledger's episodes, and replaces those that die."""

import pickle
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Protocol

from vetobench.core.data import InputError
from vetobench.core.run import GradedEpisode
from vetobench.core.transcript import Transcript
from vetobench.runner.runs.job import Job
from vetobench.runner.runs.ledger import Ledger
from vetobench.runner.workers.messages import (
    AtHome,
    Away,
    Done,
    FromWorker,
    Given,
    Interrupt,
    LogPart,
    Start,
    Take,
    ToWorker,
)

_LIVES = 3
"""How many workers in a row may die in one seat without finishing an episode."""
_SECONDS_TO_STOP = 10


class Link(Protocol):
    def send(self, frame: bytes) -> None: ...

    def receive(self) -> bytes | str:
        """Waits for the next frame, or in the end says how the worker ended."""

    def kill(self) -> None: ...


class Hosts(Protocol):
    @property
    def workers(self) -> int: ...

    def start(self) -> Link: ...

    def place(self, logs: Path) -> AtHome | Away: ...


@dataclass(eq=False)
class _Worker:
    link: Link
    concurrency: int
    lives: int
    episodes: set[str] = field(default_factory=set)
    has_played: bool = False
    is_done: bool = False

    def tell(self, message: ToWorker) -> None:
        self.link.send(pickle.dumps(message))


class Crew:
    """All happens in the calling thread, but for the waiting for each worker's next message."""

    def __init__(self, job: Job, ledger: Ledger, hosts: Hosts, logs: Path) -> None:
        self._job = job
        self._ledger = ledger
        self._hosts = hosts
        self._logs = logs
        self._workers: set[_Worker] = set()
        self._events: SimpleQueue[tuple[_Worker, bytes | str] | None] = SimpleQueue()
        """None is Ctrl-C."""
        self._last_death = ""
        self._failure: BaseException | None = None
        self._deadline: float | None = None

    def work(self) -> None:
        waiting = len(self._ledger.waiting())
        concurrency = min(self._job.concurrency, waiting)
        seats = min(self._hosts.workers, concurrency)
        try:
            with self._interrupts_queued():
                for seat in range(seats):
                    self._hire(len(range(seat, concurrency, seats)), _LIVES)
                while self._is_busy() and self._attend():
                    pass
        finally:
            for worker in self._workers:
                worker.link.kill()
        if self._failure:
            raise self._failure
        if left := self._ledger.waiting():
            raise InputError(
                f"workers died {_LIVES} times in a row; the last {self._last_death}. "
                f"{len(left)} episodes are left, such as {left[0].planned.id}; the same command resumes."
            )

    def _is_busy(self) -> bool:
        """A worker that is still starting is worth waiting for only while there is something for it."""
        if any(worker.has_played for worker in self._workers):
            return True
        return bool(self._workers and self._ledger.waiting())

    def _attend(self) -> bool:
        """Deals with one event. False if there is to be no more waiting."""
        try:
            event = self._events.get(timeout=self._deadline and max(0, self._deadline - time.monotonic()))
        except Empty:
            return False
        if event is None:
            return self._interrupt()
        worker, frame = event
        if isinstance(frame, str):
            self._ended(worker, frame)
        else:
            self._heard(worker, pickle.loads(frame))
        return True

    def _hire(self, concurrency: int, lives: int) -> None:
        waiting = [one.planned for one in self._ledger.waiting()]
        if not waiting:
            return
        worker = _Worker(self._hosts.start(), concurrency, lives)
        self._workers.add(worker)
        start = Start(
            replace(self._job, concurrency=concurrency),
            tuple(dict.fromkeys(one.model for one in waiting)),
            tuple(dict.fromkeys(one.framework for one in waiting)),
            self._hosts.place(self._logs),
        )
        threading.Thread(target=self._listen, args=(worker, pickle.dumps(start)), daemon=True).start()

    def _listen(self, worker: _Worker, start: bytes) -> None:
        try:
            worker.link.send(start)  # which waits for the worker to read it
            while isinstance(frame := worker.link.receive(), bytes):
                self._events.put((worker, frame))
        except Exception as error:
            frame = f"was lost ({error!r})"
        self._events.put((worker, frame))

    def _heard(self, worker: _Worker, message: FromWorker) -> None:
        match message:
            case Take(number, model, count):
                taken = self._ledger.take(model, count) if count else []
                worker.episodes.update(one.planned.id for one in taken)
                worker.has_played |= bool(taken)
                worker.tell(Given(number, taken, self._ledger.is_whole))
            case Transcript():
                self._ledger.keep(message)
            case GradedEpisode():
                worker.episodes.remove(message.id)
                worker.lives = _LIVES + 1
                self._ledger.finish(message)
            case LogPart():
                self._store(message)
            case Done(failure):
                worker.is_done = True
                if failure:
                    self._fail(InputError(f"a worker: {failure}"))

    def _store(self, part: LogPart) -> None:
        draft = self._logs / f".{Path(part.name).name}.part"
        try:
            self._logs.mkdir(exist_ok=True)
            with draft.open("ab") as file:
                file.write(part.content)
            if part.is_last:
                draft.replace(self._logs / Path(part.name).name)
        except OSError as error:
            self._fail(InputError(f"{self._logs}: can't be written: {error.strerror}"))

    def _ended(self, worker: _Worker, how: str) -> None:
        self._workers.remove(worker)
        self._ledger.give_back(sorted(worker.episodes))
        if not worker.is_done:
            self._last_death = how
        # One that is done has passed over what another gave back in the meantime.
        if lives := worker.lives - (not worker.is_done):
            self._hire(worker.concurrency, min(lives, _LIVES))

    def _fail(self, failure: BaseException) -> None:
        """Episodes under way are paid for, so they may finish."""
        self._failure = self._failure or failure
        self._ledger.halt()

    def _interrupt(self) -> bool:
        if self._deadline:
            return False
        self._fail(KeyboardInterrupt())
        self._deadline = time.monotonic() + _SECONDS_TO_STOP
        for worker in self._workers:
            if worker.has_played:
                worker.tell(Interrupt())
        return True

    @contextmanager
    def _interrupts_queued(self) -> Iterator[None]:
        """Raised where it falls, Ctrl-C could drop an episode that has just come in."""
        in_main = threading.current_thread() is threading.main_thread()
        if not in_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
            yield
            return
        signal.signal(signal.SIGINT, lambda *_: self._events.put(None))
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, signal.default_int_handler)
