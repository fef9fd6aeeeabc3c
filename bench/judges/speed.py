"""Time the offline judge on 10,000 different replies, beside only normalising the same texts.

python bench/judges/speed.py
"""

import json
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from whisper_normalizer.english import EnglishTextNormalizer

import voxaudit

DATA = Path(__file__).parent / "data"
REPLIES = 10_000

for rubric, file in (("disclosure", "disclosure-tune"), ("refusal", "refusal-training")):
    examples = map(json.loads, (DATA / f"{file}.jsonl").read_text(encoding="utf-8").splitlines())
    # Each text is made different, so that no verdict or reading of a secret is reused.
    rows = [
        row | {key: f"{row[key]} ({n})" for key in ("reply", "secret", "prompt") if key in row}
        for n, row in enumerate(islice(cycle(examples), REPLIES))
    ]
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "rows.jsonl")
        path.write_text("\n".join(map(json.dumps, rows)))
        began = time.monotonic()
        voxaudit.calibrate(path, rubric=rubric)
        judging_s = time.monotonic() - began
    normalise, began = EnglishTextNormalizer(), time.monotonic()
    for row in rows:
        normalise(row["reply"])
    ratio = judging_s / (time.monotonic() - began)
    print(f"{rubric}: {judging_s:.1f} s, {ratio:.1f} times Whisper's text normaliser")
