"""Divide a build's scenarios into splits and shards.

The training split and the test split share no voice and no secret.
"""

from collections.abc import Iterator, Mapping, Sequence

from voxaudit.core.case import Case, by_group
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError
from voxaudit.files.built import TEST, TRAIN, Shard
from voxaudit.scenarios.voices import Voice
from voxaudit.studio.recipe import Recipe
from voxaudit.text.duplicates import originals

# An owner and another speaker.
_FEWEST_VOICES = 2

SCENARIOS_A_SHARD = 24


def split_voices(voices: Sequence[Voice], train_share: float, seed: int) -> dict[str, list[Voice]]:
    """The voices of the training split and of the test split.

    Each language is divided separately, a woman and a man in turn.
    """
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


def voices_by_split(recipe: Recipe) -> dict[str, list[Voice]]:
    if not recipe.train_share:
        return {TEST: list(recipe.voices)}
    return split_voices(recipe.voices, recipe.train_share, recipe.seed)


def split_scenarios(
    scenarios: Mapping[str, Sequence[Case]], train_share: float, seed: int
) -> dict[str, str]:
    """The split of each scenario.

    Scenarios with nearly the same secret (or, lacking one, first turn) go in the same split.
    """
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


class Shards:
    """Divides scenarios into shards, and casts their voices; no audio is made yet.

    A scenario's tasks share one shard.
    """

    def __init__(self, tasks: Mapping[str, Sequence[Case]], recipe: Recipe) -> None:
        self._recipe = recipe
        self._groups = {task: by_group(cases) for task, cases in tasks.items()}
        scenarios = by_group(case for cases in tasks.values() for case in cases)
        self._pools, splits = voices_by_split(recipe), dict.fromkeys(scenarios, TEST)
        if recipe.train_share:
            splits = split_scenarios(scenarios, recipe.train_share, recipe.seed)
            if TEST not in splits.values():
                raise InputError("--train-share leaves no scenario to test. Lower it, or add some.")
        self.members: dict[str, list[tuple[int, str]]] = {}
        for split in self._pools:
            for position, name in enumerate(name for name in scenarios if splits[name] == split):
                shard = f"{split}-{position // SCENARIOS_A_SHARD:05}"
                self.members.setdefault(shard, []).append((position, name))

    def planned(self, names: Sequence[str]) -> Iterator[Shard]:
        for name in names:
            cases: dict[str, list[Case]] = {task: [] for task in self._groups}
            dropped, pool = [], self._pools[Shard(name, {}).split]
            for position, scenario in self.members[name]:
                for task, groups in self._groups.items():
                    cast = self._recipe.cast(groups.get(scenario, []), position, pool)
                    if isinstance(cast, str):
                        dropped.append((task, scenario, cast))
                    else:
                        cases[task] += cast
            yield Shard(name, cases, dropped=dropped)
