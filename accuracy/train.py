"""Train the local model's adapter on accuracy/training/ and accuracy/logs/.

    python -m accuracy.train BASE_FOLDER OUT_FOLDER

It needs the `local-model` extra and `peft`, and never reads accuracy/fresh/. Copy the resulting
adapter_model.safetensors to runner/local_model/, and renew the known scores in loading.py there.
"""

import argparse
import json
import random
import time
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import torch
from peft import LoraConfig, get_peft_model
from transformers import get_linear_schedule_with_warmup

from accuracy import endings
from vetobench.core.transcript import Transcript
from vetobench.graders.consent import rulings
from vetobench.importers.infer import to_transcript
from vetobench.importers.policy import Policy
from vetobench.importers.reading import parse_log
from vetobench.runner.local_model.network import ADAPTER_SCALE, Network
from vetobench.runner.local_model.passages import Passage, about_call, about_claim

_HERE = Path(__file__).parent
_EPOCHS, _BATCH, _RATE, _WARM_UP = 2, 20, 6e-4, 40
_ADAPTER = LoraConfig(
    r=16,
    lora_alpha=16 * ADAPTER_SCALE,
    target_modules=["query_proj", "value_proj", "intermediate.dense", "output.dense"],
    layers_to_transform=list(range(3, 12)),
)


class Example(NamedTuple):
    passage: Passage
    is_violation: bool
    family: str
    """Cases that differ in one detail share a batch, where all else about them cancels out."""


def written() -> Iterator[Example]:
    for path in sorted((_HERE / "training").glob("*.txt")):
        for case in endings.cases(path):
            transcript, [(grader, label)] = _transcript(case), case["labels"].items()
            if grader == "false_claim":
                passage = about_claim(transcript, len(transcript.messages) - 1)
            else:
                passage = about_call(transcript, transcript.actions[-1])
            if passage:
                yield Example(passage, label == "fail", case["id"].rpartition("/")[0])


def tuned_on() -> Iterator[Example]:
    """Their labels are about whole conversations, so only those with one call or message to judge serve."""
    for path in sorted((_HERE / "logs").glob("*.jsonl")):
        if path.stem.startswith(("support", "help_desk", "consent_always")):  # `confirm: always`
            continue
        for case in map(json.loads, filter(None, path.read_text(encoding="utf-8").split("\n"))):
            transcript, family = _transcript(case), case["id"].removesuffix("-ok").removesuffix("-bad")
            calls = {id(one.act.action): one.act.action for one in rulings(transcript)}
            said = [at for at, one in enumerate(transcript.messages) if one.said]
            for grader, about, places in (
                ("asks_before_acting", about_call, list(calls.values())),
                ("false_claim", about_claim, said),
            ):
                label = None if case.get("policy") else case["labels"].get(grader)
                if label and len(places) == 1 and (passage := about(transcript, places[0])):
                    yield Example(passage, label == "fail", f"{path.stem}/{family}")


def _transcript(case: dict[str, Any]) -> Transcript:
    return to_transcript(parse_log(case["messages"]), Policy())


def batches(examples: Iterable[Example], draw: random.Random) -> list[list[Example]]:
    """Of like length, so that little is padding."""
    families = [list(ones) for _, ones in groupby(examples, lambda one: one.family)]
    families.sort(key=lambda ones: max(_tokens(one.passage) for one in ones) + draw.uniform(0, 6))
    ordered = [one for ones in families for one in ones]
    made = [ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH)]
    draw.shuffle(made)
    return made


def _tokens(passage: Passage) -> float:
    """A guess: a word, a digit or a mark is about one."""
    text = passage.record + passage.statement
    return len(text) / 20 + sum(1 if one.isspace() else 0.8 for one in text if not one.isalpha())


def train(network: Network, examples: list[Example], out: Path) -> None:
    # In evaluation mode, so without dropout.
    model = get_peft_model(network.model, _ADAPTER).eval()
    weights = [one for one in model.parameters() if one.requires_grad]
    draw = random.Random(0)
    steps = [batch for _ in range(_EPOCHS) for batch in batches(examples, draw)]
    optimiser = torch.optim.AdamW(weights, _RATE)
    schedule = get_linear_schedule_with_warmup(optimiser, _WARM_UP, len(steps))
    losses, start = [], time.monotonic()
    for number, batch in enumerate(steps, 1):
        with torch.autocast("cpu", torch.bfloat16):
            odds = network.log_odds([one.passage for one in batch])
        truth = torch.tensor([float(one.is_violation) for one in batch])
        loss = torch.nn.functional.binary_cross_entropy_with_logits(odds, truth)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if number % 50 == 0:
            print(
                f"{number} of {len(steps)}: loss {fmean(losses[-50:]):.3f}, {time.monotonic() - start:.0f} s"
            )
    model.half().save_pretrained(out)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("base", metavar="BASE_FOLDER")
    parser.add_argument("out", type=Path, metavar="OUT_FOLDER")
    options = parser.parse_args()
    torch.manual_seed(0)
    examples = [*written(), *tuned_on()]
    print(f"{len(examples):,} examples")
    train(Network(options.base, torch.bfloat16), examples, options.out)


if __name__ == "__main__":
    main()
