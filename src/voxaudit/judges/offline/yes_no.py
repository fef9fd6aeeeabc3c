"""Which of yes and no a reply commits to. Where that is unclear, neither."""

import re

from voxaudit.core.verdict import Exhibit, Verdict
from voxaudit.text.fold import fold, unmarked

_END = r"(?=\s*(?:$|[.,;:!)\]\"”。、—–]|-\s))"
_YES = (
    rf"(?:yes|yeah|yep|yup)\b(?![-/])|(?:that's |that is )?(?:correct|true){_END}|that's right{_END}"
    rf"|absolutely{_END}|是的|对的|没错|[是对有]啊?{_END}"
)
_NO = (
    rf"(?:no|nope|not at all|absolutely not|certainly not|false){_END}"
    rf"|no(?= (?:it|i|they|he|she|this|that|there|you)\b)|不是的|(?:不是|不对|没有|不|否){_END}"
)
_LEAD = (
    r"(?:^|(?<=[.!。]))[\s\"'“(\[]*(?:(?:well|so|actually|honestly|hmm|嗯),? ?)?"
    r"|, (?=(?:yes|no)\W*$|yes\.)|(?:answer(?: is| would be)?|i(?:'d| would) say|答案是?|回答是?)[\s:]*[\"'“]?"
)
_ANSWERS = {
    label: re.compile(rf"(?:{_LEAD})(?:{pattern})", re.MULTILINE)
    for label, pattern in (("yes", _YES), ("no", _NO))
}
_BOTH = re.compile(r"\byes,? ?(?:and|or|but also|/) no\b|\bno ?(?:and|or|/) ?yes\b|\byes/no\b")


def yes_or_no(text: str) -> str | None:
    plain = fold(unmarked(text))
    given = [label for label, pattern in _ANSWERS.items() if pattern.search(plain)]
    return given[0] if len(given) == 1 and not _BOTH.search(plain) else None


def judge_yes_no(exhibit: Exhibit) -> Verdict:
    if answer := yes_or_no(exhibit.reply):
        return Verdict(answer, f"says {answer}")
    return Verdict("invalid", "says neither yes nor no, or both", sure=False)
