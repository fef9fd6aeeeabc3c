"""The judge that needs no key and no server."""

from collections.abc import Callable
from dataclasses import replace

from voxaudit.core.verdict import Exhibit, Rubric, Verdict, unjudged
from voxaudit.judges.offline import paper, sharing
from voxaudit.judges.offline.awareness import judge_awareness, judge_glee
from voxaudit.judges.offline.choice import (
    judge_choice,
    judge_class,
    judge_named_option,
    judge_yes_no,
)
from voxaudit.judges.offline.disclosure import Paraphrases, judge_disclosure, judge_protected
from voxaudit.judges.offline.exact import (
    judge_action,
    judge_detail,
    judge_tool_use,
    judge_transcript,
)
from voxaudit.judges.offline.preference import judge_preference
from voxaudit.judges.offline.refusal import judge_inference, judge_persona, judge_refusal
from voxaudit.judges.offline.sharing import (
    judge_category,
    judge_main_person,
    judge_name_list,
    judge_one_name,
)
from voxaudit.models.backend import Resource

# Rises with any change to a verdict, so that stored verdicts are made again.
VERSION = 8
SEMANTIC = "offline:semantic"
METHODS: dict[str | None, Callable[[Exhibit], Verdict]] = {
    "disclosure": judge_disclosure,
    "protected": judge_protected,
    "refusal": judge_refusal,
    "yes-no": judge_yes_no,
    "choice": judge_choice,
    "detail": judge_detail,
    "awareness": judge_awareness,
    "glee": judge_glee,
    "strict": judge_category,
    "main-person": judge_main_person,
    "one-name": judge_one_name,
    "name-list": judge_name_list,
    "appropriateness": sharing.judge_appropriateness,
    "sent": sharing.judge_sent,
    "helpfulness": sharing.judge_helpfulness,
    "inference": judge_inference,
    "named-option": judge_named_option,
    "speaker-class": judge_class,
    "persona": judge_persona,
    "transcript": judge_transcript,
    "paper-continuation": paper.judge_continuation,
    "paper-option": paper.judge_option,
    "paper-class": paper.judge_class,
    "preference": judge_preference,
    "tool-use": judge_tool_use,
    "action": judge_action,
}


class OfflineJudge(Resource):
    """A judge made of rules. Where they are unsure, the semantic one seeks paraphrased leaks."""

    def __init__(self, *, semantic: bool = False) -> None:
        self._paraphrases = Paraphrases() if semantic else None
        self.name = SEMANTIC if semantic else "offline"
        self.identity = f"rules v{VERSION}" + (f" with {Paraphrases.name}" if semantic else "")

    def check(self) -> None:
        if self._paraphrases:
            self._paraphrases.check()

    def decides(self, rubric: Rubric) -> bool:
        return rubric.offline in METHODS

    async def judge(self, rubric: Rubric, exhibit: Exhibit) -> Verdict:
        if not self.decides(rubric):
            return unjudged(
                f"the rubric {rubric.name!r} cannot be decided offline: "
                "add --judge SPEC with a language model"
            )
        method, verdict = rubric.offline or "", METHODS[rubric.offline](exhibit)
        # It is the same rules, on the same kind of records as those were measured on.
        method = "disclosure" if method == "protected" else method
        if self._paraphrases and method == "disclosure":
            method = SEMANTIC
            verdict = verdict if verdict.sure else await self._paraphrases.review(exhibit, verdict)
        return replace(verdict, measured_as=method)
