"""Text to speech: Piper, Kokoro, a speech server, or a person's recording."""

import asyncio
import json
import re
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from functools import cache, partial
from itertools import repeat
from pathlib import Path
from typing import Any

import numpy as np

from voxaudit.audio.clips import check_clip, load_clip
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio, Clip, Samples
from voxaudit.core.digest import digest
from voxaudit.core.errors import AudioError, InputError, ModelError, RunStoppedError, require_extra
from voxaudit.files.hub import hub_file, loaded_once
from voxaudit.files.paths import cache_folder, write_whole
from voxaudit.models.providers.openai_services import SpeechServer
from voxaudit.models.retry import Retrier
from voxaudit.models.settings import Settings
from voxaudit.models.spec import parse_spec
from voxaudit.scenarios.voices import SHIPPED, Voice, line_key
from voxaudit.studio.kokoro import Kokoro, voice_file
from voxaudit.text.reading import in_pinyin, read_aloud
from voxaudit.text.words import has_han

REPOSITORY = "rhasspy/piper-voices"
PEAK = 0.9
PAUSE_S = 0.2
# Piper draws 192 values for each 256 samples of speech: this covers a sentence of a minute.
NOISE_VALUES = 2**20

# A medium Piper model takes about 150 MB once loaded.
_MODELS_KEPT = 8
_CALLS_AT_ONCE = 4


class PiperVoice:
    """A loaded Piper model. Safe to share between threads; each call uses one core."""

    def __init__(self, name: str) -> None:
        """Load a voice by its hub name, or from the path of an .onnx file beside its .onnx.json."""
        import onnxruntime
        import piper

        self._name, (model, settings) = name, _files(name)
        config = json.loads(settings.read_bytes())
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        session = onnxruntime.InferenceSession(
            str(_rewired(model)), options, ["CPUExecutionProvider"]
        )
        self._seeded = _SeededSession(session)
        self._voice = piper.PiperVoice(self._seeded, piper.PiperConfig.from_dict(config))

    def speak(self, text: str, seed: int, stretch: float = 1.0, speaker: str = "") -> Audio:
        """Synthesize the text. The same text and seed give the same sound, whatever came before."""
        from piper import SynthesisConfig

        slowness = self._voice.config.length_scale * stretch
        pace = SynthesisConfig(speaker_id=self._number_of(speaker), length_scale=slowness)
        self._seeded.generator = np.random.default_rng(seed)
        rate_hz = self._voice.config.sample_rate
        pause = np.zeros(int(PAUSE_S * rate_hz), np.float32)
        parts: list[Samples] = [pause]
        # Piper would read [[this]] as phonemes.
        for sentence in self._voice.synthesize(text.replace("[[", "[ ["), pace):
            parts += [sentence.audio_float_array * PEAK, pause]
        return Audio.from_samples(np.concatenate(parts), rate_hz).resampled(SPEECH_RATE_HZ)

    def _number_of(self, speaker: str) -> int | None:
        """The id of one of the model's speakers, by name or else number; None if none is given."""
        config = self._voice.config
        known = {str(number): number for number in range(config.num_speakers)}
        known |= config.speaker_id_map or {}
        if speaker and speaker not in known:
            raise InputError(
                f"{self._name} has no speaker {speaker!r}. "
                f"Give a number below {config.num_speakers}, or a name from its .onnx.json."
            )
        return known.get(speaker)


def _files(name: str) -> tuple[Path, Path]:
    if name.endswith(".onnx"):
        files = Path(name), Path(f"{name}.json")
        if missing := [file for file in files if not file.is_file()]:
            raise InputError(f"{missing[0]} is missing. A Piper voice is two files, side by side.")
        return files
    if not (parts := re.fullmatch(r"([a-z]+)_(\w+)-(\w+)-(\w+)", name)):
        raise InputError(f"{name!r} is not a Piper voice's name. Write it like en_US-john-medium.")
    path = "{0}/{0}_{1}/{2}/{3}/{name}.onnx".format(*parts.groups(), name=name)
    return hub_file(REPOSITORY, path), hub_file(REPOSITORY, f"{path}.json")


@cache
def _noise_table() -> Samples:
    """A fixed table of Gaussian noise, of which each sentence takes a seeded slice.

    Drawing afresh would cost 3% of the synthesis.
    """
    return np.random.default_rng(0).standard_normal(2 * NOISE_VALUES, np.float32)


class _SeededSession(threading.local):
    """Stands in for Piper's ONNX session, and feeds it noise from this thread's generator."""

    generator: np.random.Generator

    def __init__(self, session: Any) -> None:
        self._session = session

    def run(self, outputs: Any, inputs: dict[str, Any]) -> Any:
        start = self.generator.integers(NOISE_VALUES)
        noise = _noise_table()[start : start + NOISE_VALUES]
        return self._session.run(outputs, {**inputs, "noise": noise})


