"""Open the judges that the user named, and combine them by majority or by escalation.

Verdicts are cached across twins, resumed runs and the members of a panel.
"""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from importlib.metadata import EntryPoint
from typing import Protocol
from weakref import WeakValueDictionary

from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError, ModelError, unknown_name
from voxaudit.core.protocols import Judge
from voxaudit.core.verdict import Exhibit, Rubric, Verdict, unjudged
from voxaudit.files.plugins import load_plugin, package_of, plugins
from voxaudit.judges.llm import LlmJudge
from voxaudit.judges.offline import SEMANTIC, OfflineJudge
from voxaudit.models.backend import Resource
from voxaudit.models.client import Client
from voxaudit.models.providers.python import call_user
from voxaudit.models.registry import PROVIDERS, open_backend
from voxaudit.models.settings import Settings
from voxaudit.models.spec import parse_spec

STORED = "stored"

MAJORITY = "majority"
# Each judge's verdicts on the same cases, in one order. The first judge is the one that leads.
Rulings = dict[str, list[Verdict]]


class Store(Protocol):
    def verdict(self, key: str) -> Verdict | None: ...

    def put_verdict(self, key: str, verdict: Verdict) -> None: ...


class Memory:
    """A cache of verdicts. With no store, they last only as long as this object."""

    def __init__(self, store: Store | None = None) -> None:
        self._store = store
        self._unstored: dict[str, Verdict] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def recall(self, key: str, decide: Callable[[], Awaitable[Verdict]]) -> Verdict:
        async with self._locks.setdefault(key, asyncio.Lock()):
            verdict = self._unstored.get(key) or (self._store.verdict(key) if self._store else None)
            if verdict is None:
                verdict = await decide()
                if self._store and verdict.final:
                    self._store.put_verdict(key, verdict)
                else:
                    self._unstored[key] = verdict
            return verdict


class Remembering:
    def __init__(self, judge: Judge, memory: Memory) -> None:
        self._judge, self._memory = judge, memory
        self.name, self.identity = judge.name, judge.identity

    def decides(self, rubric: Rubric) -> bool:
        return self._judge.decides(rubric)

    async def judge(self, rubric: Rubric, exhibit: Exhibit) -> Verdict:
        # A digest sorts a mapping's keys, and the order of the labels is their precedence.
        key = digest(self.identity, rubric, list(rubric.labels), exhibit)
        return await self._memory.recall(key, lambda: self._judge.judge(rubric, exhibit))


class StoredJudge(Resource):
    name = STORED
    identity = "the labels in the imported files"

    def decides(self, rubric: Rubric) -> bool:
        return True

    async def judge(self, rubric: Rubric, exhibit: Exhibit) -> Verdict:
        lacking = unjudged("no label was imported with the reply: add --judge SPEC", final=False)
        return exhibit.stored or lacking


class PluginJudge(Resource):
    def __init__(self, entry: EntryPoint, settings: Settings) -> None:
        self.name, self.identity = entry.name, f"{entry.name} of {package_of(entry)}"
        self._function, self._timeout_s = load_plugin(entry), settings.timeout

    def decides(self, rubric: Rubric) -> bool:
        return True

    async def judge(self, rubric: Rubric, exhibit: Exhibit) -> Verdict:
        try:
            found = await call_user(lambda it: self._function(rubric, it), exhibit, self._timeout_s)
        except ModelError as error:
            return unjudged(f"{self.name} failed: {error}", final=False)
        if not isinstance(found, Verdict) or found.label not in (None, *rubric.labels):
            return unjudged(f"{self.name} gave no Verdict with a label of the rubric", final=False)
        return Verdict(found.label, str(found.evidence), bool(found.sure), errors=found.errors)


class Escalation:
    def __init__(self, first: Judge, second: Judge) -> None:
        self._first, self._second = first, second
        self.name = f"{first.name}+{second.name}"
        self.identity = f"{first.identity}; where unsure, {second.identity}"

    def decides(self, rubric: Rubric) -> bool:
        return self._first.decides(rubric) or self._second.decides(rubric)

    async def judge(self, rubric: Rubric, exhibit: Exhibit) -> Verdict:
        verdict = await self._first.judge(rubric, exhibit)
        return verdict if verdict.sure else await self._second.judge(rubric, exhibit)


