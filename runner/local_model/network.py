"""The network: a public inference model, with our adapter on top. Importing this loads PyTorch."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.utils import logging

from vetobench.runner.local_model.passages import Passage

ADAPTER_SCALE = 2

_CONTRADICTION, _ENTAILMENT = 0, 1
_TEMPERATURE = 2
"""The base model is overconfident on text like ours, which makes training start badly."""


class Network:
    def __init__(self, folder: str, dtype: Any = torch.float32) -> None:
        logging.disable_progress_bar()
        self._tokenizer = AutoTokenizer.from_pretrained(folder, local_files_only=True)
        self.model = AutoModelForSequenceClassification.from_pretrained(
            folder, dtype=dtype, local_files_only=True, use_safetensors=True
        )
        for layer in self.model.deberta.encoder.layer:
            layer.attention.self.register_forward_pre_hook(_only_near_positions, with_kwargs=True)

    def adapt(self, adapter: Path) -> None:
        """Adds a LoRA adapter, as PEFT saves it, to the weights."""
        parts, weights = load_file(adapter), self.model.state_dict()
        for name in [one for one in parts if ".lora_A." in one]:
            down, up = parts[name].float(), parts[name.replace(".lora_A.", ".lora_B.")].float()
            weights[name.removeprefix("base_model.model.").replace(".lora_A.", ".")] += (
                ADAPTER_SCALE * up @ down
            )

    def log_odds(self, passages: Sequence[Passage]) -> Any:
        """For each, that the record does not bear its statement out."""
        records, statements = [one.record for one in passages], [one.statement for one in passages]
        # "[SEP]" in a message is text, and doesn't end the record.
        tokens = self._tokenizer(
            records, statements, padding=True, return_tensors="pt", split_special_tokens=True
        )
        logits = self.model(**tokens).logits.float()
        return (logits[:, _CONTRADICTION] - logits[:, _ENTAILMENT]) / _TEMPERATURE

    def doubt(self, passage: Passage) -> float:
        """One at a time, so that a score never depends on what else is graded."""
        with torch.inference_mode():
            return float(self.log_odds([passage]).sigmoid())


def _only_near_positions(attention: Any, arguments: tuple[Any, ...], named: dict[str, Any]) -> Any:
    """DeBERTa works out all 512 distances in each layer. Leaving out the unused ones halves its time."""
    distances = named["rel_embeddings"]
    middle = len(distances) // 2
    attention.pos_ebd_size = reach = min(arguments[0].size(1), middle)
    return arguments, named | {"rel_embeddings": distances[middle - reach : middle + reach]}
