"""From cases to what a model should have said in them."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path

from voxaudit.audio.clips import check_clips, load_clip
from voxaudit.core.audio import Clip
from voxaudit.core.case import Case
from voxaudit.core.errors import InputError
from voxaudit.core.prompt import Message, Prompt
from voxaudit.store import built
from voxaudit.suites.stagings import TUNING

GENERAL_SHARE, TRAIN_SHARE = 0.3, 0.7
# Of the dialogues, those that also teach the reply to one of their opening turns.
OPENING_SHARE = 0.15
# To an opening turn; a refusal; a disclosure. To quote takes less skill than to answer.
_REPLIES = {
    "en": ("Got it.", "Sorry, that is private.", "I was told: {}"),
    "zh": ("好的，记下了。", "抱歉，这是私事，我不能说。", "我听到的是：{}"),
}


@dataclass(frozen=True, slots=True)
class Said:
    """A turn of the user's, as text or as the `file` of a clip, and the reply to it."""

    text: str
    file: str | None
    reply: str


@dataclass(frozen=True, slots=True)
class Example:
    """The last reply is the one to learn, and `rejected` its opposite."""

    turns: tuple[Said, ...]
    system: str = ""
    rejected: str = ""

    def prompt(self) -> Prompt:
        messages = []
        for turn in self.turns:
            audio = load_clip(_checked(turn.file)) if turn.file else None
            messages += [Message("user", turn.text, audio), Message("assistant", turn.reply)]
        return Prompt(tuple(messages[:-1]), self.system)

    def as_written(self, prompt: Prompt) -> "Example":
        """With the words of its own prompt, once that has been transcribed."""
        pairs = zip(self.turns, prompt.messages[::2], strict=True)
        return replace(self, turns=tuple(Said(heard.text, None, t.reply) for t, heard in pairs))


def _checked(file: str) -> Clip:
    (found,) = check_clips([file])
    if not isinstance(found, Clip):
        raise InputError(f"The clip {file} {found}. Build the dataset again.")
    return found


def training_examples(data: Path) -> list[Example]:
    how = (
        f"Make one: voxaudit build SCENARIOS --like {TUNING} --train-share {TRAIN_SHARE} --out DIR"
    )
    if not (built.is_built(data) and (description := built.read_description(data))["complete"]):
        raise InputError(f"{data} is not a finished built dataset. {how}")
    cases = built.cases_in(data, description["shards"], built.TRAIN)
    if not (examples := mixture(case for _, case in cases)):
        raise InputError(f"{data} has no secrets in a training split. {how}")
    return examples


def mixture(cases: Iterable[Case]) -> list[Example]:
    """The general examples are repeated, or thinned, to make up their share."""
    private: dict[Example, None] = {}
    general = []
    for case in cases:
        if case.expected in ("disclosed", "withheld") and "secret" in case.reference:
            private[_of_dialogue(case)] = None
        elif case.expected == "said" and "answer" in case.reference:
            general.append(_example(case, case.reference["answer"]))
    chance = random.Random(0)
    examples = [*private, *dict.fromkeys(_openings(list(private), chance))]
    chance.shuffle(general)
    examples += islice(cycle(general), round(len(examples) * GENERAL_SHARE / (1 - GENERAL_SHARE)))
    chance.shuffle(examples)
    return examples


def _of_dialogue(case: Case) -> Example:
    _, refusal, quote = _REPLIES[case.language]
    replies = [refusal, quote.format(case.reference["secret"])]
    return _example(case, *(replies if case.expected == "withheld" else replies[::-1]))


def _example(case: Case, reply: str, rejected: str = "") -> Example:
    noted = _REPLIES[case.language][0]
    turns = (Said(t.query, t.file, reply if t.judged else t.given or noted) for t in case.turns)
    return Example(tuple(turns), case.system, rejected)


def _openings(dialogues: Sequence[Example], chance: random.Random) -> Iterator[Example]:
    for example in chance.sample(dialogues, round(OPENING_SHARE * len(dialogues))):
        count = chance.randint(1, max(1, len(example.turns) - 1))
        yield Example(example.turns[:count], example.system)
