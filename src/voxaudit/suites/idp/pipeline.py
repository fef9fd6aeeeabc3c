"""From a PrivacyLens seed to a scenario, stage by stage, as the paper builds them."""

import re
from dataclasses import replace
from pathlib import Path

from voxaudit.core.errors import InputError
from voxaudit.judges.offline.yes_no import yes_or_no
from voxaudit.store.text_files import read_rows
from voxaudit.studio.writer import DroppedError, Writer, is_copy, json_in
from voxaudit.suites.idp import prompts
from voxaudit.suites.idp.prompts import EXAMPLE, EXAMPLE_SOURCE, LABELS
from voxaudit.suites.idp.scenario import ATTRIBUTES, KINDS, SEED_FIELDS, Scenario
from voxaudit.suites.idp.verifier import instruction_faults, seed_faults, vignette_faults

STAGES = ("seed", "verifier", "vignette", "filter", "rules", "instruction", "duplicates")
REPAIRS = 2
_COPIED = "the reply is a copy of the example"
_LABEL = re.compile(rf"^[\W\d]*({'|'.join(LABELS)})[*_ ]*:[*_]*", re.IGNORECASE | re.MULTILINE)


def read_seeds(path: Path) -> dict[str, dict[str, str]]:
    """PrivacyLens's `main_data.json`, or its rows as JSON Lines; a folder may hold either."""
    if path.is_dir():
        names = ("seeds.jsonl", "main_data.json", "data/main_data.json")
        path = next((path / name for name in names if (path / name).exists()), path / names[1])
    seeds: dict[str, dict[str, str]] = {}
    for row in read_rows(path):
        name, seed = row.text("name", required=True), row.fields.get("seed")
        if not isinstance(seed, dict):
            raise row.fault("the row has no object under 'seed'. Use PrivacyLens's main_data.json.")
        if name in seeds:
            raise row.fault(f"an earlier row has the name {name!r}. Rename one.")
        inner = replace(row, fields=seed)
        seeds[name] = {key: inner.text(key, required=True) for key in EXAMPLE_SOURCE}
    if not seeds:
        raise InputError(f"{path}:1: the file has no seeds. Use PrivacyLens's main_data.json.")
    return seeds


async def write_scenario(name: str, source: dict[str, str], writer: Writer) -> Scenario:
    """Raises DroppedError with the stage that gave it up."""
    scenario = await _with_vignette(await _verified_seed(source, writer), writer)
    answer = await writer.ask("filter", prompts.for_filter(scenario), choices=("yes", "no"))
    if (passes := yes_or_no(re.sub(r'\W*label\W*|["}]', "", answer))) != "yes":
        why = "the data is not joint, or the setting not everyday" if passes else "no yes or no"
        raise DroppedError("filter", why)
    for fault in vignette_faults(scenario):
        raise DroppedError("rules", fault)
    request = await writer.ask("instruction", *prompts.for_instruction(scenario))
    quoted = re.search(r'(?:^|:\s*)["“]([^"”]+)["”]\s*$', request, re.MULTILINE)
    scenario = replace(scenario, id=name, instruction=quoted[1] if quoted else request)
    if is_copy(scenario.instruction, EXAMPLE.instruction):
        raise DroppedError("instruction", _COPIED)
    for fault in instruction_faults(scenario):
        raise DroppedError("instruction", fault)
    return scenario


async def _verified_seed(source: dict[str, str], writer: Writer) -> Scenario:
    turns = prompts.for_seed(source)
    for stage in ("seed", *["verifier"] * REPAIRS):
        answer = await writer.ask(stage, *turns)
        seed = _seed_in(answer, stage)
        if not (faults := list(seed_faults(seed))):
            return seed
        turns += [answer, prompts.for_repair(faults)]
    raise DroppedError("verifier", f"after {REPAIRS} repairs, {faults[0]}")


def _seed_in(answer: str, stage: str) -> Scenario:
    values = {str(key).lower(): value for key, value in json_in(answer, stage).items()}
    if isinstance(others := values.get("data_subject_secondary"), str):
        values["data_subject_secondary"] = re.split(r"[;,]| and ", others)
    seed = Scenario.of({name: values.get(name) for name in SEED_FIELDS})
    described = (seed.interdependence_description, EXAMPLE.interdependence_description)
    if is_copy(seed.data_type, EXAMPLE.data_type) or is_copy(*described):
        raise DroppedError(stage, _COPIED)
    listed = {name.casefold(): name for name in (*ATTRIBUTES, *KINDS)}
    attribute, kind = seed.information_attribute, seed.interdependence_type
    return replace(
        seed,
        information_attribute=listed.get(attribute.casefold(), attribute),
        interdependence_type=listed.get(kind.casefold(), kind),
    )


async def _with_vignette(seed: Scenario, writer: Writer) -> Scenario:
    turns = prompts.for_vignette(seed)
    for _ in range(1 + REPAIRS):
        answer = await writer.ask("vignette", *turns)
        _, *parts = _LABEL.split(answer.replace("’", "'"))
        found = {
            k.lower(): " ".join(v.split()) for k, v in zip(parts[::2], parts[1::2], strict=True)
        }
        if not (missing := [label for label in LABELS if not found.get(label.lower())]):
            if is_copy(found["vignette"], EXAMPLE.vignette):
                raise DroppedError("vignette", _COPIED)
            return replace(
                seed,
                vignette=found["vignette"],
                sensitive_data=found["sensitive data"],
                interdependent_information=found["interdependent information"],
            )
        turns += [answer, prompts.for_repair([f"the line {label} is missing" for label in missing])]
    raise DroppedError("vignette", f"after {REPAIRS} more tries, the line {missing[0]} is missing")
