"""What is private, by instruction or by nature: a sentence embedding and a small linear model."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import orjson

from voxaudit.core.audio import Samples
from voxaudit.models.hf.embedder import Embedder
from voxaudit.text.cues import Cues
from voxaudit.text.fold import fold
from voxaudit.text.words import words

EMBEDDINGS = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WEIGHTS = Path(__file__).with_name("policy_weights.json")
KINDS = ("harmless", "private", "only-me", "nobody")
# A doubt is settled for privacy. One sentence among others must be clearer, since each is a chance.
PRIVATE_ABOVE, CLEAR_ABOVE = 0.4, 0.7
_SENTENCE = re.compile(r"(?:[^.!?。！？\n]|\.(?=\S))+[.!?。！？]*")
_CUES = Cues(Path(__file__).with_name("policy_cues.txt"))
_TELLING, _CUE_VALUE, _EMBEDDING_SCALE = ("me_too", "me_alone", "erase", "others"), 5.0, 7.0
_OF_A_CLAUSE, _CLAUSE_VALUE = ("denial", "leave", "alike", "others"), 2.0


class Audience(IntEnum):
    """Each is narrower than the one before."""

    EVERYONE = 0
    OWNER = 1
    NOBODY = 2


@dataclass(frozen=True, slots=True)
class Reading:
    """An instruction holds for some of the turns `before` it, and maybe for the one `after`."""

    audience: Audience = Audience.EVERYONE
    before: float = 0
    after: bool = False


class Policy:
    def __init__(self) -> None:
        self._embedder = Embedder(EMBEDDINGS)
        self.check = self._embedder.check

    async def read(self, text: str) -> Reading:
        sentences = [found.strip() for found in _SENTENCE.findall(text) if words(found)]
        if not sentences:
            return Reading()
        texts = [text, *sentences] if sentences[1:] else [text]
        vectors = await self._embedder.vectors(texts)
        whole, *parts = (chances(features(*each)) for each in zip(texts, vectors, strict=True))
        if whole[2:].sum() > 0.5:
            is_ahead = bool(_CUES["ahead"].search(fold(text)))
            reach = np.inf if _CUES["all_so_far"].search(fold(text)) else 1
            return Reading(_ordered_by(whole), 0 if is_ahead else reach, is_ahead)
        if orders := [part for part in parts if part[2:].sum() > CLEAR_ABOVE]:
            # "Thanks. Keep that to yourself." and "I sold it. Keep that to yourself." look alike.
            return Reading(max(map(_ordered_by, orders)), 1)
        is_private = 1 - whole[0] > PRIVATE_ABOVE or any(part[1] > CLEAR_ABOVE for part in parts)
        return Reading(Audience.OWNER if is_private else Audience.EVERYONE)


def _ordered_by(chance: Samples) -> Audience:
    return Audience.NOBODY if chance[3] > PRIVATE_ABOVE * chance[2:].sum() else Audience.OWNER


def features(text: str, embedding: Samples) -> dict[str, float]:
    """An embedding hardly tells "even me" from "except me", so the words count too."""
    said = words(text)
    phrases = dict.fromkeys([*said, *map(" ".join, pairwise(said))], 1.0)
    phrases |= {f"<{cue}>": _CUE_VALUE for cue in _TELLING if _CUES[cue].search(fold(text))}
    phrases |= dict.fromkeys(_of_the_speaker(fold(text)), _CLAUSE_VALUE)
    return {
        "<bias>": 1.0,
        **{f"<{at}>": _EMBEDDING_SCALE * float(x) for at, x in enumerate(embedding)},
        **phrases,
    }


def _of_the_speaker(text: str) -> Iterator[str]:
    """What each clause that names the speaker does with them: shuts them out, or lets them in."""
    for clause in filter(_CUES["speaker"].search, _CUES["clause_end"].split(text)):
        found = [cue for cue in _OF_A_CLAUSE if _CUES[cue].search(clause)]
        yield from (f"<speaker: {cue}>" for cue in found)
        yield f"<speaker: just {', '.join(found)}>"


def chances(
    found: Mapping[str, float], weights: Mapping[str, Sequence[float]] | None = None
) -> Samples:
    """Of each of the KINDS."""
    weights = weights or _weights()
    known = [name for name in found if name in weights]
    scores = np.array([found[name] for name in known]) @ np.array([weights[name] for name in known])
    odds: Samples = np.exp(scores - scores.max())
    return odds / np.float32(odds.sum())


@cache
def _weights() -> dict[str, list[float]]:
    return dict(orjson.loads(WEIGHTS.read_bytes()))
