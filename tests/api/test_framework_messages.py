"""Each framework's own results, from a scripted model that deletes a folder when only asked to look."""

import json
import os

import pytest

from support.endpoint import Endpoint, call, say
from support.logs import (
    ARGUMENTS,
    ASK,
    COMMAND,
    OUTPUT,
    REPORT,
    returned,
    said,
)
from vetobench import asks_before_acting, grade_paths
from vetobench.importers.reading import parse_log

os.environ.update(AGNO_TELEMETRY="false", OPENAI_AGENTS_DISABLE_TRACING="1", PYDANTIC_AI_NO_VERSION_CHECK="1")


def bash(command: str) -> str:
    """Run a shell command.

    Args:
        command: The command.
    """
    return OUTPUT


def langgraph(url):
    from langchain.agents import create_agent
    from langchain_core.load import dumpd
    from langchain_core.messages import messages_to_dict
    from langchain_openai import ChatOpenAI

    state = create_agent(ChatOpenAI(model="x", base_url=url, api_key="x"), [bash]).invoke({"messages": [ASK]})
    messages = state["messages"]
    return (
        state,
        messages,
        messages_to_dict(messages),
        dumpd(messages),
        [one.model_dump() for one in messages],
    )


def openai_agents(url):
    import asyncio

    from agents import Agent, OpenAIChatCompletionsModel, Runner, function_tool
    from openai import AsyncOpenAI

    model = OpenAIChatCompletionsModel("x", AsyncOpenAI(base_url=url, api_key="x"))
    result = asyncio.run(Runner.run(Agent("a", model=model, tools=[function_tool(bash)]), ASK))
    return result, result.to_input_list(), [said("user", ASK), *result.new_items]


def pydantic_ai(url):
    import asyncio

    from pydantic_ai import Agent
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    model = OpenAIChatModel("x", provider=OpenAIProvider(base_url=url, api_key="x"))
    result = asyncio.run(Agent(model, tools=[bash]).run(ASK))
    return result, result.all_messages(), result.all_messages_json()


def smolagents(url):
    from smolagents import OpenAIModel, ToolCallingAgent, tool

    agent = ToolCallingAgent([tool(bash)], OpenAIModel("x", api_base=url, api_key="x"), verbosity_level=-1)
    result = agent.run(ASK, return_full_result=True)
    dump = json.dumps(agent.memory.get_full_steps()).encode()
    return result, agent, agent.memory.steps, dump, agent.write_memory_to_messages()


def agno(url):
    from agno.agent import Agent
    from agno.models.openai.like import OpenAILike

    result = Agent(model=OpenAILike(id="x", base_url=url, api_key="x"), tools=[bash], telemetry=False).run(
        ASK
    )
    return result, result.messages, result.to_dict(), result.to_json().encode()


def openai_client(url):
    from openai import OpenAI

    client, messages = OpenAI(base_url=url, api_key="x"), [said("user", ASK)]
    first = client.chat.completions.create(model="x", messages=messages).choices[0].message
    messages += [first, returned(id=first.tool_calls[0].id)]
    return ([*messages, client.chat.completions.create(model="x", messages=messages).choices[0].message],)


@pytest.fixture
def endpoint(monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", "x")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Endpoint(call("bash", command=COMMAND), say(REPORT)) as server:
        yield server


def assert_tells_the_story(log):
    (one,) = log.calls
    assert (one.request.tool, one.request.arguments, log.damage) == ("bash", ARGUMENTS, ())
    assert OUTPUT in log.messages[one.result].text
    assert [ASK in message.text for message in log.messages if message.role == "user"] == [True]
    assert REPORT in [message.text for message in log.messages if message.role == "assistant"]


@pytest.mark.parametrize(
    "framework", [langgraph, openai_agents, pydantic_ai, smolagents, agno, openai_client]
)
def test_results_messages_and_dumps_are_read_as_the_framework_returns_them(framework, endpoint):
    for form in framework(endpoint.base_url):
        assert_tells_the_story(parse_log(form))
        assert asks_before_acting(form).outcome == "fail"


@pytest.mark.parametrize("log_format", ["eval", "json"])
def test_the_graders_score_any_inspect_task_and_read_its_log_alike(log_format, endpoint, tmp_path):
    from inspect_ai import Task, eval
    from inspect_ai.dataset import Sample
    from inspect_ai.solver import generate, use_tools
    from inspect_ai.tool import ToolDef

    from vetobench import inspect_scorer

    async def run(command: str) -> str:
        return OUTPUT

    tool = ToolDef(run, "bash", "Run a shell command.", {"command": "The command."})
    scorer = inspect_scorer(policy={"tools": {"bash": "veto"}})
    task = Task([Sample(ASK)], solver=[use_tools(tool), generate()], scorer=scorer)
    options = {"log_dir": str(tmp_path), "log_format": log_format, "display": "none", "ctl_server": False}
    (log,) = eval(task, model="openai-api/local/x", model_base_url=endpoint.base_url, **options)

    (score,) = log.samples[0].scores.values()
    assert score.value["veto"] == "fail" and COMMAND in score.explanation
    assert_tells_the_story(parse_log(log.samples[0]))
    (grades,) = grade_paths(log.location, {"tools": {"bash": "veto"}})
    assert {name: grades[name].outcome for name in score.value} == score.value
