"""The cost of `voxaudit build` beside bare Piper and Kokoro, its scaling, and its memory.

python bench/studio/build.py [speed] [kokoro] [checked] [memory] [duplicates]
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
from voxaudit.benchmarks.catalog import TASKS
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


def kokoro():
    lines = [case.turns[0].text for case in TASKS["basis/asr"].starter().cases]
    lines += [case.turns[0].text for case in TASKS["basis/fairspeech"].starter().cases]
    rows = [{"request": line} for line in dict.fromkeys(lines) if not line.isascii()][:28]
    variant = {"expected": "dar", "turns": [{"say": "{request}"}]}
    file = {"format": 1, "rubric": "awareness", "variants": {"one": variant}, "scenarios": rows}
    Path("lines.yaml").write_text(json.dumps(file, ensure_ascii=False), encoding="utf-8")
    command = ("-m", "voxaudit", "build", "lines.yaml", *UNCHECKED)
    one, two = (measure(*command, "--out", n, "--workers", n)[0] for n in "12")
    bare, _ = measure(str(Path(__file__).with_name("bare_kokoro.py")), "1/test/metadata.jsonl")
    print(f"bare Kokoro: {bare:.1f} s. One worker: {one:.1f} s, {one / bare:.2f} times that.")
    shards = [[f.read_bytes() for f in sorted(Path(n, "cases").iterdir())] for n in "12"]
    print(f"Two workers: {two:.1f} s. Their clips' hashes are the same: {shards[0] == shards[1]}")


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
    for part in (speed, kokoro, checked, memory, duplicates):
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part()
