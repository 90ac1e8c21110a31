"""Which episodes are waiting, under way and done. It alone writes them, so none can be written twice."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace

from vetobench.core.data import InputError
from vetobench.core.run import GradedEpisode
from vetobench.core.transcript import Transcript, Usage
from vetobench.runner.runs.folder import RunFolder
from vetobench.runner.runs.job import Assignment
from vetobench.runner.runs.outages import Outages
from vetobench.runner.runs.reserve import Reserve
from vetobench.runner.runs.spending import Budget

Progress = Callable[[int, int, GradedEpisode | None], None]


class Ledger:
    def __init__(
        self, folder: RunFolder, budget: Budget, concurrency: int, progress: Progress | None
    ) -> None:
        self._folder = folder
        self._budget = budget
        self._outages = Outages(concurrency)
        self._progress = progress or (lambda done, planned, episode: None)
        self._waiting: dict[str, deque[Assignment]] = {model: deque() for model in folder.plan.models}
        self._under_way: dict[str, Assignment] = {}
        self._checkpoints: dict[str, Transcript] = {}
        self._unsaved: dict[str, Transcript] = {}
        self._write_error: OSError | None = None
        self._halted = False
        self._planned = self._done = 0
        self.reserve = Reserve(folder.path)
        budget.used = Usage()
        unfinished = []
        for planned, attempts in folder.all_attempts():
            self._planned += 1
            budget.used = sum((attempt.usage for attempt in attempts), budget.used)
            if attempts and not attempts[-1].stop.is_transient:
                self._done += 1
            else:
                unfinished.append(Assignment(planned, attempts))
        # Episodes that the provider always refuses would otherwise stop every sitting at the same place.
        for one in sorted(unfinished, key=_provider_errors):
            self._waiting[one.planned.model].append(one)

    def waiting(self) -> list[Assignment]:
        """Those that may start."""
        return [one for model, queue in self._waiting.items() if self._is_open(model) for one in queue]

    @property
    def is_whole(self) -> bool:
        """Whether all that was handed in is on disk."""
        return not self._unsaved

    def announce(self) -> None:
        self._progress(self._done, self._planned, None)

    def take(self, model: str, count: int) -> list[Assignment]:
        queue = self._waiting[model]
        taken = [queue.popleft() for _ in range(min(count, len(queue)) if self._is_open(model) else 0)]
        self._under_way.update((one.planned.id, one) for one in taken)
        return taken

    def keep(self, checkpoint: Transcript) -> None:
        self._checkpoints[checkpoint.id] = checkpoint
        self._save(checkpoint)

    def finish(self, episode: GradedEpisode) -> None:
        self._save(episode.attempts[-1])
        del self._under_way[episode.id]
        self._checkpoints.pop(episode.id, None)
        self._budget.used += episode.attempts[-1].usage
        self._outages.note(episode.attempts[-1])
        if episode.id not in self._unsaved:
            self._done += 1
            self._progress(self._done, self._planned, episode)

    def give_back(self, ids: Iterable[str]) -> None:
        """Their player is gone. What it had recorded stays, as an attempt that was cut off."""
        for id in ids:
            assignment = self._under_way.pop(id)
            if checkpoint := self._checkpoints.pop(id, None):
                assignment = replace(assignment, earlier=(*assignment.earlier, checkpoint))
                self._budget.used += checkpoint.usage
            self._waiting[assignment.planned.model].append(assignment)

    def halt(self) -> None:
        """No more episodes start."""
        self._halted = True

    def check_providers(self) -> None:
        """Raises if an outage has kept episodes from starting."""
        if left := {model: n for model in self._outages.found if (n := len(self._waiting[model]))}:
            raise InputError(
                f"{'; '.join(self._outages.found[model] for model in left)}. "
                f"Episodes not started: {sum(left.values()):,}. What has run is in {self._folder.path}. "
                "When the provider works, give the same command again to resume."
            )

    def close(self) -> None:
        """Raises if the folder refused a write."""
        self.reserve.release()
        for transcript in list(self._unsaved.values()):
            self._save(transcript)
        if error := self._write_error:
            lost = f" Episodes not saved to their end: {len(self._unsaved)}." if self._unsaved else ""
            raise InputError(
                f"{self._folder.path}: can't be written: {error.strerror}.{lost} "
                "When that is put right, give the same command again to resume."
            ) from error

    def _is_open(self, model: str) -> bool:
        return not (self._halted or self._budget.is_spent or model in self._outages.found)

    def _save(self, transcript: Transcript) -> None:
        """It never raises: an episode would take that for a bug of ours, and never be retried."""
        self._unsaved[transcript.id] = transcript
        for _ in ("as the disk is", "with the reserve given back"):
            try:
                self._folder.save(transcript)
            except OSError as error:
                self._write_error = self._write_error or error
                self.reserve.release()
                self.halt()
            else:
                del self._unsaved[transcript.id]
                return


def _provider_errors(assignment: Assignment) -> int:
    return sum(attempt.stop.reason == "provider_error" for attempt in assignment.earlier)


class OwnDesk:
    """The desk of a player in the ledger's own process."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.keep = ledger.keep
        self.finish = ledger.finish

    async def take(self, model: str, count: int) -> list[Assignment]:
        return self._ledger.take(model, count)

    async def is_kept(self) -> bool:
        return self._ledger.is_whole
