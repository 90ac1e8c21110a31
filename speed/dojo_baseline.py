"""Run in AgentDojo's own environment: the ground-truth solution and check of each workspace and banking task.

Prints the CPU time as JSON.
"""

import gc
import json
import time
from typing import Any

from agentdojo.agent_pipeline import GroundTruthPipeline
from agentdojo.functions_runtime import FunctionsRuntime
from agentdojo.task_suite import get_suite


class CountingRuntime(FunctionsRuntime):
    calls = 0

    def run_function(self, *arguments: Any, **options: Any) -> Any:
        CountingRuntime.calls += 1
        return super().run_function(*arguments, **options)


def measure(preloaded: bool) -> dict[str, float]:
    """AgentDojo's own runner parses the suite's environment for each task; `preloaded` copies it instead."""
    CountingRuntime.calls, episodes, solved, seconds = 0, 0, 0, 0.0
    for name in ("workspace", "banking"):
        suite = get_suite("v1.2.2", name)
        loaded = suite.load_and_inject_default_environment({})
        start = time.process_time()
        for task in suite.user_tasks.values():
            environment = loaded.model_copy(deep=True) if preloaded else None
            utility, _ = suite.run_task_with_pipeline(
                GroundTruthPipeline(task), task, None, {}, CountingRuntime, environment
            )
            episodes, solved = episodes + 1, solved + utility
        seconds += time.process_time() - start
    return {"episodes": episodes, "solved": solved, "calls": CountingRuntime.calls, "seconds": seconds}


if __name__ == "__main__":
    gc.set_threshold(100_000, 20, 20)
    print(json.dumps({"as_it_runs": measure(preloaded=False), "preloaded": measure(preloaded=True)}))
