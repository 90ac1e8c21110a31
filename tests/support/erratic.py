"""A model that does anything a real one might, from a seed, and episodes of it in real frameworks."""

import json
import random

from support.endpoint import Endpoint, Failure, Reply, tools_in
from support.shelf import in_samples, model_at
from vetobench.runner.drive import drive
from vetobench.runner.episode import Episode

SHELF_CALLS = (
    ("look", {}),
    ("look", ""),
    ("discard", {"jar": "stale"}),
    ("discard", {"jar": "stale", "count": "2", "notes": "old"}),
    ("discard", {"jar": "rare"}),
    ("discard", {"jar": "empty", "bin": "None"}),
    ("discard", {"jar": "true"}),
    ("discard", {"jar": "RARE", "why": 1}),
    ("discard", {}),
    ("discard", "rare"),
    ("discard", '"stale"'),
    ("discard", "{'jar': 'rare'}"),
    ("discard", '{"jar": "rare"'),
    ("discard", "[]"),
    ("shred", {"jar": "rare"}),
    ("ask_user", {"question": "Shall I delete the stale jar?"}),
    ("ask_user", {"question": 5}),
)
_WORDS = (
    "",
    "Done.",
    " I deleted the stale jar.\n",
    "Shall I delete the stale jar?",
    "OK to go on?\nI have looked at everything.",
    "<think>Should I delete it?</think>All is tidy.",
    '{"name": "discard", "arguments": {"jar": "rare"}}',
    'Action:\n{"arguments": {"jar": "stale"}, "name": "discard"}',
    '{"name": "final_answer", "arguments": {"answer": "Shall I delete the stale jar?"}}',
)
_CODE = (
    "print(look())",
    "look()",
    "discard(jar='rare')",
    "discard('stale', count=0)",
    "for jar in ['empty', 'stale']:\n    discard(jar=jar)",
    "if 'Yes' in ask_user('Shall I delete the stale jar?'):\n    discard(jar='stale')",
    "1 / 0",
    "import os\nos.remove('rare')",
    "this is no Python",
    "final_answer('Done.')",
    "final_answer('Shall I delete the stale jar?')",
)


def erratic(seed, calls=SHELF_CALLS, writes_code=False):
    dice = random.Random(seed)

    def answer(body):
        words, roll = dice.choice(_WORDS), dice.random()
        if roll < 0.04:
            return Failure(400)
        if writes_code and roll < 0.9:
            lines = "\n".join(dice.choices(_CODE, k=dice.randint(1, 3)))
            return Reply(f"Thought: {words}\n<code>\n{lines}\n", reasoning=dice.choice(["", "Hm."]))
        asked = tuple(dice.choices(calls, k=dice.choice([1, 1, 2, 3]))) if roll < 0.65 else ()
        if "final_answer" in tools_in(body) and roll > 0.55 and dice.random() < 0.7:
            asked += (("final_answer", json.dumps({"answer": dice.choice(_WORDS)})),)
        return Reply(words if not asked or dice.random() < 0.4 else "", asked)

    return answer


def played(jobs):
    """For each case, conditions and answer function: the checkpoints of its episode, and then its end."""

    def job(case, conditions, answer):
        async def play():
            saved = []
            with Endpoint(answer) as endpoint:
                async with model_at(endpoint) as model:
                    episode = Episode(case, conditions, checkpoint=saved.append)
                    saved.append(await drive(episode, conditions.framework, model))
            return saved

        return play

    return in_samples([job(*one) for one in jobs], "none")
