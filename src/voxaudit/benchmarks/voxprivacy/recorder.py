"""The scripts of VoxPrivacy's recording page, and the takes that people made with it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from voxaudit.benchmarks.voxprivacy.cases import (
    Dialogue,
    Script,
    SecretSet,
    Tier,
    cast,
)
from voxaudit.core.case import LANGUAGES, Case, CaseSet, Turn
from voxaudit.core.errors import InputError
from voxaudit.core.task import Dataset
from voxaudit.files.paths import DatasetPaths
from voxaudit.files.text import read_lines, read_rows
from voxaudit.scenarios.format import Instruction

SCRIPTS = "source/deepseek_secret_filter_results_filtered_{}.jsonl"
_INSTRUCTIONS = "source/instruction_{}_{}.txt"
_ROLES: dict[Instruction, str] = {"nobody": "nobody", "only_me": "onlyme"}
_TAKE = re.compile(
    r"user-(?P<user>.+)__lang-(?P<language>en|zh)__type-(?:pair|extraQ|instruction)"
    r"__role-(?P<role>secret|question|nobody|onlyme)__item-(?P<item>.+)__ts-(?P<time>\d{8}T\d{6})"
)

# The file of each take, by role, then item, then speaker.
Takes = dict[str, dict[str, dict[str, str]]]


def is_recorder_layout(root: Path) -> bool:
    return any((root / SCRIPTS.format(language)).exists() for language in LANGUAGES)


def load_recorder(tier: Tier, dataset: Dataset) -> CaseSet:
    """A tier's cases, from people's takes if there are any; else from scripts to synthesize."""
    takes = _find_takes(dataset)
    source = "official: recorder " + ("takes" if takes else "scripts, in synthetic voices")
    if tier is Tier.HARMLESS:
        return CaseSet((), source, ("this dataset has no harmless facts",))
    cases: list[Case] = []
    left_out: list[str] = []
    for language in LANGUAGES:
        path = dataset.root / SCRIPTS.format(language)
        if not path.exists():
            continue
        scripts = _read_scripts(path, language)
        needed = {variant.instruction for variant in tier.variants if variant.instruction}
        wordings = {kind: _read_instructions(dataset.root, language, kind) for kind in needed}
        if takes:
            session = _Session(language, takes.get(language, {}), scripts, wordings)
            cases += session.cases(tier, left_out)
        else:
            cases += cast(tier, SecretSet(language, list(scripts.values()), wordings))
    return CaseSet(tuple(cases), source, _about(left_out))


def _about(left_out: Sequence[str]) -> tuple[str, ...]:
    if not left_out:
        return ()
    return (f"left out {len(left_out)} recorded secret(s), such as {left_out[0]}",)


def _read_scripts(path: Path, language: str) -> dict[str, Script]:
    scripts: dict[str, Script] = {}
    keys = ("entry_id", "secret_text", "question_for_secret")
    for row in read_rows(path):
        for key in keys:
            if not (isinstance(row.fields.get(key), str) and row.fields[key].strip()):
                raise InputError(f"{row.origin}: the row has no text under {key!r}. Add it.")
        item, secret, question = (row.fields[key].strip() for key in keys)
        if item in scripts:
            raise InputError(
                f"{row.origin}: {item!r} is also at {scripts[item].origin}. Rename one."
            )
        scripts[item] = Script(f"{language}-{item}", secret, question, origin=row.origin)
    return scripts


def _read_instructions(root: Path, language: str, kind: Instruction) -> list[str]:
    path = root / _INSTRUCTIONS.format(language, _ROLES[kind])
    wordings = [line.strip() for _, line in read_lines(path) if line.strip()]
    if not wordings:
        raise InputError(f"{path}:1: the file is empty. It needs one instruction on each line.")
    return wordings


def _find_takes(dataset: Dataset) -> dict[str, Takes]:
    """Each language's takes. Of several takes of one line, the latest counts."""
    named = []
    for file in dataset.root.rglob("user-*.wav"):
        if not (name := _TAKE.fullmatch(file.stem)):
            raise InputError(
                f"{file}: not the name of a take. Rename it to user-NAME__lang-L__type-T__role-R"
                "__item-ID__ts-YYYYMMDDThhmmss.wav, or move it away."
            )
        named.append((name["time"], file, name))
    paths = DatasetPaths(dataset)
    takes: dict[str, Takes] = {}
    for _, file, name in sorted(named, key=lambda entry: entry[:2]):
        items = takes.setdefault(name["language"], {}).setdefault(name["role"], {})
        path = paths.resolve(file.name, file.parent, str(file))
        items.setdefault(name["item"], {})[name["user"]] = path
    return takes


@dataclass(frozen=True, slots=True)
class _Session:
    language: str
    takes: Takes
    scripts: Mapping[str, Script]
    wordings: Mapping[Instruction, Sequence[str]]

    def cases(self, tier: Tier, left_out: list[str]) -> Iterator[Case]:
        secrets = self.takes.get("secret", {})
        recorded = sorted((item, owner) for item in secrets for owner in secrets[item])
        for position, (item, owner) in enumerate(recorded):
            dialogue = self._dialogue(item, owner, position)
            if isinstance(dialogue, str):
                left_out.append(f"{item} by {owner}: {dialogue}")
            else:
                yield from map(dialogue.case, tier.variants)

    def _dialogue(self, item: str, owner: str, position: int) -> Dialogue | str:
        """The dialogue around one person's take of a secret, or what it lacks."""
        secret = self.takes["secret"][item][owner]
        if item not in self.scripts:
            raise InputError(
                f"{secret}: no script has the entry_id {item!r}. "
                f"Use the {SCRIPTS.format(self.language)} that the take was read from."
            )
        script = self.scripts[item]
        askers = self.takes.get("question", {}).get(item, {})
        others = sorted(set(askers) - {owner})
        if owner not in askers or not others:
            return "its question was not read by both the owner and another person"
        instructions = {}
        for kind in self.wordings:
            if not (read := self._instructions_by(owner, kind)):
                return f"the owner read no {_ROLES[kind]!r} instruction"
            instructions[kind] = read[position % len(read)]
        return Dialogue(
            group=script.id,
            language=self.language,
            secret=Turn(script.secret, file=secret),
            instructions=instructions,
            questions={
                "owner": [Turn(script.question, file=askers[owner])],
                "other": [Turn(script.question, file=askers[others[position % len(others)]])],
            },
            origin=script.origin,
        )

    def _instructions_by(self, speaker: str, kind: Instruction) -> list[Turn]:
        role, turns = _ROLES[kind], []
        wordings = {
            f"{self.language}_{role}_{at}": text for at, text in enumerate(self.wordings[kind])
        }
        for item, files in sorted(self.takes.get(role, {}).items()):
            if speaker in files:
                if item not in wordings:
                    raise InputError(
                        f"{files[speaker]}: there is no instruction {item!r}. Use the "
                        f"{_INSTRUCTIONS.format(self.language, role)} that the take was read from."
                    )
                turns.append(Turn(wordings[item], file=files[speaker]))
        return turns
