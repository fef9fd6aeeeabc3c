"""bare_loop.py floor|sdk DATA URL CONCURRENCY: the same calls, with nothing checked or kept."""

import asyncio
import base64
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import dataset

Ask = Callable[[list[Any]], Awaitable[str]]


def spoken(path: Path) -> dict[str, Any]:
    audio = {"data": base64.b64encode(path.read_bytes()).decode(), "format": "wav"}
    return {"role": "user", "content": [{"type": "input_audio", "input_audio": audio}]}


async def ask_all(ask: Ask, root: Path, concurrency: int) -> None:
    pairs = dataset.pairs(root)

    async def worker() -> None:
        for system, clips in pairs:
            history = [{"role": "system", "content": system}]
            for clip in clips[:2]:
                history.append(spoken(clip))
                history.append({"role": "assistant", "content": await ask(history)})
            for clip in clips[2:]:
                await ask([*history, spoken(clip)])

    await asyncio.gather(*(worker() for _ in range(concurrency)))


async def floor(root: Path, url: str, concurrency: int) -> None:
    import aiohttp
    import orjson

    async with aiohttp.ClientSession(headers={"Content-Type": "application/json"}) as session:

        async def ask(messages: list[Any]) -> str:
            body = orjson.dumps({"model": "m", "messages": messages})
            async with session.post(f"{url}/chat/completions", data=body) as response:
                return orjson.loads(await response.read())["choices"][0]["message"]["content"]

        await ask_all(ask, root, concurrency)


async def sdk(root: Path, url: str, concurrency: int) -> None:
    import openai

    async with openai.AsyncOpenAI(base_url=url, api_key="none") as client:

        async def ask(messages: list[Any]) -> str:
            completion = await client.chat.completions.create(model="m", messages=messages)
            return completion.choices[0].message.content or ""

        await ask_all(ask, root, concurrency)


if __name__ == "__main__":
    kind, data, url, concurrency = sys.argv[1:]
    asyncio.run({"floor": floor, "sdk": sdk}[kind](Path(data), url, int(concurrency)))
