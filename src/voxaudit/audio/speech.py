"""Where in a sound somebody speaks, how noisy it is, and whether it came by telephone."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voxaudit.core.audio import SPEECH_RATE_HZ, Audio, Samples

SEGMENTATION = ("onnx-community/pyannote-segmentation-3.0", "onnx/model.onnx")
# The model gives a frame for every 270 samples, and was trained on ten seconds at a time.
FRAME, WINDOW = 270, 592 * 270
FRAME_S = FRAME / SPEECH_RATE_HZ
SHORTEST_S, LONGEST_GAP_S = 0.12, 0.5
# A second speaker counts as heard after this long.
SECOND_VOICE_S = 0.5
# Kept on each side of speech, whose first and last sounds are soft.
MARGIN_S = 0.3
# A frame surely has speech if the chance that nobody speaks is below this.
_BEYOND_DOUBT = 0.03
# For each class of frame, which of the three speakers it has.
_SPEAKERS = np.array([[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [1, 0, 1], [0, 1, 1]])
# A stretch of sound: its start and its end, in seconds.
Span = tuple[float, float]

_SIZE = 512
_HERTZ = np.fft.rfftfreq(_SIZE, 1 / SPEECH_RATE_HZ)
# A telephone passes nothing above 4 kHz. Even a dull microphone has more there than this.
NARROW_BELOW_DB = -32


class SpeechDetector:
    def __init__(self, model: Path) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])

    def classes(self, samples: Samples) -> Samples:
        """For each frame of one window, the chances of nobody, 1, 2, 3, 1+2, 1+3 and 2+3."""
        padded = np.pad(samples, (FRAME, max(3 * FRAME, SPEECH_RATE_HZ - len(samples))))
        (scores,) = self._session.run(None, {"input_values": padded[None, None]})
        chances: Samples = np.exp(scores[0, : len(samples) // FRAME])
        return chances

    def is_speech(self, samples: Samples) -> NDArray[np.bool_]:
        """Whether each frame has speech."""
        # The last window reaches back, so that it is not a scrap without context.
        found = np.zeros(len(samples) // FRAME, bool)
        for start in range(0, len(found) * FRAME, WINDOW):
            start = max(0, min(start, len(found) * FRAME - WINDOW))
            nobody = self.classes(samples[start : start + WINDOW])[:, 0]
            found[start // FRAME :][: len(nobody)] |= nobody < 0.5
        return found

    def speakers(self, samples: Samples) -> NDArray[np.int_]:
        """For each frame of one window, its likeliest speaker from 1 to 3, or 0 for nobody."""
        chances = self.classes(samples)
        return np.where(chances[:, 0] < 0.5, 1 + (chances @ _SPEAKERS).argmax(axis=1), 0)

    def second_voice_s(self, samples: Samples) -> float:
        """The most seconds in any one window for which a second speaker is heard."""
        starts = range(0, max(1, len(samples) - WINDOW // 4), WINDOW)
        totals = (self.classes(samples[at : at + WINDOW]).sum(axis=0) @ _SPEAKERS for at in starts)
        return max(float(np.sort(each)[-2]) for each in totals) * FRAME_S

    def has_clear_speech(self, samples: Samples) -> bool:
        """Whether any frame is speech beyond doubt. A bark or a cry can only seem like speech."""
        windows = (samples[at : at + WINDOW] for at in range(0, len(samples), WINDOW))
        return any((self.classes(window)[:, 0] < _BEYOND_DOUBT).any() for window in windows)

    def spans(self, samples: Samples) -> list[Span]:
        return spans_of(self.is_speech(samples))


def spans_of(is_speech: NDArray[np.bool_]) -> list[Span]:
    edges = np.flatnonzero(np.diff(is_speech, prepend=False, append=False)) * FRAME_S
    runs = joined(zip(edges[::2].tolist(), edges[1::2].tolist(), strict=True), LONGEST_GAP_S)
    return [(start, end) for start, end in runs if end - start >= SHORTEST_S]


def joined(spans: Iterable[Span], gap_s: float) -> list[Span]:
    found: list[Span] = []
    for start, end in sorted(spans):
        if found and start - found[-1][1] <= gap_s:
            found[-1] = (found[-1][0], max(end, found[-1][1]))
        else:
            found.append((start, end))
    return found


def only(spans: Sequence[Span], sound: Audio) -> Audio:
    """The `spans` of the sound, with their margins, joined end to end."""
    wide = joined(((max(0, start - MARGIN_S), end + MARGIN_S) for start, end in spans), 0)
    pieces = (
        sound.pcm[2 * round(a * sound.rate_hz) : 2 * round(b * sound.rate_hz)] for a, b in wide
    )
    return Audio(b"".join(pieces), sound.rate_hz)


def levels_db(samples: Samples, size: int) -> Samples:
    """The level of each block of `size` samples, in dB relative to full scale."""
    frames = samples[: len(samples) // size * size].reshape(-1, size)
    levels: Samples = 10 * np.log10(np.mean(np.square(frames), axis=1) + 1e-10)
    return levels


def cut_in_pauses(samples: Samples, longest: int) -> list[Samples]:
    """Pieces of at most `longest` samples. Each ends at the quietest moment of its last third."""
    step, pieces = SPEECH_RATE_HZ // 50, []
    while len(samples) > longest:
        first = 2 * longest // 3
        # A third of a second is a pause. A shorter silence may be the closure inside a word.
        levels = np.convolve(levels_db(samples[first:longest], step), np.hanning(17), "valid")
        cut = first + (int(levels.argmin()) + 8) * step + step // 2
        pieces.append(samples[:cut])
        samples = samples[cut:]
    return [*pieces, samples] if len(samples) else pieces


def _spectra(samples: Samples) -> Samples:
    frames = samples[: len(samples) // _SIZE * _SIZE].reshape(-1, _SIZE)
    return np.asarray(np.abs(np.fft.rfft(frames * np.hanning(_SIZE))) ** 2 + 1e-12)


def is_narrow(speech: Samples) -> bool:
    power = _spectra(speech).mean(axis=0)
    high, middle = (
        power[(a < _HERTZ) & (b > _HERTZ)].mean() for a, b in ((4400, 7000), (1500, 3300))
    )
    return bool(10 * np.log10(high / middle) < NARROW_BELOW_DB)


def signal_to_noise_db(speech: Samples) -> float:
    """The ratio of speech to noise. The noise is what each band holds in its quiet moments."""
    spectra = _spectra(speech)[:, 4:-1]
    bands = spectra.reshape(len(spectra), -1, 6).sum(axis=2)
    return float(10 * np.log10(bands.mean(axis=0).sum() / np.percentile(bands, 10, axis=0).sum()))
