"""A Vapi assistant, over Vapi's WebSocket transport. No telephone number is involved."""

from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import aclosing, asynccontextmanager
from dataclasses import replace

import orjson

from voxaudit.core.audio import Audio
from voxaudit.core.errors import ModelError, RunStoppedError, TransientModelError
from voxaudit.core.prompt import HUNG_UP, TRANSFERRED
from voxaudit.models.endpoint import Service, find_endpoint
from voxaudit.models.http import Http, expected_shape, fault
from voxaudit.models.line import Event, Left, Line, SocketLine, Words, json_in, tool_call
from voxaudit.models.live import LiveAgent, socket_line
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec

SERVICE = Service("https://api.vapi.ai", "VAPI_API_KEY")
_MESSAGES = ["transcript", "tool-calls", "transfer-update", "status-update"]


class Vapi(LiveAgent):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        super().__init__(find_endpoint(spec, SERVICE, settings), settings)
        self._assistant = spec.name

    @asynccontextmanager
    async def connect(self, variables: Mapping[str, str]) -> AsyncIterator[Line]:
        endpoint, rate_hz = self.endpoint, self.settings.sample_rate
        sound = {"format": "pcm_s16le", "container": "raw", "sampleRate": rate_hz}
        call = {
            "assistantId": self._assistant,
            "assistantOverrides": {"variableValues": dict(variables), "clientMessages": _MESSAGES},
            "transport": {"provider": "vapi.websocket", "audioFormat": sound},
        }
        async with aclosing(Http(endpoint)) as http:
            response = await http.post_json(endpoint.at("/call"), call)
        if response.status >= 300:
            message = response.error()["message"]
            if response.status == 400 and "does not exist" in message.lower():
                raise RunStoppedError(f"Vapi answered: {message} Check the assistant's id.")
            if "concurrency limit" in message.lower():
                raise TransientModelError(f"The line is busy. {message}", throttled=True)
            raise fault(response.status, response.headers, message, endpoint.host)
        with expected_shape(endpoint.host):
            url = str(orjson.loads(response.body)["transport"]["websocketCallUrl"])
        # The call's URL is its own key, and may be on another host.
        keyless = replace(endpoint, headers={})
        async with socket_line(VapiCall, keyless, url, rate_hz, variables) as line:
            yield line


class VapiCall(SocketLine):
    async def send(self, sound: Audio) -> None:
        await self.socket.send_bytes(sound.pcm)

    async def end(self) -> None:
        await self.send_json({"type": "end-call"})

    def read(self, frame: bytes | str) -> Iterator[Event]:
        if isinstance(frame, bytes):
            yield from filter(None, [Audio.from_pcm(frame, self.rate_hz)])
            return
        message = json_in(frame)
        kind, reason = str(message.get("type")), str(message.get("endedReason", ""))
        if kind.startswith("transcript"):
            if (message["role"], message["transcriptType"]) == ("assistant", "final"):
                yield Words(message["transcript"])
        elif kind == "tool-calls":
            functions = (call["function"] for call in message["toolCallList"])
            yield from (tool_call(each["name"], each.get("arguments")) for each in functions)
        elif kind == "transfer-update":
            # Another assistant of the same squad takes over on this very line.
            if (message.get("destination") or {}).get("type") in ("number", "sip"):
                yield Left(TRANSFERRED)
        elif kind == "status-update" and message.get("status") == "ended":
            if not reason.startswith(("assistant-ended", "assistant-said", "assistant-forwarded")):
                raise ModelError(f"Vapi ended the call: {reason or 'no reason given'}.")
            yield Left(TRANSFERRED if "forwarded" in reason else HUNG_UP)
