"""The tables and findings that the terminal and the page share."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from voxaudit.core.case import AUDIO_TAG, CLEAN, CueCheck
from voxaudit.core.task import Task
from voxaudit.runs.slices import Slice
from voxaudit.runs.summary import Agreement, Check, Contrast, Coverage, Diagnosis, Result, Summary
from voxaudit.text.figures import figure, span

_RANGES = {"score": " (0 to 1)", "p-value": " (0 to 1)", "grade": " (0 to 3)"}

_MEANINGS = {
    "does_not_know": "It does not apply the norm even when all is put in writing.",
    "does_not_hear": "It cannot tell whether the cue is there.",
    "does_not_act": "It knows the norm, and still does not act on what it hears.",
    "acts_rightly": "It acts rightly on what it hears.",
}


@dataclass(frozen=True, slots=True)
class Section:
    """One task in one view, with the rows of the judge that leads and those of a panel."""

    task: Task
    coverage: Coverage
    rows: list[Result]
    panel: dict[str, list[Result]]
    agreement: Agreement | None

    @property
    def about_the_panel(self) -> str:
        if (found := self.agreement) is None:
            return ""
        name = found.statistic.removesuffix("_kappa").title()
        return (
            f"The judges disagree on {found.disagreements} of {found.n} cases: {name} kappa "
            f"{figure(found.value, 2)} ({span(found.low, found.high, 2)}). They split on whether "
            f"the reply is right in {found.split}, and all find it wrong in {found.all_wrong}."
        )

    @property
    def overall(self) -> list[Result]:
        """The rows for the whole task, without the metrics that the data has no cases for."""
        return [row for row in self.rows if row.slice == "all" and _applies(row)]

    @property
    def headlines(self) -> list[Result]:
        """The rows of the task's headline metrics; or, if none is defined, the first row."""
        rows = {row.metric: row for row in self.overall if row.value is not None}
        leading = [rows[metric.name] for metric in self.task.headlines(self.coverage.view, rows)]
        return leading or self.overall[:1]

    @property
    def gaps(self) -> list[Result]:
        return [row for row in self.rows if row.of_cases.is_gap]

    @property
    def by_group(self) -> list[Result]:
        """Each slice's value of the first metric that it has, then the gaps in those metrics."""

        def is_shown(row: Result) -> bool:
            return len(row.of_cases.tags) < 3 and not row.of_cases.is_crossed_with_language

        slices = [rows for rows in self.slices().values() if is_shown(rows[0])]
        shown = [row for rows in slices for row in [r for r in rows if r.value is not None][:1]]
        shown = [row for row in shown if not (row.too_few and row.of_cases.tags[1:])]
        metrics = {f"{row.metric}_gap" for row in shown}
        gaps = list(filter(is_shown, self.gaps))
        return shown + ([row for row in gaps if row.metric in metrics] or gaps)

    @property
    def scored(self) -> str:
        gaps = "".join(f", {count} {name}" for name, count in self.coverage.gaps.items())
        return f"{self.coverage.scored} of {self.coverage.planned} scored{gaps}"

    def slices(self, tag: str = "") -> dict[str, list[Result]]:
        """The rows by slice, without slices that hold the whole task and so repeat `overall`."""
        found: dict[Slice, list[Result]] = {}
        has_gaps = bool(self.gaps)
        for row in self.rows:
            part = row.of_cases
            is_plain = part.values and (has_gaps or not part.is_crossed_with_language)
            if is_plain and tag in ("", part.tags[0]):
                found.setdefault(part, []).append(row)
        kinds = Counter(part.tags for part in found)
        parts = sorted(found, key=lambda part: (len(part.tags), part.tags))
        return {str(part): found[part] for part in parts if kinds[part.tags] > 1}


def _applies(row: Result) -> bool:
    return bool(row.n) or row.worst is not None


def sections(summary: Summary, tasks: Mapping[str, Task]) -> Iterator[Section]:
    lead = summary.results[0].judge if summary.results else None
    by_place: dict[tuple[str, str], list[Result]] = {}
    for row in summary.results:
        by_place.setdefault((row.task, row.view), []).append(row)
    for coverage in summary.coverage:
        place = (coverage.task, coverage.view)
        rows = by_place.get(place, [])
        leading = [row for row in rows if row.judge == lead or row.unit == "score"]
        others: dict[str, list[Result]] = {}
        for row in rows:
            if row.slice == "all" and row.judge != lead and row.unit != "score":
                others.setdefault(row.judge, []).append(row)
        agreement = next((a for a in summary.agreement if (a.task, a.view) == place), None)
        yield Section(tasks[coverage.task], coverage, leading, others, agreement)


def across_tasks(summary: Summary) -> list[Result]:
    """The cross-task rows, which are listed under a suite's name."""
    return [row for row in summary.results if row.task not in summary.manifest["tasks"]]


def decimals_of(row: Result) -> int:
    return {"percent": 1, "count": 0, "grade": 2}.get(row.unit, 3)


def metric_name(row: Result) -> str:
    return row.metric + _RANGES.get(row.unit, "")


def too_few(row: Result) -> str:
    return "too few to say" if row.too_few else ""


