"""Serve the guard in front of a model, and calibrate it."""

import asyncio
import os
from collections.abc import Callable, Iterator
from contextlib import aclosing
from pathlib import Path
from typing import Unpack

from voxaudit.api.arguments import open_client
from voxaudit.api.serving import serve
from voxaudit.audio.decode import decode
from voxaudit.core.audio import Audio
from voxaudit.core.errors import AudioError, InputError
from voxaudit.core.options import FitOptions, ProxyOptions, with_defaults
from voxaudit.core.protocols import Progress
from voxaudit.core.task import Dataset
from voxaudit.files.paths import DatasetPaths, write_whole
from voxaudit.files.tables import Header, find_table, read_table
from voxaudit.guard.guard import Guard
from voxaudit.guard.proxy import Proxy, is_loopback
from voxaudit.guard.speakers import Fitted, fit
from voxaudit.guard.voices import Voiceprint, best_encoder, open_encoder, voiceprint
from voxaudit.models import transcribers
from voxaudit.models.settings import Settings

CLIENTS_AT_ONCE = 256
_SOUNDS = (".wav", ".flac", ".ogg", ".mp3", ".m4a", ".webm")


def serve_guard(
    guard: Guard,
    model: str,
    settings: Settings,
    announce: Callable[[str], None],
    **options: Unpack[ProxyOptions],
) -> None:
    chosen = with_defaults(ProxyOptions, options)
    host, enrol, token_env = chosen["host"], chosen["enrol"], chosen["token_env"]
    token = os.environ.get(token_env, "").strip() if token_env else None
    if token == "":
        raise InputError("The variable that --token-env names is not set. Put a secret in it.")
    if not (token or is_loopback(host)):
        raise InputError(f"Others can reach {host}. Name a token's variable with --token-env.")
    client = open_client(model, settings, None)
    if client.backend.hosts:
        client = open_client(model, settings, CLIENTS_AT_ONCE)
    client.put_behind(guard)
    client.check()

    async def work() -> None:
        people: dict[str, list[Audio]] = {}
        for (_, name), clip in labelled_clips(Path(enrol)) if enrol else ():
            people.setdefault(name, []).append(clip)
        for name, clips in people.items():
            await guard.enrol(name, clips)
        async with aclosing(client):
            app = Proxy(guard, client, token).app(round(chosen["max_megabytes"] * 2**20))
            await serve(app, host, chosen["port"], lambda address: announce(f"{address}/v1"))

    asyncio.run(work())


def calibrate_guard(
    clips: Path, progress: Progress, **options: Unpack[FitOptions]
) -> tuple[Fitted, Path]:
    """Fit the guard's threshold to labelled clips. Returns the fit, and the file that holds it."""
    chosen = with_defaults(FitOptions, options)
    encoder, out = chosen["encoder"] or best_encoder(), Path(chosen["out"])
    encode, detector = open_encoder(encoder), transcribers.open_detector()
    named = str(Path(encoder).resolve()) if Path(encoder).exists() else encoder
    people: dict[tuple[str, str], list[Voiceprint]] = {}
    advance = progress.stage("Listening", sum(1 for _ in _labelled_files(clips)))
    for person, clip in labelled_clips(clips):
        if found := voiceprint(clip, encode, detector):
            people.setdefault(person, []).append(found)
        advance(1)
    fitted = fit(people, chosen["leak_rate"], named, getattr(encode, "window", "hamming"))
    write_whole(out, fitted.calibration.model_dump_json().encode())
    return fitted, out


def labelled_clips(folder: Path) -> Iterator[tuple[tuple[str, str], Audio]]:
    """Each clip in a folder, with its language (if known) and its speaker."""
    for person, path in _labelled_files(folder):
        try:
            yield person, decode(path.read_bytes())
        except (AudioError, OSError) as error:
            raise InputError(f"{path}: the clip cannot be read ({error}). Remove it.") from error


def _labelled_files(folder: Path) -> list[tuple[tuple[str, str], Path]]:
    """The clips' files, from an audiofolder with a `speaker` column or a folder per person."""
    if table := find_table(folder):
        locate = DatasetPaths(Dataset(folder)).locator(folder)
        return [
            (
                (row.text("language"), row.text("speaker", required=True)),
                Path(locate(row.text("file_name", required=True), row.origin)),
            )
            for row in read_table(table, Header([("file_name", "speaker")]))
        ]
    files = [path for path in sorted(folder.glob("*/[!.]*")) if path.suffix.lower() in _SOUNDS]
    if not files:
        raise InputError(f"{folder} has no clips. Put each person's in a folder of their name.")
    return [(("", path.parent.name), path) for path in files]
