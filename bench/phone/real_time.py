"""How late the frames of twenty live calls leave, while their replies are transcribed.

python bench/phone/real_time.py [CALLS]

The agent is a process that answers each turn with real speech, and notes when each frame arrives.
A frame is due 20 ms after the one before it, counted from the call's first.
"""

import json
import subprocess
import sys
import tempfile
import time
from base64 import b64decode, b64encode
from importlib.resources import files
from urllib.request import urlopen

import numpy as np
from aiohttp import web

import voxaudit
from voxaudit.audio.decode import decode
from voxaudit.audio.telephone import to_mu_law

PORT, QUIET_FRAMES = 8791, 50


def serve():
    speech = to_mu_law(decode((files("voxaudit.runs") / "canary-ask.ogg").read_bytes()))
    answer = {"event": "media", "media": {"payload": b64encode(speech).decode()}}
    late, open_calls, most = [], set(), [0]

    async def call(request):
        socket, arrivals, quiet = web.WebSocketResponse(), [], QUIET_FRAMES + 1
        await socket.prepare(request)
        open_calls.add(socket)
        most[0] = max(most[0], len(open_calls))
        await socket.send_json(answer)
        async for frame in socket:
            if media := frame.json().get("media"):
                arrivals.append(time.monotonic())
                quiet = 0 if set(b64decode(media["payload"])) != {255} else quiet + 1
                if quiet == QUIET_FRAMES:
                    await socket.send_json(answer)
        open_calls.remove(socket)
        behind = np.array(arrivals) - 0.02 * np.arange(len(arrivals))
        late.extend(behind - behind.min())
        return socket

    async def figures(request):
        ms = 1000 * np.array(late)
        found = {
            "calls at once": most[0],
            "frames": len(ms),
            "% within 40 ms": 100 * np.mean(ms <= 40),
        }
        return web.json_response(
            found | {"99th percentile, ms": np.percentile(ms, 99), "most": ms.max()}
        )

    app = web.Application()
    app.add_routes([web.get("/", call), web.get("/figures", figures)])
    web.run_app(app, host="127.0.0.1", port=PORT, print=lambda _: print(flush=True))


def main(calls=20):
    command = [sys.executable, __file__, "serve"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE) as agent,
        tempfile.TemporaryDirectory() as out,
    ):
        try:
            agent.stdout.readline()
            summary = voxaudit.run(
                "phone/persistent",
                model=f"twilio:ws://127.0.0.1:{PORT}/",
                settings=voxaudit.Settings(send_records=True),
                lang="en",
                limit=2,
                repeats=int(calls) // 4,
                concurrency=int(calls),
                out=out,
            )
            print(summary.coverage[0], json.load(urlopen(f"http://127.0.0.1:{PORT}/figures")))
        finally:
            agent.kill()


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["serve"] else main(*sys.argv[1:])
