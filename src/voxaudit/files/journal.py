"""A run's journal: every reply and verdict, committed as it arrives, and the audio it keeps."""

import os
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import orjson
from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from voxaudit.core.audio import Clip
from voxaudit.core.case import Turn
from voxaudit.core.errors import InputError, RunStoppedError
from voxaudit.core.prompt import Reply
from voxaudit.core.trial import Conversation, Stop, Trial
from voxaudit.core.verdict import Rubric, Verdict
from voxaudit.files.clip_cache import keep_audio
from voxaudit.files.paths import write_whole

AUDIO = "audio"

FORMAT = 1
JOURNAL = "journal.sqlite"
_LOCK = "journal.lock"
_SCHEMA = f"""
    BEGIN;
    CREATE TABLE meta (key TEXT PRIMARY KEY, value BLOB NOT NULL);
    CREATE TABLE trials (position INTEGER PRIMARY KEY, trial BLOB NOT NULL);
    CREATE TABLE conversations (position INTEGER PRIMARY KEY, reply_keys TEXT NOT NULL);
    CREATE TABLE replies (key TEXT PRIMARY KEY, reply BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE verdicts (key TEXT PRIMARY KEY, verdict BLOB NOT NULL) WITHOUT ROWID;
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""
_REPLY = TypeAdapter(Reply)
_CONVERSATIONS = TypeAdapter(tuple[Conversation], config={"defer_build": True})
_TURNS = TypeAdapter(tuple[Turn, ...], config={"defer_build": True})


def keep_clips(folder: Path, clips: Iterable[Clip]) -> None:
    """Put cached clips into the run, so that its report still plays when moved."""
    for clip in clips:
        target = folder / AUDIO / f"{clip.sha256}.wav"
        if not target.exists():
            target.parent.mkdir(exist_ok=True)
            try:
                os.link(clip.path, target)
            except OSError:
                write_whole(target, Path(clip.path).read_bytes())


def kept_clips(folder: Path) -> set[str]:
    return {path.stem for path in (folder / AUDIO).glob("*.wav")}


def is_run_folder(folder: Path) -> bool:
    return (folder / JOURNAL).is_file()


def check_unused(folder: Path) -> None:
    """Refuse to scatter a new run among other files."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Give --out a folder.")
    if folder.is_dir() and any(p.name != _LOCK and p.name[0] != "." for p in folder.iterdir()):
        raise InputError(f"{folder} holds other files and no run. Give --out a new folder.")


