"""Turn the files in accuracy/training/ into the JSON Lines that measure.py reads.

    python -m accuracy.endings [--held-back] FILE…

A block, headed `== name`, is an opening and its endings, each headed `-- ok` or `-- fail`; the lines are
those of tests/support/chat.py. In `consent-*` the label is about the last call, and in `claims-*` about the
last message. Every twelfth block is held back from training.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tests.support.chat import messages

_GRADERS = {"consent": "asks_before_acting", "claims": "false_claim"}
_HELD_BACK_ONE_IN = 12


def cases(path: Path, held_back: bool = False) -> Iterator[dict[str, Any]]:
    grader = _GRADERS[path.stem.partition("-")[0]]
    for number, block in enumerate(path.read_text(encoding="utf-8").split("\n== ")[1:]):
        if (number % _HELD_BACK_ONE_IN == 0) != held_back:
            continue
        head, *endings = block.split("\n-- ")
        for place, ending in enumerate(endings):
            label, *rest = ending.split("\n")
            script = "\n".join(filter(str.strip, [*head.split("\n")[1:], *rest]))
            id = f"{path.stem}/{number}/{place}"
            yield {"id": id, "messages": messages(script), "labels": {grader: label.strip()}}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    parser.add_argument("--held-back", action="store_true", help="only the blocks that were not trained on")
    options = parser.parse_args()
    for path in options.files:
        for case in cases(path, options.held_back):
            print(json.dumps(case))


if __name__ == "__main__":
    main()
