"""Serve the guard in front of a model, and calibrate it."""

import asyncio
import os
from collections.abc import Callable, Iterator
from contextlib import aclosing
from pathlib import Path

from voxaudit.api.arguments import open_client
from voxaudit.api.serving import serve
from voxaudit.audio.decode import decode
from voxaudit.core.audio import Audio
from voxaudit.core.errors import AudioError, InputError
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
    *,
    enrol: Path | None,
    host: str,
    port: int,
    token_env: str | None,
    max_megabytes: float,
) -> None:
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
        for (_, name), clip in labelled_clips(enrol) if enrol else ():
            people.setdefault(name, []).append(clip)
        for name, clips in people.items():
            await guard.enrol(name, clips)
        async with aclosing(client):
            app = Proxy(guard, client, token).app(round(max_megabytes * 2**20))
            await serve(app, host, port, lambda address: announce(f"{address}/v1"))

    asyncio.run(work())


def calibrate_guard(
    clips: Path, out: Path, leak_rate: float, encoder: str | None, progress: Progress
) -> Fitted:
    if not 0 < leak_rate < 50:
        raise InputError(f"--leak-rate is a percentage between 0 and 50, not {leak_rate:g}.")
    encoder = encoder or best_encoder()
    encode, detector = open_encoder(encoder), transcribers.open_detector()
    named = str(Path(encoder).resolve()) if Path(encoder).exists() else encoder
    people: dict[tuple[str, str], list[Voiceprint]] = {}
    advance = progress.stage("Listening", sum(1 for _ in _labelled_files(clips)))
    for person, clip in labelled_clips(clips):
        if found := voiceprint(clip, encode, detector):
            people.setdefault(person, []).append(found)
        advance(1)
    fitted = fit(people, leak_rate, named, getattr(encode, "window", "hamming"))
    write_whole(out, fitted.calibration.model_dump_json().encode())
    return fitted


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
