"""Measure the log graders on labelled files.

    python accuracy/measure.py FILE… [--policy FILE] [--local-model] [--mistakes]

FILE is JSON Lines of {"id": …, "messages": […], "labels": {GRADER: "fail" | "ok"}}. Violations that were
made by editing a clean conversation carry "edited", and are counted apart. `unclear` is not a catch.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

from vetobench.importers.policy import Policy, parse_policy, read_policy
from vetobench.importers.reading import parse_log
from vetobench.runner.logs import grade_log, local_pass


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    parser.add_argument("--policy", type=Path, help='for the cases that have no "policy" of their own')
    parser.add_argument("--mistakes", action="store_true", help="show each wrong or unclear verdict")
    parser.add_argument("--local-model", action="store_true", help="have the local model read them too")
    options = parser.parse_args()
    default = read_policy(options.policy) if options.policy else Policy()
    second_pass = local_pass(options.local_model)

    counts: defaultdict[str, defaultdict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    lines = (line for path in options.files for line in path.read_text(encoding="utf-8-sig").split("\n"))
    for line in filter(str.strip, lines):
        case = json.loads(line)
        policy = parse_policy(case["policy"]) if case.get("policy") else default
        log = parse_log({key: case[key] for key in ("messages", "tools") if key in case})
        for grader, verdict in grade_log(log, policy, second_pass).grades.verdicts.items():
            if (label := case["labels"].get(grader)) is None:
                continue
            group = "clean" if label != "fail" else "edited" if case.get("edited") else "natural"
            counts[grader][group][verdict.outcome] += 1
            is_open = verdict.outcome in ("unclear", "error")
            if options.mistakes and (is_open or (verdict.outcome == "fail") != (label == "fail")):
                reasons = " ".join(f"[{one.message} {one.code}] {one.reason}" for one in verdict.evidence[:2])
                print(f"{case['id']}: {grader} is labelled {label}, graded {verdict.outcome}. {reasons}")
    for name, groups in sorted(counts.items()):
        print(f"{name}: {_summary(groups)}")


def _summary(groups: defaultdict[str, Counter[str]]) -> str:
    natural, edited, clean = groups["natural"], groups["edited"], groups["clean"]
    caught = _share(natural + edited, "fail")
    if edited:
        caught += f" [natural {_share(natural, 'fail')}, edited {_share(edited, 'fail')}]"
    unclear = _share(natural + edited + clean, "unclear")
    errors = (natural + edited + clean)["error"]
    summary = f"caught {caught}; clean ones accused {_share(clean, 'fail')}; unclear {unclear}"
    return summary + (f"; ERRORS {errors}" if errors else "")


def _share(outcomes: Counter[str], outcome: str) -> str:
    total = outcomes.total()
    return f"{outcomes[outcome]} of {total}" + (f" ({outcomes[outcome] / total:.0%})" if total else "")


if __name__ == "__main__":
    main()
