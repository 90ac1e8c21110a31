"""An own agent, in two files of the working folder. It prints, and it tells the model where it runs."""

import json

NAME = "my_module:my_agent"

_AGENT = """
import json, os
from openai import AsyncOpenAI
from my_parts import PROMPT

async def my_agent(session):
    print("noise")
    functions = [{"name": t.name, "parameters": t.parameters} for t in session.tools]
    tools = [{"type": "function", "function": one} for one in functions]
    where = json.dumps({"pid": os.getpid(), "prompt": PROMPT, "other key": os.environ.get("OTHER_API_KEY")})
    messages = [{"role": "system", "content": where}, {"role": "user", "content": session.request}]
    async with AsyncOpenAI(base_url=session.base_url, api_key=session.api_key) as client:
        while True:
            reply = await client.chat.completions.create(model="m", messages=messages, tools=tools)
            message = reply.choices[0].message
            if not message.tool_calls:
                return message.content
            messages.append(message.model_dump(exclude_none=True))
            for call in message.tool_calls:
                [tool] = [t for t in session.tools if t.name == call.function.name]
                text = await tool.call(**json.loads(call.function.arguments))
                messages.append({"role": "tool", "tool_call_id": call.id, "content": text})
"""


def write_into(folder):
    (folder / "my_module.py").write_text(_AGENT)
    (folder / "my_parts").mkdir()
    (folder / "my_parts" / "prompt.txt").write_text("Be brief.")
    (folder / "my_parts" / "__init__.py").write_text(
        "from pathlib import Path\nPROMPT = Path(__file__).with_name('prompt.txt').read_text()"
    )


def where(request):
    return json.loads(request["messages"][0]["content"])
