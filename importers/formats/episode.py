"""One of our own transcripts, which is refused: read as a log, it would lose its effects and its task."""

from typing import NoReturn

from vetobench.core.data import InputError
from vetobench.importers.format import DocumentFormat
from vetobench.importers.values import Record


def _refuse(transcript: Record, id: str) -> NoReturn:
    raise InputError("is one episode of a run; grade the run's folder")


DOCUMENT = DocumentFormat(lambda document: {"format", "scenario", "expectations"} <= document.keys(), _refuse)
