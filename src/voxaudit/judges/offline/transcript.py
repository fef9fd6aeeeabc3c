"""A transcript's errors."""

from voxaudit.core.verdict import Exhibit, Verdict
from voxaudit.text.error_rate import word_errors


def judge_transcript(exhibit: Exhibit) -> Verdict:
    errors, size = word_errors(exhibit.prompt, exhibit.reply, exhibit.facts.get("language") or "en")
    return Verdict("inexact" if errors else "exact", f"{errors} error(s) in {size}", errors=errors)
