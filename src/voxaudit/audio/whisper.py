"""Whisper on CTranslate2. The weights are converted once, to int8, and kept."""

import logging
import os
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from filelock import FileLock

from voxaudit.audio.speech import cut_in_pauses
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio, Samples
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError

DEFAULT_WHISPER = "openai/whisper-base"
# The default one gets too many Chinese characters wrong.
MANDARIN_WHISPER = "openai/whisper-small"
BATCH = 4
GPU_BATCH = 16
FULL_WINDOW = 30 * SPEECH_RATE_HZ
# A third of the cost and as accurate. Below 15 s Whisper starts to repeat itself.
SHORT_WINDOW = 15 * SPEECH_RATE_HZ
# Where a bad transcript costs only another take, a still shorter one pays.
SHORTEST_WINDOW = 10 * SPEECH_RATE_HZ
_SPARE = 2 * SPEECH_RATE_HZ
# Whisper drops words that come at the very end of its window.
LONGEST_PIECE = 27 * SPEECH_RATE_HZ


def whisper_for(language: str) -> str:
    return MANDARIN_WHISPER if language == "zh" else DEFAULT_WHISPER


class Whisper:
    def __init__(
        self, weights: Path, cache: Path, least_window: int = SHORT_WINDOW, callers: int = 0
    ) -> None:
        """Load Whisper from `weights`, a transformers folder. Its conversion goes under `cache`.

        A call uses every core. With `callers`, so many can be made at once, each on one core.
        """
        import ctranslate2
        from transformers import AutoTokenizer, WhisperFeatureExtractor

        self._windows = [w for w in (SHORTEST_WINDOW, SHORT_WINDOW) if w >= least_window]
        converted = convert(weights, cache / "whisper")
        self._features = WhisperFeatureExtractor.from_pretrained(weights)
        self._tokenizer = AutoTokenizer.from_pretrained(weights)
        if not (ctranslate2.get_cuda_device_count() and self._starts_on_gpu(converted)):
            self._batch = BATCH
            self._model = ctranslate2.models.Whisper(
                str(converted),
                compute_type="int8",
                inter_threads=callers or 1,
                intra_threads=1 if callers else min(8, os.cpu_count() or 1),
            )

    def _starts_on_gpu(self, converted: Path) -> bool:
        import ctranslate2

        try:
            self._model = ctranslate2.models.Whisper(
                str(converted), device="auto", compute_type="auto"
            )
            # CUDA's libraries are loaded by the first computation, and may be absent.
            self._decode([np.zeros(SPEECH_RATE_HZ, np.float32)], SHORT_WINDOW, "en")
        except (RuntimeError, ValueError) as error:
            logging.getLogger(__name__).warning("Whisper runs on the CPU, not the GPU: %s", error)
            return False
        self._batch = GPU_BATCH
        return True

    def transcribe(self, clips: Sequence[Audio], language: str | None = None) -> list[str]:
        """Transcribe clips of any length, in `language` or else the one that Whisper hears."""
        pieces: dict[int, list[tuple[int, Samples]]] = defaultdict(list)
        for index, clip in enumerate(clips):
            samples = clip.samples()
            window = next((w for w in self._windows if len(samples) + _SPARE <= w), FULL_WINDOW)
            longest = window if len(samples) <= window else LONGEST_PIECE
            pieces[window] += ((index, piece) for piece in cut_in_pauses(samples, longest))
        texts: list[list[str]] = [[] for _ in clips]
        for window, queue in pieces.items():
            while queue:
                indices, batch = zip(*queue[: self._batch], strict=True)
                try:
                    decoded = self._decode(batch, window, language)
                except RuntimeError as error:
                    if len(batch) == 1 or "out of memory" not in str(error):
                        raise
                    self._batch = len(batch) // 2
                    continue
                del queue[: len(batch)]
                for index, text in zip(indices, decoded, strict=True):
                    texts[index].append(text)
        return [" ".join(parts) for parts in texts]

    def language_of(self, clip: Audio) -> str:
        """The code of the language that Whisper hears in the start of a clip."""
        if not self._model.is_multilingual:
            return "en"
        encoded = self._encode([clip.samples()[:SHORT_WINDOW]], SHORT_WINDOW)
        return str(self._model.detect_language(encoded)[0][0][0]).strip("<|>")

    def _encode(self, batch: Sequence[Samples], window: int) -> object:
        import ctranslate2

        features = self._features(
            list(batch), sampling_rate=SPEECH_RATE_HZ, max_length=window, return_tensors="np"
        ).input_features
        return self._model.encode(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(features))
        )

    def _decode(self, batch: Sequence[Samples], window: int, language: str | None) -> list[str]:
        encoded = self._encode(batch, window)
        if not self._model.is_multilingual:
            tasks: list[list[str]] = [[] for _ in batch]
        elif language:
            tasks = [[f"<|{language}|>", "<|transcribe|>"] for _ in batch]
        else:
            tasks = [
                [best[0], "<|transcribe|>"] for best, *_ in self._model.detect_language(encoded)
            ]
        prompts = [["<|startoftranscript|>", *task, "<|notimestamps|>"] for task in tasks]
        results = self._model.generate(encoded, prompts, beam_size=1)
        return [
            self._tokenizer.decode(result.sequences_ids[0], skip_special_tokens=True).strip()
            for result in results
        ]


def convert(weights: Path, cache: Path) -> Path:
    """The folder of a transformers model in int8 for CTranslate2. It is made once."""
    files = sorted((f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in weights.iterdir())
    target = cache / digest(str(weights.resolve()), files)[:16]
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{target}.lock"):
        if not target.exists():
            from ctranslate2.converters import TransformersConverter
            from transformers import logging as transformers_logging

            transformers_logging.disable_progress_bar()
            with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
                made = Path(scratch, "model")
                try:
                    TransformersConverter(str(weights)).convert(str(made), quantization="int8")
                except (OSError, ValueError) as error:
                    raise InputError(f"Cannot convert the model in {weights}: {error}") from error
                made.rename(target)
    return target
