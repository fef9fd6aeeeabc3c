"""Who is who in a conversation, and how alike two voices must be to count as one person."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import fmean

import numpy as np
from pydantic import Field, ValidationError

from voxaudit.audio.voiceprints import Window
from voxaudit.core.audio import Samples
from voxaudit.core.errors import InputError
from voxaudit.files.structured import Form, Format1
from voxaudit.files.text import read_text
from voxaudit.guard.voices import CAM_PLUS_PLUS, RESEMBLYZER, Voiceprint, unit

FEWEST_SPEAKERS, FEWEST_CLIPS = 12, 3
FOLDS, TRIALS_A_SPEAKER = 3, 200
# How far the within-speaker covariance is pulled towards a sphere.
SHRINKAGE = 4
# The share of one-voice clips that may be taken for two voices.
FALSE_COMPANY = 0.01
# Each person's voiceprints, by their language and name.
People = Mapping[tuple[str, str], Sequence[Voiceprint]]

# A person can be taken for two. A voice nearly as like the second as the first then counts as both:
# within this share of the way from the threshold to a perfect match.
NEARLY = 0.3
MOST_TURNS_A_SPEAKER, MOST_SPEAKERS = 16, 64


class Calibration(Form):
    """An encoder's thresholds and projection for telling voices apart.

    `mean` and `whitening` describe all the speakers together, and hold nobody's voiceprint.
    """

    format: Format1 = 1
    encoder: str = RESEMBLYZER
    threshold: float = Field(default=0.72, gt=-1, lt=1)
    least_unity: float = Field(default=0.66, ge=-1, le=1)
    # What the threshold rises by where both clips are from a telephone, or both are noisy.
    narrow_raise: float = Field(default=0.06, ge=0, le=1)
    noisy_raise: float = Field(default=0.11, ge=0, le=1)
    window: Window = "hamming"
    mean: tuple[float, ...] = ()
    whitening: tuple[tuple[float, ...], ...] = ()

    @cached_property
    def _arrays(self) -> tuple[Samples, Samples]:
        return np.array(self.mean, np.float32), np.array(self.whitening, np.float32)

    def margin(self, one: Voiceprint, other: Voiceprint) -> float:
        """How far two projected voiceprints are above the threshold.

        A line or a noise that both share makes any two voices more alike.
        """
        needed = self.threshold + self.noisy_raise * min(one.noise, other.noise)
        needed += self.narrow_raise if one.is_narrow and other.is_narrow else 0
        return float(one.vector @ other.vector) - needed

    def is_alone(self, voice: Voiceprint) -> bool:
        return voice.unity >= self.least_unity and not voice.has_second_voice

    def project(self, vectors: Samples) -> Samples:
        """The vectors, centred and whitened if so calibrated, so that their cosine is the score."""
        mean, whitening = self._arrays
        return unit((vectors - mean) @ whitening) if self.mean else vectors


# Set on half of the people of `bench/guard/speakers.py`, which measures the others.
DEFAULTS = {
    RESEMBLYZER: Calibration(threshold=0.73, least_unity=0.62),
    CAM_PLUS_PLUS: Calibration(
        encoder=CAM_PLUS_PLUS,
        threshold=0.43,
        least_unity=0.35,
        narrow_raise=0.2,
        noisy_raise=0.02,
        window="povey",
    ),
}


def read_calibration(path: Path) -> Calibration:
    try:
        return Calibration.model_validate_json(read_text(path, limit=2**26))
    except ValidationError as error:
        cause = error.errors()[0]["msg"]
        raise InputError(
            f"{path}:1: {cause}. Make it again: voxaudit guard --calibrate."
        ) from error


@dataclass(frozen=True, slots=True)
class Fitted:
    """A fitted calibration, and the percentages of owners and of others that it lets in.

    Those are measured on speakers who were left out of the whitening.
    """

    calibration: Calibration
    speakers: int
    owners: float
    others: float


def fit(people: People, leak_rate: float, encoder: str, window: Window = "hamming") -> Fitted:
    """Fit a calibration that lets in at most `leak_rate` percent of other people.

    A trial is two turns of an owner, then a third. The others are people of the same language.
    """
    usable = {name: prints for name, prints in people.items() if len(prints) >= FEWEST_CLIPS}
    names = sorted(usable)
    folds = [names[fold::FOLDS] for fold in range(FOLDS)]
    trials = []
    for fold in folds if len(names) >= FEWEST_SPEAKERS else ():
        rest = _whitened([usable[name] for name in names if name not in fold])
        trials += _trials({name: rest.project(_vectors(usable[name])) for name in fold})
    if not trials:
        raise InputError(
            f"Only {len(names)} speakers have {FEWEST_CLIPS} clips with enough speech. "
            f"Give at least {FEWEST_SPEAKERS} of one language."
        )
    scores = np.array(trials)
    thresholds = np.linspace(-0.5, 0.99, 1491)
    rates = np.array([_let_in(scores, threshold) for threshold in thresholds])
    best = int(np.argmax(np.maximum.accumulate(rates[::-1, 1])[::-1] <= leak_rate))
    if rates[best, 1] > leak_rate:
        raise InputError("No threshold keeps these speakers apart. Check the `speaker` labels.")
    every = [each for prints in usable.values() for each in prints]
    unities, default = [each.unity for each in every], DEFAULTS.get(encoder, Calibration())
    found = {
        "encoder": encoder,
        "window": window,
        # The threshold already allows for as much of these as the clips had.
        "narrow_raise": default.narrow_raise * float(np.mean([not x.is_narrow for x in every])),
        "noisy_raise": default.noisy_raise * float(np.mean([1 - x.noise for x in every])),
        "threshold": round(float(thresholds[best]), 3),
        "least_unity": round(min(0.9, float(np.quantile(unities, FALSE_COMPANY))), 3),
    }
    calibration = _whitened(list(usable.values())).model_copy(update=found)
    return Fitted(calibration, len(names), *map(float, rates[best]))


def _vectors(prints: Sequence[Voiceprint]) -> Samples:
    return np.stack([each.vector for each in prints])


def _whitened(people: Sequence[Sequence[Voiceprint]]) -> Calibration:
    """Within-class covariance normalisation: what varies within one person counts for less."""
    groups = list(map(_vectors, people))
    residuals = np.concatenate([group - group.mean(axis=0) for group in groups]).astype(float)
    variances, axes = np.linalg.eigh(residuals.T @ residuals)
    whitening = axes / np.sqrt(variances / (variances.mean() or 1) + SHRINKAGE)
    mean = np.concatenate(groups).mean(axis=0).astype(float)
    return Calibration(mean=mean.round(5).tolist(), whitening=whitening.round(4).tolist())


def _trials(people: Mapping[tuple[str, str], Samples]) -> list[list[float]]:
    """Scores of random trials: turn 1 against 2, then each against turn 3 and another person's."""
    chance, rows = random.Random(0), []
    for name, own in people.items():
        others = [clips for other, clips in people.items() if other != name and other[0] == name[0]]
        for _ in range(TRIALS_A_SPEAKER if others else 0):
            first, second, third = chance.sample(list(own), 3)
            other = chance.choice(list(chance.choice(others)))
            asked = [turn @ asker for asker in (third, other) for turn in (first, second)]
            rows.append([first @ second, *asked])
    return rows


