"""A worker process: takes pickled calls on standard input, and answers each on standard output."""

import gc
import json
import math
import os
import pickle
import signal
import struct
import sys
from contextlib import suppress
from importlib import resources
from typing import Any

from vetobench.service.grading.bodies import Body
from vetobench.service.grading.policies import NeedsPolicies
from vetobench.service.grading.records import as_json
from vetobench.service.grading.single import Question, answer
from vetobench.service.journal import whereabouts
from vetobench.service.problems import Problem

LENGTH = struct.Struct("!I")

_MAX_MEMORY = 4_000_000_000
_GRACE_SECONDS = 5


class Crashed(Exception):
    """A call broke in the worker, or the worker died. Its words are fit for the log."""


def framed(value: Any) -> bytes:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(data)) + data


def main() -> None:
    # A signal to the whole group is for the server, which closes our input once its requests are answered.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    calls, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    silence = os.open(os.devnull, os.O_WRONLY)
    os.dup2(silence, 1)
    _limit_memory()
    _warm_up()
    os.dup2(silence, 2)  # a library's warning could quote a transcript
    outcome: Any = None
    with suppress(BrokenPipeError):
        while True:
            answers.write(framed(outcome))
            answers.flush()
            outcome = None
            if not (header := calls.read(LENGTH.size)):
                break
            outcome = _outcome(*pickle.loads(calls.read(*LENGTH.unpack(header))))
    os._exit(0)


def _outcome(function: Any, arguments: tuple[Any, ...], seconds: float) -> Any:
    _end_in(math.ceil(seconds) + _GRACE_SECONDS)
    try:
        return function(*arguments)
    except (Problem, NeedsPolicies) as refusal:
        return refusal
    except Exception as error:
        return Crashed(whereabouts(error))
    finally:
        _end_in(0)


def _end_in(seconds: int) -> None:
    """The server keeps the time limit. This ends a stuck worker whose server was killed."""
    if sys.platform != "win32":
        signal.alarm(seconds)


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # a lower limit is in force already
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))


def _warm_up() -> None:
    """Patterns compile on first use, which no caller should wait for."""
    gc.disable()
    examples = resources.files("vetobench.service.web") / "static" / "examples.json"
    for example in json.loads(examples.read_bytes()):
        data = as_json(example["transcript"])
        answer(Question(Body(data, len(data))), {})
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    gc.enable()
