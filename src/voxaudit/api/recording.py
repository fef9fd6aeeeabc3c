"""Serve the page on which people read the scripts."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Unpack

from filelock import FileLock, Timeout

from voxaudit.api.serving import serve
from voxaudit.audio.whisper import whisper_for
from voxaudit.benchmarks.sources import read_source
from voxaudit.core.errors import InputError, require_extra
from voxaudit.core.options import RecordOptions, with_defaults
from voxaudit.files.hub import model_folder
from voxaudit.files.text import read_text
from voxaudit.studio.recorder.ledger import Ledger, parts_in
from voxaudit.studio.recorder.server import CONSENT, Listen, Recorder
from voxaudit.studio.synthesizer import AUTOMATIC, Synthesizer


def serve_recorder(
    scenarios: str,
    announce: Callable[[str], None],
    *,
    out: Path,
    checks_words: bool,
    **options: Unpack[RecordOptions],
) -> None:
    """Serve the recording page until interrupted.

    `announce` gets the link.
    """
    chosen = with_defaults(RecordOptions, options)
    sources = read_source(scenarios, chosen["like"], chosen["encoding"])
    cases = [case for found in sources.values() for case in found.cases]
    wording = read_text(Path(chosen["consent"])) if chosen["consent"] else CONSENT
    ledger = Ledger(out, parts_in(cases), chosen["each"])
    checker, host, port = chosen["transcriber"] or AUTOMATIC, chosen["host"], chosen["port"]
    listen = _listener(checker, {case.language for case in cases}) if checks_words else None
    recorder = Recorder(ledger, wording, listen)
    out.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / ".lock", timeout=0):
            # Other pages in the same browser can reach loopback too, and cannot guess this.
            secret = ledger.secret()
            asyncio.run(
                serve(recorder.app(secret), host, port, lambda at: announce(f"{at}/{secret}/"))
            )
    except Timeout:
        raise InputError(
            f"Another voxaudit process is recording into {out}. Use its link."
        ) from None


def _listener(name: str, languages: set[str]) -> Listen:
    require_extra("local", "Checking the words of a take")
    for language in languages:
        model_folder(whisper_for(language) if name == AUTOMATIC else name)
    synthesizer = Synthesizer(name, threads=0)
    return lambda audio, language: synthesizer.listen([audio], language)[0]
