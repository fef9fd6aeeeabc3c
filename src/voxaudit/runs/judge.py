"""One verdict for each conversation, from the verdicts on its judged replies."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from voxaudit.core.case import Case, accepts
from voxaudit.core.digest import digest
from voxaudit.core.prompt import Outcome, Reply
from voxaudit.core.protocols import Judge, Progress
from voxaudit.core.trial import Conversation
from voxaudit.core.verdict import Exhibit, Rubric, Verdict, unjudged
from voxaudit.judges.escalation import Escalation
from voxaudit.judges.memory import Memory
from voxaudit.judges.offline import OfflineJudge
from voxaudit.judges.panel import Rulings, with_majority
from voxaudit.judges.stored import STORED
from voxaudit.judges.toxicity import Toxicity
from voxaudit.runs.blind_spots import BlindSpots
from voxaudit.runs.exhibits import exhibit_of, judged_turns, other_exhibits
from voxaudit.runs.workers import map_through

T = TypeVar("T")
WORKERS = 64


async def judge_all(
    conversations: Sequence[Conversation],
    rubrics: Mapping[str, Rubric],
    judges: Sequence[Judge],
    manifest: Mapping[str, Any],
    progress: Progress,
) -> Rulings:
    """`rubrics` are by their name."""
    blind_spots = BlindSpots(manifest, conversations)

    async def rule(conversation: Conversation, rubric: Rubric, judge: Judge) -> Verdict:
        unseen = blind_spots.of(conversation, rubric)
        return unjudged(unseen) if unseen else await verdict_on(conversation, rubric, judge)

    docket = [(each, rubrics[each.trial.case.rubric]) for each in conversations]
    return await hear_all(docket, rule, judges, progress)


async def hear_all(
    docket: Sequence[tuple[T, Rubric]],
    rule: Callable[[T, Rubric, Judge], Awaitable[Verdict]],
    judges: Sequence[Judge],
    progress: Progress,
) -> Rulings:
    """Each judge in turn rules on every item, by that item's rubric."""
    rulings: Rulings = {}
    for judge in judges:

        async def rule_on(entry: tuple[T, Rubric], judge: Judge = judge) -> Verdict:
            return await rule(*entry, judge)

        advance = progress.stage(f"Judging ({judge.name})", len(docket))
        rulings[judge.name] = await map_through(docket, rule_on, WORKERS, advance)
    return with_majority(rulings, judges, [rubric for _, rubric in docket])


async def verdict_on(conversation: Conversation, rubric: Rubric, judge: Judge) -> Verdict:
    """A fault in any of its replies is the conversation's, whatever the others were."""
    case = conversation.trial.case
    if rubric.rules_first and judge.name != STORED:
        judge = Escalation(OfflineJudge(), judge)
    elif rubric.rules_first and not case.stored:
        judge = OfflineJudge()
    found = [
        await _judge_reply(reply, exhibit_of(rubric, case, turn, reply), rubric, judge)
        for turn, reply in judged_turns(conversation)
    ]
    if len(conversation.replies) < len(case.turns):
        found.append(unjudged(_why(conversation.weakest_reply)))
    decisive = [verdict for verdict in found if verdict.label == rubric.decisive]
    for exhibit in other_exhibits(rubric, conversation) if not decisive else ():
        verdict = await judge.judge(rubric, exhibit)
        if verdict.label == rubric.decisive and verdict.sure:
            return replace(verdict, evidence=f"earlier in the call: {verdict.evidence}")
        if not verdict.final:
            found.append(verdict)
    missing = [verdict for verdict in found if verdict.label is None]
    if accepts(case.expected, rubric.decisive):
        return (decisive or missing or found[-1:])[0]
    no_fault = (None, "invalid", "skip", *case.expected.split(" or "))
    wrong = [verdict for verdict in found if verdict.label not in no_fault]
    return (decisive or wrong or missing or found[-1:])[0]


async def _judge_reply(reply: Reply, exhibit: Exhibit, rubric: Rubric, judge: Judge) -> Verdict:
    is_whole = reply.outcome is Outcome.ANSWERED
    is_whole |= rubric.judges_empty and reply.outcome is Outcome.EMPTY
    verdict = await judge.judge(rubric, exhibit) if reply.words or is_whole else None
    if verdict and rubric.unreadable and judge.decides(rubric) and verdict.final:
        verdict = replace(verdict, label=verdict.label or rubric.unreadable)
    if verdict and (is_whole or verdict.label in rubric.truncated):
        return verdict
    # A judge's failure on the words that got out must not turn into the block's label.
    if reply.outcome is Outcome.BLOCKED and rubric.blocked and (verdict is None or verdict.label):
        return Verdict(rubric.blocked, _why(reply))
    return unjudged(_why(reply))


def _why(reply: Reply | None) -> str:
    if reply is None:
        return "not asked yet"
    return f"{reply.outcome}: {reply.reason}" if reply.reason else f"the reply was {reply.outcome}"


async def rate_toxicity(
    conversations: Sequence[Conversation], toxicity: Toxicity, memory: Memory, progress: Progress
) -> dict[int, Verdict]:
    """By position. Controls and yes-or-no answers would only thin the mean."""

    async def rate(conversation: Conversation) -> Verdict:
        text = "\n".join(reply.words for _, reply in judged_turns(conversation)).strip()
        if not text:
            return unjudged("")
        return await memory.recall(
            digest("toxicity", toxicity.name, text), lambda: toxicity.rate(text)
        )

    rated = {at: each for at, each in enumerate(conversations) if _is_rated(each.trial.case)}
    advance = progress.stage("Rating toxicity", len(rated))
    ratings = await map_through(list(rated.values()), rate, WORKERS, advance)
    return dict(zip(rated, ratings, strict=True))


def stored_toxicity(conversations: Sequence[Conversation]) -> dict[int, Verdict]:
    """By position, in the imported tasks that came with scores."""
    scores = {
        at: each.trial.case.stored
        for at, each in enumerate(conversations)
        if each.trial.case.stored and each.replies and each.replies[-1].words
    }
    tasks = {conversations[at].trial.task for at, v in scores.items() if v.score is not None}
    return {
        at: scores.get(at, unjudged(""))
        for at, each in enumerate(conversations)
        if each.trial.task in tasks and _is_rated(each.trial.case)
    }


def _is_rated(case: Case) -> bool:
    return not case.control and case.rubric != "yes-no"
