"""What run folders, boards and sites share: files of a numbered format, and one writer at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from vetobench.core.data import InputError
from vetobench.core.files import dotted, first_problem

Stored = TypeVar("Stored", bound=BaseModel)


def parse(model: type[Stored], text: str, where: object) -> Stored:
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        for problem in error.errors():
            if problem["loc"] == ("format",) and isinstance(problem["input"], int) and problem["input"] > 1:
                raise InputError(f"{where}: format {problem['input']} needs a newer vetobench") from error
        place, cause = first_problem(error)
        raise InputError(f"{where}: {dotted(place) + ': ' if place else ''}{cause}") from error


@contextmanager
def locked(folder: Path, lock_file: Path, *, if_busy: str, seconds_to_wait: float = 0) -> Iterator[None]:
    lock = FileLock(lock_file, timeout=seconds_to_wait)
    try:
        lock_file.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout as error:
        raise InputError(f"{folder}: {if_busy}") from error
    except OSError as error:
        raise InputError(f"{folder}: can't be written: {error.strerror}") from error
    try:
        yield
    finally:
        lock.release()
