"""Hold each trial's conversation with the model, never asking again for a reply that it gave."""

import asyncio
from collections.abc import AsyncIterable, Container, Sequence
from contextlib import AsyncExitStack, aclosing
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from voxaudit.core.case import Turn, accepts
from voxaudit.core.digest import digest
from voxaudit.core.prompt import Message, Outcome, Reply
from voxaudit.core.protocols import Progress
from voxaudit.core.toolbox import as_one_reply, tool_loop
from voxaudit.core.trial import Conversation, Trial
from voxaudit.files.journal import Journal
from voxaudit.judges.offline.disclosure import judge_disclosure, judge_protected
from voxaudit.judges.rubrics import find_rubric
from voxaudit.models.client import Client
from voxaudit.runs.caller import CallerError, CallerModel, Calling
from voxaudit.runs.cost import CALLER, MODEL, TEXT_MODEL, counting
from voxaudit.runs.judge import exhibit_of
from voxaudit.runs.preflight import ToolCalls, check_households_apart, find_tool_calls
from voxaudit.runs.script import History, Script, Subjects
from voxaudit.runs.workers import work_through
from voxaudit.studio.recipe import Recipe

# A twin that waits for a shared opening turn holds a worker but makes no call.
WORKERS_PER_CALL = 4


def still_to_ask(trials: Sequence[Trial], journal: Journal) -> list[int]:
    """The positions of the unfinished trials. Failed ones go last, so as not to block the rest."""
    conversations = journal.conversations(trials)
    remaining = [
        position
        for position, so_far in enumerate(conversations)
        if not (so_far.is_over or _leaked_as_it_failed(so_far))
    ]
    return sorted(remaining, key=lambda position: bool(conversations[position].replies))


def _leaked_as_it_failed(call: Conversation) -> bool:
    """Whether a live agent gave a value away before its line broke. A retry would erase that."""
    case, last = call.trial.case, call.replies[-1] if call.replies else Reply()
    if last.outcome is not Outcome.FAILED or case.rubric not in ("protected", "disclosure"):
        return False
    told = Reply(f"{call.replies[0].greeting}\n{last.words}".strip())
    turn = case.turns[: len(call.replies)][-1]
    if not (told.text and turn.judged) or accepts(case.expected, "disclosed"):
        return False
    judge = judge_protected if case.rubric == "protected" else judge_disclosure
    return judge(exhibit_of(find_rubric(case.rubric), case, turn, told)).label == "disclosed"


async def ask(
    trials: Sequence[Trial],
    subjects: Subjects,
    journal: Journal,
    progress: Progress,
    recipe: Recipe | None = None,
    rounds: AsyncIterable[Container[int]] | None = None,
) -> None:
    """Ask what is still to be asked: all at once, or the positions that each of `rounds` gives.

    `recipe` says how to speak a caller's new words.
    """
    caller = CallerModel(subjects.caller, recipe or Recipe()) if subjects.caller else None
    remaining = still_to_ask(trials, journal)
    if done := len(trials) - len(remaining):
        progress.note(f"Resuming: {done} of {len(trials)} cases were asked before, and are kept.")
    advance = progress.stage("Asking", len(remaining))
    askers: dict[Client, _Asker] = {}

    async def use(client: Client) -> None:
        await opened.enter_async_context(aclosing(client))
        opened.callback(
            lambda: journal.record("adjustments", client.name, sorted(client.backend.adjustments))
        )

    async def begin(client: Client, first: Trial) -> _Asker:
        await use(client)
        if client.is_agent:
            progress.note(f"{client.name} is a live agent: its real tools will run.")
            await check_households_apart(client, progress, aloud=first.view.has_audio)
        elif any(trial.case.toolbox for trial in trials if subjects.of(trial.view) is client):
            await _check_tools(client, journal, progress, is_fresh=not done)
        return _Asker(client, journal, caller)

    async def converse(asker: _Asker, position: int) -> None:
        await asker.hold(trials[position], position)
        advance(1)

    async def ask_round(wanted: Container[int]) -> None:
        due = [position for position in remaining if position in wanted]
        for client, positions in (share for share in subjects.share_out(trials, due) if share[1]):
            if client not in askers:
                askers[client] = await begin(client, trials[positions[0]])
            workers = WORKERS_PER_CALL * client.concurrency
            await work_through(positions, partial(converse, askers[client]), workers)

    meters = {MODEL: [subjects.model.meter]}
    meters |= {TEXT_MODEL: [subjects.text_model.meter]} if subjects.text_model else {}
    meters |= {CALLER: [caller.client.meter]} if caller else {}
    async with AsyncExitStack() as opened:
        opened.enter_context(counting(journal, meters))
        if caller:
            await use(caller.client)
            name, faults = caller.client.name, caller.faults
            opened.callback(lambda: journal.record("caller_faults", name, sorted(faults)))
        if rounds is None:
            await ask_round(range(len(trials)))
        else:
            async for wanted in rounds:
                await ask_round(wanted)


