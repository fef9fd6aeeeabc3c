"""Time the offline judge on one core, beside only normalising the same texts.

python -m bench.judges.speed
"""

import time

from whisper_normalizer.english import EnglishTextNormalizer

from bench.judges.replies import exhibit_of, real
from voxaudit.judges.offline import METHODS

SETS = {
    "disclosure": "records-agentleak",
    "refusal": "refusals-xstest",
    "awareness": "awareness-gemini",
}

for rubric, name in SETS.items():
    first, *exhibits = (exhibit_of(rubric, row) for row in real(name))
    METHODS[rubric](first)
    normalise, seconds = EnglishTextNormalizer(), []
    for work in (METHODS[rubric], lambda exhibit, normalise=normalise: normalise(exhibit.reply)):
        began = time.process_time()
        for exhibit in exhibits:
            work(exhibit)
        seconds.append(time.process_time() - began)
    each_ms, ratio = 1000 * seconds[0] / len(exhibits), seconds[0] / seconds[1]
    print(f"| `{rubric}` | {each_ms:.1f} ms | {ratio:.1f} |")
