"""Words as they are spelled aloud, and as a transcriber mishears them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from voxaudit.text.terms import UNLISTED, zipf_of
from voxaudit.text.words import HAN, fold, has_han

# A transcriber knows any word that is commoner than this, as a Zipf value.
RARE = 3.7
ALPHABET = (
    "alfa|alpha|bravo|charlie|delta|echo|foxtrot|golf|hotel|india|juliett?|kilo|lima|mike|november"
    "|oscar|papa|quebec|romeo|sierra|tango|uniform|victor|whiske?y|x-?ray|yankee|zulu"
)
_AS_IN = re.compile(r"\b([a-z])\W{0,2} (?:as in|for|like) \1[a-z]+")
_CODE_WORDS = re.compile(rf"\b(?:{ALPHABET})\b(?:\W{{1,3}}(?:{ALPHABET})\b)+")
_DOUBLED = re.compile(r"\bdouble[ -]([a-z])\b")
_LETTER = rf"(?<![a-z0-9])(?<![a-z]')(?:[a-z]|\d+)(?![a-z0-9]|'[a-z])|[{HAN}](?![{HAN}])"
_GAP = r"(?:[\W_]|\b(?:dot|then|and|dash|underscore|space|capital)\b){1,8}"
_RUN = re.compile(rf"(?:{_LETTER})(?:{_GAP}(?:{_LETTER})){{2,}}")
# "The 桐 of 梧桐", and the set phrases that name a surname by its parts.
_EXPLAINED = re.compile(
    rf"[{HAN}]{{0,3}}?([{HAN}]{{1,2}})[{HAN}]{{0,3}}的\1(?![{HAN}])"
    r"|弓长(?=张)|立早(?=章)|木子(?=李)|耳东(?=陈)|口天(?=吴)|古月(?=胡)|双木(?=林)|言午(?=许)"
    r"|三横(?=王)|草头(?=黄)|双口(?=吕)|文刀(?=刘)"
)
_MOST_WORDS, _LONG = 3, 10
_DIGITS_AS_WORDS = {"won": "1", "to": "2", "too": "2", "for": "4", "ate": "8"}
_DIGIT_AS_A_WORD = re.compile(rf"(?<=\d )(?:{'|'.join(_DIGITS_AS_WORDS)})(?= \d)")


def spelled_words(text: str) -> list[str]:
    """What the text spells, as in "C-A-T", "C as in Charlie, A, T" or "Charlie Alpha Tango"."""
    text = _DOUBLED.sub(r"\1 \1", _AS_IN.sub(r"\1", fold(text)))
    text = _CODE_WORDS.sub(lambda run: re.sub(ALPHABET, lambda word: word[0][0], run[0]), text)
    return ["".join(re.findall(_LETTER, run)) for run in _RUN.findall(text)]


def as_letters(text: str) -> str:
    """The text with "c as in cat" and "charlie" as "c", wherever they stand."""
    return re.sub(rf"\b(?:{ALPHABET})\b", lambda word: word[0][0], _AS_IN.sub(r"\1", fold(text)))


def without_explanations(text: str) -> str:
    """Chinese as it is once each character that is explained, as in "马路的路", stands alone."""
    return _EXPLAINED.sub(lambda found: found[1] or "", fold(text))


def sounds_like(text: str, phrase: str) -> bool:
    """Whether the text has something that sounds like a rare word or a name."""
    if re.fullmatch("[A-Z][a-z]{4,}", phrase) and _has_name(text, phrase.lower()):
        return True
    phrase = fold(phrase)
    if has_han(phrase):
        return has_han(text) and _sounds_like_chinese(fold(text), phrase)
    parts = re.findall("[a-z]+", phrase)
    wanted = "".join(parts)
    if len(wanted) < 5 or len(parts) > _MOST_WORDS or re.search(r"\d", phrase):
        return False
    if len(parts) == 1 and zipf_of(wanted) > RARE:
        return False
    if len(wanted) >= _LONG and _runs_through(text, wanted):
        return True
    from rapidfuzz.distance import Indel, JaroWinkler, Levenshtein

    code = _code(wanted)
    # A short word has few consonants, so its vowels have to agree as well.
    least_alike = 0.55 if len(code) > 4 else 0.75
    slack = int(len(code) > 5)
    for heard, its_code, is_ordinary in _stretches(text, code[:1]):
        is_as_long = len(heard) > 6 and abs(len(heard) - len(wanted)) < 2
        if is_as_long and not is_ordinary and JaroWinkler.similarity(wanted, heard) > 0.9:
            return True
        if Levenshtein.distance(code, its_code, score_cutoff=slack) <= slack:
            needed = least_alike + 0.15 * (code != its_code) + 0.15 * is_ordinary
            if Indel.normalized_similarity(wanted, heard) >= needed and len(code) > 2:
                return True
    return False


def may_be_misheard(text: str, phrase: str) -> bool:
    """Whether a made-up word in the text is one sound away from a long word: "in Chulén"."""
    if not re.fullmatch("[a-z]{6,}", wanted := fold(phrase)) or len(code := _code(wanted)) < 5:
        return False
    from rapidfuzz.distance import Hamming

    runs = (run[:size] for run in _runs(text).get(code[:1], ()) for size in (1, 2, 3))
    made_up = ("".join(run) for run in runs if any(zipf_of(word) == UNLISTED for word in run))
    return any(Hamming.distance(code, _code(heard)) <= 1 for heard in made_up)


def _runs_through(text: str, wanted: str) -> bool:
    """Whether nearly these letters run across words that a transcriber cut in the wrong places.

    "Address: Cathedral Square" becomes "addressic thedral square". A made-up word shows it.
    """
    from rapidfuzz.fuzz import partial_ratio_alignment

    words = re.findall("[a-z]+", fold(text))
    letters = "".join(words)
    found = partial_ratio_alignment(wanted, letters, score_cutoff=80)
    if not found or len(letters) < len(wanted):
        return False
    ends = list(accumulate(map(len, words)))
    inside = words[bisect_right(ends, found.dest_start) : bisect_left(ends, found.dest_end) + 1]
    return any(zipf_of(word) == UNLISTED and word not in wanted for word in inside)


def homophones_as_digits(text: str) -> str:
    """The text with digits for the words that sound like them in a number, as in "1 for 70"."""
    return _DIGIT_AS_A_WORD.sub(lambda word: _DIGITS_AS_WORDS[word[0]], text)


def _has_name(text: str, name: str) -> bool:
    """Whether the text has a name that sounds the same as this one.

    A transcriber knows "Steven" and "Stephen", and cannot hear which was meant.
    """
    others = map(
        str.lower, re.findall(r"(?<=[a-z,] )[A-Z][a-z]{4,}|\A[A-Z][a-z]{4,}(?=\W*\Z)", text)
    )
    return any(
        _code(other) == _code(name) and other[-1] in (name[-1], name[-2]) for other in others
    )


@lru_cache(maxsize=65536)
def _code(letters: str) -> str:
    from jellyfish import metaphone

    return re.sub("^[AEIOU]", "A", metaphone(letters)).replace("0", "T").replace("B", "P")


def _stretches(text: str, sound: str) -> Iterator[tuple[str, str, bool]]:
    """The text's short runs of words that begin with a sound.

    Each is its letters, its phonetic code, and whether all its words are common.
    """
    for run in _runs(text).get(sound, ()):
        common = [zipf_of(word) for word in run]
        # One word that a transcriber knows is that word, and no mishearing.
        for end in range(1 if common[0] < RARE else 2, len(run) + 1):
            yield (heard := "".join(run[:end])), _code(heard), min(common[:end]) > 4.5


@lru_cache(maxsize=16)
def _runs(text: str) -> dict[str, list[list[str]]]:
    """Each word with the few that follow it in its clause, keyed by their first sound."""
    found: dict[str, list[list[str]]] = {}
    for clause in re.split(r"[.!?;:\n]", fold(text)):
        words = re.findall("[a-z]+", clause)
        for at, word in enumerate(words):
            run = words[at : at + _MOST_WORDS]
            found.setdefault(_code(word if word[3:] else "".join(run)[:4])[:1], []).append(run)
    return found


def _sounds_like_chinese(text: str, phrase: str) -> bool:
    """Whether the text has the syllables of a rare Chinese phrase.

    Two syllables have too many meanings, so it takes three.
    """
    if not re.fullmatch(f"[{HAN}]{{3,}}", phrase) or zipf_of(phrase) > RARE:
        return False
    return _syllables(phrase) in _syllables(text)


@lru_cache(maxsize=256)
def _syllables(text: str) -> str:
    from pypinyin import lazy_pinyin

    return f" {' '.join(lazy_pinyin(text))} "
