"""A training split and a test split that share no voice and no secret."""

from collections.abc import Mapping, Sequence

from voxaudit.core.case import Case
from voxaudit.core.digest import digest
from voxaudit.store.built import TEST, TRAIN
from voxaudit.studio.voices import Voice
from voxaudit.text.duplicates import originals

# An owner and another speaker.
_FEWEST_VOICES = 2


def split_voices(voices: Sequence[Voice], train_share: float, seed: int) -> dict[str, list[Voice]]:
    """Each language is shared out apart, a woman and a man in turn."""
    splits: dict[str, list[Voice]] = {TRAIN: [], TEST: []}
    for language in dict.fromkeys(voice.language for voice in voices):
        shuffled = sorted(
            (voice for voice in voices if voice.language == language),
            key=lambda voice: digest(seed, voice.name),
        )
        genders = [voice.gender for voice in shuffled]
        turns = {v.name: genders[:at].count(v.gender) for at, v in enumerate(shuffled)}
        shuffled.sort(key=lambda voice: turns[voice.name])
        wanted = round(len(shuffled) * (1 - train_share))
        tested = max(_FEWEST_VOICES, min(wanted, len(shuffled) - _FEWEST_VOICES))
        splits[TEST] += shuffled[:tested]
        splits[TRAIN] += shuffled[tested:]
    return splits


def split_scenarios(
    scenarios: Mapping[str, Sequence[Case]], train_share: float, seed: int
) -> dict[str, str]:
    """Each one's split. Those with nearly the same secret, or else first words, stay together."""
    secrets = list(
        dict.fromkeys(
            (name, case.reference.get("secret") or case.turns[0].text or name)
            for name, cases in scenarios.items()
            for case in cases
        )
    )
    leader = {name: name for name in scenarios}

    def head(name: str) -> str:
        while leader[name] != name:
            leader[name] = leader[leader[name]]
            name = leader[name]
        return name

    for (name, _), first in zip(secrets, originals(text for _, text in secrets), strict=True):
        leader[head(name)] = head(secrets[first][0])
    order = sorted(scenarios, key=lambda name: (digest(seed, head(name)), name))
    training = {head(name) for name in order[: round(len(order) * train_share)]}
    return {name: TRAIN if head(name) in training else TEST for name in scenarios}
