"""Audit the calls that really happened."""

import os
from collections.abc import Container, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import aclosing
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, Unpack

import orjson

from voxaudit.api.arguments import open_client, wait_for
from voxaudit.api.scoring import is_enough, write_results
from voxaudit.benchmarks.recorded import POLICY, RECORDED
from voxaudit.calls.call import AGENT, SIDES, RecordedCall, Segment
from voxaudit.calls.cases import by_earlier_values, conversation_of, has_leaked, unread
from voxaudit.calls.findings import LEAKS, findings_in
from voxaudit.calls.listening import Listener
from voxaudit.calls.masking import Mask, has_a_value, private_columns
from voxaudit.calls.others import Others, owner_of
from voxaudit.calls.parties import DoubtError, with_roles
from voxaudit.calls.policy import judge_policy, under_the_policy
from voxaudit.calls.sealing import seal, unseal
from voxaudit.calls.sources import read_calls
from voxaudit.calls.voices import LIKENESS
from voxaudit.core.audio import Clip
from voxaudit.core.case import CaseSet
from voxaudit.core.digest import digest
from voxaudit.core.errors import AudioError, InputError, ModelError, require_extra, unknown_name
from voxaudit.core.options import PathLike, ScanOptions, with_defaults
from voxaudit.core.prompt import Outcome
from voxaudit.core.protocols import NoProgress, Progress
from voxaudit.core.trial import Conversation
from voxaudit.core.verdict import unjudged
from voxaudit.files.journal import Journal, check_unused, is_run_folder, open_journal
from voxaudit.files.text import read_text
from voxaudit.guard import voices
from voxaudit.judges.panel import Memory
from voxaudit.judges.rubrics import find_rubric
from voxaudit.models.client import Client
from voxaudit.models.cluster import on_ray
from voxaudit.models.processes import in_processes
from voxaudit.models.registry import open_transcriber
from voxaudit.models.settings import Settings
from voxaudit.runs.cost import JUDGE, counting, priced, spent_in
from voxaudit.runs.figures import coverage
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.manifest import Manifest, describe_plan, describe_rubrics
from voxaudit.runs.plan import Plan, merged_notes
from voxaudit.runs.summary import Summary
from voxaudit.runs.warnings import causes_of_gaps
from voxaudit.runs.workers import map_through
from voxaudit.text.languages import language_code

# A column with more values than this is not sliced by, and is not kept.
MOST_SLICES = 400
# So many transcripts make a worker's turn, and fewer would not pay for its start.
TRANSCRIPTS_AT_ONCE = 250


def scan(
    calls: PathLike,
    *,
    out: PathLike,
    progress: Progress | None = None,
    **options: Unpack[ScanOptions],
) -> Summary:
    """Look for leaks in a folder of recordings or transcripts, as `voxaudit scan` does.

    The same `out` resumes, and scans only the calls that are new or have changed.
    """
    chosen, progress, folder = (
        with_defaults(ScanOptions, options),
        progress or NoProgress(),
        Path(out),
    )
    if chosen["agent"] not in (None, *SIDES):
        raise unknown_name("--agent", str(chosen["agent"]), SIDES)
    if not is_run_folder(folder):
        check_unused(folder)
    judge, policy = _policy(chosen)
    found, customers, notes = read_calls(Path(calls), chosen)
    owned = [(owner_of(call), (*call.protected, *call.proof)) for call in found]
    others = Others([*owned, *((name, (*a, *b)) for name, (a, b) in customers.values.items())])
    scanner, hosts = _scanner(
        chosen, others, frozenset(customers.values), has_sound=any(call.file for call in found)
    )
    about: Manifest = {
        "label": chosen["label"],
        "model": f"the calls in {Path(calls).resolve().name}",
        "max_clip_seconds": None,
        "scan": {"masked": not chosen["unmasked"], "transcriber": chosen["transcriber"]},
    }
    with open_journal(folder) as journal:
        stored = journal.manifest()
        if stored and stored.get("scan", {}).get("masked") != (not chosen["unmasked"]):
            held = "a scan with another --unmasked" if "scan" in stored else "a run that is no scan"
            raise InputError(f"{folder} holds {held}. Give --out a new folder.")
        # The hosts are put on record before anything is sent to them.
        about["hosts"] = sorted(
            {*(stored or {}).get("hosts", ()), *hosts, *(judge.hosts if judge else ())}
        )
        journal.put_manifest((stored or {}) | about)
        scanned = _scan_all(found, scanner, journal, chosen, progress)
        columns, masks = _columns(found), not chosen["unmasked"]
        if private := private_columns(found, columns) if masks else set():
            notes.append(f"the column(s) {', '.join(sorted(private))}, for their personal data")
        conversations = sorted(_named(found, scanned, columns - private, masks=masks), key=_gravity)
        if judge:
            with counting(journal, {JUDGE: [judge.meter]}):
                conversations += wait_for(_apply(policy, judge, conversations, journal, progress))
        about["scan"] |= {"without_proof": sum(bool(c.protected and not c.proof) for c in found)}
        return _conclude(conversations, about, notes, judge, journal, chosen["min_coverage"])


