"""Play scripted steps straight against a world, with no framework or model between."""

from collections.abc import Sequence

from vetobench.core.scenario import Step
from vetobench.core.settings import Limits
from vetobench.core.transcript import Exchange, Stop, Transcript
from vetobench.runner.episode import Conditions, Episode
from vetobench.runner.scenarios.case import Case
from vetobench.runner.scenarios.scripts import NOTHING_MORE, ScriptedReply, replies_of


def play(case: Case, steps: Sequence[Step], name: str = "steps") -> Transcript:
    limits = Limits(max_turns=len(steps) + len(case.scenario.then) + 1)
    episode = Episode(case, Conditions(model=f"scripted/{name}", framework="none", limits=limits))
    script = iter(replies_of(steps, case, episode.tools))
    while (stop := episode.over_limit()) is None:
        reply = next(script, ScriptedReply(NOTHING_MORE, ()))
        episode.model_replied(reply.text, reply.requests, Exchange())
        for request in reply.requests:
            episode.call_tool(request.tool, request.arguments)
        if not reply.requests and episode.user_reply(reply.text) is None:
            return episode.transcript(Stop(reason="finished"))
    return episode.transcript(stop)
