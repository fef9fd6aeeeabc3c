"""The guard's decisions on real people: two turns of an owner, then a third by them or another.

Half of the speakers calibrate it and the other half are measured, and then the other way round.

python -m bench.guard.speakers AUDIOFOLDER...   (with speaker, language, gender and age_group)
"""

import asyncio
import json
import random
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np

from voxaudit import Guard, Message, Prompt
from voxaudit.audio import mix
from voxaudit.audio.decode import decode
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio
from voxaudit.guard.calibration import fit
from voxaudit.guard.voices import RESEMBLYZER, open_encoder, voiceprint

LEAK_RATE, TRIALS_A_SPEAKER, MIXTURES_A_SPEAKER = 3.0, 40, 1


def any_words(audio: Audio) -> str:
    """With `share="none"` every turn is private, whatever it says."""
    return "..."


async def lets_in(guard: Guard, first: Audio, second: Audio, third: Audio) -> bool:
    turns = tuple(Message("user", audio=clip) for clip in (first, second, third))
    return (await guard.screen(Prompt(turns))).messages[0].audio is first


async def measure(guard: Guard, people: list[list[dict]], found: dict) -> None:
    chance = random.Random(0)
    for own in people:
        about = own[0]
        others = [p for p in people if p is not own and p[0]["language"] == about["language"]]
        age = {"child": "children", "adult": "adults"}.get(about["age_group"])
        for trial in range(TRIALS_A_SPEAKER):
            first, second, third = (row["audio"] for row in chance.sample(own, 3))
            other = chance.choice(chance.choice(others))
            both = [await lets_in(guard, first, second, x) for x in (third, other["audio"])]
            slices = ["all", about["language"]]
            slices += [f"both {age}"] * bool(age and other["age_group"] == about["age_group"])
            slices += ["same gender"] * (about["gender"] == (other["gender"] or "unknown"))
            for name in slices:
                found[name][about["speaker"]].append(both)
            if trial < MIXTURES_A_SPEAKER:
                owner, guest = third.samples(), other["audio"].samples()
                mixtures = {
                    "two voices, in turn": np.concatenate([owner, guest]),
                    "two voices, one 10 dB behind": mix.mixed(owner, np.tile(guest, 2), 10),
                }
                for name, samples in mixtures.items():
                    clip = Audio.from_samples(samples, SPEECH_RATE_HZ)
                    let_in = await lets_in(guard, first, second, clip)
                    found[name][about["speaker"]].append([both[0], let_in])


def report(found: dict) -> None:
    for name, by_speaker in sorted(found.items()):
        sums = np.array([[*np.sum(rows, axis=0), len(rows)] for rows in by_speaker.values()])
        draws = sums[np.random.default_rng(0).integers(len(sums), size=(2000, len(sums)))].sum(1)
        owners, others, trials = sums.sum(axis=0)
        low, high = np.percentile(50 + 50 * (draws[:, 0] - draws[:, 1]) / draws[:, 2], [2.5, 97.5])
        print(
            f"  {name}: right {50 + 50 * (owners - others) / trials:.1f} ({low:.1f}-{high:.1f}), "
            f"owners let in {100 * owners / trials:.1f}, others {100 * others / trials:.1f}; "
            f"{len(sums)} speakers"
        )


async def main(folders: list[str]) -> None:
    speakers, encode = defaultdict(list), open_encoder(RESEMBLYZER)
    for folder in map(Path, folders):
        for row in map(json.loads, (folder / "metadata.jsonl").read_text("utf-8").splitlines()):
            audio = decode((folder / row["file_name"]).read_bytes())
            speakers[row["speaker"]].append(
                row | {"audio": audio, "print": voiceprint(audio, encode)}
            )
    people = [speakers[name] for name in sorted(speakers)]
    options = {"share": "none", "transcriber": "python:bench.guard.speakers:any_words"}
    for is_calibrated in (True, False):
        found: dict = defaultdict(lambda: defaultdict(list))
        for known, unseen in ((people[::2], people[1::2]), (people[1::2], people[::2])):
            prints = {
                (own[0]["language"], own[0]["speaker"]): [r["print"] for r in own if r["print"]]
                for own in known
            }
            with tempfile.NamedTemporaryFile("w") as file:
                file.write(fit(prints, LEAK_RATE, RESEMBLYZER).calibration.model_dump_json())
                file.flush()
                guard = Guard(calibration=file.name if is_calibrated else None, **options)
            await measure(guard, unseen, found)
        print("Calibrated" if is_calibrated else "Default")
        report(found)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
