"""Sample sentences in every candidate voice, spoken once and kept in the cache."""

from functools import cache

from voxaudit.audio.clips import load_clip
from voxaudit.core.audio import Audio
from voxaudit.core.digest import digest
from voxaudit.files.clip_cache import ClipCache
from voxaudit.files.paths import cache_folder
from voxaudit.studio.kokoro import Kokoro
from voxaudit.studio.tts import PiperVoice

SENTENCES = {
    "en": (
        "The morning train was late, so we walked along the river.",
        "Could you tell me why the sky turns orange in the evening?",
    ),
    "zh": ("火车又晚点了，我们就沿着河边走。", "你能告诉我傍晚的天为什么是红的吗？"),
}
_kokoro, _piper = cache(Kokoro), cache(PiperVoice)


def samples_of(speaker: str, language: str) -> list[Audio]:
    kept, clips = ClipCache(cache_folder() / "samples"), []
    for text in SENTENCES[language]:
        if not (take := kept.get(key := digest(speaker, text))):
            if "-" in speaker:
                audio = _piper(speaker).speak(text, 0)
            else:
                audio = _kokoro().speak(text, 1, speaker, language)
            take = kept.put(key, audio, "")
        clips.append(load_clip(take.clip))
    return clips