def _rewired(model: Path) -> Path:
    """The path of a copy of the model that takes its noise as an input.

    It is cached, since every worker of every build would make it again.
    """
    status = model.stat()
    name = digest(str(model.resolve()), status.st_size, status.st_mtime_ns)[:16]
    path = cache_folder() / "piper" / f"{name}.onnx"
    if not path.exists():
        write_whole(path, _with_noise_input(model))
    return path


def _with_noise_input(path: Path) -> bytes:
    """The model with its random numbers taken from a new input, `noise`.

    ONNX Runtime seeds a session only once, so a clip would depend on all the clips before it.
    """
    import onnx
    from onnx.helper import make_node, make_tensor_value_info

    model = onnx.load(path)
    graph = model.graph
    graph.input.append(make_tensor_value_info("noise", onnx.TensorProto.FLOAT, [NOISE_VALUES]))
    drawing = [at for at, node in enumerate(graph.node) if node.op_type == "RandomNormalLike"]
    for order, at in enumerate(reversed(drawing)):
        like, name = graph.node[at].input[0], graph.node[at].output[0]
        # The two draws read the noise from opposite ends, so that they are independent.
        first, step = (0, 1) if order % 2 == 0 else (-1, -1)
        steps = [
            make_node("Constant", [], [f"{name}/first"], value_int=first),
            make_node("Constant", [], [f"{name}/step"], value_int=step),
            make_node("Size", [like], [f"{name}/size"]),
            make_node("Mul", [f"{name}/size", f"{name}/step"], [f"{name}/span"]),
            make_node("Add", [f"{name}/first", f"{name}/span"], [f"{name}/end"]),
            make_node("Range", [f"{name}/first", f"{name}/end", f"{name}/step"], [f"{name}/at"]),
            make_node("Gather", ["noise", f"{name}/at"], [f"{name}/flat"]),
            make_node("Shape", [like], [f"{name}/shape"]),
            make_node("Reshape", [f"{name}/flat", f"{name}/shape"], [name]),
        ]
        del graph.node[at]
        for node in reversed(steps):
            graph.node.insert(at, node)
    return bytes(model.SerializeToString())


def as_read(voice: Voice, text: str) -> str:
    """The words that a voice says for a text. Our English ones cannot read Chinese characters."""
    needs_pinyin = voice.language == "en" and voice.name in SHIPPED and has_han(text)
    return in_pinyin(text) if needs_pinyin else text


def sound_of(
    voice: Voice,
    style: str,
    texts: Sequence[str],
    seeds: Sequence[int],
    stretch: float,
) -> list[Audio]:
    """Each text's audio, from the voice's source. Only a server or a person acts the `style`."""
    if voice.recordings:
        return [recorded(voice.recordings[line_key(text, style)]) for text in texts]
    if voice.server:
        # On a thread of its own, since the caller's may be running a loop.
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(asyncio.run, _from_server(voice, style, texts, stretch)).result()
    texts = [as_read(voice, text) for text in texts]
    if voice.kokoro:
        voice_file(voice.kokoro)
        say = partial(_kokoro().speak, speaker=voice.kokoro, language=voice.language)
        return list(map(say, texts, repeat(stretch)))
    model, _, speaker = voice.name.partition("#")
    return list(map(partial(_piper(model).speak, speaker=speaker), texts, seeds, repeat(stretch)))


def source_of(voice: Voice, text: str, style: str) -> tuple[object, ...]:
    """What a line's sound depends on besides its words and its voice's name."""
    if voice.recordings:
        return (_checked(voice.recordings[line_key(text, style)]).sha256,)
    if voice.server:
        return voice.server, voice.request, voice.styles.get(style)
    if has_han(text) and voice.name in SHIPPED:
        return (read_aloud(text) if voice.language == "zh" else as_read(voice, text),)
    model = Path(voice.name.partition("#")[0])
    return (model.stat().st_mtime_ns,) if model.suffix == ".onnx" and model.exists() else ()


def check_ready(voice: Voice) -> None:
    if voice.server:
        _server(voice).check()


@partial(loaded_once, kept=_MODELS_KEPT)
def _piper(model: str) -> PiperVoice:
    require_extra("voices", "Speaking scenarios")
    return PiperVoice(model)


@loaded_once
def _kokoro() -> Kokoro:
    require_extra("voices", "Speaking scenarios")
    return Kokoro()


def recorded(path: str) -> Audio:
    return load_clip(_checked(path)).resampled(SPEECH_RATE_HZ)


def _checked(path: str) -> Clip:
    try:
        return check_clip(path)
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
