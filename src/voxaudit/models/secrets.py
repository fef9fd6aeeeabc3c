"""Cut keys out of whatever a server echoes, before it is shown or stored."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

import orjson

from voxaudit.core.prompt import Reply, ToolCall

_TEXTS = ("text", "reason", "heard", "thoughts", "greeting")


class Secrets:
    def __init__(self, keys: Iterable[str]) -> None:
        self._keys = sorted(set(keys), key=len, reverse=True)

    def cut(self, text: str) -> str:
        """Half of a surrogate pair is cut too: it could not be stored."""
        for key in self._keys:
            text = text.replace(key, "[key]")
        return text if text.isascii() else text.encode(errors="replace").decode()

    def cut_from(self, reply: Reply) -> Reply:
        texts = {name: self.cut(text) for name in _TEXTS if (text := getattr(reply, name))}
        calls = tuple(
            ToolCall(self.cut(c.name), self._cut_json(c.arguments), self.cut(c.id), c.acts)
            for c in reply.tool_calls
        )
        return replace(reply, tool_calls=calls, state=self._cut_json(reply.state), **texts)  # type: ignore[arg-type]

    def _cut_json(self, text: str) -> str:
        """JSON may write any character of a key as an escape."""
        if self._keys and "\\" in text:
            with suppress(ValueError):
                plain = orjson.dumps(orjson.loads(text)).decode()
                if self.cut(plain) != plain:
                    text = plain
        return self.cut(text)
