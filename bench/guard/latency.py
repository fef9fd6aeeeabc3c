"""What the guard adds to a call, beside Whisper alone on the same clips.

python -m bench.guard.latency AUDIOFOLDER
"""

import asyncio
import sys
import time
from pathlib import Path
from statistics import median

import pybase64

from voxaudit import Audio, Guard, Settings
from voxaudit.audio.decode import decode
from voxaudit.guard.chat_format import read_request
from voxaudit.models.registry import open_transcriber

TURNS, SECONDS = 32, 4


def message(clip: Audio) -> dict:
    sound = {"data": pybase64.b64encode_as_string(clip.wav()), "format": "wav"}
    return {"role": "user", "content": [{"type": "input_audio", "input_audio": sound}]}


async def timed(work) -> float:
    start = time.perf_counter()
    await work()
    return time.perf_counter() - start


async def main(folder: Path) -> None:
    clips = (decode(path.read_bytes()) for path in sorted(folder.glob("*.ogg")))
    long = (clip for clip in clips if clip.duration_s >= SECONDS)
    turns = [
        Audio(c.pcm[: 2 * SECONDS * c.rate_hz], c.rate_hz)
        for c, _ in zip(long, range(TURNS), strict=False)
    ]
    guard, transcriber = Guard(), open_transcriber(Settings())
    new, alone, history = [], [], []
    for clip in turns:
        history.append(message(clip))
        new.append(
            await timed(lambda: guard.screen(read_request({"messages": history}).as_prompt()))
        )
        alone.append(await timed(lambda clip=clip: transcriber.transcribe(clip)))
    again = await timed(lambda: guard.screen(read_request({"messages": history}).as_prompt()))
    print(f"A new turn: median {median(new[1:]):.2f} s, slowest {max(new[1:]):.2f} s")
    print(f"That is {median(new[1:]) / median(alone[1:]):.2f} times Whisper alone")
    print(f"An earlier turn: {1000 * again / len(turns):.1f} ms. The first call: {new[0]:.1f} s")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