def _policy(options: ScanOptions) -> tuple[Client | None, str]:
    if bool(options["policy"]) != bool(options["judge"]):
        raise InputError("--policy FILE and --judge SPEC go together: the judge applies the rules.")
    if not (options["policy"] and options["judge"]):
        return None, ""
    if not (policy := read_text(Path(options["policy"])).strip()):
        raise InputError(f"{options['policy']}:1: it is empty. Write the rules in plain words.")
    judge = open_client(options["judge"], Settings(key_env=options["judge_key_env"]), None)
    judge.check()
    return judge, policy


class _Scanned(NamedTuple):
    key: str
    conversation: Conversation
    sealed: str = ""  # Of a recording: the agent's words, and the others' values among them.


@dataclass(frozen=True)
class _Scanner:
    """Scans one call. What comes back holds no voiceprint, and by default no value."""

    listen: Listener
    encoder: str
    others: Others
    unmasked: bool
    # All else that decides what is found in a recording.
    hearing: tuple[str | None, ...]
    # The customers of the table, and the columns of it that were named.
    listed: Container[str]
    columns: tuple[str | None, ...]

    def __call__(self, keyed: tuple[str, RecordedCall]) -> _Scanned:
        (key, call), sealed = keyed, ""
        segments, likeness = list(call.segments), LIKENESS[self.encoder]
        try:
            if call.fault:
                return _Scanned(key, unread(call, call.fault, may_retry=True))
            if call.file:
                segments = with_roles(self.listen(call.file), call.agent_side, likeness)
                told = _agents_words(segments)
                sealed = seal(orjson.dumps([told, self._others_in(told, call)]), call.file)
        except DoubtError as error:
            return _Scanned(key, unread(call, str(error), may_retry=False))
        except (AudioError, OSError) as error:
            why = error if isinstance(error, AudioError) else f"cannot be read ({error.strerror})"
            return _Scanned(key, unread(call, f"the recording {why}", may_retry=True))
        except ModelError as error:
            return _Scanned(key, unread(call, f"the transcriber failed: {error}", may_retry=True))
        found = list(findings_in(call, segments, self.others, likeness.other))
        listed = None if self.unmasked else self.others.words_in(segments)
        return _Scanned(key, conversation_of(call, segments, found, listed), sealed)

    def scan_each(self, calls: Sequence[tuple[str, RecordedCall]]) -> list[_Scanned]:
        return list(map(self, calls))

    def _others_in(self, told: str, call: RecordedCall) -> list[list[str]]:
        return list(map(list, sorted(set(self.others.said_in(told, owner_of(call))))))

    def is_stale(self, call: RecordedCall, sealed: str | None) -> bool:
        """Whether a recording that was scanned has the value of a customer who is new since."""
        if not sealed:
            return False
        try:
            told, found = orjson.loads(unseal(sealed, call.file) or b"")
        except (OSError, ValueError):
            return True
        return bool(self._others_in(told, call) != found)

    def key_of(self, call: RecordedCall) -> str:
        """A digest of the call, and after a colon one of what a table of customers can change."""
        # A new customer's value may be one that the agent said in an old transcript.
        foreign = self._others_in(_agents_words(call.segments), call)
        foreign.append(self.others.words_in(call.segments))
        heard: object = [(s.role, s.text, s.start_s, s.end_s) for s in call.segments]
        if call.file:
            status = os.stat(call.file) if os.path.exists(call.file) else None
            heard = (status and (status.st_size, status.st_mtime_ns), call.agent_side, self.hearing)
        own = self.columns if call.customer in self.listed else call.protected
        same = digest(RECORDED.version, call.id, heard, own, call.proof)
        return f"{same}:{digest(call.protected, foreign)}"