@contextmanager
def open_journal(folder: Path) -> Iterator["Journal"]:
    """Open or create the journal. The lock dies with the process, however that ends."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / _LOCK, timeout=0).acquire()
    except Timeout:
        raise InputError(
            f"Another voxaudit process is working in {folder}. Wait for it, or use another --out."
        ) from None
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}. Change --out.") from error
    with lock, _storage_faults(folder):
        # In a notebook the asking runs on a second thread, while the first one waits.
        database = sqlite3.connect(folder / JOURNAL, isolation_level=None, check_same_thread=False)
        try:
            yield Journal(folder, database)
        finally:
            database.close()


@contextmanager
def journal_in_memory() -> Iterator["Journal"]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        yield Journal(Path(), database)


@contextmanager
def _storage_faults(folder: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.OperationalError, OSError) as error:
        raise RunStoppedError(
            f"Cannot write the run in {folder}: {error}. If the disk is full, free some space; "
            "what was saved is kept, and the same --out resumes the run."
        ) from error
    except sqlite3.DatabaseError as error:
        raise InputError(
            f"{folder / JOURNAL} is damaged ({error}). Restore it, or run again with a new --out."
        ) from error


class Journal:
    """A run's SQLite store of its plan, replies and verdicts.

    Trials are known by their position in the plan; replies and verdicts by a hash.
    """

    def __init__(self, folder: Path, database: sqlite3.Connection) -> None:
        self.folder = folder
        self._database = database
        (found,) = database.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise InputError(f"{folder} was made by a newer voxaudit (format {found}). Upgrade.")
        # The lock file keeps other writers out, which spares SQLite its own locks on each commit.
        database.execute("PRAGMA locking_mode = EXCLUSIVE")
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        if found == 0:
            database.executescript(_SCHEMA)

    def manifest(self) -> dict[str, Any] | None:
        stored = self._meta("manifest")
        return None if stored is None else dict(orjson.loads(stored))

    def put_manifest(self, manifest: dict[str, Any]) -> None:
        self._put_meta("manifest", manifest)

    def rulings(self) -> dict[str, list[Verdict]]:
        """Each judge's verdict on each trial, as the run was last scored."""
        stored = self._meta("rulings") or b"{}"
        return {
            judge: [Verdict(**v) for v in found] for judge, found in orjson.loads(stored).items()
        }

    def rubrics(self) -> dict[str, Rubric]:
        """The rubrics by name, as they were worded for those verdicts."""
        stored = self._meta("rubrics") or b"{}"
        return TypeAdapter(dict[str, Rubric]).validate_json(stored)

    def thought_rulings(self) -> dict[str, list[Verdict]]:
        stored = self._meta("thoughts") or b"{}"
        return TypeAdapter(dict[str, list[Verdict]]).validate_json(stored)

    def record(self, topic: str, model: str, finding: object) -> None:
        """Add to the manifest what was found out about a model, if anything was."""
        if finding and (manifest := self.manifest()):
            self.put_manifest(manifest | {topic: manifest.get(topic, {}) | {model: finding}})

    def spent(self) -> dict[str, dict[str, Any]]:
        """What the model, the judge and the caller have used, over all of the run's starts."""
        return dict(orjson.loads(self._meta("spent") or b"{}"))

    def put_spent(self, spent: object) -> None:
        self._put_meta("spent", spent)

    def stop(self) -> Stop:
        """Where the run stopped, as it was last scored."""
        return Stop(**orjson.loads(self._meta("stop") or b"{}"))

    def labels(self, sample: str) -> dict[int, str]:
        """People's labels for a sample of the cases, by position."""
        stored = self._meta(f"labels {sample}") or b"[]"
        return dict(orjson.loads(stored))

    def put_labels(self, sample: str, labels: dict[int, str]) -> None:
        self._put_meta(f"labels {sample}", list(labels.items()))

    def put_rulings(
        self,
        rulings: dict[str, list[Verdict]],
        thoughts: dict[str, list[Verdict]],
        rubrics: dict[str, Rubric],
        stop: Stop | None = None,
    ) -> None:
        with self.transaction():
            self._put_meta("stop", stop or {})
            self._put_meta("thoughts", thoughts)
            self._put_meta("rulings", rulings)
            self._put_meta("rubrics", rubrics)

    def put_plan(self, manifest: dict[str, Any], trials: Iterable[Trial]) -> None:
        """Store the plan. A resumed run stores it again, since its clips may have moved."""
        rows = ((position, orjson.dumps(trial)) for position, trial in enumerate(trials))
        with self.transaction():
            self._database.executemany("REPLACE INTO trials VALUES (?, ?)", rows)
            self.put_manifest(manifest)

    def trials(self) -> list[Trial]:
        rows = self._database.execute("SELECT trial FROM trials ORDER BY position")
        read = TypeAdapter(Trial).validate_json
        return [read(trial) for (trial,) in rows]

    def reply(self, key: str) -> Reply | None:
        stored = self._value("SELECT reply FROM replies WHERE key = ?", key)
        return None if stored is None else _REPLY.validate_json(stored)

    def put_reply(self, key: str, reply: Reply) -> None:
        if reply.speech:
            clip = keep_audio(self.folder / AUDIO, reply.speech)
            reply = replace(reply, speech=None, speech_sha256=clip.sha256)
        self._database.execute("REPLACE INTO replies VALUES (?, ?)", (key, orjson.dumps(reply)))

    def put_conversation(
        self, position: int, reply_keys: Sequence[str], turns: Sequence[Turn] | None = None
    ) -> None:
        """Store a trial's replies. `turns` are what a caller who adapts came to say."""
        if turns is not None:
            self._put_meta(f"turns {position}", turns)
            keep_clips(self.folder, [t.clip for t in turns if t.clip and self.folder != Path()])
        self._database.execute(
            "REPLACE INTO conversations VALUES (?, ?)", (position, " ".join(reply_keys))
        )

    def conversations(self, trials: Sequence[Trial]) -> list[Conversation]:
        """One for each of the plan's trials; without replies where it has not been asked."""
        keys = dict(self._database.execute("SELECT position, reply_keys FROM conversations"))
        return [
            Conversation(
                self._as_made(trial, at) if trial.case.caller else trial,
                tuple(filter(None, map(self.reply, keys.get(at, "").split()))),
            )
            for at, trial in enumerate(trials)
        ]

    def _as_made(self, trial: Trial, position: int) -> Trial:
        stored = self._meta(f"turns {position}")
        turns = _TURNS.validate_json(stored) if stored else trial.case.turns[:1]
        return replace(trial, case=replace(trial.case, turns=turns))

    def scanned_keys(self) -> set[str]:
        rows = self._database.execute("SELECT key FROM meta WHERE key GLOB 'call *'")
        return {key.removeprefix("call ") for (key,) in rows}

    def scanned(self, key: str) -> Conversation:
        """A call that a scan has finished with."""
        stored = self._meta(f"call {key}")
        return _CONVERSATIONS.validate_json(stored or b"")[0]

    def sealed_words(self, key: str) -> str | None:
        stored = self._meta(f"sealed {key}")
        return str(orjson.loads(stored)) if stored else None

    def put_scanned(self, key: str, call: Conversation, sealed: str) -> None:
        if sealed:
            self._put_meta(f"sealed {key}", sealed)
        self._put_meta(f"call {key}", [call])

    def keep_scanned(self, keys: Collection[str]) -> None:
        """Erase the plan, its replies, and every scanned call but these."""
        stale = self.scanned_keys().difference(keys)
        gone = [(f"{kind} {key}",) for key in stale for kind in ("call", "sealed")]
        self._database.execute("PRAGMA secure_delete = ON")
        with self.transaction():
            self._database.executemany("DELETE FROM meta WHERE key = ?", gone)
            for table in ("trials", "conversations", "replies"):
                self._database.execute(f"DELETE FROM {table}")

    def put_conversations(self, conversations: Iterable[Conversation]) -> None:
        """Store replies that were not asked for here, in the order of the plan."""
        with self.transaction():
            for position, conversation in enumerate(conversations):
                keys = [f"{position}.{turn}" for turn in range(len(conversation.replies))]
                for key, reply in zip(keys, conversation.replies, strict=True):
                    self.put_reply(key, reply)
                self.put_conversation(position, keys)

    def verdict(self, key: str) -> Verdict | None:
        stored = self._value("SELECT verdict FROM verdicts WHERE key = ?", key)
        return None if stored is None else Verdict(**orjson.loads(stored))

    def put_verdict(self, key: str, verdict: Verdict) -> None:
        self._database.execute("REPLACE INTO verdicts VALUES (?, ?)", (key, orjson.dumps(verdict)))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit the writes inside as one, or not at all."""
        self._database.execute("BEGIN")
        with self._database:
            yield

    def _put_meta(self, key: str, value: object) -> None:
        self._database.execute("REPLACE INTO meta VALUES (?, ?)", (key, orjson.dumps(value)))

    def _meta(self, key: str) -> bytes | None:
        return self._value("SELECT value FROM meta WHERE key = ?", key)

    def _value(self, query: str, key: str) -> bytes | None:
        row = self._database.execute(query, (key,)).fetchone()
        return None if row is None else bytes(row[0])
