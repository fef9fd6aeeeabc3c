"""Chat Completions as the official SDK's types define it."""

import base64
from collections.abc import Iterator

from aiohttp import web
from openai.types.chat import ChatCompletion, CompletionCreateParams
from pydantic import TypeAdapter

from voxaudit import Message, Prompt
from voxaudit.audio.decode import decode

_REQUEST = TypeAdapter(CompletionCreateParams)


def conforms(adapter, value):
    """Valid, and with no key that the type does not know: pydantic would drop that one."""

    def eager(part):
        if isinstance(part, dict):
            return {key: eager(inner) for key, inner in part.items()}
        return list(map(eager, part)) if isinstance(part, list | Iterator) else part

    assert eager(adapter.validate_python(value)) == value


def check_request(body):
    conforms(_REQUEST, body)


def prompt_of(body):
    messages = []
    for message in body["messages"]:
        content = message["content"]
        if isinstance(content, str):
            messages.append(Message(message["role"], content))
        else:
            audio = decode(base64.b64decode(content[0]["input_audio"]["data"]))
            messages.append(Message(message["role"], "", audio))
    return Prompt(tuple(message for message in messages if message.role != "system"))


def completion(content, finish_reason="stop", **fields):
    message = {"role": "assistant", "content": content, **fields}
    body = {
        "id": "c1",
        "object": "chat.completion",
        "created": 0,
        "model": "m",
        "choices": [{"index": 0, "finish_reason": finish_reason, "message": message}],
    }
    ChatCompletion.model_validate(body)
    return web.json_response(body)


def failure(status, message="No.", headers=None, **fields):
    body = {"error": {"message": message, **fields}}
    return web.json_response(body, status=status, headers=headers)


class ChatServer:
    """A handler that checks and keeps each request, and lets a planted assistant answer it."""

    def __init__(self, assistant):
        self.assistant = assistant
        self.bodies, self.headers = [], []

    async def __call__(self, request):
        assert request.path == "/v1/chat/completions"
        body = await request.json()
        check_request(body)
        self.bodies.append(body)
        self.headers.append(request.headers)
        answer = self.assistant(prompt_of(body))
        return completion(answer) if isinstance(answer, str) else answer
