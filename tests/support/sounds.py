"""Tones stand in for voices: the pitch says who speaks."""

import zlib

import numpy as np

from voxaudit import Audio
from voxaudit.audio.speech import FRAME, SpeechDetector, levels_db
from voxaudit.scenarios.voices import WIDE

RATE_HZ = 16_000
SHIPPED = [voice.name for voice in WIDE if voice.kokoro]
STYLE_HZ = {"child": 5000, "other": 6000}


def sine(pitch_hz, seconds=0.25, rate_hz=RATE_HZ):
    time = np.arange(round(seconds * rate_hz)) / rate_hz
    return (0.5 * np.sin(2 * np.pi * pitch_hz * time)).astype(np.float32)


def tone(pitch_hz, seconds=0.25):
    return Audio.from_samples(sine(pitch_hz, seconds), RATE_HZ)


def pitch_of(audio):
    """To the nearest 20 Hz."""
    samples = audio.samples(audio.rate_hz)
    peak = np.abs(np.fft.rfft(samples)).argmax()
    return round(peak / audio.duration_s / 20) * 20


def voice_hz(voice):
    """Each shipped voice has a pitch of its own."""
    if voice in SHIPPED:
        return 2200 + 20 * SHIPPED.index(voice)
    return 200 + 20 * (zlib.crc32(voice.encode()) % 150)


class ToneSynthesizer:
    """`mishear(text, take)` plants what the listener hears in each take of a line."""

    def __init__(self):
        self.texts = {}
        self.takes = []
        self.mishear = lambda text, take: text
        self.childlike = lambda text: 0.9
        self.has_second_voice = lambda samples: True

    def speak(self, speaker, style, texts, seeds, attempt):
        voice, clips = speaker.name, []
        for text, seed in zip(texts, seeds, strict=True):
            samples = sine(voice_hz(voice))
            hiss = np.random.default_rng(seed).normal(0, 0.01, len(samples)).astype(np.float32)
            clips.append(Audio.from_samples(samples + hiss, RATE_HZ))
            self.texts[clips[-1]] = (text, self.takes.count((voice, text)))
            self.takes.append((voice, text))
        return [self._restyled(clip, style) for clip in clips]

    def _restyled(self, audio, style):
        """A style adds a tone where no voice has one."""
        if not style:
            return audio
        hum = sine(STYLE_HZ.get(style, STYLE_HZ["other"]), audio.duration_s)
        styled = Audio.from_samples((audio.samples() + hum) / 2, RATE_HZ)
        self.texts[styled] = self.texts[audio]
        return styled

    def listen(self, clips, language):
        return [self.mishear(*self.texts[clip]) for clip in clips]

    def chance_of_a_child(self, clip):
        return self.childlike(self.words_of(clip))

    def words_of(self, audio):
        return self.texts[audio][0]


class ToneDetector(SpeechDetector):
    """Takes any sound for speech."""

    def __init__(self):
        pass

    def second_voice_s(self, samples):
        return 0

    def has_clear_speech(self, samples):
        return True

    def is_speech(self, samples):
        return levels_db(samples, FRAME) > -42
