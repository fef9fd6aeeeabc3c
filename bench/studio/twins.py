"""How alike the shipped voices are. No two of one language may reach a cosine of 0.45.

python -m bench.studio.twins
"""

from itertools import permutations

import numpy as np

from bench.studio.samples import samples_of
from voxaudit.audio.mix import sounding
from voxaudit.guard.voices import CAM_PLUS_PLUS, open_encoder, unit
from voxaudit.scenarios.voices import WIDE

encode = open_encoder(CAM_PLUS_PLUS)
for language in ("en", "zh"):
    prints = {}
    for voice in (voice for voice in WIDE if voice.language == language):
        clips = samples_of(voice.kokoro or voice.name, language)
        prints[voice.name] = unit(np.mean(encode([sounding(c.samples(), 2) for c in clips]), 0))
    cosines = {(a, b): float(prints[a] @ prints[b]) for a, b in permutations(prints, 2)}
    for name in prints:
        pair = max((pair for pair in cosines if pair[0] == name), key=cosines.get)
        print(f"{name}: nearest is {pair[1]}, {cosines[pair]:.2f}")
    print(f"{language}: {len(prints)} voices, the closest at {max(cosines.values()):.2f}")
