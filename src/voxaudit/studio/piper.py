"""Piper voices, with a seed for each clip."""

import json
import re
import threading
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from voxaudit.core.audio import SPEECH_RATE_HZ, Audio, Samples
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError
from voxaudit.store.files import cache_folder, write_whole
from voxaudit.store.hub import hub_file

REPOSITORY = "rhasspy/piper-voices"
PEAK = 0.9
PAUSE_S = 0.2
# Piper draws 192 values for each 256 samples of speech: this covers a sentence of a minute.
NOISE_VALUES = 2**20


class PiperVoice:
    """Safe to share between threads; each call uses one core."""

    def __init__(self, name: str) -> None:
        """`name` is one on the hub, or the path of an .onnx file beside its .onnx.json."""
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
        """The same text and seed give the same sound, whatever was spoken before."""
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
        """Of a model with several speakers, one by its name or else its number."""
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
    """A sentence takes a seeded stretch of it: drawing afresh would cost 3% of the synthesis."""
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
    """Kept in the cache, since every worker of every build would make it again."""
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
