"""Speak a built dataset's lines with nothing but Kokoro's session, on one thread: the baseline."""

import json
import sys
import wave
from pathlib import Path

from voxaudit.studio.kokoro import RATE_HZ, Kokoro

kokoro = Kokoro()
for number, row in enumerate(map(json.loads, Path(sys.argv[1]).read_text().splitlines())):
    speaker = row["voices"].removeprefix("kokoro/")
    with wave.open(f"{number}.wav", "wb") as file:
        file.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
        for inputs in kokoro.inputs(row["text"], 1, speaker, row["language"]):
            (samples,) = kokoro.session.run(None, inputs)
            file.writeframes((30_000 * samples).astype("<i2").tobytes())