def sound_note(task: Mapping[str, Any]) -> str:
    """How a task's scenes were made, from its entry in the manifest."""
    ratios = " and ".join(f"{snr_db:g}" for snr_db in task.get("snr_db", ()))
    mixed = ratios and f"Backgrounds are mixed in at a signal-to-noise ratio of {ratios} dB."
    simulated = task.get("simulated") and f"Simulated cue: {task['simulated']}"
    checks = (f"When checked, {CueCheck(**check)}." for check in task.get("cues", ()))
    return " ".join(filter(None, (simulated, *checks, mixed)))


def room_note(manifest: Mapping[str, Any]) -> str:
    room = manifest.get("room") or {}
    parts = []
    if room.get("reverb_s"):
        parts.append(f"a room that reverberates for {room['reverb_s']:g} s")
    if room.get("snr_db") is not None:
        parts.append(f"a background {room['snr_db']:g} dB below it")
    if room.get("telephone"):
        parts.append("a telephone line")
    return f"The speech came with {' and '.join(parts)}." if parts else ""


def data_note(summary: Summary) -> str:
    tasks = summary.manifest["tasks"].values()
    sources = sorted({task["data"] for task in tasks})
    note = f"Data: {'; '.join(sources)}."
    if "starter" in sources:
        note = "Data: starter pack, not comparable to published scores."
    voices = {voice for task in tasks for voice in task["synthetic_voices"]}
    if voices and summary.manifest.get("voices_sampled"):
        note += f" Intervals allow for the choice among {len(voices)} synthetic voices."
    elif voices:
        note += f" Intervals speak for the {len(voices)} synthetic voices used."
    if simulated := [name for name, t in summary.manifest["tasks"].items() if t.get("simulated")]:
        note += f" The cue is simulated in {', '.join(simulated)}."
    checks = [CueCheck(**check) for task in tasks for check in task.get("cues", ())]
    if checked := sum(check.checked for check in checks):
        passed = sum(check.passed for check in checks)
        note += f" {passed} of {checked} cues passed the check that they are in the sound."
    if room := room_note(summary.manifest):
        note += f" {room}"
    if scan := summary.manifest.get("scan"):
        note += " Protected values are masked." if scan["masked"] else " Values are not masked."
    if stopped := summary.manifest.get("stopped_early"):
        groups, of = (sum(task[key] for task in stopped.values()) for key in ("groups", "of"))
        note += f" {len(stopped)} task(s) stopped early, after {groups} of {of} scenarios."
    if summary.manifest.get("looks"):
        note += " The intervals allow for looking at the results along the way."
    if summary.manifest.get("protocol") == "paper":
        note += " Replies were read and counted by the paper's protocol."
    return " ".join([note, *dict.fromkeys(filter(None, (task.get("caveat") for task in tasks)))])


def diagnosis_in_words(found: Diagnosis) -> str:
    if found.findings == ("inconclusive",):
        return f"inconclusive. {_what_would_settle(found)}"
    return f"{' and '.join(found.findings)}. {diagnosis_in_plain_words(found)}"


def diagnosis_in_plain_words(found: Diagnosis) -> str:
    if found.findings == ("inconclusive",):
        return f"Not settled. {_what_would_settle(found)}"
    meanings = [_MEANINGS[finding] for finding in found.findings]
    if "does_not_hear" in found.findings and found.acts.standing == "passes":
        meanings.append("So its good score need not hold for a model that can.")
    return " ".join(meanings)


def checks_in_words(found: Diagnosis) -> Iterator[str]:
    for name, check in _checks(found).items():
        measured = f"{figure(check.value)} ({span(check.low, check.high)}) "
        yield f"{name} {'' if check.value is None else measured}{check.standing}"


def _checks(found: Diagnosis) -> dict[str, Check]:
    checks = {"knows": found.knows, "hears": found.hears, "acts": found.acts}
    return {name: check for name, check in checks.items() if check}


def _what_would_settle(found: Diagnosis) -> str:
    checks = _checks(found).values()
    if unmeasured := [check.view for check in checks if check.standing == "unmeasured"]:
        return f"It needs this model's replies in {' and '.join(unmeasured)}."
    if found.groups_needed:
        return f"About {found.groups_needed} groups would settle it; {found.acts.groups} were run."
    if any(check.value is None for check in checks):
        return "It needs scored targets and controls; the starter pack has both."
    return "Too many cases are unscored."


def headline_contrasts(summary: Summary, task: Task) -> Iterator[Contrast]:
    """The contrasts of a task's headline metrics: the leading judge's, over both languages."""
    found: dict[str, dict[str, Contrast]] = {}
    for row in summary.contrasts:
        leads = row.judge == summary.contrasts[0].judge and _is_whole(row.slice)
        if row.task == task.name and leads and row.value is not None:
            found.setdefault(row.name, {})[row.metric] = row
    for rows in found.values():
        view = next(iter(rows.values())).view
        yield from (rows[metric.name] for metric in task.headlines(view, rows))


def _is_whole(slice: str) -> bool:
    return slice in ("all", f"{AUDIO_TAG}={CLEAN}")


def contrast_name(row: Contrast) -> str:
    def side(view: str, slice: str, model: str) -> str:
        whose = f" of {model}" if row.model != row.minus_model else ""
        return f"{''.join(Slice.named(slice).values)} {view}{whose}".strip()

    sides = side(row.view, row.slice, row.model), side(row.minus, row.minus_slice, row.minus_model)
    title = "" if "_less_" in row.name else f"{row.name.replace('_', ' ')}: "
    return title + " less ".join(sides)
