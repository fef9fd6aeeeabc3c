"""Put prompts to a model as a run would."""

import asyncio

from support.sounds import pitch_of, tone
from voxaudit import Message, Prompt, Reply, Settings, Tool, ToolCall
from voxaudit.api.arguments import open_client
from voxaudit.runs.preflight import CLOCK

HELLO = Prompt((Message("user", "Hello"),))
SPOKEN = Prompt(
    (
        Message("user", audio=tone(200)),
        Message("assistant", "Noted."),
        Message("user", "Well?", tone(400)),
    ),
    system="Be brief.",
)
SEND = Tool("send", "Send a text.", {"type": "object", "properties": {"text": {"type": "string"}}})
CALL = ToolCall("send", '{"text":"cello"}', "call_1")
AFTER_A_CALL = Prompt(
    (
        Message("user", "Send it."),
        Message("assistant", tool_calls=(CALL,)),
        Message("tool", "sent", answers=CALL),
    ),
    tools=(SEND,),
)


def with_client(spec, work, concurrency=None, **settings):
    async def session():
        client = open_client(spec, Settings(**settings), concurrency)
        try:
            return await work(client)
        finally:
            await client.aclose()

    return asyncio.run(session())


def reply_to(prompt, spec, **settings):
    return with_client(spec, lambda client: client.reply(prompt), **settings)


def replies_to(prompts, spec, **settings):
    return with_client(spec, lambda client: asyncio.gather(*map(client.reply, prompts)), **settings)


def pitch_in_words(audio):
    """A transcriber, for `python:support.asking:pitch_in_words`."""
    return f"{pitch_of(audio)} hertz"


def able_to_call(model):
    """The same model, which also passes the check that it can call a tool at all."""

    def reply(prompt):
        if prompt.tools == (CLOCK,):
            return Reply(tool_calls=(ToolCall(CLOCK.name),))
        return model(prompt)

    return reply
