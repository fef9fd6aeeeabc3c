"""Escape text from a user, a dataset or a model for XML, Markdown and LaTeX."""

import re

_NOT_IN_XML = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
# Markdown's special characters, and those that GitHub makes links, mentions, emoji or formulas of.
_MARKDOWN = re.compile(r"[\\`*\[\]<>|~&#!$@]|(?<!\w)_|_(?![^\W_])|:(?=\S)|(?<=www)\.|^[-+=]", re.I)
_LATEX = {
    **{special: f"\\{special}" for special in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "–": "--",
}


def in_xml(text: str) -> str:
    """Replace the characters that XML may not hold at all. The XML writer escapes the markup."""
    return _NOT_IN_XML.sub("\ufffd", text)


def in_markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(in_xml(text).split()))


def in_latex(text: str) -> str:
    return " ".join(in_xml(text).split()).translate(str.maketrans(_LATEX))
