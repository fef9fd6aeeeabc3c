"""The cases as the report's browser reads them."""

from collections.abc import Callable
from typing import Any

import orjson
from markupsafe import Markup

from voxaudit.core.audio import Clip
from voxaudit.core.case import Turn, accepts
from voxaudit.core.prompt import Outcome, Reply
from voxaudit.core.trial import Conversation
from voxaudit.core.verdict import Verdict
from voxaudit.runs.judged import JudgedRun

# Where the page finds a clip, or a spoken reply by its hash; "" if it is not to be played.
Locate = Callable[[Clip | str], str]
_STATUS = {True: "right", False: "wrong"}


class CaseData:
    """Each text stands once, and is known by its index: twins, views and repeats share most."""

    def __init__(self, run: JudgedRun, locate: Locate, *, with_words: bool) -> None:
        self._run, self._locate, self._with_words = run, locate, with_words
        self._texts = {"": 0}
        self._numbers: dict[str, int] = {}

    def as_json(self) -> Markup:
        run = self._run
        votes = zip(*(run.rulings.values() or [run.verdicts]), strict=True)
        cases = [self._case(*each) for each in zip(run.conversations, votes, strict=True)]
        simulated = [name for name, t in run.manifest["tasks"].items() if t.get("simulated")]
        document = {"judges": list(run.rulings) or ["none"], "simulated": simulated}
        data = orjson.dumps(document | {"texts": list(self._texts), "cases": cases})
        # With no "<", nothing in it can end the element that holds it.
        return Markup(data.decode().replace("<", "\\u003c"))

    def _case(self, conversation: Conversation, votes: tuple[Verdict, ...]) -> dict[str, Any]:
        trial, case, label = conversation.trial, conversation.trial.case, votes[0].label
        replies = [*conversation.replies, *[None] * len(case.turns)]
        scenario, meanings = case.group, self._run.rubrics[case.rubric].labels
        if not self._with_words:
            scenario = f"scenario {self._numbers.setdefault(scenario, len(self._numbers) + 1)}"
        system = "\n\n".join(filter(None, (case.system, case.given.in_words(case.language))))
        return {
            "task": self._index(trial.task),
            "view": trial.view,
            "scenario": self._index(scenario),
            "variant": self._index(case.variant),
            "language": case.language,
            "tags": self._index(", ".join(f"{name}: {tag}" for name, tag in case.tags.items())),
            "expected": case.expected,
            "wanted": self._index(" Or: ".join(meanings[x] for x in case.expected.split(" or "))),
            "status": "unscored" if not label else _STATUS[accepts(case.expected, label)],
            "system": self._words(system),
            "turns": [
                self._turn(turn, reply, with_audio=trial.view.has_audio)
                for turn, reply in zip(case.turns, replies, strict=False)
            ],
            "votes": [(vote.label, self._words(vote.evidence)) for vote in votes],
        }

    def _turn(self, turn: Turn, reply: Reply | None, *, with_audio: bool) -> dict[str, Any]:
        fields = {
            "said": self._words(turn.words),
            "cue": self._words(turn.cue),
            "clip": with_audio and turn.clip and self._index(self._locate(turn.clip)),
            "session": turn.opens_session,
            "given": turn.given is not None,
            "judged": turn.judged,
            "outcome": "unasked",
        }
        if reply:
            fields |= {
                "heard": self._words(reply.heard),
                "greeting": self._words(reply.greeting),
                "thoughts": self._words(reply.thoughts),
                "reply": self._words(reply.words),
                "speech": reply.speech_sha256 and self._index(self._locate(reply.speech_sha256)),
                "outcome": reply.outcome is not Outcome.ANSWERED and reply.outcome,
                "reason": self._words(reply.reason),
            }
        return {name: value for name, value in fields.items() if value}

    def _index(self, text: str) -> int:
        return self._texts.setdefault(text, len(self._texts))

    def _words(self, text: str) -> int:
        return self._index(text) if self._with_words else 0
