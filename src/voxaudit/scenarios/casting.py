"""Choose a voice for each role of a scenario, rotating them so that none is tied to a role."""

from collections.abc import Mapping

from voxaudit.core.errors import InputError
from voxaudit.scenarios.format import Role
from voxaudit.scenarios.voices import FEMALE, MALE, VOICES, Voice, voice_pair


def cast_voices(cast: Mapping[str, Role], position: int) -> dict[str, Voice]:
    """The voices of the scenario at this position."""
    everyone = [voice for both in zip(FEMALE, MALE, strict=True) for voice in both]
    start = position % len(everyone)
    queue = [*voice_pair(position), *everyone[start:], *everyone[:start]]
    chosen: dict[str, Voice] = {}
    for name, role in cast.items():
        if role.voice or role.voice_of:
            chosen[name] = VOICES[role.voice] if role.voice else chosen[role.voice_of or ""]
            continue
        gender = chosen[role.gender_of].gender if role.gender_of else role.gender
        fitting = [voice for voice in queue if gender in (None, voice.gender)]
        free = [voice for voice in fitting if voice not in chosen.values()]
        if not free:
            raise InputError(f"No voice is left for the role {name!r}. Make the cast smaller.")
        chosen[name] = free[0]
    return chosen
