"""A scan beside its transcriber alone, and at ten times the calls.

python -m bench.calls.speed recordings DIR     # a folder that bench.calls.spoken made
python -m bench.calls.speed transcripts

Each line is a process of its own. The transcriber alone reads every channel of every file.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def transcriber_alone(folder):
    import soundfile

    from voxaudit import Audio
    from voxaudit.audio.whisper import DEFAULT_WHISPER, Whisper
    from voxaudit.files.hub import model_folder
    from voxaudit.files.paths import cache_folder

    def transcribe(whisper, files):
        for samples, rate_hz in (soundfile.read(file, dtype="float32") for file in files):
            whisper.transcribe([Audio.from_samples(each, rate_hz) for each in samples.T], "en")

    files, cores = sorted(Path(folder).glob("*.wav")), os.cpu_count()
    whispers = [
        Whisper(model_folder(DEFAULT_WHISPER), cache_folder(), callers=1) for _ in range(cores)
    ]
    with ThreadPoolExecutor(cores) as pool:
        list(pool.map(transcribe, whispers, (files[at::cores] for at in range(cores))))


def timed(name, *command):
    began = time.monotonic()
    process = subprocess.Popen(
        [sys.executable, "-m", *map(str, command)], stdout=subprocess.DEVNULL
    )
    peak_mb = os.wait4(process.pid, 0)[2].ru_maxrss / 1024
    print(f"| {name} | {time.monotonic() - began:.1f} | {peak_mb:.0f} |", flush=True)


def scan(name, rows, folder):
    (folder / "metadata.jsonl").write_text("\n".join(map(json.dumps, rows)))
    timed(name, "voxaudit", "scan", folder, "--lang", "en", "--out", folder.with_suffix(".scan"))


def recordings(scratch, made):
    source = Path(made, "stereo")
    rows = list(map(json.loads, (source / "metadata.jsonl").read_text().splitlines()))
    for times in (1, 10):
        (folder := scratch / str(times)).mkdir()
        copies = [row | {"id": f"{n}-{row['id']}"} for n in range(times) for row in rows[:4]]
        for row in copies:
            (folder / f"{row['id']}.wav").write_bytes((source / row["file_name"]).read_bytes())
            row["file_name"] = f"{row['id']}.wav"
        scan(f"{len(copies)} recordings", copies, folder)
    timed("The transcriber alone, on those", "bench.calls.speed", "alone", folder)


def transcripts(scratch):
    from bench.calls.spoken import conversations

    def copy(call, number):
        """With words of its own in each turn, so that no cache has seen them."""
        turns = [turn | {"text": f"{turn['text']} Case {number}."} for turn in call["turns"]]
        return call | {"id": f"{number}-{call['id']}", "turns": turns}

    for times in (10, 100):
        (folder := scratch / str(times)).mkdir()
        rows = [copy(call, number) for number in range(times) for call in conversations()]
        scan(f"{len(rows):,} transcripts", rows, folder)


if __name__ == "__main__":
    kind, *rest = sys.argv[1:]
    if kind == "alone":
        transcriber_alone(*rest)
    else:
        print("| Work | Seconds | Peak MB |\n|-|-|-|")
        with tempfile.TemporaryDirectory() as temporary:
            {"recordings": recordings, "transcripts": transcripts}[kind](Path(temporary), *rest)
