"""Make shards, in this process or in one for each core. The caller stores them."""

import os
import signal
import tempfile
import threading
import time
import warnings
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
from itertools import islice
from pathlib import Path

from voxaudit.core.case import Case, Turn
from voxaudit.core.errors import RunStoppedError, require_extra
from voxaudit.core.protocols import NoProgress
from voxaudit.files.built import ClipRow, Shard, as_parquet
from voxaudit.files.clip_cache import ClipCache
from voxaudit.scenarios.casting import with_tracks
from voxaudit.scenarios.voices import Voice
from voxaudit.studio.recipe import Recipe
from voxaudit.studio.shards import voices_by_split
from voxaudit.studio.sound import cue_checks, with_clips
from voxaudit.studio.synthesizer import Session

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def make_shard(planned: Shard, recipe: Recipe, threads: int = 1) -> Shard:
    voices: Mapping[str, Voice] = {voice.name: voice for voice in recipe.voices}
    rows: dict[str, ClipRow] = {}
    files: dict[str, bytes] = {}

    def filed(case: Case, turn: Turn) -> Turn:
        if turn.clip is None:
            return turn
        name = f"audio/{turn.clip.sha256[:2]}/{turn.clip.sha256}.wav"
        if name not in rows:
            speakers = "; ".join(dict.fromkeys(speech.voice for speech in turn.speeches))
            rows[name] = ClipRow(
                name, turn.text, case.language, speakers, case.group, turn.clip.duration_s
            )
            files[name] = Path(turn.clip.path).read_bytes()
        return replace(turn, file=name, clip=None)

    def portable(case: Case) -> Case:
        case = replace(case, turns=tuple(filed(case, turn) for turn in case.turns))
        case = with_tracks(case, lambda track: replace(track, sound=Path(track.sound).name))
        return replace(case, origin=Path(case.origin).name)

    with tempfile.TemporaryDirectory(prefix="voxaudit-") as scratch:
        session = Session(ClipCache(Path(scratch)), voices, recipe.listener, recipe.seed, threads)
        own = replace(recipe, voices=voices_by_split(recipe)[planned.split])
        spoken = with_clips(planned.cases, own, session, NoProgress())
        cases = {task: list(map(portable, found)) for task, found in spoken.cases.items()}
    clips = list(rows.values())
    if recipe.parquet:
        files = {f"{planned.name}.parquet": as_parquet(clips, files)} if clips else {}
    dropped = [*planned.dropped, *spoken.dropped]
    return Shard(planned.name, cases, clips, dropped, files, cue_checks(spoken.cues.items()))


def in_processes(planned: Iterable[Shard], recipe: Recipe, workers: int) -> Iterator[Shard]:
    """Make shards in a pool of processes, and yield each when it is done.

    Only two shards for each worker are planned at a time, so memory stays flat.
    """
    require_extra("voices", "Building with several workers")
    from loky import BrokenProcessPool, ProcessPoolExecutor

    queue = iter(planned)
    # loky replaces a worker whose memory has grown, as it does with each voice. Nothing is lost.
    warnings.filterwarnings("ignore", "A worker (stopped|was restarted)", module="loky")
    # Unlike the standard pool, loky does not import the caller's script again in each process.
    pool = ProcessPoolExecutor(
        workers, initializer=_start_worker, initargs=(os.getpid(),), env=_ONE_THREAD
    )
    running: set[Future[Shard]] = set()
    try:
        while True:
            more = islice(queue, 2 * workers - len(running))
            running |= {pool.submit(make_shard, shard, recipe) for shard in more}
            if not running:
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
    except BrokenProcessPool as error:
        raise RunStoppedError(
            "A worker died, perhaps for lack of memory. Try fewer --workers."
        ) from error
    finally:
        pool.shutdown(kill_workers=True)


def _start_worker(parent: int) -> None:
    """Make a worker ignore Ctrl-C, which its parent handles, and exit when the parent dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
