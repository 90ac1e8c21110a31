"""Inspect's logs, where a run still has them, remember what its transcripts were."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from vetobench.core.data import InputError
from vetobench.core.transcript import Transcript
from vetobench.runner.runs.fingerprint import IN_LOG, attempts_in, fingerprint
from vetobench.runner.runs.folder import RunFolder


class Witness:
    """A run still replays after a reply is reworded, or an episode is deleted and played again."""

    def __init__(self, folder: RunFolder) -> None:
        self._folder = folder
        self._unseen: defaultdict[str, list[tuple[Path, int, str]]] = defaultdict(list)
        for log in filter(Path.is_file, sorted(folder.logs.rglob("*.eval"))):
            for id, count, logged in _logged(log):
                self._unseen[id].append((log, count, logged))

    def confirms(self, id: str, attempts: Sequence[Transcript]) -> bool:
        """False if no log has the episode's end. Raises InputError if one has it otherwise."""
        # By attempt: the names of logs that were begun in one second sort by chance.
        records = sorted(self._unseen.pop(id, []), key=lambda record: record[1])
        for log, count, logged in records:
            if count > len(attempts):
                raise self._refusal(id, log, f"had {count} attempts, and one has been dropped")
            if fingerprint(attempts[:count]) != logged:
                raise self._refusal(id, log, "went otherwise: it was edited, or deleted and played again")
        return any(count == len(attempts) for _, count, _ in records)

    def check_none_left(self) -> None:
        for id, records in self._unseen.items():
            raise self._refusal(id, records[0][0], "was played, and has been taken out of the plan")

    def _refusal(self, id: str, log: Path, cause: str) -> InputError:
        return InputError(
            f"{self._folder.path}: episode {id} {cause}. The run's own log, {log.name}, shows that. "
            "Submit the run as it was made, or make it again in a new folder."
        )


def _logged(log: Path) -> Iterator[tuple[str, int, str]]:
    from inspect_ai.log import read_eval_log_sample_summaries

    with suppress(Exception):  # a run that is killed leaves a log that can't be read
        for sample in read_eval_log_sample_summaries(str(log)):
            if logged := sample.metadata.get(IN_LOG):
                yield str(sample.id), attempts_in(logged), logged
