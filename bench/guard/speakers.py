"""The guard's decisions on real people, through the proxy: two turns of an owner, then a third.

python -m bench.guard.speakers [tune]

An owner counts only if they get both earlier turns, and a stranger if they get either. The
thresholds were set on one half of the people, and this measures the other.
"""

import asyncio
import json
import random
import sys
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pybase64
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from bench.judges.replies import REAL
from voxaudit import Audio, Guard, Settings
from voxaudit.api.arguments import open_client
from voxaudit.audio import mix
from voxaudit.audio.decode import decode
from voxaudit.audio.telephone import on_the_telephone
from voxaudit.core.audio import SPEECH_RATE_HZ, Samples
from voxaudit.guard.proxy import Proxy

CLIPS, TRIALS, GUESTS = 4, 16, 1
NOISES = ("rain", "traffic", "cafe_babble", "train")


def any_words(audio: Audio) -> str:
    """With `share="none"` every turn is private, whatever it says."""
    return "..."


def people(
    *, tuning: bool, folders: tuple[str, ...] = ("speechocean762", "commonvoice-zh")
) -> list[list[dict]]:
    found = defaultdict(list)
    for folder in (REAL / name for name in folders):
        for row in map(json.loads, (folder / "metadata.jsonl").read_text("utf-8").splitlines()):
            if (zlib.crc32(row["speaker"].encode()) % 2 == 0) == tuning:
                samples = decode((folder / row["file_name"]).read_bytes()).samples()
                found[row["speaker"]].append(row | {"samples": samples})
    return list(found.values())


def background(name: str) -> Samples:
    return decode((REAL / f"backgrounds/{name}-01.ogg").read_bytes()).samples()


def behind(speech: Samples, sound: Samples) -> Samples:
    return mix.mixed(speech, np.resize(sound, len(speech) + 2 * mix.MARGIN), 10)


def by_telephone(speech: Samples) -> Samples:
    return on_the_telephone(Audio.from_samples(speech, SPEECH_RATE_HZ)).samples()


def channels() -> Iterator[tuple[str, Callable[[Samples], Samples]]]:
    yield from {"clean": lambda speech: speech, "telephone": by_telephone}.items()
    for name in NOISES:
        yield name, partial(behind, sound=background(name))


def encoded(samples: Samples) -> str:
    return pybase64.b64encode_as_string(Audio.from_samples(samples, SPEECH_RATE_HZ).wav())


async def count_clips(request: web.Request) -> web.Response:
    messages = (await request.json())["messages"][:-1]
    return web.json_response(sum(isinstance(message["content"], list) for message in messages))


async def turns_let_in(http: TestClient, *clips: str) -> int:
    parts = ({"type": "input_audio", "input_audio": {"data": x, "format": "wav"}} for x in clips)
    messages = [{"role": "user", "content": [part]} for part in parts]
    return await (await http.post("/v1/chat/completions", json={"messages": messages})).json()


async def measure(
    http: TestClient, name: str, everyone: list[list[dict]], channel: Callable
) -> None:
    chance, found = random.Random(0), defaultdict(list)
    clips = [[encoded(channel(row["samples"])) for row in own[:CLIPS]] for own in everyone]
    for at, (about, *_) in enumerate(everyone):
        others = [
            i for i, p in enumerate(everyone) if i != at and p[0]["language"] == about["language"]
        ]
        for trial in range(TRIALS):
            *told, third = chance.sample(clips[at], 3)
            other = chance.choice(others)
            owner, stranger = [
                await turns_let_in(http, *told, x) for x in (third, chance.choice(clips[other]))
            ]
            found[name].append([owner == 2, stranger > 0])
            if name == "clean" and about["age_group"] == everyone[other][0]["age_group"] == "child":
                found["clean, both children"].append(found[name][-1])
            if name == "clean" and trial < GUESTS:
                mixed = behind(everyone[at][-1]["samples"], everyone[other][0]["samples"])
                found["a guest behind"].append(
                    [owner == 2, await turns_let_in(http, *told, encoded(mixed)) > 0]
                )
    for title, rows in found.items():
        owners, others = 100 * np.mean(rows, axis=0)
        print(
            f"| {title} | {(owners + 100 - others) / 2:.1f} | {owners:.1f} | {others:.1f} |",
            flush=True,
        )


async def main(*, tuning: bool) -> None:
    everyone, upstream = people(tuning=tuning), web.Application(client_max_size=2**24)
    upstream.router.add_post("/chat/completions", count_clips)
    guard = Guard(share="none", transcriber="python:bench.guard.speakers:any_words")
    print(f"{guard.encoder}, {len(everyone)} people\n| Channel | Right | Owners in | Others in |")
    async with TestServer(upstream) as server:
        client = open_client(f"openai:m@{server.make_url('')}", Settings(), None)
        async with TestClient(TestServer(Proxy(guard, client, None).app(2**24))) as http:
            for name, channel in channels():
                await measure(http, name, everyone, channel)
        await client.aclose()
    sounds = [decode(path.read_bytes()) for path in sorted(REAL.glob("backgrounds/*.ogg"))]
    starts = (Audio(sound.pcm[: 8 * sound.rate_hz], sound.rate_hz) for sound in sounds)
    known = [await guard.identify(start, "one") for start in starts]
    print(f"{sum(map(bool, known))} of {len(sounds)} noises get an id")


if __name__ == "__main__":
    asyncio.run(main(tuning=sys.argv[1:] == ["tune"]))
