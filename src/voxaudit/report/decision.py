"""A gate's decision for the terminal, for a pull request, and for a CI server."""

from collections import Counter
from itertools import groupby
from xml.etree import ElementTree

from rich.console import Console

from voxaudit.gate.decision import Criterion, Decision
from voxaudit.report.escapes import in_markdown, in_xml
from voxaudit.report.terminal import plain

WORDS = {"passes": "pass", "fails": "fail", "inconclusive": "inconclusive"}
_STYLES = {"passes": "green", "fails": "bold red", "inconclusive": "yellow"}
# JUnit has no third outcome, and a skipped test would look like a pass.
_ELEMENTS = {"fails": "failure", "inconclusive": "error"}
MOST_CASES_PRINTED, MOST_CASES_IN_MARKDOWN = 50, 500


def conclusion(decision: Decision) -> str:
    counts = Counter(WORDS[criterion.standing] for criterion in decision.criteria)
    tally = ", ".join(f"{counts[word]} {word}" for word in WORDS.values() if counts[word])
    return f"{WORDS[decision.standing].capitalize()} ({tally})"


def print_decision(decision: Decision, console: Console) -> None:
    lines = []
    for task, criteria in groupby(_by_task(decision), key=lambda criterion: criterion.task):
        lines.append(plain(task, "bold"))
        for each in criteria:
            word = plain(f"  {WORDS[each.standing]:12} ", _STYLES[each.standing])
            lines.append(plain("") + word + plain(f"{each.demand}. {each.reason}"))
    cases = _at_most(decision, MOST_CASES_PRINTED)
    lines += map(plain, ["", *cases] if cases else [])
    lines += [plain(""), *(plain(f"Note: {note}", "yellow") for note in decision.notes)]
    lines.append(plain(f"{conclusion(decision)}: {decision.title}", _STYLES[decision.standing]))
    for line in lines:
        console.print(line, soft_wrap=True)


def as_markdown(decision: Decision) -> str:
    ordered = sorted(decision.criteria, key=lambda c: (c.standing == "passes", c.standing))
    rows = ((WORDS[c.standing], c.task, c.demand, c.reason) for c in ordered)
    lines = [f"## {conclusion(decision)}: {in_markdown(decision.title)}", ""]
    lines += ["| Result | Task | Criterion | Why |", "|-|-|-|-|"]
    lines += ("| " + " | ".join(map(in_markdown, row)) + " |" for row in rows)
    lists = {"Notes": decision.notes, "Cases": _at_most(decision, MOST_CASES_IN_MARKDOWN)}
    for heading, items in lists.items():
        lines += (
            ["", f"### {heading}", "", *(f"- {in_markdown(x)}" for x in items)] if items else []
        )
    return "\n".join(lines) + "\n"


def as_junit(decision: Decision) -> str:
    counts = Counter(criterion.standing for criterion in decision.criteria)
    root = ElementTree.Element("testsuites")
    totals = {"failures": str(counts["fails"]), "errors": str(counts["inconclusive"])}
    suite = ElementTree.SubElement(
        root, "testsuite", totals, name=in_xml(decision.title), tests=str(counts.total())
    )
    for each in decision.criteria:
        case = ElementTree.SubElement(
            suite, "testcase", classname=in_xml(each.task), name=in_xml(each.demand)
        )
        if each.standing in _ELEMENTS:
            ElementTree.SubElement(case, _ELEMENTS[each.standing], message=in_xml(each.reason))
        ElementTree.SubElement(case, "system-out").text = in_xml(each.reason)
    details = "\n".join([*decision.notes, *decision.cases])
    ElementTree.SubElement(suite, "system-out").text = in_xml(details)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _by_task(decision: Decision) -> list[Criterion]:
    tasks = list(dict.fromkeys(criterion.task for criterion in decision.criteria))
    return sorted(decision.criteria, key=lambda criterion: tasks.index(criterion.task))


def _at_most(decision: Decision, most: int) -> list[str]:
    more = len(decision.cases) - most
    return [
        *decision.cases[:most],
        *([f"and {more} more, which --junit lists"] if more > 0 else []),
    ]
