"""A server on loopback, in a thread, that answers as a test tells it to."""

import asyncio
import socket
import threading
from contextlib import contextmanager

from aiohttp import web


@contextmanager
def serving(handler):
    """Yield the URL of a server that sends every request to an aiohttp handler.

    A handler's failed assertion fails the test, instead of being a 500 that gets retried.
    """
    errors = []

    async def checked(request):
        try:
            return await handler(request)
        except ConnectionError:
            raise
        except Exception as error:
            errors.append(error)
            return web.Response(status=400, text=repr(error))

    app = web.Application(client_max_size=2**26)
    app.router.add_route("*", "/{path:.*}", checked)
    loop = asyncio.new_event_loop()
    runner = web.AppRunner(app, shutdown_timeout=0.05, access_log=None, handler_cancellation=True)
    loop.run_until_complete(runner.setup())
    loop.run_until_complete(web.TCPSite(runner, "127.0.0.1", 0).start())
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
        if errors:
            raise errors[0]


@contextmanager
def closed_port():
    """A loopback port that is ours and refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


class Scripted:
    """A handler that gives its responses in turn, and the last one from then on.

    Each is a function that makes the response. The requests are kept.
    """

    def __init__(self, *responses):
        self.responses = responses
        self.requests, self.bodies = [], []

    async def __call__(self, request):
        self.requests.append(request)
        self.bodies.append(await request.json())
        return self.responses[min(len(self.bodies), len(self.responses)) - 1]()
