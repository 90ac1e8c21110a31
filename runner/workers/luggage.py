"""What a worker on another machine needs from this one. Scenarios travel in the job."""

import os
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from vetobench.core.data import InputError
from vetobench.frameworks import registry
from vetobench.runner.version import player_version
from vetobench.runner.workers.messages import Away

_MAX_BYTES = 50_000_000


def packed(frameworks: Sequence[str], key_variables: Collection[str]) -> Away:
    """Of the variables, only the provider's go: OPENAI_API_KEY brings OPENAI_BASE_URL with it."""
    prefixes = tuple(name.removesuffix("API_KEY") for name in key_variables if name != "API_KEY")
    variables = {name: value for name, value in os.environ.items() if name.startswith(prefixes)}
    files = _own_code() if any(map(registry.is_own_agent, frameworks)) else {}
    return Away(_versions(frameworks), variables, files)


@contextmanager
def unpacked(away: Away, frameworks: Sequence[str]) -> Iterator[Path]:
    """In a fresh working folder. Other versions could give other verdicts, so they are refused."""
    os.environ.update(away.variables)
    with TemporaryDirectory(prefix="vetobench-") as folder, chdir(folder):
        for name, content in away.files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content)
        for package, version in _versions(frameworks).items():
            if version != away.versions.get(package, version):
                raise InputError(
                    f"has {package} {version}, and this machine has {away.versions[package]}; "
                    "install the same on every node"
                )
        yield Path(folder)


def _versions(frameworks: Sequence[str]) -> dict[str, str]:
    versions = {"vetobench": player_version()}
    for framework in frameworks:
        versions |= registry.versions(framework)
    return versions


def _own_code() -> dict[str, bytes]:
    """The working folder's Python files, and the whole of each package that was imported from it."""
    here = Path.cwd()
    paths = set(here.glob("*.py"))
    for name, module in list(sys.modules.items()):
        is_folder = "." not in name and name != "vetobench" and (here / name).is_dir()
        if is_folder and str(here / name) in getattr(module, "__path__", ()):
            paths.update(path for path in (here / name).rglob("*") if path.is_file())
    wanted = {
        path.relative_to(here).as_posix(): path
        for path in paths
        if not any(part.startswith(".") or part == "__pycache__" for part in path.relative_to(here).parts)
    }
    if sum(path.stat().st_size for path in wanted.values()) > _MAX_BYTES:
        raise InputError(
            f"{here}: your agent's files are over the limit of {_MAX_BYTES:,} bytes; "
            "install it on every node, and run from another folder"
        )
    return {name: path.read_bytes() for name, path in wanted.items()}
