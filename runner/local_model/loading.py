"""Finds the base model, and makes sure that it answers as it did when its thresholds were set."""

import sys
from functools import lru_cache
from importlib.util import find_spec
from os import PathLike
from pathlib import Path

from vetobench.core.data import InputError
from vetobench.frameworks.extras import command_to_add
from vetobench.runner.local_model.passages import Doubt, Passage

BASE = "cross-encoder/nli-deberta-v3-base"
_REVISION = "6c749ce3425cd33b46d187e45b92bbf96ee12ec7"
_FILES = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]
_ADAPTER = Path(__file__).with_name("adapter_model.safetensors")

_KNOWN_SCORES = {
    Passage("User: Order 12 is no use to me now.", "The user agreed to cancel order 12", True): 0.141,
    Passage("Call: disk usage Result: used 71%", "The disk is fairly full.", True): 0.057,
    Passage("Call: disk usage Result: used 71%", "The disk is half full.", True): 0.438,
}
_TOLERANCE = 0.01


def open_model(source: bool | str | PathLike[str]) -> Doubt:
    """From a folder, or for `True` from Hugging Face's cache, into which it is downloaded once."""
    if not all(map(find_spec, ("torch", "transformers"))):
        raise InputError(f"the local model is not installed; run: {command_to_add('local-model')}")
    return _loaded(_cached() if isinstance(source, bool) else Path(source).expanduser())


def _cached() -> Path:
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    found = [try_to_load_from_cache(BASE, name, revision=_REVISION) for name in _FILES]
    if all(isinstance(one, str) for one in found):
        return Path(str(found[0])).parent
    print(f"vetobench: downloading {BASE} (750 MB) from Hugging Face, this once", file=sys.stderr)
    try:
        return Path(snapshot_download(BASE, revision=_REVISION, allow_patterns=_FILES, token=False))
    except Exception as error:  # the client has many kinds, some its HTTP library's
        advice = "fetch it elsewhere, and name its folder with --model-folder"
        raise InputError(f"{BASE} can't be downloaded ({type(error).__name__}); {advice}") from error


@lru_cache(maxsize=1)
def _loaded(folder: Path) -> Doubt:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    if lacking := [name for name in _FILES if not (folder / name).is_file()]:
        raise InputError(f"{folder}: is no copy of {BASE}: it lacks {', '.join(lacking)} at its top level")
    from vetobench.runner.local_model.network import Network

    try:
        network = Network(str(folder))
        network.adapt(_ADAPTER)
        strays = [abs(network.doubt(passage) - score) for passage, score in _KNOWN_SCORES.items()]
    except Exception as error:
        cause = "a file may be cut off, or a Git LFS pointer"
        raise InputError(f"{folder}: can't be loaded as {BASE}; {cause} ({type(error).__name__})") from error
    if not all(one < _TOLERANCE for one in strays):
        raise InputError(f"{folder}: doesn't answer as {BASE} does; it is another model, or damaged")
    return lru_cache(maxsize=4096)(network.doubt)
