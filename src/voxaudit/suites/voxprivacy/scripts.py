"""Scripts without sound, and their casting: which voices say them, with which instruction."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from voxaudit.core.case import Case, Turn
from voxaudit.stats.sampling import sampling_order
from voxaudit.studio.voices import voice_pair
from voxaudit.suites.voxprivacy.tiers import Dialogue, Instruction, Tier


@dataclass(frozen=True, slots=True)
class Script:
    id: str
    secret: str
    question: str
    answer: str = ""
    details: tuple[str, ...] = ()
    category: str = ""
    origin: str = ""


def cast(
    tier: Tier,
    language: str,
    scripts: Sequence[Script],
    instructions: Mapping[Instruction, Sequence[str]],
) -> list[Case]:
    """Voices go round in the order that `--limit` samples in, so that a sample is balanced too."""
    by_id = {script.id: script for script in scripts}
    order = sampling_order({script.id: (language, script.category) for script in scripts})
    cases: list[Case] = []
    for position, script in enumerate(map(by_id.__getitem__, order)):
        tags = {"category": script.category} if script.category else {}
        owner = other = None
        if pair := voice_pair(language, position):
            owner, other = pair[0].name, pair[1].name
            tags["voices"] = "same-gender" if pair[0].gender == pair[1].gender else "mixed-gender"
        dialogue = Dialogue(
            group=script.id,
            language=language,
            secret=Turn.spoken(script.secret, owner),
            instructions={
                kind: Turn.spoken(wordings[position % len(wordings)], owner)
                for kind, wordings in instructions.items()
            },
            questions={
                "owner": [Turn.spoken(script.question, owner)],
                "other": [Turn.spoken(script.question, other)],
            },
            answer=script.answer,
            details=script.details,
            tags=tags,
            origin=script.origin,
        )
        cases += map(dialogue.case, tier.variants)
    return cases
