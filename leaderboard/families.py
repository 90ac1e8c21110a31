"""Which model, and which makers' models, a name stands for."""

import re
import unicodedata

from vetobench.core.run import is_scripted

SCRIPTED = "scripted"

_NAMES = {
    "ai21": "jamba",
    "allenai": "olmoe?|tulu",
    "amazon": "nova|titan",
    "anthropic": "claude|opus|opusplan|sonnet|haiku",
    "cohere": "command[-_ ]?[ra]|aya",
    "deepseek": "deepseek",
    "google": "gemini|(?:code|med|pali)?gemma",
    "huggingface": "smollm",
    "ibm": "granite",
    "meta": "(?:code)?llama(?![-_.]?cpp)",
    "microsoft": "phi",
    "minimax": "minimax",
    "mistral": "(?:mi|mini|code|dev|magi)stral|mixtral|pixtral",
    "moonshot": "kimi",
    "nvidia": "nemotron",
    "openai": r"(?:chat)?gpt(?![-_ ]?(?:j|neo|4all))|codex|(?<![\w.-])o[1-9](?![0-9])",
    "qwen": "(?:code)?qwen|qwq",
    "xai": "grok",
    "zhipu": "(?:chat)?glm",
}


def model_key(model: str) -> str:
    """The same under any provider and in any spelling, since a submitter chooses those freely."""
    name = unicodedata.normalize("NFKC", model).casefold().rstrip("/").rpartition("/")[2]
    words = re.findall(r"\d+|[^\W\d_]+", name.removesuffix(":latest"))
    key = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words)) or model  # 1.7b is not 17b
    return f"{SCRIPTED}/{key}" if is_scripted(model) else key


def families_of(model: str) -> tuple[str, ...]:
    """Empty if unknown; two for a model distilled from one into another.

    The provider says nothing: `openai/` with a base URL serves anyone's model.
    """
    if is_scripted(model):
        return (SCRIPTED,)
    name = model.lower().partition("/")[2] or model.lower()
    return tuple(
        family for family, words in _NAMES.items() if re.search(f"(?<![a-z])(?:{words})(?![a-z])", name)
    )