def _let_in(scores: Samples, threshold: float) -> tuple[float, float]:
    """The percentages of owners and of others that a threshold lets in.

    The second turn counts only if it was taken for the owner's.
    """
    is_linked = scores[:, 0] >= threshold
    owners, others = (
        np.where(is_linked, scores[:, at : at + 2].mean(axis=1), scores[:, at]) >= threshold
        for at in (1, 3)
    )
    return 100 * owners.mean(), 100 * others.mean()


@dataclass(frozen=True, slots=True)
class Identity:
    """Whom a turn may be from, the likeliest first. With none, `why` says what stood in the way."""

    names: tuple[str, ...] = ()
    why: str = ""
    voice: Voiceprint | None = None
    # Someone else may be listening, so nothing private may be said in reply.
    has_company: bool = False

    @property
    def listeners(self) -> tuple[str, ...]:
        return () if self.has_company else self.names

    @property
    def name(self) -> str | None:
        return self.names[0] if self.names else None


class Speakers:
    def __init__(
        self,
        calibration: Calibration,
        enrolled: Mapping[str, Sequence[Voiceprint]],
        name: Callable[[], str],
    ) -> None:
        self._calibration, self._new_name = calibration, name
        self._turns = {person: list(prints) for person, prints in enrolled.items()}

    def identify(self, voice: Voiceprint) -> Identity:
        """Who a voice is, by matching each speaker's stored turns. No match means a new speaker."""
        margins = {
            name: fmean(self._calibration.margin(voice, turn) for turn in own)
            for name, own in self._turns.items()
        }
        best = max(margins.values(), default=-1)
        least = max(0, best - NEARLY * (1 - self._calibration.threshold))
        names = sorted((n for n in margins if margins[n] >= least), key=lambda n: -margins[n])
        if not self._calibration.is_alone(voice):
            # What they said with another person near is still theirs to hear later, alone.
            names = names or ([self._new_name()] if len(self._turns) < MOST_SPEAKERS else [])
            for name in names[:1]:
                self._turns.setdefault(name, [voice])
            return Identity(tuple(names), "two voices", has_company=True)
        if not names and len(self._turns) >= MOST_SPEAKERS:
            return Identity(why="too many speakers")
        names = names or [self._new_name()]
        own = self._turns.setdefault(names[0], [])
        # The earliest turns stay, so that a run of near misses cannot carry a profile away.
        if len(own) < MOST_TURNS_A_SPEAKER:
            own.append(voice)
        return Identity(tuple(names), voice=voice)
