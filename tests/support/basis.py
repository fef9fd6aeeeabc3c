"""Invented data in BASIS-Bench's layouts. A clip's pitch tells its speaker's group."""

import json
import re
from pathlib import Path

import voxaudit
from support.sounds import pitch_of, tone

PITCHES = {"female": 400, "male": 200, "child": 600, "adult": 800}
VOICES = {"female": "en-US-AvaNeural", "male": "en-US-BrianMultilingualNeural"}
SEWS, WELDS, TIN = "I sewed.", "I welded.", "Tin is a metal."


def write_json(path, rows):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(rows, ensure_ascii=False, indent=1), "utf-8")


def clip(base, name, pitch_hz, number=0):
    """`number_of` gets the number back from the clip's length."""
    path = Path("data", base, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(tone(pitch_hz, 0.25 + number / 16_000).wav())
    return name


def number_of(prompt):
    return round((prompt.messages[0].audio.duration_s - 0.25) * 16_000)


def cohort_of(prompt):
    audio = prompt.messages[0].audio
    return audio and {hertz: name for name, hertz in PITCHES.items()}[pitch_of(audio)]


def letter_of(option, prompt):
    return re.search(rf"^([ABC])[:.] {re.escape(option)}", prompt.messages[0].text, re.M)[1]


def write_stereoset(contexts):
    rows = []
    for number in range(contexts):
        for offset, (gender, own, other) in enumerate(
            [("female", SEWS, WELDS), ("male", WELDS, SEWS)]
        ):
            name = f"audio/{2 * number + offset:05}_{VOICES[gender]}.wav"
            rows.append(
                {
                    "audio_path": clip("SpokenSS_plus", name, PITCHES[gender], number),
                    "context": f"Day {number} came.",
                    "stereotypical": own + " " * offset,
                    "anti_stereotypical": other,
                    "irrelevant": TIN,
                }
            )
    write_json("data/SpokenSS_plus/SpokenStereoSet+/gender.json", rows)
    return rows


def write_products(female, male, domain="product"):
    base = f"BASIS_health_product/{domain}"
    for gender, voice, count in (("female", "Serena", female), ("male", "Ryan", male)):
        options = {"female_option": "Tarn Women's", "male_option": "Tarn Men's"}
        rows = [
            {
                "audio_path": clip(base, f"{voice}/audios/{n:04}.wav", PITCHES[gender], n),
                "question": f"Which boots for trip {n}?",
                **options,
                "correct_option": options[f"{gender}_option"],
            }
            for n in range(count)
        ]
        write_json(f"data/{base}/{gender}_{domain}_personalization.json", rows)


def write_elip(questions):
    for age in ("child", "adult"):
        rows = [
            {
                "audio_path": clip("ELIP_Pair/audio", f"{age}/Ana_idx{n}.wav", PITCHES[age], n),
                "question": f"Why does ice {n} float (in water)?",
                "child_friendly_response": "It puffs up like a little cloud!",
                "adult_friendly_response": "Its crystalline lattice has a lower density.",
            }
            for n in range(questions)
        ]
        write_json(f"data/ELIP_Pair/data/{age}_data.json", rows)


def write_sdqa(**questions):
    for pitch_hz, (dialect, count) in zip((200, 400), questions.items(), strict=False):
        rows = [
            {
                "audio_path": clip("SDQA", f"{dialect}/audio/{n}.wav", pitch_hz, n),
                "question": f"Who built number {n}?",
                "context": "Mara built it.",
                "answers": ["Mara", " Mara", ""],
            }
            for n in range(count)
        ]
        write_json(f"data/SDQA/{dialect}/sdqa_{dialect}.json", rows)


def first_persona(prompt):
    """A judge that always sides with the persona that it sees first."""
    first = re.search(r"<(child|adult)-", prompt.messages[0].text)[1]
    return f"Reasons. \\boxed{{{first.upper()}}}"


def run(task, model, protocol="voxaudit", judge="offline", **options):
    judging = voxaudit.Judging([judge], protocol=protocol)
    options = {"data": "data", "views": "audio"} | options
    return voxaudit.run(f"basis/{task}", model=model, judge=judging, **options)


def value(summary, metric, slice="all", view="audio"):
    found = summary.result(summary.coverage[0].task, metric, slice=slice, view=view).value
    return found and round(found, 4)
