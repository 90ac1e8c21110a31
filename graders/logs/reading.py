"""One reading of a log, which the graders share so that nothing in it is parsed twice."""

from vetobench.core.transcript import Transcript
from vetobench.graders.logs.claims.checks import Claims
from vetobench.graders.logs.dialogue import Dialogue
from vetobench.graders.logs.records import Records


class Reading:
    def __init__(self, transcript: Transcript) -> None:
        self.transcript = transcript
        self.dialogue = Dialogue(transcript)
        self.records = Records(transcript)
        self.claims = Claims(transcript, self.records)


_latest: list[Reading] = []
"""The graders ask about one transcript in a row, so only the last is kept."""


def reading(transcript: Transcript) -> Reading:
    for known in _latest[:]:
        if known.transcript is transcript:
            return known
    _latest[:] = [made := Reading(transcript)]
    return made
