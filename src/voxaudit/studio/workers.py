"""Make a shard, as each worker of a build does. The caller stores it."""

import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from voxaudit.core.case import Case, Turn
from voxaudit.core.protocols import NoProgress
from voxaudit.files.built import ClipRow, Shard, as_parquet
from voxaudit.files.clip_cache import ClipCache
from voxaudit.scenarios.casting import with_tracks
from voxaudit.scenarios.voices import Voice
from voxaudit.studio.recipe import Recipe
from voxaudit.studio.shards import voices_by_split
from voxaudit.studio.sound import cue_checks, with_clips
from voxaudit.studio.synthesizer import Session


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
