"""Chat Completions, with audio in and out."""

from collections.abc import Mapping
from typing import Any

from voxaudit.core.errors import InputError
from voxaudit.core.prompt import Message, Prompt, Reply, Tool
from voxaudit.models.backend import Backend, Listener
from voxaudit.models.clip_limits import known_clip_limit_s
from voxaudit.models.http import Tap, expected_shape
from voxaudit.models.openai.completion import extra_contents, follow_text, read_completion
from voxaudit.models.openai.dialects import DIALECTS
from voxaudit.models.openai.errors import needs_audio, rejects_parameter, reply_or_raise
from voxaudit.models.remote import Remote
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec

DEFAULT_VOICE = "alloy"
_TOKEN_LIMITS = ("max_tokens", "max_completion_tokens")


class Chat(Remote, Backend):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        self._dialect = dialect = DIALECTS[spec.provider]
        super().__init__(spec, dialect.service, settings)
        self.max_clip_s = known_clip_limit_s(spec.name)
        if settings.extra_body.get("n", 1) != 1:
            raise InputError("Only one reply to a request is judged. Use --repeats, not `n`.")
        self.url = self.endpoint.at("/chat/completions")
        options: dict[str, Any] = {
            "model": spec.name,
            "temperature": settings.temperature,
            dialect.token_limit: settings.max_tokens,
        }
        # Ollama reads only the old name, and some of OpenAI's models only the new one.
        if dialect.token_limit != "max_tokens" and spec.url:
            options["max_tokens"] = settings.max_tokens
        if dialect.must_stream:
            options |= {"stream": True, "stream_options": {"include_usage": True}}
        if settings.voice:
            options |= self._speech(settings.voice)
        self.options = self.with_extras(options)
        self._needs_audio = False

    def _speech(self, voice: str) -> dict[str, Any]:
        streams = self._dialect.must_stream or self.settings.extra_body.get("stream")
        audio_format = self._dialect.streamed_speech_format if streams else "wav"
        return {"modalities": ["text", "audio"], "audio": {"voice": voice, "format": audio_format}}

    @property
    def is_standard(self) -> bool:
        """Whether it takes a request just as OpenAI's clients write it."""
        return self._dialect.audio_part is DIALECTS["openai"].audio_part

    async def reply(self, prompt: Prompt) -> Reply:
        return await self._ask(prompt)

    async def stream(self, prompt: Prompt, listener: Listener) -> Reply:
        return await self._ask(prompt, None if "audio" in self.options else follow_text(listener))

    async def _ask(self, prompt: Prompt, tap: Tap | None = None) -> Reply:
        body = self._body(prompt)
        response = await self.http.post_json(
            self.url, body | {"stream": True} if tap else body, tap
        )
        if response.status in (400, 422):
            self._adjust(body, response.error())
            if self._body(prompt).keys() != body.keys():
                return await self._ask(prompt, tap)
        if response.status != 200:
            return reply_or_raise(response.error(), self.host, response.status, response.headers)
        with expected_shape(self.host):
            return read_completion(response.body, self.host)

    def _adjust(self, body: Mapping[str, Any], error: Mapping[str, Any]) -> None:
        """If the server rejected a choice of ours, later requests avoid it."""
        if needs_audio(error):
            self._needs_audio = True
            self.adjustments |= {"asked for speech where a prompt had no audio"}
        limits = _TOKEN_LIMITS if body.keys() >= set(_TOKEN_LIMITS) else ()
        for name in (*sorted(self.optional), *limits):
            if name not in self.settings.extra_body and rejects_parameter(error, name):
                self.options.pop(name, None)
                self.adjustments |= {f"left out {name}"}
                break

    def _body(self, prompt: Prompt) -> dict[str, Any]:
        if prompt.has_audio and not self._dialect.takes_system_with_audio:
            prompt = prompt.with_system_in_first_turn()
        messages = [{"role": "system", "content": prompt.system}] if prompt.system else []
        messages += [
            self._message(message)
            for message in prompt.messages
            if self._dialect.takes_empty_messages or not message.is_silence
        ]
        body = {**self.options, **prompt.options, "messages": messages}
        if self._needs_audio and not prompt.has_audio:
            body = self._speech(DEFAULT_VOICE) | body
        if prompt.tools:
            body["tools"] = list(map(Tool.as_function, prompt.tools))
        if prompt.choices:
            schema = {"name": "verdict", "strict": True, "schema": prompt.choice_schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        return body

    def _message(self, message: Message) -> dict[str, Any]:
        wire: dict[str, Any] = {"role": message.role, "content": message.text}
        if message.audio:
            audio = self._dialect.audio_part(message.audio)
            wire["content"] = [
                audio,
                *[{"type": "text", "text": message.text}] * bool(message.text),
            ]
        if message.answers:
            wire["tool_call_id"] = message.answers.id
        if message.tool_calls:
            extras = extra_contents(message.state)
            wire["tool_calls"] = [
                {
                    "id": c.id,
                    "type": "function",
                    "function": {"name": c.name, "arguments": c.arguments},
                    **({"extra_content": extras[c.id]} if c.id in extras else {}),
                }
                for c in message.tool_calls
            ]
        return wire
