"""How often a scan notices that the caller's voice has changed, on real people by telephone.

python -m bench.calls.voices [tune]

Two clips of one person give the proof, and a third clip follows: their own, or that of another
person of the same corpus and gender. The thresholds were set on one half of the people, and this
measures the other.
"""

import sys
from itertools import permutations

import numpy as np

from bench.guard.speakers import behind, people
from voxaudit import Audio, Settings
from voxaudit.audio.mix import sounding
from voxaudit.audio.telephone import on_the_telephone
from voxaudit.calls.listening import Listener
from voxaudit.calls.voices import LIKENESS, likeness_to
from voxaudit.core.audio import SPEECH_RATE_HZ
from voxaudit.guard import voices as encoders


def by_telephone(samples):
    return on_the_telephone(Audio.from_samples(samples, SPEECH_RATE_HZ)).samples()


def cosines(encoder, found):
    listener, own, others = Listener(Settings(), "en", encoder), [], []
    prints = [
        (clips[0], [listener.voiceprint(by_telephone(c["samples"])) for c in clips[:4]])
        for clips in found
    ]
    for _, vectors in prints:
        own += (likeness_to(c, [a, b]) for a, b, c in permutations(vectors, 3))
    for (one, first), (other, second) in permutations(prints, 2):
        if all(one[key] == other[key] for key in ("corpus", "gender")):
            others += (likeness_to(vector, first[:2]) for vector in second)
    return np.array(own), np.array(others)


def company(encoder, found):
    """Whether a second voice is found: with another person 10 dB below, and with nobody."""
    listener = Listener(Settings(), "en", encoder)
    alone = [np.concatenate([sounding(c["samples"], 6) for c in clips[:2]]) for clips in found]
    mixes = map(behind, alone, alone[7:] + alone[:7])
    return [[listener.has_company(by_telephone(x)) for x in kind] for kind in (mixes, alone)]


def main(tune=""):
    folders = ("speechocean762", "commonvoice-zh", "librispeech")
    found = [clips for clips in people(tuning=bool(tune), folders=folders) if clips[2:]]
    print(f"| {len(found)} people | Changes noticed | Accused | Second voices noticed | Accused |")
    for encoder in dict.fromkeys((encoders.best_encoder(), encoders.RESEMBLYZER)):
        own, others = cosines(encoder, found)
        changes = (each < LIKENESS[encoder].other for each in (others, own))
        rates = (f"{np.mean(each):.1%}" for each in (*changes, *company(encoder, found)))
        print(f"| {encoder} | {' | '.join(rates)} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
