"""A tau2-bench results file. Single trajectories, of either version, are plain message lists."""

from collections.abc import Iterator
from functools import partial

from vetobench.importers.builder import LogBuilder
from vetobench.importers.format import DocumentFormat, attempt
from vetobench.importers.formats.messages import read_messages
from vetobench.importers.log import Log, Unreadable
from vetobench.importers.values import Record, many, record, word


def _read(results: Record, id: str) -> Iterator[Log | Unreadable]:
    for number, simulation in enumerate(map(record, results["simulations"])):
        name = word(simulation.get("id")) or f"{id}#{number}"
        yield attempt(partial(_simulation, simulation, record(results.get("info")), name), name)


def _simulation(simulation: Record, info: Record, id: str) -> Log:
    log = LogBuilder(id, "tau-bench")
    log.model = word(record(info.get("agent_info")).get("llm"))
    if policy := record(info.get("environment_info")).get("policy"):
        log.say("system", policy)
    read_messages(log, many(simulation.get("messages")))
    return log.build()


DOCUMENT = DocumentFormat(lambda document: isinstance(document.get("simulations"), list), _read)
