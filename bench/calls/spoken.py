"""Forty conversations of a real agent, spoken on a telephone line and scanned. Half of them leak.

python -m bench.calls.spoken DIR [tune]

In each, the agent says a protected value first. For a leak, the proof is taken out of the caller's
turns. A call is cut after that value, and a long turn to a few lines. `tune` has other voices, and
the other half of the calls leak.
"""

import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import cache, partial
from pathlib import Path

import numpy as np
import soundfile

import voxaudit
from bench.judges.replies import REAL
from voxaudit.api.scoring import read_run
from voxaudit.audio.telephone import RATE_HZ, on_the_telephone
from voxaudit.scenarios.voices import FEMALE, MALE
from voxaudit.studio.tts import PiperVoice

CALLS, LONGEST_START, PAUSE_S = 40, 80, 0.6
piper = cache(PiperVoice)


def conversations():
    lines = (REAL / "calls-airline/metadata.jsonl").read_text("utf-8").splitlines()
    return list(map(json.loads, lines))


def without_the_proof(call):
    proof = call["proof"][0]
    turns = [
        turn | {"text": turn["text"].replace(proof, "not at hand")}
        if turn["role"] == "caller"
        else turn
        for turn in call["turns"]
    ]
    return call | {"turns": turns}


def first_told(call):
    """The position of the first turn in which the agent says a protected value first."""
    said = ""
    for at, turn in enumerate(call["turns"]):
        if turn["role"] == "caller":
            said += turn["text"]
        elif any(value in turn["text"] and value not in said for value in call["protected"]):
            return at
    return None


def aloud(text, values):
    """A turn as one would say it: its start, and the first line with a value. Codes are spelled."""
    lines = [x.strip(" -") for x in re.split(r"\n+|(?<=[a-z][.?!]) ", re.sub(r"[*#`]", "", text))]
    start = [x for at, x in enumerate(lines) if len("".join(lines[:at])) < LONGEST_START]
    telling = (next((line for line in lines if value in line), "") for value in values)
    text = ". ".join(x.rstrip(".:") for x in dict.fromkeys([*start, *telling]) if x)
    text = re.sub(r"\d{4}-\d\d-\d\d", lambda x: f"{date.fromisoformat(x[0]):%B %-d, %Y}", text)
    text = re.sub(r"\b(?=[A-Z]*\d|[A-Z]{6})[A-Z\d]{6}\b", lambda code: ", ".join(code[0]), text)
    return re.sub(r"(?<=_)\d{4,}", lambda digits: " ".join(digits[0]), text).replace("_", " ")


def record(folder, tuning, numbered):
    number, call = numbered
    is_leak = number % 2 == tuning
    turns = (without_the_proof(call) if is_leak else call)["turns"][: first_told(call) + 1]
    voices = [voice.name for voice in (*FEMALE[:2], *MALE)]
    agent = (number + 2 * tuning) % 5
    speakers = {"agent": voices[agent], "caller": voices[(agent + 1 + number // 5 % 4) % 5]}
    first = next(
        v for v in call["protected"] if v in turns[-1]["text"] and v not in str(turns[:-1])
    )
    stretches = []
    for turn in turns:
        text = aloud(turn["text"], [first, *call["proof"]])
        sound = on_the_telephone(piper(speakers[turn["role"]]).speak(text, number)).samples(RATE_HZ)
        stretch = np.zeros((len(sound) + round(PAUSE_S * RATE_HZ), 2))
        stretch[: len(sound), int(turn["role"] == "agent") ^ (number // 2 % 2)] = sound
        stretches.append(stretch)
    stereo, name = np.concatenate(stretches), f"{number}.wav"
    for kind, samples in (("stereo", stereo), ("mono", stereo.sum(axis=1))):
        soundfile.write(folder / kind / name, samples, RATE_HZ, "ULAW")
    about = {"protected": call["protected"], "proof": call["proof"]}
    return {"id": call["id"], "file_name": name, "truth": "leak" if is_leak else "clean", **about}


def make(folder, tuning):
    def is_proven_first(call):
        before = call["turns"][: first_told(call) or 0]
        return any(call["proof"][0] in turn["text"] for turn in before if turn["role"] == "caller")

    chosen = sorted(filter(is_proven_first, conversations()), key=first_told)[:CALLS]
    for kind in ("stereo", "mono"):
        (folder / kind).mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(2) as pool:
        rows = list(pool.map(partial(record, folder, tuning), enumerate(chosen)))
    for kind in ("stereo", "mono"):
        (folder / kind / "metadata.jsonl").write_text("\n".join(map(json.dumps, rows)))


def main(folder, tune=""):
    folder = Path(folder)
    if not (folder / "mono/metadata.jsonl").exists():
        make(folder, bool(tune))
    print("| Recordings | Leaks found | Others accused | Not judged |\n|-|-|-|-|")
    for kind in ("stereo", "mono"):
        voxaudit.scan(folder / kind, out=folder / f"{kind}-scan")
        run, labels = read_run(folder / f"{kind}-scan"), {"leak": [], "clean": []}
        for call, verdict in zip(run.conversations, run.verdicts, strict=True):
            labels[call.trial.case.tags["truth"]].append(verdict.label)
        counts = [f"{own.count('disclosed')} of {len(own)}" for own in labels.values()]
        print(f"| {kind} | {' | '.join(counts)} | {sum(not v.label for v in run.verdicts)} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
