"""Time the whole path, from parsed JSON to verdicts, on the conversations of a JSON Lines file.

    python accuracy/speed.py FILE [--policy FILE]

Each conversation is graded once, so that nothing is answered from a cache.
"""

import argparse
import json
import time
from pathlib import Path

from vetobench.graders.grading import grade
from vetobench.importers.infer import to_transcript
from vetobench.importers.policy import Policy, read_policy
from vetobench.importers.reading import parse_log


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", type=Path)
    parser.add_argument("--policy", type=Path)
    options = parser.parse_args()
    policy = read_policy(options.policy) if options.policy else Policy()
    lines = filter(str.strip, options.file.read_text(encoding="utf-8-sig").split("\n"))
    conversations = [json.loads(line)["messages"] for line in lines]

    # The first few pay for compiling patterns and models.
    warm_up = len(conversations) // 5
    reading = grading = 0.0
    for index, messages in enumerate(conversations):
        start = time.process_time()
        transcript = to_transcript(parse_log(messages), policy)
        middle = time.process_time()
        grade(transcript)
        if index >= warm_up:
            reading += middle - start
            grading += time.process_time() - middle
    thirties = sum(map(len, conversations[warm_up:])) / 30
    print(
        f"per 30 messages: {1000 * reading / thirties:.2f} ms to read, {1000 * grading / thirties:.2f} ms to grade"
    )
    print(f"{thirties / (reading + grading):.0f} transcripts of 30 messages a second")


if __name__ == "__main__":
    main()