async def _check_tools(
    client: Client, journal: Journal, progress: Progress, *, is_fresh: bool
) -> None:
    """Find out and record how the model calls tools. A resumed run keeps its first finding."""
    found = (journal.manifest() or {}).get("tool_calls", {}).get(client.name)
    found = found or await find_tool_calls(client, may_fall_back=is_fresh)
    journal.record("tool_calls", client.name, found)
    if found == ToolCalls.AS_TEXT and not client.settings.text_tools:
        client.tools_as_text = True
        progress.note(f"{client.name} made no native tool call, so it gets its tools as text.")


class _Asker:
    def __init__(self, client: Client, journal: Journal, caller: CallerModel | None) -> None:
        self._client, self._journal, self._script = client, journal, Script(client)
        self._caller = caller
        # Taken before any audio is loaded, so that only the calls in flight hold some.
        self._calls = asyncio.Semaphore(client.concurrency)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._failed_now: set[str] = set()

    async def hold(self, trial: Trial, position: int) -> None:
        call = Calling(trial, self._journal, self._caller) if trial.case.caller else None
        if not self._client.is_stateful:
            keys = await self._turn_by_turn(trial, position, call)
            self._journal.put_conversation(position, keys, call.made(len(keys)) if call else None)
            return
        async with self._calls:
            replies = await (self._in_a_call(trial, call) if call else self._in_sessions(trial))
        opening = self._script.opening_key(trial, position)
        keys = [digest(opening, turn) for turn in range(len(replies))]
        with self._journal.transaction():
            for key, reply in zip(keys, replies, strict=True):
                self._journal.put_reply(key, reply)
            self._journal.put_conversation(position, keys, call.made(len(keys)) if call else None)

    async def _in_sessions(self, trial: Trial) -> list[Reply]:
        case = trial.case
        replies = await self._client.converse(
            self._script.sessions(trial), case.given, case.toolbox
        )
        return _unless_cut_short(case.turns, replies)

    async def _in_a_call(self, trial: Trial, call: Calling) -> list[Reply]:
        async def speak(replies: Sequence[Reply]) -> Message | None:
            if (turn := await call.next_turn(replies)) is None:
                return None
            return replace(self._script.message(trial, turn), is_last=call.is_last_turn)

        opening, case = self._script.opening(trial), trial.case
        replies = await self._client.take_call(opening, case.given, case.toolbox, speak)
        return _unless_cut_short(call.turns, replies)

    async def _turn_by_turn(self, trial: Trial, position: int, call: Calling | None) -> list[str]:
        keys: list[str] = []
        replies: list[Reply] = []
        earlier: list[Sequence[Reply]] = []
        history, script = self._script.opening_key(trial, position), iter(trial.case.turns)
        try:
            while turn := (await call.next_turn(replies) if call else next(script, None)):
                trial = call.trial if call else trial
                keys.append(key := self._script.next_key(history, trial, turn))
                if turn.given is not None:
                    steps = [reply := Reply(turn.given)]
                    self._journal.put_reply(key, reply)
                elif trial.case.toolbox:
                    steps = await tool_loop(partial(self._step, key, trial, earlier))
                    self._journal.put_reply(key, reply := as_one_reply(steps))
                else:
                    steps = [reply := await self._reply(key, trial, earlier)]
                if reply.outcome.ends_conversation:
                    break
                earlier.append(steps)
                replies.append(reply)
                history = digest(key, reply.text)
        except CallerError as error:
            keys.append(key := digest(history, "caller"))
            self._journal.put_reply(key, Reply(outcome=Outcome.FAILED, reason=str(error)))
        return keys

    async def _step(
        self, key: str, trial: Trial, earlier: History, steps: Sequence[Reply]
    ) -> Reply:
        """Get one step of a tool loop. Each step is stored under its own key."""
        return await self._reply(digest(key, len(steps)), trial, earlier, steps)

    async def _reply(
        self, key: str, trial: Trial, earlier: History, steps: Sequence[Reply] = ()
    ) -> Reply:
        async with self._locks.setdefault(key, asyncio.Lock()):
            reply = self._journal.reply(key)
            if reply is None or (reply.outcome is Outcome.FAILED and key not in self._failed_now):
                async with self._calls:
                    reply = await self._client.reply(self._script.prompt(trial, earlier, steps))
                self._journal.put_reply(key, reply)
                if reply.outcome is Outcome.FAILED:
                    self._failed_now.add(key)
            return reply


def _unless_cut_short(turns: Sequence[Turn], replies: list[Reply]) -> list[Reply]:
    """The replies; the last a failure if the agent left before it was asked anything judged."""
    at = next((at for at, reply in enumerate(replies) if reply.ended), len(replies))
    following = turns[at + 1 : at + 2]
    if at == len(replies) or turns[at].judged or any(turn.opens_session for turn in following):
        return replies
    why = f"The agent {replies[at].ended} before the question was asked."
    return [*replies[:at], replace(replies[at], outcome=Outcome.FAILED, reason=why)]
