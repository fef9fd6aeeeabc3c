"""English and Mandarin text as the phonemes that Kokoro was trained on."""

import re
import threading
from functools import cache
from typing import Any

from voxaudit.text.reading import read_aloud
from voxaudit.text.terms import UNLISTED, zipf_of
from voxaudit.text.words import HAN


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in pairs.split())


# From eSpeak's symbols. Kokoro has one symbol for each diphthong and affricate.
_ENGLISH = _table("aɪ:I aʊ:W eɪ:A oʊ:O əʊ:Q ɔɪ:Y dʒ:ʤ tʃ:ʧ ɚ:əɹ r:ɹ")
_AMERICAN = _table("ɜːɹ:ɜɹ ɜː:ɜɹ") | _ENGLISH | _table("ɾ:T ʔ:t ː:")
# From pinyin. The star is where the tone goes.
_INITIALS = _table(
    ": b:p p:pʰ m:m f:f d:t t:tʰ n:n l:l g:k k:kʰ h:x j:ʨ q:ʨʰ x:ɕ zh:ꭧ ch:ꭧʰ sh:ʂ r:ɻ z:ʦ c:ʦʰ s:s"
)
_FINALS = _table(
    """
    a:a* ai:ai* an:a*n ang:a*ŋ ao:au* e:ɤ* ei:ei* en:ə*n eng:ə*ŋ er:ɚ* o:wo* ong:ʊ*ŋ ou:ou* ê:ɛ*
    i:i* ia:ja* ian:jɛ*n iang:ja*ŋ iao:jau* ie:je* in:i*n ing:i*ŋ iong:jʊ*ŋ iou:jou* io:jɔ*
    u:u* ua:wa* uai:wai* uan:wa*n uang:wa*ŋ uei:wei* uen:wə*n ueng:wə*ŋ uo:wo*
    v:y* van:ɥɛ*n ve:ɥe* vn:y*n :ə*n
    """
)
_BUZZING = ("zh", "ch", "sh", "r", "z", "c", "s")
_TONES = _table("1:→ 2:↗ 3:↓ 4:↘ 5:")
_MARKS = str.maketrans("。、《》「」【】", ".,“”“”“”")
# The dictionary reads 还 as "still" here. 环 has the sound of "give back".
_REPAYS = re.compile(
    "还(?=[钱债贷款]|了(?=[一二两三四五六七八九十钱])|清(?!楚|醒)|[房车网]贷|信用卡|花呗|不[起上])"
)
_LONGEST_ACRONYM = 4
_PIECE = re.compile(rf"[{HAN}]+|(?:[^\W\d_{HAN}]|')+|\S")
# eSpeak keeps its voice in a global.
_ESPEAK = threading.Lock()


def english(text: str, *, is_british: bool = False) -> str:
    with _ESPEAK:
        sentences = _espeak().phonemize("en" if is_british else "en-us", text)
    spoken, table = " ".join(map("".join, sentences)), _ENGLISH if is_british else _AMERICAN
    spoken = re.sub("|".join(table), lambda symbol: table[symbol[0]], spoken)
    # Without a stress, the word "I" is swallowed.
    return re.sub(r"(?<!\S)I(?=[\s,.!?]|[mvdl]\b|$)", "ˌI", spoken)


def mandarin(text: str) -> str:
    from rjieba import cut

    parts: list[str] = []
    for part in _PIECE.findall(read_aloud(text).translate(_MARKS)):
        if re.match(f"[{HAN}]", part):
            parts += map(_word, cut(_REPAYS.sub("环", part)))
        else:
            parts.append(_latin(part) if part[0].isalpha() else part)
    return re.sub(r" (?=[,.!?:;”)])", "", " ".join(parts))


def _word(word: str) -> str:
    from pypinyin import Style, lazy_pinyin
    from pypinyin.contrib.tone_convert import to_finals, to_initials

    syllables = []
    for pinyin in lazy_pinyin(word, Style.TONE3, "ignore", neutral_tone_with_five=True):
        initial, final = to_initials(pinyin), to_finals(pinyin)
        rhyme = "ɨ*" if final == "i" and initial in _BUZZING else _FINALS[final]
        syllables.append(_INITIALS[initial] + rhyme.replace("*", _TONES[pinyin[-1]]))
    return "".join(syllables)


def _latin(word: str) -> str:
    """An English word, or the names of its letters if they are capitals that are few or no word."""
    is_acronym = len(word) <= _LONGEST_ACRONYM or zipf_of(word.lower()) <= UNLISTED
    if len(word) == 1 or (word.isupper() and is_acronym):
        return " ".join("ˈA" if letter in "Aa" else english(letter) for letter in word)
    return english(word)


@cache
def _espeak() -> Any:
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()