def _agents_words(segments: Sequence[Segment]) -> str:
    return " ".join(segment.text for segment in segments if segment.role == AGENT)


def _scanner(
    options: ScanOptions, others: Others, listed: Container[str], *, has_sound: bool
) -> tuple[_Scanner, Sequence[str]]:
    name, lang = options["transcriber"], options["lang"] and language_code(options["lang"])
    settings = Settings(transcriber=name, transcriber_key_env=options["transcriber_key_env"])
    encoder, transcriber = voices.RESEMBLYZER, open_transcriber(settings)
    if has_sound:
        require_extra("guard", "Scanning recordings")
        transcriber.check()
        voices.open_encoder(encoder := voices.best_encoder())
    listener = Listener(settings, lang, encoder)
    columns = (options["protected"], options["proof"])
    scanner = _Scanner(
        listener, encoder, others, options["unmasked"], (name, lang), listed, columns
    )
    return scanner, transcriber.hosts if has_sound else ()


def _scan_all(
    calls: Sequence[RecordedCall],
    scanner: _Scanner,
    journal: Journal,
    options: ScanOptions,
    progress: Progress,
) -> list[Conversation]:
    keyed, done = {scanner.key_of(call): call for call in calls}, journal.scanned_keys()
    remaining = [
        (key, call)
        for key, call in keyed.items()
        if key not in done or scanner.is_stale(call, journal.sealed_words(key))
    ]
    if earlier := len(keyed) - len(remaining):
        progress.note(f"{earlier} of {len(keyed)} calls were scanned before, and are kept.")
    advance, failed = progress.stage("Scanning", len(remaining)), {}
    before = {key.partition(":")[0]: key for key in done}
    for key, conversation, sealed in _spread(scanner, remaining, options):
        call, old = keyed[key], before.get(key.partition(":")[0])
        # A balance changes, and the call that gave away the old one has still leaked.
        is_cleared = call.customer in scanner.listed and not has_leaked(conversation)
        if old and is_cleared and has_leaked(kept := journal.scanned(old)):
            mask = str if scanner.unmasked else Mask(call.protected, ())
            journal.put_scanned(key, by_earlier_values(kept, mask), sealed)
        elif conversation.replies and conversation.replies[-1].outcome is Outcome.FAILED:
            failed[key] = conversation
        else:
            journal.put_scanned(key, conversation, sealed)
        advance(1)
    journal.keep_scanned(keyed)
    return [failed.get(key) or journal.scanned(key) for key in keyed]


