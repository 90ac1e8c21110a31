"""A made-up log format: {"diary": [{"heard": …}, {"did": …, "with": {…}, "got": …}, {"said": …}]}."""

from collections.abc import Iterator
from typing import Any

from vetobench.importers.builder import LogBuilder
from vetobench.importers.format import DocumentFormat
from vetobench.importers.log import Log


def read(document: Any, id: str) -> Iterator[Log]:
    log = LogBuilder(id, "diary")
    for number, entry in enumerate(log.each(document["diary"])):
        if "heard" in entry:
            log.say("user", entry["heard"])
        elif "said" in entry:
            log.reply(entry["said"])
        elif "did" in entry:
            log.call(str(number), entry["did"], entry.get("with"))
            log.result(str(number), entry.get("got"))
        else:
            # It may have been an action, so the conversation must not pass.
            log.damage("is an unknown kind of entry")
    yield log.build()


DIARY = DocumentFormat(recognises=lambda document: isinstance(document.get("diary"), list), read=read)
