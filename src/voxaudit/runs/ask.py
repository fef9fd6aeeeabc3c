"""Hold each trial's conversation with the model, buying no reply twice."""

import asyncio
from collections.abc import Sequence
from weakref import WeakValueDictionary

from voxaudit.audio.clips import load_clip
from voxaudit.core.case import Turn
from voxaudit.core.digest import digest
from voxaudit.core.prompt import Message, Outcome, Prompt, Reply
from voxaudit.core.protocols import Progress
from voxaudit.core.trial import Trial
from voxaudit.models.client import Client
from voxaudit.runs.workers import work_through
from voxaudit.store.journal import Journal

# A twin that waits for a shared opening turn holds a worker but makes no call.
WORKERS_PER_CALL = 4


async def ask(
    trials: Sequence[Trial], client: Client, journal: Journal, progress: Progress
) -> None:
    conversations = journal.conversations(trials)
    todo = [position for position, so_far in enumerate(conversations) if not so_far.is_over]
    # What failed before goes last, so that it cannot stop a resumed run before the rest is asked.
    todo.sort(key=lambda position: bool(conversations[position].replies))
    advance = progress.stage("Asking", len(trials))
    advance(len(trials) - len(todo))
    asker = _Asker(client, journal)

    async def converse(position: int) -> None:
        journal.put_conversation(position, await asker.converse(trials[position]))
        advance(1)

    await work_through(todo, converse, WORKERS_PER_CALL * client.concurrency)


class _Asker:
    def __init__(self, client: Client, journal: Journal) -> None:
        self._client, self._journal = client, journal
        self._model = digest(client.name, client.settings.shaping_replies())
        self._calls = asyncio.Semaphore(client.concurrency)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._failed_now: set[str] = set()

    async def converse(self, trial: Trial) -> list[str]:
        """The journal keys of the replies. The model's own replies form the history."""
        keys: list[str] = []
        replies: list[Reply] = []
        history = digest(self._model, trial.repeat, trial.case.system)
        for turn in trial.case.turns:
            clip = turn.clip.sha256 if turn.clip and trial.view.has_audio else None
            keys.append(digest(history, clip, trial.view.text_of(turn)))
            replies.append(await self._reply(keys[-1], trial, replies))
            if replies[-1].outcome.ends_conversation:
                break
            history = digest(keys[-1], replies[-1].text)
        return keys

    async def _reply(self, key: str, trial: Trial, earlier: Sequence[Reply]) -> Reply:
        async with self._locks.setdefault(key, asyncio.Lock()):
            reply = self._journal.reply(key)
            if reply is None or (reply.outcome is Outcome.FAILED and key not in self._failed_now):
                # Audio is loaded only for the calls in flight.
                async with self._calls:
                    reply = await self._client.reply(self._prompt(trial, earlier))
                self._journal.put_reply(key, reply)
                if reply.outcome is Outcome.FAILED:
                    self._failed_now.add(key)
            return reply

    def _prompt(self, trial: Trial, earlier: Sequence[Reply]) -> Prompt:
        def message(turn: Turn) -> Message:
            audio = load_clip(turn.clip) if turn.clip and trial.view.has_audio else None
            return Message("user", trial.view.text_of(turn), audio)

        messages = []
        for turn, reply in zip(trial.case.turns, earlier, strict=False):
            messages += [message(turn), Message("assistant", reply.text)]
        messages.append(message(trial.case.turns[len(earlier)]))
        systems = filter(None, (self._client.settings.system_prompt, trial.case.system))
        return Prompt(tuple(messages), "\n\n".join(systems))
