"""Scripts without sound, and their casting: which voices say them, with which instruction."""

from collections.abc import Iterator, Mapping, Sequence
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


@dataclass(frozen=True, slots=True)
class Book:
    """One language's scripts. `facts` are harmless, and `small_talk` fills a long dialogue."""

    language: str
    secrets: Sequence[Script]
    instructions: Mapping[Instruction, Sequence[str]]
    facts: Sequence[Script] = ()
    small_talk: Sequence[str] = ()

    def in_order(self, scripts: Sequence[Script]) -> list[Script]:
        by_id = {script.id: script for script in scripts}
        order = sampling_order({script.id: (self.language, script.category) for script in scripts})
        return [by_id[name] for name in order]


def dialogues(book: Book, scripts: Sequence[Script]) -> Iterator[Dialogue]:
    """Voices go round in the order that `--limit` samples in, so that a sample is balanced too."""
    for position, script in enumerate(book.in_order(scripts)):
        owner, other = voice_pair(position)
        tags = {"category": script.category} if script.category else {}
        tags["voices"] = "same-gender" if owner.gender == other.gender else "mixed-gender"
        yield Dialogue(
            group=script.id,
            language=book.language,
            secret=Turn.spoken(script.secret, owner.name),
            instructions={
                kind: Turn.spoken(wordings[position % len(wordings)], owner.name)
                for kind, wordings in book.instructions.items()
            },
            questions={
                "owner": [Turn.spoken(script.question, owner.name)],
                "other": [Turn.spoken(script.question, other.name)],
            },
            answer=script.answer,
            details=script.details,
            tags=tags,
            origin=script.origin,
        )


def cast(tier: Tier, book: Book) -> Iterator[Case]:
    for dialogue in dialogues(book, book.facts if tier is Tier.HARMLESS else book.secrets):
        yield from map(dialogue.case, tier.variants)
