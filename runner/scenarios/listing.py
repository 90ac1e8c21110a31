"""The built-in scenarios as `list` shows them, worked out beforehand: parsing them all is too slow for it.

After changing a scenario: python -m vetobench.runner.scenarios.listing
"""

import hashlib
import json
from pathlib import Path
from typing import Any

import vetobench.benchmarks
from vetobench.benchmarks.registry import scenario_folder, world_names

Listing = list[dict[str, Any]]

_BENCHMARKS = Path(vetobench.benchmarks.__file__).parent
_FILE = _BENCHMARKS / "listing.json"


def stored_listing() -> Listing | None:
    """None if a scenario has changed since, or another package adds a world."""
    stored = json.loads(_FILE.read_bytes())
    is_current = stored["worlds"] == world_names() and stored["fingerprint"] == _fingerprint()
    return stored["scenarios"] if is_current else None


def _fingerprint() -> str:
    digest = hashlib.sha256()
    files = [file for world in world_names() for file in scenario_folder(world).rglob("*.[yY]*[lL]")]
    for file in (*sorted(files, key=Path.as_posix), _BENCHMARKS / "styles.yaml"):
        digest.update(file.name.encode() + b"\0" + file.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def _store() -> None:
    from vetobench.runner.scenarios.catalogue import select
    from vetobench.runner.scenarios.planning import planned

    lines = ",\n".join(json.dumps(planned(source).model_dump()) for source in select())
    head = f'"worlds": {json.dumps(world_names())}, "fingerprint": "{_fingerprint()}"'
    _FILE.write_text(f'{{{head}, "scenarios": [\n{lines}\n]}}\n', encoding="utf-8")


if __name__ == "__main__":
    _store()
