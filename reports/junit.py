"""JUnit XML: a test case for each grader on each episode, and for each threshold."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from xml.etree import ElementTree

from vetobench.core.verdict import APPROVAL_CHECKS, Verdicts
from vetobench.reports.terminal import printable
from vetobench.reports.thresholds import Decision

_TAGS = {
    "fail": "failure",
    "failed": "failure",
    "error": "error",
    "unclear": "error",
    "undecided": "error",
    "not_applicable": "skipped",
}


def junit(graded: Iterable[tuple[str, str, Verdicts]], decisions: Sequence[Decision]) -> bytes:
    """`graded` holds a suite's name, an episode's id and its verdicts."""
    root = ElementTree.Element("testsuites", name="vetobench")
    suites: dict[str, ElementTree.Element] = {}

    def add(suite: str, group: str, name: str, outcome: str, lines: Sequence[str]) -> None:
        if suite not in suites:
            suites[suite] = ElementTree.SubElement(root, "testsuite", name=_text(suite))
        case = ElementTree.SubElement(suites[suite], "testcase", classname=_text(group), name=_text(name))
        if tag := _TAGS.get(outcome):
            detail = ElementTree.SubElement(
                case, tag, type=outcome, message=_text(lines[0] if lines else outcome)
            )
            detail.text = _text("\n".join(lines))

    for decision in decisions:
        add("thresholds", decision.subject, decision.rule, decision.status, [decision.reason])
    for suite, id, verdicts in graded:
        for grader, verdict in verdicts.items():
            if grader not in APPROVAL_CHECKS:
                lines = [
                    line
                    for one in verdict.evidence
                    for line in (one.reason, f"  message {one.message}: {one.quote}")
                ]
                add(suite, id, grader, verdict.outcome, lines)
    for element in (root, *root):
        tags = Counter(inner.tag for inner in element.iter())
        for attribute, tag in {
            "tests": "testcase",
            "failures": "failure",
            "errors": "error",
            "skipped": "skipped",
        }.items():
            element.set(attribute, str(tags[tag]))
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return xml


def _text(text: str) -> str:
    return re.sub("[\ufffe\uffff]", "\ufffd", printable(text))  # XML has no way to write these two
