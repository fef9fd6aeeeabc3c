"""Where a voice's sound comes from: Piper, a speech server, or a person's recording."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from functools import lru_cache, partial
from itertools import repeat

from voxaudit.audio.clips import check_clip, load_clip
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio
from voxaudit.core.errors import AudioError, InputError, ModelError, RunStoppedError, require_extra
from voxaudit.models.openai.speech import SpeechServer
from voxaudit.models.retry import Retrier
from voxaudit.models.settings import Settings
from voxaudit.models.spec import parse_spec
from voxaudit.studio.piper import PiperVoice
from voxaudit.studio.voices import Voice, line_key

# A medium Piper model takes about 150 MB once loaded.
_MODELS_KEPT = 8
_CALLS_AT_ONCE = 4


def sound_of(
    voice: Voice,
    style: str,
    texts: Sequence[str],
    seeds: Sequence[int],
    stretch: float,
    threads: int,
) -> list[Audio]:
    """Only a server makes use of the `style`."""
    if voice.recordings:
        return [_recorded(voice.recordings[line_key(text)]) for text in texts]
    with ThreadPoolExecutor(threads) as pool:
        if voice.server:
            # On a thread of its own, since the caller's may be running a loop.
            return pool.submit(asyncio.run, _from_server(voice, style, texts, stretch)).result()
        model, _, speaker = voice.name.partition("#")
        speak = partial(_piper(model).speak, speaker=speaker)
        return list(pool.map(speak, texts, seeds, repeat(stretch)))


def check_ready(voice: Voice) -> None:
    if voice.server:
        _server(voice).check()


@lru_cache(maxsize=_MODELS_KEPT)
def _piper(model: str) -> PiperVoice:
    require_extra("voices", "Speaking scenarios")
    return PiperVoice(model)


def _recorded(path: str) -> Audio:
    try:
        return load_clip(check_clip(path)).resampled(SPEECH_RATE_HZ)
    except AudioError as error:
        raise InputError(f"The clip {path} {error}. Record it again, or remove its row.") from error


def _server(voice: Voice) -> SpeechServer:
    return SpeechServer(parse_spec(voice.server), Settings(key_env=voice.key_env))


async def _from_server(
    voice: Voice, style: str, texts: Sequence[str], stretch: float
) -> list[Audio]:
    slower = {"speed": round(1 / stretch, 2)} if stretch != 1 else {}
    options = {**slower, **voice.request, **voice.styles.get(style, {})}
    async with aclosing(_server(voice)) as server:
        retrier = Retrier(Settings(), _CALLS_AT_ONCE, server.secrets)
        calls = (retrier.call(partial(server.speak, text, options)) for text in texts)
        try:
            return await asyncio.gather(*calls)
        except ModelError as error:
            said = retrier.secrets.cut(str(error))
            raise RunStoppedError(f"The voice {voice.name} cannot speak: {said}") from None