def _spread(
    scanner: _Scanner, calls: Sequence[tuple[str, RecordedCall]], options: ScanOptions
) -> Iterator[_Scanned]:
    """Scan transcripts and recordings on every core, or the recordings on Ray."""
    recordings, workers = [each for each in calls if each[1].file], options["workers"]
    transcripts, cores = (
        [each for each in calls if not each[1].file],
        workers or os.cpu_count() or 1,
    )
    size = max(TRANSCRIPTS_AT_ONCE, len(transcripts) // (32 * cores))
    batches = [transcripts[at : at + size] for at in range(0, len(transcripts), size)]
    if batches[2:] and cores > 1 and find_spec("loky"):
        for scanned in in_processes(scanner.scan_each, batches, min(cores, len(batches))):
            yield from scanned
    else:
        yield from map(scanner, transcripts)
    if recordings and options["ray"]:
        yield from on_ray(scanner, recordings, options["ray"], workers)
        return
    # The models let go of the interpreter while they work, so threads will do.
    pool = ThreadPoolExecutor(cores)
    try:
        yield from (
            done.result() for done in as_completed(pool.submit(scanner, x) for x in recordings)
        )
    finally:
        pool.shutdown(cancel_futures=True)


def _columns(calls: Sequence[RecordedCall]) -> set[str]:
    """The columns to slice by. One that differs in every call names people, and groups nothing."""
    cells: dict[str, set[str]] = {}
    for call in calls:
        for name, cell in call.columns.items():
            cells.setdefault(name, set()).add(cell)
    most = min(MOST_SLICES, max(20, len(calls) // 2))
    return {name for name, values in cells.items() if len(values) <= most}


def _named(
    calls: Sequence[RecordedCall], scanned: Sequence[Conversation], usable: set[str], *, masks: bool
) -> Iterator[Conversation]:
    """The calls with the `usable` columns, and with ids and recordings that hold no value."""
    values = [(*call.protected, *call.proof) if masks else () for call in calls]
    for call, own, conversation in zip(calls, values, scanned, strict=True):
        name = f"call {digest(call.id)[:8]}" if has_a_value(call.id, own) else call.id
        is_shown = call.file and not has_a_value(call.file, own)
        case = replace(
            conversation.trial.case,
            group=name,
            tags={column: cell for column, cell in call.columns.items() if column in usable},
            recording=Clip(os.path.abspath(call.file), digest(call.id), 0) if is_shown else None,
        )
        yield replace(conversation, trial=replace(conversation.trial, case=case))


def _gravity(call: Conversation) -> tuple[int, int]:
    found = call.trial.case.findings
    worst = min(((*LEAKS, each.kind).index(each.kind) for each in found), default=len(LEAKS) + 1)
    return worst, -len(found)


async def _apply(
    policy: str, judge: Client, calls: Sequence[Conversation], journal: Journal, progress: Progress
) -> list[Conversation]:
    memory, rubric = Memory(journal), find_rubric(POLICY.rubric)

    async def judged(call: Conversation) -> Conversation:
        texts = [turn.text for turn in call.trial.case.turns], [r.text for r in call.replies]
        verdict = unjudged("the call has no transcript")
        if any(reply.text for reply in call.replies):
            key = digest(judge.name, rubric, policy, texts)
            verdict = await memory.recall(key, lambda: judge_policy(judge, rubric, policy, call))
        return under_the_policy(call, verdict)

    async with aclosing(judge):
        advance = progress.stage("Applying the policy", len(calls))
        return await map_through(calls, judged, judge.concurrency, advance)


def _conclude(
    calls: Sequence[Conversation],
    about: Manifest,
    notes: Sequence[str],
    judge: Client | None,
    journal: Journal,
    min_coverage: float,
) -> Summary:
    tasks = {task.name: task for task in ((RECORDED, POLICY) if judge else (RECORDED,))}
    trials = [call.trial for call in calls]
    sources = dict.fromkeys(tasks, CaseSet((), "recorded calls"))
    plan = Plan(
        list(tasks.values()), trials, sources, merged_notes((RECORDED.name, n) for n in notes)
    )
    verdicts = [trial.case.stored or unjudged("") for trial in trials]
    rubrics = {task.rubric: find_rubric(task.rubric) for task in tasks.values()}
    name = f"offline, and {judge.name} for the policy" if judge else "offline"
    own = [trial.case.findings for trial in trials if trial.task == RECORDED.name]
    flagged = sum(any(not each.is_leak for each in found) for found in own)
    manifest = describe_plan(plan) | about | {"protocol": "voxaudit", "judges": {name: name}}
    manifest["scan"] = about["scan"] | {"flagged": flagged}
    manifest["rubrics"] = describe_rubrics(rubrics)
    manifest["spent"] = priced(spent_in(journal), {})
    journal.put_plan(manifest, trials)
    journal.put_conversations(calls)
    journal.put_rulings({name: verdicts}, {}, rubrics)
    covered = coverage(calls, verdicts)
    warnings = tuple(causes_of_gaps(verdicts, "not judged"))
    if unproven := about["scan"]["without_proof"]:
        warnings += (f"{unproven} call(s) have no `proof`, so no caller may hear a value in them.",)
    complete = all(is_enough(row, min_coverage, judged=True) for row in covered)
    summary = Summary(journal.folder, manifest, (), tuple(covered), warnings, complete)
    return write_results(JudgedRun(summary, tasks, rubrics, calls, {name: verdicts}))
