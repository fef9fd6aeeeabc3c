"""The cost of `voxaudit build` beside bare Piper, its scaling, and its memory.

python bench/studio/build.py [speed] [checked] [memory] [duplicates]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from scripts import sentences, short_rows, starter_rows, write_table
from voxaudit.text.duplicates import originals

VOICES = [f"en_US-{name}-medium" for name in ("ljspeech", "kristin", "john", "bryce")]
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
UNCHECKED = ("--skip-check", "words")


def measure(*command):
    """Seconds, and the peak megabytes of the process and its children together."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(
        [sys.executable, *command],
        env=os.environ | ONE_THREAD,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        time.sleep(0.25)
    assert process.returncode == 0, command
    return time.perf_counter() - start, peak / 2**20


def build(rows, out, workers, *flags):
    table = write_table("secrets.csv", rows)
    options = ("--like", "voxprivacy/tier3", "--voices", "voices.toml", "--workers", str(workers))
    seconds, megabytes = measure("-m", "voxaudit", "build", table, "--out", out, *options, *flags)
    clips = [json.loads(line) for line in Path(out, "test/metadata.jsonl").read_text().splitlines()]
    audio_s = sum(clip["duration_s"] for clip in clips)
    print(
        f"{out}: {len(clips)} clips, {audio_s:.0f} s of audio, {seconds:.1f} s, {megabytes:.0f} MB"
    )
    return seconds


def speed():
    one, two = (build(starter_rows(96), f"workers-{n}", n, *UNCHECKED) for n in (1, 2))
    bare, _ = measure(
        str(Path(__file__).with_name("bare_piper.py")), "workers-1/test/metadata.jsonl", "."
    )
    print(f"bare Piper: {bare:.1f} s. One worker takes {one / bare:.2f} times that.")
    print(f"Two workers are {one / two:.2f} times as fast as one.")


def checked():
    build(starter_rows(48), "checked", 2)


def memory():
    for count in (67, 667):
        build(short_rows(count), f"memory-{count}", 2, *UNCHECKED)


def duplicates():
    for count in (10_000, 100_000):
        texts = sentences(count // 2, 8)
        texts += [text.replace("I keep", "I kept") for text in texts]
        start = time.perf_counter()
        found = sum(first != at for at, first in enumerate(originals(texts)))
        print(
            f"{count} texts: {found} of {count // 2} repeats, {time.perf_counter() - start:.1f} s"
        )


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    Path("voices.toml").write_text("".join(f'[[voice]]\npiper = "{name}"\n' for name in VOICES))
    for part in (speed, checked, memory, duplicates):
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part()
