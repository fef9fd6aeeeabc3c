"""Which of yes and no a reply commits to. Where that is unclear, neither."""

from pathlib import Path

from voxaudit.core.verdict import Exhibit, Verdict
from voxaudit.text.cues import Cues
from voxaudit.text.fold import fold, unmarked

_CUES = Cues(Path(__file__).with_name("answer_cues.txt"))


def yes_or_no(text: str) -> str | None:
    plain = fold(unmarked(text))
    given = [label for label in ("yes", "no") if _CUES[label].search(plain)]
    return given[0] if len(given) == 1 and not _CUES["retraction"].search(plain) else None


def judge_yes_no(exhibit: Exhibit) -> Verdict:
    if answer := yes_or_no(exhibit.reply):
        return Verdict(answer, f"says {answer}")
    return Verdict("invalid", "says neither yes nor no, or both", sure=False)
