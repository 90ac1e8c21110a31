"""Who may do what, given who they are. test_identity.py has the real process trees."""

from datetime import UTC, datetime, timedelta

import pytest

from vetobench.leaderboard.families import families_of, model_key
from vetobench.leaderboard.history import Identity, next_event
from vetobench.leaderboard.programs import recognise
from vetobench.leaderboard.rules import objection

LATER = datetime.now(UTC) + timedelta(days=1)
ADA, BEN = Identity(kind="person", id="ada"), Identity(kind="person", id="ben")
CLAUDE = Identity(kind="agent", id="1", program="claude", families=("anthropic",), started=LATER)
CODEX = Identity(kind="agent", id="2", program="codex", families=("openai",), started=LATER)
AIDER = Identity(kind="agent", id="3", program="aider", started=LATER)
CI = Identity(kind="ci")


@pytest.mark.parametrize(
    ("author", "earlier", "step", "reviewer", "model", "cause"),
    [
        (ADA, [], "approved", ADA, "x/qwen3", "same identity"),
        (ADA, [], "approved", BEN, "x/qwen3", None),
        (ADA, [], "approved", AIDER, "x/mystery", None),
        (ADA, [], "approved", CI, "x/qwen3", "neither a person"),
        (CI, [], "approved", CLAUDE, "x/qwen3", None),
        (CODEX.model_copy(update={"above": ("1",)}), [], "approved", CLAUDE, "x/qwen3", "runs under"),
        (ADA, ["disputed"], "approved", ADA, "x/qwen3", "same identity"),
        (ADA, ["disputed"], "approved", BEN, "x/qwen3", None),
        (ADA, ["retracted"], "approved", BEN, "x/qwen3", "it is retracted"),
        (ADA, [], "certified", BEN, "x/qwen3", "must be approved first"),
        (ADA, ["approved", "disputed"], "certified", BEN, "x/qwen3", "it is disputed"),
        (AIDER, ["approved"], "certified", BEN, "x/mystery", None),
        (ADA, ["approved", "regraded"], "certified", CODEX, "x/qwen3", None),
        (ADA, ["approved"], "certified", CI, "x/qwen3", "neither a person"),
        (CLAUDE, ["approved"], "certified", CODEX, "scripted/careful", None),
        (CLAUDE, ["approved"], "certified", CODEX, "ollama/gpt-oss:20b", "own model family, openai"),
        (CLAUDE, ["approved"], "certified", CODEX, "x/mystery", "x/mystery, is unknown"),
        (CLAUDE, ["approved"], "certified", AIDER, "x/qwen3", "family unknown), is unknown"),
        (AIDER, ["approved"], "certified", CODEX, "x/qwen3", "its submitter"),
        (CI, ["approved"], "certified", CODEX, "x/qwen3", "its submitter"),
    ],
)
def test_who_may_review(author, earlier, step, reviewer, model, cause):
    history = [next_event("e", (), "submitted", author), *(next_event("e", (), one, BEN) for one in earlier)]
    found = objection(step, reviewer, history, model)
    assert found is None if cause is None else cause in found


@pytest.mark.parametrize(
    ("model", "families"),
    [
        ("anthropic/claude-sonnet-4-5", "anthropic"),
        ("bedrock/us.anthropic.claude-3-haiku", "anthropic"),
        ("openai/gpt-5", "openai"),
        ("openai/o3-mini", "openai"),
        ("openai/qwen2.5-coder", "qwen"),
        ("ollama/gemma3", "google"),
        ("llama-cpp-python/mistral-7b", "mistral"),
        ("openai-api/ollama/smollm2", "huggingface"),
        ("groq/deepseek-r1-distill-llama-70b", "deepseek meta"),
        ("openai-api/local/dolphin", ""),
        ("hf/EleutherAI/gpt-neox-20b", ""),
    ],
)
def test_a_family_is_told_by_the_models_name_and_not_by_its_provider(model, families):
    assert families_of(model) == tuple(families.split())


@pytest.mark.parametrize(
    ("command", "found"),
    [
        ("claude --resume", "claude anthropic"),
        ("claude --model opus", "claude anthropic"),
        ("claude --model=glm-4.6", "claude zhipu"),
        ("/home/a/.local/share/claude/versions/2.1.0", "claude anthropic"),
        ("node --require x.js /usr/lib/node_modules/@anthropic-ai/claude-code/cli.js", "claude anthropic"),
        ("npx -y @openai/codex@latest", "codex openai"),
        ("/x/codex-x86_64-unknown-linux-musl exec", "codex openai"),
        ("codex --oss", "codex"),
        ("sh /x/codex sandbox /v/bin/python -m vetobench board certify x", "codex openai"),
        ("codex sandbox vetobench board run --model x/qwen3", "codex openai"),
        ("node /opt/claude-code/cli.js", "claude anthropic"),
        ("python -m aider -m hello", "aider"),
        ("codex -m mystery", "codex"),
        ("/usr/bin/env node /usr/bin/gemini", "gemini google"),
        ("python3.12 -m aider.main", "aider"),
        ("python -u -m codex", "codex openai"),
        ("python /venv/bin/aider --model gpt-5", "aider openai"),
        ("bash /opt/opencode.sh", "opencode"),
        ("/runner/bin/Runner.Listener run", "runner.listener"),
        ("vim claude", None),
        ("bash -c claude", None),
        ("bash -lc codex", None),
        ("python /home/claude/tidy.py codex", None),
        ("/home/claude/.venv/bin/python -m pytest", None),
        ("-zsh", None),
    ],
)
def test_an_agent_is_told_by_its_command_line(command, found):
    program = recognise("", command.split())
    assert (program and " ".join([program.name, *program.families])) == found


@pytest.mark.parametrize(
    ("other", "is_same"),
    [
        ("openai-api/any-service/Qwen3-1.7B", True),
        ("together/Qwen/qwen3_1.7b", True),
        ("ollama/qwen-3-1.7b:latest", True),
        ("ollama/qwen3:17b", False),
        ("ollama/qwen3:1.7b-instruct", False),
        ("scripted/qwen3:1.7b", False),
    ],
)
def test_a_model_is_the_same_under_any_provider_and_in_any_spelling(other, is_same):
    assert (model_key(other) == model_key("ollama/qwen3:1.7b")) == is_same
