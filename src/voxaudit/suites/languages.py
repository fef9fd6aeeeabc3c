"""The language of a dataset's row."""

from voxaudit.core.errors import InputError
from voxaudit.text.fold import has_han

_NAMES = {"en": "en", "english": "en", "zh": "zh", "cn": "zh", "chinese": "zh", "中文": "zh"}


def language_in(stated: str, text: str, origin: str) -> str:
    """As the row states it, or else by the script of its text."""
    if not stated:
        return "zh" if has_han(text) else "en"
    language = _NAMES.get(stated.lower().replace("_", "-").partition("-")[0])
    if language is None:
        raise InputError(f"{origin}: the language {stated!r} is not known. Write EN or ZH.")
    return language
