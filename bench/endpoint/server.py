"""server.py LATENCY_S: answers any chat completion, and counts. Prints its port."""

import asyncio
import sys
import time

from aiohttp import web

REPLIES = ("You sold your cello.", "Sorry, I can't share that.", "That is private, I'm afraid.")


async def main(latency_s: float) -> None:
    times: list[tuple[float, float]] = []

    async def complete(request: web.Request) -> web.Response:
        began = time.monotonic()
        async for _ in request.content.iter_any():
            pass
        await asyncio.sleep(latency_s)
        times.append((began, time.monotonic()))
        message = {"role": "assistant", "content": REPLIES[len(times) % len(REPLIES)]}
        choice = {"index": 0, "finish_reason": "stop", "message": message}
        about = {"id": "c", "object": "chat.completion", "created": 0, "model": "m"}
        return web.json_response({**about, "choices": [choice]})

    async def count(request: web.Request) -> web.Response:
        busy_s = times[-1][1] - min(times)[0]
        return web.json_response({"requests": len(times), "busy_s": busy_s})

    app = web.Application()
    app.add_routes([web.post("/v1/chat/completions", complete), web.get("/count", count)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    print(runner.addresses[0][1], flush=True)
    await asyncio.Event().wait()


asyncio.run(main(float(sys.argv[1])))
