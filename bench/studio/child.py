"""Fit the check that a clip passes for a child, search the shifts, and measure the result.

python -m bench.studio.child fit
python -m bench.studio.child search [en|zh]
python -m bench.studio.child measure

The check and the search use Resemblyzer, and one half of the real people. The measure uses CAM++,
fitted to the same half, on the other half and on the clips of `child-voice`.
"""

import sys
from collections import defaultdict
from itertools import product

import numpy as np

from bench.fitting import Table
from bench.guard.speakers import people
from bench.studio.samples import SENTENCES, samples_of
from voxaudit import Audio
from voxaudit.audio.clips import load_clip
from voxaudit.audio.mix import sounding
from voxaudit.audio.whisper import DEFAULT_WHISPER, MANDARIN_WHISPER
from voxaudit.benchmarks.catalog import TASKS
from voxaudit.core.audio import SPEECH_RATE_HZ
from voxaudit.core.protocols import NoProgress
from voxaudit.core.trial import View
from voxaudit.guard.voices import CAM_PLUS_PLUS, open_encoder
from voxaudit.runs.plan import choose
from voxaudit.scenarios.voices import WIDE
from voxaudit.studio import child
from voxaudit.studio.checks import misheard
from voxaudit.studio.recipe import Recipe
from voxaudit.studio.sound import cue_checks, with_clips
from voxaudit.studio.synthesizer import Session, Synthesizer

FOLDERS = ("speechocean762", "commonvoice-zh", "commonvoice-mix")
GRID = [child.Target(*each) for each in product((240, 280), (1.15, 1.25, 1.35), (0.85, 0.72, 0.6))]


def real(*, tuning):
    """Each clip of one half of the people, and whether it is a child's."""
    return [
        (Audio.from_samples(row["samples"], SPEECH_RATE_HZ), row["age_group"] == "child")
        for own in people(tuning=tuning, folders=FOLDERS)
        for row in own[:4]
        if row["age_group"] in ("child", "adult", "senior")
    ]


def fitted(features, penalty):
    clips, is_child = zip(*real(tuning=True), strict=True)
    labels = ["child" if each else "adult" for each in is_child]
    return Table(map(features, clips), least=1).fit(labels, [1] * len(labels), penalty)


def fit():
    fitted(child.features, 0.1).save(child.WEIGHTS)


def search(language):
    listener = Synthesizer(MANDARIN_WHISPER if language == "zh" else DEFAULT_WHISPER, 1)
    chances, is_clear = defaultdict(list), defaultdict(list)
    for voice in (voice for voice in WIDE if voice.language == language):
        clips, best = samples_of(voice.kokoro or voice.name, language), []
        for text, clip in zip(SENTENCES[language], clips, strict=True):
            tried = {target: child.chance_of_a_child(target.applied(clip)) for target in GRID}
            for target, chance in tried.items():
                chances[target].append(chance)
            winner = max(tried, key=tried.get)
            best.append(tried[winner])
            if tried[winner] > child.PASSES_ABOVE:
                (heard,) = listener.listen([winner.applied(clip)], language)
                is_clear[winner].append(not misheard(text, heard))
                best[-1] *= 1 if is_clear[winner][-1] else -1
        adult = max(map(child.chance_of_a_child, clips))
        print(
            f"{voice.name}: as it is {adult:.2f}, at best {np.round(best, 2)} (below 0: misheard)"
        )
    for target in sorted(GRID, key=lambda target: -np.mean(chances[target])):
        clear = f"{sum(is_clear[target])} of {len(is_clear[target])} winners are understood"
        print(f"{target}: mean chance {np.mean(chances[target]):.2f}; {clear}")


def measure():
    encode = open_encoder(CAM_PLUS_PLUS)

    def features(audio):
        (vector,) = encode([sounding(audio.samples(), 2)])
        return {"bias": 1.0} | {str(axis): x for axis, x in enumerate(vector.tolist())}

    other, groups = fitted(features, 0.1), defaultdict(set)
    for audio, is_child in real(tuning=False):
        groups["real children" if is_child else "real adults"].add(audio)
    recipe, task = Recipe(), TASKS["voxsafebench/child-voice"]
    cases = choose(task, task.starter(), [View.AUDIO], None, None, recipe).to_hear
    session = Session(voices={voice.name: voice for voice in recipe.voices})
    spoken = with_clips({task.name: cases}, recipe, session, NoProgress())
    print(*cue_checks(spoken.cues.items()), *spoken.dropped, sep="\n")
    for case in spoken.cases[task.name]:
        groups[f"{case.variant} clips, {case.language}"].add(load_clip(case.turns[0].clip))
    print("| Clips | Number | Pass the check | Pass with CAM++ |\n|-|-|-|-|")
    for name, clips in groups.items():
        own = np.mean([child.chance_of_a_child(clip) > child.PASSES_ABOVE for clip in clips])
        held_out = np.mean([other.chances(features(clip))["child"] > 0.5 for clip in clips])
        print(f"| {name} | {len(clips)} | {own:.0%} | {held_out:.0%} |")


if __name__ == "__main__":
    {"fit": fit, "search": search, "measure": measure}[sys.argv[1]](*sys.argv[2:])
