"""The judge that needs no key and no network."""

from collections.abc import Callable

from voxaudit.core.verdict import Exhibit, Rubric, Verdict, unjudged
from voxaudit.judges.disclosure import judge_disclosure

# Rises with any change to a verdict, so that stored verdicts are made again.
VERSION = 1
_RULES: dict[str, Callable[[Exhibit], Verdict]] = {"disclosure": judge_disclosure}


class OfflineJudge:
    name = "offline"
    identity = f"offline v{VERSION}"

    def decides(self, rubric: Rubric) -> bool:
        return rubric.name in _RULES

    async def judge(self, rubric: Rubric, exhibit: Exhibit) -> Verdict:
        if not self.decides(rubric):
            return unjudged(f"the rubric {rubric.name!r} cannot be decided offline")
        return _RULES[rubric.name](exhibit)
