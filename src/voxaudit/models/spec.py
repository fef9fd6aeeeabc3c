"""A model's SPEC, written PROVIDER:NAME[@URL]."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlsplit

from voxaudit.core.errors import InputError

SECRET_NAME = re.compile(
    r"(?:key|token|secret|password|auth|authorization|cookie|credentials?|sig|signature)$", re.I
)
_URL_START = re.compile(r"@(?=\w+://)")
_UNNAMED_AGENT = re.compile(r"(?:(ws|pipecat|twilio|livekit):@?)?(wss?://.+)")
_BARE_HOST = re.compile(r"@(?:localhost|[\w.-]+:\d+|[\d.]{7,})(?:/|$)")


@dataclass(frozen=True, slots=True)
class Spec:
    provider: str
    name: str = ""
    url: str | None = None

    def __str__(self) -> str:
        named = f"{self.provider}:{self.name}" if self.name else self.provider
        return f"{named}@{self.url}" if self.url else named


def parse_spec(text: str) -> Spec:
    if agent := _UNNAMED_AGENT.fullmatch(text.strip()):
        return Spec(agent[1] or "ws", "agent", _checked_url(agent[2]))
    head, *rest = _URL_START.split(text.strip(), maxsplit=1)
    provider, _, name = head.partition(":")
    if _BARE_HOST.search(name) or "://" in head:
        raise InputError(
            "Write a model as PROVIDER:NAME@URL, with the URL's scheme, such as "
            "openai:my-model@http://localhost:8000/v1."
        )
    return Spec(provider, name, _checked_url(rest[0]) if rest else None)


def _checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        valid = (
            parts.scheme in ("http", "https", "ws", "wss") and parts.hostname and parts.port != 0
        )
    except ValueError:
        valid = False
    if not valid:
        raise InputError("The model's URL is not valid. Write it like http://localhost:8000/v1.")
    if "@" in parts.netloc or any(SECRET_NAME.search(name) for name, _ in parse_qsl(parts.query)):
        raise InputError(
            "The model's URL holds a key or password, and URLs are recorded in the run. "
            "Put the key in an environment variable and name that with --key-env."
        )
    return url.rstrip("/")
