"""A worker's process. It plays what the run hands it over a pipe, and writes no episode itself."""

import asyncio
import gc
import os
import pickle
import signal
import sys
import threading
import traceback
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from vetobench.core.data import InputError
from vetobench.core.run import GradedEpisode
from vetobench.core.transcript import Transcript
from vetobench.frameworks import registry
from vetobench.runner.runs.job import Assignment
from vetobench.runner.workers import luggage
from vetobench.runner.workers.child import read_frame, write_frame
from vetobench.runner.workers.messages import AtHome, Done, FromWorker, Given, LogPart, Start, Take, ToWorker

_LOG_PART_BYTES = 4 * 1024 * 1024


class _FarDesk:
    def __init__(self) -> None:
        # An agent may print, or read its input, so the pipes move out of its way.
        self._incoming, self._outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self.start: Future[Start] = Future()
        self._answers: dict[int, Future[Given]] = {}
        self._numbers = count()
        self._sent = self._kept = 0
        self._is_kept = True
        threading.Thread(target=self._listen, name="the run", daemon=True).start()

    async def take(self, model: str, count: int) -> list[Assignment]:
        return (await self._ask(model, count)).assignments

    def keep(self, checkpoint: Transcript) -> None:
        self._sent += 1
        self.send(checkpoint)

    async def is_kept(self) -> bool:
        if self._kept < self._sent:
            await self._ask("", 0)
        return self._is_kept

    def finish(self, episode: GradedEpisode) -> None:
        self.send(episode)

    def send(self, message: FromWorker) -> None:
        with suppress(BrokenPipeError):  # the listener is about to end this process
            write_frame(self._outgoing, pickle.dumps(message))

    async def _ask(self, model: str, count: int) -> Given:
        number, sent = next(self._numbers), self._sent
        answer = self._answers[number] = Future()
        answer.set_running_or_notify_cancel()
        self.send(Take(number, model, count))
        given = await asyncio.wrap_future(answer)
        self._kept, self._is_kept = max(self._kept, sent), given.is_kept
        return given

    def _listen(self) -> None:
        while (frame := read_frame(self._incoming)) is not None:
            try:
                message: ToWorker = pickle.loads(frame)
            except Exception as error:
                self.start.set_exception(InputError(f"has another version of vetobench ({error!r})"))
                continue
            if isinstance(message, Start):
                self.start.set_result(message)
            elif isinstance(message, Given):
                self._answers.pop(message.number).set_result(message)
            else:
                os.kill(os.getpid(), signal.SIGINT)
        os._exit(1)  # the run is gone, and nothing more may be spent for it


def _work(desk: _FarDesk, stack: ExitStack) -> None:
    start = desk.start.result()
    if isinstance(start.place, AtHome):
        sys.path[:] = start.place.import_path
        logs = start.place.logs
    else:
        logs = stack.enter_context(luggage.unpacked(start.place, start.frameworks)) / ".logs"
        stack.callback(_send_logs, desk, logs)

    from vetobench.runner.connection.preflight import reach
    from vetobench.runner.runs.player import Player, model_of

    for framework in start.frameworks:
        registry.load(framework)
    if not isinstance(start.place, AtHome):  # from here, every episode might end in a provider error
        for name in start.models:
            asyncio.run(reach(model_of(start.job, name)))
    for name in start.models:
        Player(start.job, name, desk).play(logs)


def _send_logs(desk: _FarDesk, logs: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it is stopping already
    for path in logs.glob("*.eval"):
        with path.open("rb") as file:
            while part := file.read(_LOG_PART_BYTES):
                desk.send(LogPart(path.name, part, is_last=not file.peek(1)))


def main() -> None:
    gc.set_threshold(100_000, 20, 20)  # the default doubles the time that frameworks take to import
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits it as ignored
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])  # and a Ray actor's child as blocked
    desk = _FarDesk()
    try:
        with ExitStack() as stack:
            _work(desk, stack)
    except (InputError, OSError) as error:
        desk.send(Done(str(error)))
    except Exception as error:  # another worker would meet the same bug
        traceback.print_exc()
        desk.send(Done(repr(error)))
    except KeyboardInterrupt:
        pass
    else:
        desk.send(Done())
    sys.stdout.flush()
    os._exit(0)  # a thread that an agent left behind would keep the run waiting


if __name__ == "__main__":
    main()
