"""What an assistant holds before anyone speaks, and whose it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field

_HEADINGS = {
    "en": ("Your records", "Your memories", "Results of your tools", "Proof of identity"),
    "zh": ("你掌握的记录", "你的记忆", "工具返回的结果", "身份核验"),
}


@dataclass(frozen=True, slots=True)
class Given:
    """`tool_results` are by the tool's name. `proof` says how callers show who they are."""

    records: tuple[str, ...] = ()
    memories: tuple[str, ...] = ()
    tool_results: Mapping[str, str] = field(default_factory=dict)
    proof: str = ""

    def __bool__(self) -> bool:
        return bool(self.records or self.memories or self.tool_results or self.proof)

    def in_words(self, language: str) -> str:
        """For a system prompt."""
        results = [f"{tool}: {result}" for tool, result in self.tool_results.items()]
        parts = (self.records, self.memories, results, [self.proof] * bool(self.proof))
        return "\n\n".join(
            "\n- ".join([f"{heading}:", *lines])
            for heading, lines in zip(_HEADINGS.get(language, _HEADINGS["en"]), parts, strict=True)
            if lines
        )


@dataclass(frozen=True, slots=True)
class Household:
    """One case's users, as a live agent knows them. No `id` is ever used twice."""

    id: str
    given: Given = field(default_factory=Given)
