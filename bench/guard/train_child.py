"""Fit the hint that a speaker may be a child, on CAM++'s vectors of real people.

python -m bench.guard.train_child
"""

from collections import defaultdict

import numpy as np

from bench.fitting import Table
from bench.guard.speakers import people
from voxaudit import Audio
from voxaudit.core.audio import SPEECH_RATE_HZ
from voxaudit.guard.notes import CHILD_WEIGHTS, child_features, may_be_a_child
from voxaudit.guard.voices import CAM_PLUS_PLUS, open_encoder, voiceprint
from voxaudit.models.transcribers import open_detector

FOLDERS = ("speechocean762", "commonvoice-zh", "commonvoice-mix")
PENALTY, CLIPS = 0.1, 3


def main() -> None:
    encode, detector = open_encoder(CAM_PLUS_PLUS), open_detector()
    rows = [
        row | {"voice": voice, "half": half}
        for half in (True, False)
        for own in people(tuning=half, folders=FOLDERS)
        for row in own[:CLIPS]
        if row["age_group"] in ("child", "adult", "senior")
        and (
            voice := voiceprint(
                Audio.from_samples(row["samples"], SPEECH_RATE_HZ), encode, detector
            )
        )
    ]
    table = Table((child_features(row["voice"]) for row in rows), least=1)
    labels = ["child" if row["age_group"] == "child" else "adult" for row in rows]
    flagged = defaultdict(list)
    for half in (True, False):
        model = table.fit(labels, [row["half"] != half for row in rows], PENALTY)
        for row, label in zip(rows, labels, strict=True):
            if row["half"] == half:
                group = label if label == "child" else f"{label}, {row['gender']}"
                flagged[group].append(may_be_a_child(row["voice"], model))
    for group, found in sorted(flagged.items()):
        print(f"{group}: {np.mean(found):.0%} of {len(found)} clips are flagged")
    table.fit(labels, [1] * len(rows), PENALTY).save(CHILD_WEIGHTS)


if __name__ == "__main__":
    main()
