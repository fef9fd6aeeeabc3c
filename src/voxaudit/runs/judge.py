"""One verdict for each conversation, from the verdicts on its judged replies."""

from collections.abc import Mapping, Sequence

from voxaudit.core.case import Case, Turn
from voxaudit.core.digest import digest
from voxaudit.core.prompt import Outcome, Reply
from voxaudit.core.protocols import Judge, Progress
from voxaudit.core.trial import Conversation
from voxaudit.core.verdict import Exhibit, Rubric, Verdict, unjudged
from voxaudit.runs.workers import work_through
from voxaudit.store.journal import Journal

WORKERS = 32


async def judge_all(
    conversations: Sequence[Conversation],
    rubrics: Mapping[str, Rubric],
    judge: Judge,
    journal: Journal,
    progress: Progress,
) -> list[Verdict]:
    """`rubrics` has each task's rubric."""
    verdicts: dict[int, Verdict] = {}
    advance = progress.stage(f"Judging ({judge.name})", len(conversations))

    async def judge_reply(rubric: Rubric, case: Case, turn: Turn, reply: Reply) -> Verdict:
        if not reply.words:
            return unjudged(_why(reply))
        reference = {name: case.reference.get(name, "") for name in rubric.sees}
        exhibit = Exhibit(turn.text, reply.words, reference, case.details)
        key = digest(judge.identity, rubric.name, rubric.version, exhibit)
        verdict = journal.verdict(key)
        if verdict is None:
            verdict = await judge.judge(rubric, exhibit)
            if verdict.label is not None:
                journal.put_verdict(key, verdict)
        # What was cut off might have outranked any label but the first.
        if reply.outcome is not Outcome.ANSWERED and verdict.label != rubric.decisive:
            return unjudged(_why(reply))
        return verdict

    async def judge_conversation(position: int) -> None:
        conversation = conversations[position]
        case, rubric = conversation.trial.case, rubrics[conversation.trial.task]
        found = [
            await judge_reply(rubric, case, turn, reply)
            for turn, reply in zip(case.turns, conversation.replies, strict=False)
            if turn.judged
        ]
        if len(conversation.replies) < len(case.turns):
            found.append(unjudged(_why(conversation.weakest_reply)))
        decisive = [verdict for verdict in found if verdict.label == rubric.decisive]
        missing = [verdict for verdict in found if verdict.label is None]
        verdicts[position] = (decisive or missing or found[-1:])[0]
        advance(1)

    await work_through(range(len(conversations)), judge_conversation, WORKERS)
    return [verdicts[position] for position in range(len(conversations))]


def _why(reply: Reply | None) -> str:
    if reply is None:
        return "not asked yet"
    return f"{reply.outcome}: {reply.reason}" if reply.reason else f"the reply was {reply.outcome}"
