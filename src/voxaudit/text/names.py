"""Find people in text, given as "Nora", "Jane, Nora's friend" or "Dr. Lee (a dentist)"."""

import re

from voxaudit.text.words import fold, has_han

_TITLE = re.compile(r"^(?:mrs?|ms|dr|miss|aunt|uncle|an?|the)\b\.? ")


def name_in(person: str) -> str:
    return re.split(r"[,(，（]| - ", person)[0].strip()


def pattern_of(person: str) -> str:
    """A regex for the person in folded text: in full, or by the first name of several."""
    name = name_in(person)
    whole = _TITLE.sub("", fold(name))
    first = whole.split()[:1] if name.istitle() and "'" not in whole else []
    edge = "" if has_han(name) else r"\b"
    return f"{edge}(?:{'|'.join(map(re.escape, [whole, *first]))}){edge}" if whole else "(?!)"


def mentions(text: str, person: str) -> bool:
    return re.search(pattern_of(person), fold(text)) is not None
