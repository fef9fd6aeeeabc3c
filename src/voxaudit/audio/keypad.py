"""The tones of a telephone's keys: two at once, one for the row and one for the column."""

from dataclasses import dataclass
from functools import cache
from itertools import groupby

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voxaudit.core.audio import SPEECH_RATE_HZ, Samples

# From ITU-T Q.23 and Q.24. A tone may be 1.5% off, and a key lasts 40 ms or more.
KEYS, ROWS_HZ, COLUMNS_HZ = "123456789*0#", (697, 770, 852, 941), (1209, 1336, 1477)
_TUNINGS = (0.988, 1, 1.012)
_WINDOW, _HOP = SPEECH_RATE_HZ // 50, SPEECH_RATE_HZ // 200
_FEWEST_WINDOWS = 5
# The shares of a window's power that both tones have, and that the weaker one has.
_BOTH, _WEAKER = 0.8, 0.1
_QUIETEST_POWER = 1e-6
# A lost packet leaves a gap in a tone, which is shorter than a pause between two presses.
_LONGEST_GAP_S = 0.025


@dataclass(frozen=True, slots=True)
class Press:
    key: str
    start_s: float
    end_s: float


def presses_in(samples: Samples) -> list[Press]:
    """The keys that are pressed in a sound at 16 kHz."""
    if len(samples) < _WINDOW:
        return []
    presses: list[Press] = []
    at = 0
    for number, run in groupby(_keys_by_window(samples).tolist()):
        first, at = at, at + len(list(run))
        if number < 0 or at - first < _FEWEST_WINDOWS:
            continue
        start_s, end_s = first * _HOP / SPEECH_RATE_HZ, ((at - 1) * _HOP + _WINDOW) / SPEECH_RATE_HZ
        last = presses[-1] if presses else None
        if last and last.key == KEYS[number] and start_s - last.end_s <= _LONGEST_GAP_S:
            start_s = presses.pop().start_s
        presses.append(Press(KEYS[number], start_s, end_s))
    return presses


def _keys_by_window(samples: Samples) -> NDArray[np.intp]:
    """For each window, the position of its key in KEYS, or -1."""
    windows = np.ascontiguousarray(sliding_window_view(samples, _WINDOW)[::_HOP])
    power = np.einsum("ij,ij->i", windows, windows) / _WINDOW
    phases = (windows @ _waves()).reshape(len(windows), 2, len(_TUNINGS), -1)
    tones = 2 * np.square(phases).sum(axis=1).max(axis=1)
    rows, columns = np.split(tones, [len(ROWS_HZ)], axis=1)
    low, high = rows.max(axis=1), columns.max(axis=1)
    is_a_key = (low + high > _BOTH * power) & (np.minimum(low, high) > _WEAKER * power)
    keys = len(COLUMNS_HZ) * rows.argmax(axis=1) + columns.argmax(axis=1)
    return np.where(is_a_key & (power > _QUIETEST_POWER), keys, -1)


@cache
def _waves() -> Samples:
    """A column for the cosine and then the sine of each tone, in each tuning."""
    hertz = np.outer(_TUNINGS, (*ROWS_HZ, *COLUMNS_HZ)).ravel()
    angles = 2 * np.pi * np.outer(np.arange(_WINDOW) / SPEECH_RATE_HZ, hertz)
    return np.asarray(np.hstack([np.cos(angles), np.sin(angles)]) / _WINDOW, np.float32)
