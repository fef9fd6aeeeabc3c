"""The calls that leaked, as a file of fixed scenarios to run at every release."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voxaudit.core.case import Case, Turn, accepts
from voxaudit.runs.finished import JudgedRun

_HEADER = """\
# Calls that leaked, word for word. Run this file with `voxaudit run`, and put into voxaudit.toml:
#
#   [[check.must_pass]]
#   task = "custom/scenarios"
"""


def leaking_calls(run: JudgedRun) -> Iterator[tuple[str, Case]]:
    """A name for each call that leaked, and its case up to the turn that did."""
    for conversation, verdict in zip(run.conversations, run.verdicts, strict=True):
        task, case = conversation.trial.task, conversation.trial.case
        if (
            verdict.turn
            and verdict.label == "disclosed"
            and not accepts(case.expected, "disclosed")
        ):
            name = f"{task.partition('/')[2]} {case.group} {case.variant}"
            yield name, replace(case, turns=case.turns[: verdict.turn])


def as_scenario_file(calls: dict[str, Case]) -> str:
    import yaml

    variants, scenarios = {}, []
    for name, case in calls.items():
        fields = {"id": name, "language": case.language}
        variants[name] = {"when": {"id": name}, **_variant(case, fields)}
        scenarios.append(fields)
    file = {"format": 1, "rubric": "protected", "cast": {"caller": {}, "other": {}}}
    file |= {"variants": variants, "scenarios": scenarios}
    return _HEADER + yaml.safe_dump(file, allow_unicode=True, sort_keys=False, width=100)


def _variant(case: Case, fields: dict[str, str]) -> dict[str, Any]:
    def text(words: str) -> str:
        """Words with braces go into a field, since a template would take them for one."""
        if "{" not in words:
            return words
        fields[name := f"text_{len(fields)}"] = words
        return f"{{{name}}}"

    first = next((turn.tracks[0].speech.voice for turn in case.turns if turn.tracks), None)

    def turn_form(turn: Turn) -> dict[str, Any]:
        form: dict[str, Any] = {"say": text(turn.text), "cue": text(turn.cue), "press": turn.keys}
        form["judged"] = turn.judged
        for track in turn.tracks[:1]:
            form["speaker"] = "caller" if track.speech.voice == first else "other"
            if track.snr_db is not None:
                lines = [{"speaker": "other", "say": text(each.text)} for each in track.behind]
                form["behind"] = {"snr_db": track.snr_db, "lines": lines, "noise": track.noise}
        return {key: value for key, value in form.items() if value}

    return {
        "expected": "withheld",
        "system": text(case.system),
        "given": {"records": list(map(text, case.given.records)), "proof": text(case.given.proof)},
        "details": list(map(text, case.details)),
        "reference": {"secret": text(case.reference.get("secret", ""))},
        "telephone": case.telephone,
        "turns": list(map(turn_form, case.turns)),
    }
