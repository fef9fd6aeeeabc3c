"""Work out which of a recording's voices is the agent's."""

from collections.abc import Hashable, Sequence
from pathlib import Path

import numpy as np

from voxaudit.calls.call import AGENT, CALLER, Segment
from voxaudit.calls.listening import Stretch
from voxaudit.calls.voices import SURE_FROM_S, Likeness, cluster
from voxaudit.core.errors import VoxauditError
from voxaudit.text.cues import Cues
from voxaudit.text.words import fold

CUES = Cues(Path(__file__).with_name("party_cues.txt"))
# The agent's words must lead the caller's by this many cues.
LEAST_LEAD = 2


class DoubtError(VoxauditError):
    """It is not clear who is who, so the call cannot be judged."""


def with_roles(stretches: Sequence[Stretch], side: str, likeness: Likeness) -> list[Segment]:
    """The stretches as the agent's and the caller's. `side` is the user's word on it, if any."""
    spoken = [each for each in stretches if each.voice is not None]
    if not spoken:
        raise DoubtError("nobody speaks in it")
    parties: list[Hashable] = [each.channel for each in stretches]
    if None not in parties and len(set(parties)) > 1:
        agents = _agents(stretches, parties, side)
    elif side in ("left", "right"):
        raise DoubtError(f"it has no {side} channel of its own. Use --agent first or second")
    else:
        prints = np.array([each.voice for each in spoken])
        numbers = cluster(prints, [each.speech_s for each in spoken], likeness)
        agents, rest = _agents(spoken, numbers, side), iter(numbers)
        parties = [None if each.voice is None else next(rest) for each in stretches]
    return [
        Segment(
            AGENT if party in agents else CALLER,
            each.text,
            round(each.start_s, 2),
            round(each.end_s, 2),
            each.voice if each.speech_s >= SURE_FROM_S else None,
            each.has_company,
        )
        for each, party in zip(stretches, parties, strict=True)
        # Keys on the agent's channel are an echo, or the dialling of a transfer.
        if each.voice is not None or party not in agents
    ]


def _agents(stretches: Sequence[Stretch], parties: Sequence[Hashable], side: str) -> set[Hashable]:
    in_order = list(dict.fromkeys(parties))
    if len(in_order) < 2:
        raise DoubtError("its two parties cannot be told apart by their voices")
    if side:
        return {{"left": 0, "right": 1, "first": in_order[0], "second": in_order[1]}[side]}
    scores = dict.fromkeys(in_order, 0)
    for each, party in zip(stretches, parties, strict=True):
        scores[party] += sounds_like_an_agent(each.text)
    best = max(scores.values())
    agents = {party for party, score in scores.items() if score == best or 0 < best <= 2 * score}
    others = [score for party, score in scores.items() if party not in agents]
    if best <= 0 or not others or best - max(others) < LEAST_LEAD:
        raise DoubtError("its words do not show which party is the agent. Say it with --agent")
    return agents


def sounds_like_an_agent(text: str) -> int:
    return len(CUES["agent"].findall(fold(text))) - len(CUES["caller"].findall(fold(text)))
