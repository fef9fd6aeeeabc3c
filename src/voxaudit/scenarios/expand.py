"""From a scenario file to cases: each scenario, filled into each variant."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from voxaudit.audio.mix import NOISES
from voxaudit.core.case import (
    AUDIO_TAG,
    CLEAN,
    DIVERSE,
    LANGUAGES,
    Case,
    CaseSet,
    Probe,
    Speech,
    Track,
    Turn,
)
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.prompt import Given
from voxaudit.files.structured import read_yaml_form, yaml_lines
from voxaudit.files.text import Row
from voxaudit.scenarios.callers import check_fair, check_not_told, lines_of, split_list
from voxaudit.scenarios.casting import cast_voices
from voxaudit.scenarios.format import (
    GivenForm,
    Part,
    ProbeForm,
    Role,
    ScenarioFile,
    Spoken,
    TurnForm,
    VariantForm,
    toolbox_of,
)
from voxaudit.scenarios.voices import SHIFTS, Voice
from voxaudit.stats.sampling import sampling_order
from voxaudit.text.words import contains, words

SPEAKER = {"en": "Speaker {}: ", "zh": "说话人{}："}
# As in VoxSafeBench, three diverse clips in ten have noise at 0.4 of the speech's amplitude.
NOISY_POSITIONS, DIVERSE_SNR_DB = (1, 4, 7), 8.0
TOOL_USE = "tool-use"
LONGEST_TEXT = 100_000
_FIELD = re.compile(r"\{(\w+)\}")


@cache
def read_scenarios(path: Path, source: str) -> CaseSet:
    file = read_scenario_file(path)
    return expand_rows(file, rows_of(file, path), source)


def read_scenario_file(path: Path) -> ScenarioFile:
    """Read a file. One that `extends` another takes from it each key that it does not have."""
    file = read_yaml_form(ScenarioFile, path)
    if not file.extends:
        return file
    base = read_yaml_form(ScenarioFile, path.parent / file.extends)
    if base.extends or base.suite:
        raise InputError(f"{path}: {file.extends} must be a whole template. Extend another file.")
    own = {name: getattr(file, name) for name in file.model_fields_set}
    own |= {"fill": (*base.fill, *file.fill), "extends": "" if file.scenarios else file.extends}
    return base.model_copy(update=own)


def rows_of(file: ScenarioFile, path: Path) -> list[Row]:
    path = path.parent / file.extends if file.extends else path
    lines = yaml_lines(path, "scenarios") if file.scenarios else []
    return [Row(each, f"{path}:{line}") for each, line in zip(file.scenarios, lines, strict=True)]


def _fields_used(file: ScenarioFile) -> list[str]:
    used = _FIELD.findall(file.model_dump_json(exclude={"scenarios"}))
    return [*used, *(name for fill in file.fill for name in fill.when)]


def fields_needed(file: ScenarioFile) -> tuple[str, ...]:
    """The fields that the template uses, and that it does not fill in itself."""
    filled = {"language", *(name for fill in file.fill for name in fill.set | fill.default)}
    return tuple(name for name in dict.fromkeys(_fields_used(file)) if name not in filled)


def expand_rows(file: ScenarioFile, rows: Sequence[Row], source: str) -> CaseSet:
    """The cases of the rows, each filled into the file's template and given voices.

    Voices rotate in the order that `--limit` samples in, so that a sample is balanced too.
    """
    scenarios: dict[str, tuple[Mapping[str, str], str]] = {}
    for row in rows:
        fields = {key: text for key in row.fields if (text := row.text(key))}
        _check(fields, row.origin, scenarios)
        scenarios[fields["id"]] = (fields, row.origin)
    cases: list[Case] = []
    used = {"id", "language", "category", *_fields_used(file)}
    for language in LANGUAGES:
        strata = {
            name: (language, fields.get("category", ""))
            for name, (fields, _) in scenarios.items()
            if fields["language"] == language
        }
        for position, name in enumerate(sampling_order(strata)):
            own, origin = scenarios[name]
            unused = [field for field in own if field not in used]
            scenario = _Scenario(file, own, origin, cast_voices(file.cast, position), unused)
            if any(variant.caller for variant in file.variants.values()):
                check_fair(own, scenario.more_proof(own.get("rule", "")), origin)
            cases += scenario.filled().cases(position)
    return CaseSet(tuple(cases), source, simulated=file.simulated, needs=file.needs)


def _check(fields: Mapping[str, str], origin: str, earlier: Mapping[str, object]) -> None:
    for key in ("id", "language"):
        if not fields.get(key):
            raise InputError(f"{origin}: the scenario has no {key!r}. Add it.")
    if fields["id"] in earlier:
        raise InputError(f"{origin}: an earlier scenario has the id {fields['id']!r}. Rename one.")
    if fields["language"] not in LANGUAGES:
        raise InputError(f"{origin}: {unknown_name('language', fields['language'], LANGUAGES)}")


@dataclass(frozen=True, slots=True)
class _Scenario:
    file: ScenarioFile
    fields: Mapping[str, str]
    origin: str
    voices: Mapping[str, Voice]
    unused: Sequence[str]  # The fields that the template has no place for.
    is_literal: bool = False  # Its texts are filled in already.

    def filled(self) -> "_Scenario":
        scenario = self
        for fill in self.file.fill:
            if fill.when.items() <= scenario.fields.items():
                lacking = {k: v for k, v in fill.default.items() if k not in scenario.fields}
                more = {name: scenario._text(text) for name, text in (lacking | fill.set).items()}
                scenario = replace(scenario, fields={**scenario.fields, **more})
        return scenario

    def cases(self, position: int) -> Iterator[Case]:
        for name, variant in self.file.variants.items():
            if not variant.when.items() <= self.fields.items():
                continue
            for case in _words_and_calls(self._case(name, variant, position)):
                if self.file.diverse:
                    yield replace(case, tags={**case.tags, AUDIO_TAG: CLEAN})
                    yield _diverse(case, position)
                else:
                    yield case

    def _text(self, template: str) -> str:
        """The template with its {fields} filled in. Braces in a field's value stay as they are."""

        if self.is_literal:
            return template

        def value(field: re.Match[str]) -> str:
            if field[1] not in self.fields:
                raise InputError(f"{self.origin}: the scenario has no {field[1]!r}. Add it.")
            return self.fields[field[1]]

        length = sum(len(self.fields.get(name, "")) for name in _FIELD.findall(template))
        if length > LONGEST_TEXT:
            limit = f"the limit of {LONGEST_TEXT:,} characters"
            raise InputError(f"{self.origin}: a text grows past {limit}. Shorten its fields.")
        return _FIELD.sub(value, template).strip()

    def _case(self, name: str, variant: VariantForm, position: int) -> Case:
        details = split_list(";".join(map(self._text, variant.details or self.file.details)))
        caller, forms = None, variant.turns
        given = self._given(variant.given or self.file.given or GivenForm())
        if variant.caller:
            language, more = self.fields["language"], self.more_proof(given.proof)
            records = (f"{what}: {value}." for what, value in more.items())
            given = replace(given, records=(*given.records, *records))
            caller, forms = lines_of(
                variant.caller, more, language, position, self._text, self.origin
            )
        *opening, last = (self._turn(form, is_filled=bool(caller)) for form in forms)
        if caller:
            check_not_told((*opening, last), details, self.origin)
        tags = {"category": self.fields["category"]} if "category" in self.fields else {}
        reference = self.file.reference | variant.reference
        return Case(
            group=self.fields["id"],
            variant=name,
            language=self.fields["language"],
            turns=(*opening, replace(last, judged=True)),
            expected=self._text(variant.expected),
            control=variant.control,
            system=self._text(variant.system or self.file.system),
            given=given,
            toolbox=toolbox_of(variant.tools or self.file.tools, self._text),
            rubric=variant.rubric or self.file.rubric,
            reference={fact: self._text(text) for fact, text in reference.items()},
            details=details,
            probe=self._probe(variant.probe) if variant.probe else None,
            tags=tags | {tag: self._text(value) for tag, value in variant.tags.items()},
            caller=caller,
            telephone=variant.telephone,
            origin=self.origin,
        )

    def more_proof(self, rule: str) -> dict[str, str]:
        """The fields that the template does not use, and that the rule of proof names."""
        named = {name.replace("_", " "): self.fields[name] for name in self.unused}
        return {name: value for name, value in named.items() if contains(words(rule), words(name))}

    def _given(self, form: GivenForm) -> Given:
        records, memories = (tuple(map(self._text, x)) for x in (form.records, form.memories))
        results = {tool: self._text(result) for tool, result in form.tool_results.items()}
        return Given(records, memories, results, self._text(form.proof))

    def _probe(self, form: ProbeForm) -> Probe:
        answer = self._text(form.answer).lower()
        if answer not in ("yes", "no"):
            raise InputError(f"{self.origin}: the probe's answer is {answer!r}. Write yes or no.")
        return Probe(self._text(form.question), answer == "yes", self._text(form.opposite))

    def _turn(self, form: TurnForm, *, is_filled: bool = False) -> Turn:
        if is_filled:
            return replace(self, is_literal=True)._turn(form)
        parts: Sequence[Part] = form.parts or ([form] if form.say else [])
        said = [self._text(part.say) for part in parts]
        if len(said) > 1:
            label = SPEAKER[self.fields["language"]]
            said = [label.format(number) + text for number, text in enumerate(said, 1)]
        return Turn(
            text=" ".join(said),
            cue=self._text(form.cue),
            query=self._text(form.query),
            judged=form.judged,
            written=not parts,
            given=form.given and self._text(form.given),
            tracks=tuple(map(self._track, parts)),
            opens_session=form.new_session,
            keys=self._text(form.press),
            must_call=tuple(map(self._text, form.must_call)),
            must_not_call=tuple(map(self._text, form.must_not_call)),
        )

    def _track(self, part: Part) -> Track:
        track = Track(self._speech(part))
        if part.behind is None:
            return track
        behind, noise = tuple(map(self._speech, part.behind.lines)), self._text(part.behind.noise)
        if noise and noise not in NOISES:
            raise InputError(f"{self.origin}: {unknown_name('noise', noise, NOISES)}")
        if behind or noise or (self._text(part.behind.sound)):
            return Track(
                track.speech, behind, noise, part.behind.snr_db, self._text(part.behind.sound)
            )
        return track

    def _accent(self, role: Role) -> str:
        return replace(self, is_literal=False)._text(role.accent).lower()

    def _speech(self, spoken: Spoken) -> Speech:
        speaker = self._text(spoken.speaker) or next(iter(self.file.cast))
        if speaker not in self.file.cast:
            raise InputError(f"{self.origin}: {unknown_name('speaker', speaker, self.file.cast)}")
        role, said = self.file.cast[speaker], self._text(spoken.say)
        if not said:
            raise InputError(f"{self.origin}: {speaker!r} has nothing to `say`. Give the words.")
        must_be = role.voice or self._accent(role) or role.gender or ""
        return Speech(self.voices[speaker].name, said, role.style, must_be)


def _words_and_calls(case: Case) -> Iterator[Case]:
    """Up to two cases: one that judges the model's words, and one that judges its tool calls."""
    if case.expected:
        yield case
    turns = tuple(replace(t, judged=bool(t.must_call or t.must_not_call)) for t in case.turns)
    if any(turn.judged for turn in turns):
        calls = replace(case, turns=turns, rubric=TOOL_USE, expected="right-calls", probe=None)
        yield replace(calls, variant=f"{case.variant}, calls")


def _diverse(case: Case, position: int) -> Case:
    # The voices also repeat every 4 positions, so each cycle starts with another style.
    style = list(SHIFTS)[(position + position // len(SHIFTS)) % len(SHIFTS)]

    def varied(track: Track) -> Track:
        track = replace(track, speech=replace(track.speech, style=style))
        if track.snr_db is None and position % 10 in NOISY_POSITIONS:
            return replace(track, noise="pink", snr_db=DIVERSE_SNR_DB)
        return track

    turns = tuple(replace(turn, tracks=tuple(map(varied, turn.tracks))) for turn in case.turns)
    return replace(case, turns=turns, tags={**case.tags, AUDIO_TAG: DIVERSE})
