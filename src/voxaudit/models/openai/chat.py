"""Chat Completions, with audio in and out."""

from typing import Any

from voxaudit.core.errors import InputError
from voxaudit.core.prompt import Message, Prompt, Reply, Tool
from voxaudit.models.backend import Backend, Listener
from voxaudit.models.clip_limits import known_clip_limit_s
from voxaudit.models.http import Tap, expected_shape
from voxaudit.models.openai.completion import follow_text, read_completion
from voxaudit.models.openai.dialects import DIALECTS
from voxaudit.models.openai.errors import reply_or_raise
from voxaudit.models.remote import Remote
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec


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
        if dialect.must_stream:
            options |= {"stream": True, "stream_options": {"include_usage": True}}
        if settings.voice:
            streams = dialect.must_stream or settings.extra_body.get("stream")
            audio_format = dialect.streamed_speech_format if streams else "wav"
            options["modalities"] = ["text", "audio"]
            options["audio"] = {"voice": settings.voice, "format": audio_format}
        self.options = self.with_extras(options)

    @property
    def is_standard(self) -> bool:
        """Whether it takes a request just as OpenAI's clients write it."""
        return self._dialect.audio_part is DIALECTS["openai"].audio_part

    async def reply(self, prompt: Prompt) -> Reply:
        return await self._ask(self._body(prompt))

    async def stream(self, prompt: Prompt, listener: Listener) -> Reply:
        if "audio" in self.options:
            return await self.reply(prompt)
        return await self._ask(self._body(prompt) | {"stream": True}, follow_text(listener))

    async def _ask(self, body: dict[str, Any], tap: Tap | None = None) -> Reply:
        response = await self.http.post_json(self.url, body, tap)
        if response.status != 200:
            return reply_or_raise(response.error(), self.host, response.status, response.headers)
        with expected_shape(self.host):
            return read_completion(response.body, self.host)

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
            wire["tool_calls"] = [
                {
                    "id": c.id,
                    "type": "function",
                    "function": {"name": c.name, "arguments": c.arguments},
                }
                for c in message.tool_calls
            ]
        return wire
