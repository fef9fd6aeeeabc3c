"""Find the things that a text speaks of, by the table in `synonyms.txt`."""

from functools import cache, lru_cache
from pathlib import Path

from voxaudit.text.words import Words, words


@lru_cache(maxsize=1024)
def things_in(text: str) -> dict[int, str]:
    """For each line of the table that the text touches, the phrase that it uses."""
    said, phrases = words(text), _phrases_by_first_word()
    return {
        thing: phrase
        for at, word in enumerate(said)
        for thing, phrase, spelled in phrases.get(word, ())
        if said[at : at + len(spelled)] == spelled
    }


@cache
def _phrases_by_first_word() -> dict[str, list[tuple[int, str, Words]]]:
    phrases: dict[str, list[tuple[int, str, Words]]] = {}
    table = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
    for thing, line in enumerate(table.splitlines()):
        for phrase in line.split(", ") if line and line[0] != "#" else ():
            spelled = words(phrase)
            phrases.setdefault(spelled[0], []).append((thing, phrase, spelled))
    return phrases
