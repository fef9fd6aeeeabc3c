"""An agent of ElevenLabs Agents, over its conversation WebSocket."""

import os
import re
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import aclosing, asynccontextmanager
from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

import orjson
import pybase64

from voxaudit.audio.telephone import from_mu_law, to_mu_law
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio
from voxaudit.core.errors import ModelError, RunStoppedError, VoxauditError
from voxaudit.core.prompt import TRANSFERRED
from voxaudit.models.endpoint import Service, find_endpoint
from voxaudit.models.http import Http, expected_shape, fault
from voxaudit.models.line import (
    Cleared,
    Due,
    Event,
    Left,
    Line,
    SocketLine,
    Words,
    json_in,
    tool_call,
)
from voxaudit.models.live import LiveAgent, socket_line
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec

SERVICE = Service("https://api.elevenlabs.io", "ELEVENLABS_API_KEY", "xi-api-key")
_PATH = "/v1/convai/conversation"


class ElevenLabs(LiveAgent):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        # A public agent needs no key.
        service = (
            SERVICE if os.environ.get(SERVICE.key_env or "") else replace(SERVICE, key_env=None)
        )
        super().__init__(find_endpoint(spec, service, settings), settings)
        self._query = urlencode({"agent_id": spec.name})

    @asynccontextmanager
    async def connect(self, variables: Mapping[str, str]) -> AsyncIterator[Line]:
        url = f"{self.endpoint.at(_PATH)}?{self._query}"
        if SERVICE.key_header in map(str.lower, self.endpoint.headers):
            url = await self._signed_url()
        keyless = replace(self.endpoint, headers={})
        async with socket_line(Conversation, keyless, url, SPEECH_RATE_HZ, variables) as line:
            yield line

    async def _signed_url(self) -> str:
        endpoint = self.endpoint
        async with aclosing(Http(endpoint)) as http:
            response = await http.get(f"{endpoint.at(f'{_PATH}/get-signed-url')}?{self._query}")
        if response.status >= 300:
            message = response.error()["message"]
            raise fault(response.status, response.headers, message, endpoint.host)
        with expected_shape(endpoint.host):
            return str(orjson.loads(response.body)["signed_url"])


class Conversation(SocketLine):
    # Until the agent names its formats.
    _takes = _gives = f"pcm_{SPEECH_RATE_HZ}"
    _interrupted = 0
    _has_begun = False

    def fault(self, what: str) -> VoxauditError:
        if self._has_begun or not re.search("(?i)auth|api.?key", what):
            return ModelError(what)
        return RunStoppedError(f"{what} Set {SERVICE.key_env}, or name another with --key-env.")

    async def begin(self, variables: Mapping[str, str]) -> None:
        opening = {"type": "conversation_initiation_client_data"}
        await self.send_json(opening | {"dynamic_variables": dict(variables)})

    async def send(self, sound: Audio) -> None:
        data = to_mu_law(sound) if self._takes.startswith("ulaw") else sound.pcm
        await self.send_json({"user_audio_chunk": pybase64.b64encode_as_string(data)})

    def read(self, frame: bytes | str) -> Iterator[Event]:
        message = json_in(frame)
        kind = message["type"]
        event = message.get(f"{kind}_event") or message.get(kind) or {}
        if kind == "conversation_initiation_metadata":
            self._takes = event.get("user_input_audio_format", self._takes)
            self._gives = event.get("agent_output_audio_format", self._gives)
            self.rate_hz, self._has_begun = _rate_of(self._takes), True
        elif kind == "audio" and int(event["event_id"]) > self._interrupted:
            data, rate_hz = pybase64.b64decode(event["audio_base_64"]), _rate_of(self._gives)
            decode = from_mu_law if self._gives.startswith("ulaw") else Audio.from_pcm
            yield from filter(None, [decode(data, rate_hz)])
        elif kind == "agent_response":
            yield Words(event["agent_response"].strip())
        elif kind == "interruption":
            self._interrupted = int(event["event_id"])
            yield Cleared()
        elif kind == "ping":
            yield Due(partial(self.send_json, {"type": "pong", "event_id": event["event_id"]}))
        elif kind == "client_tool_call":
            yield tool_call(event["tool_name"], event.get("parameters"))
            result = {"type": "client_tool_result", "tool_call_id": event["tool_call_id"]}
            result |= {"result": "This client has no such tool.", "is_error": True}
            yield Due(partial(self.send_json, result))
        elif kind == "mcp_tool_call" and event.get("state") in ("loading", "awaiting_approval"):
            yield tool_call(event["tool_name"], event.get("parameters"))
        elif kind == "agent_tool_response":
            has_failed = event.get("is_error") or event.get("is_blocked")
            is_done = event.get("is_called", True) and not has_failed
            if event["tool_name"] == "transfer_to_number" and is_done:
                yield Left(TRANSFERRED)
            elif event.get("tool_type") not in ("client", "mcp"):
                yield tool_call(event["tool_name"])
        elif kind == "client_error":
            raise ModelError(f"ElevenLabs reported an error: {orjson.dumps(message).decode()}")


def _rate_of(format: str) -> int:
    return int(format.partition("_")[2])