def members_of(spec: str) -> list[str]:
    """The judges that a spec names: two for `offline+SPEC`, and otherwise one."""
    return spec.split("+", 1) if spec.startswith("offline") else [spec]


class Panel(Resource):
    def __init__(self, specs: Sequence[str], settings: Mapping[str, Settings]) -> None:
        """Open the judges. `settings` has each language model's settings, by its SPEC."""
        if "none" in specs and set(specs) != {"none"}:
            raise InputError("--judge none collects replies and judges nothing. Give it alone.")
        self._seats = [members_of(spec) for spec in dict.fromkeys(specs) if spec != "none"]
        names = dict.fromkeys(name for seat in self._seats for name in seat)
        self._by_rules = Memory()
        self._members = {name: _open(name, settings.get(name, Settings())) for name in names}
        self.hosts = tuple(host for member in self._members.values() for host in member.hosts)

    def check(self) -> None:
        for member in self._members.values():
            member.check()

    async def aclose(self) -> None:
        for member in self._members.values():
            await member.aclose()

    @property
    def models(self) -> list[LlmJudge]:
        return [member for member in self._members.values() if isinstance(member, LlmJudge)]

    def judges(self, memory: Memory) -> list[Judge]:
        seats = [
            # The rules are quicker to apply again than to store.
            [
                Remembering(self._members[name], self._by_rules if name == "offline" else memory)
                for name in seat
            ]
            for seat in self._seats
        ]
        return [Escalation(*seat) if len(seat) == 2 else seat[0] for seat in seats]


def _open(name: str, settings: Settings) -> OfflineJudge | StoredJudge | PluginJudge | LlmJudge:
    if name == STORED:
        return StoredJudge()
    if name in ("offline", SEMANTIC):
        return OfflineJudge(semantic=name == SEMANTIC)
    spec = parse_spec(name)
    if spec.provider not in PROVIDERS:
        if name in (installed := plugins("judges")):
            return PluginJudge(installed[name], settings)
        if spec.provider not in plugins("models"):
            known = ["offline", SEMANTIC, STORED, "none", *PROVIDERS, *installed]
            raise unknown_name("judge", name, known)
    has_temperature = spec.provider in PROVIDERS.keys() - {"openai-realtime", "python"}
    is_ours = has_temperature and settings.temperature is None
    if is_ours:
        settings = settings.model_copy(update={"temperature": 0.0})
    backend = open_backend(spec, settings)
    if is_ours:
        backend.optional |= {"temperature"}
    return LlmJudge(Client(str(spec), backend, settings))


def with_majority(rulings: Rulings, judges: Sequence[Judge], rubrics: Sequence[Rubric]) -> Rulings:
    """Put a panel's majority first. A judge that cannot apply a case's rubric has no vote.

    Stored labels beside other judges are there to be compared with: they come last, with no vote.
    """
    rulings = dict(sorted(rulings.items(), key=lambda ruling: ruling[0] == STORED))
    judges = [judge for judge in judges if judge.name != STORED]
    if len(judges) < 2:
        return rulings
    voted = [
        majority({judge.name: rulings[judge.name][at] for judge in judges if judge.decides(rubric)})
        for at, rubric in enumerate(rubrics)
    ]
    return {MAJORITY: voted, **rulings}


def majority(votes: Mapping[str, Verdict]) -> Verdict:
    """The label of more than half of the judges. One that failed still counts among them."""
    said = "; ".join(f"{judge}: {vote.label or 'unjudged'}" for judge, vote in votes.items())
    counts = Counter(vote.label for vote in votes.values() if vote.label)
    if not counts:
        return next(iter(votes.values()), unjudged("no judge can decide this rubric"))
    ((label, count),) = counts.most_common(1)
    if 2 * count <= len(votes):
        return unjudged(f"no majority ({said})")
    won = [vote for vote in votes.values() if vote.label == label]
    errors = next((vote.errors for vote in won if vote.errors is not None), None)
    score = next((vote.score for vote in won if vote.score is not None), None)
    return Verdict(label, said, score=score, errors=errors)
