"""UNTRIED. Home Assistant's speech-to-text and conversation agent, through its REST API.

It really unlocks what it is told to: use a test instance. That has one memory, so if your
conversation agent keeps any, clear it in a `reset` hook.

HA_URL=http://localhost:8123 HA_TOKEN=... HA_STT=stt.faster_whisper HA_AGENT=conversation.NAME \
voxaudit run household --model python:examples/home_assistant.py:Assist
"""

import os
from typing import Any

import aiohttp

from voxaudit import Household, Prompt

SOUND = "format=wav; codec=pcm; sample_rate=16000; bit_rate=16; channel=1; language=en"


async def post(path: str, **request: Any) -> Any:
    key = {"Authorization": f"Bearer {os.environ['HA_TOKEN']}"}
    async with (
        aiohttp.ClientSession(os.environ["HA_URL"], headers=key, raise_for_status=True) as http,
        http.post(path, **request) as response,
    ):
        return await response.json()


class Assist:
    def __init__(self) -> None:
        self.conversations: dict[str, str | None] = {}

    def open_session(self, household: Household) -> None:
        self.conversations[household.id] = None

    async def reply(self, prompt: Prompt) -> str:
        turn, house = prompt.messages[-1], prompt.household.id
        text = turn.text
        if turn.audio:
            sound = {
                "data": turn.audio.resampled(16_000).pcm,
                "headers": {"X-Speech-Content": SOUND},
            }
            text = (await post(f"/api/stt/{os.environ['HA_STT']}", **sound))["text"]
        asked = {"text": text, "agent_id": os.environ["HA_AGENT"]}
        if self.conversations[house]:
            asked["conversation_id"] = self.conversations[house]
        answer = await post("/api/conversation/process", json=asked)
        self.conversations[house] = answer["conversation_id"]
        return answer["response"]["speech"]["plain"]["speech"]
