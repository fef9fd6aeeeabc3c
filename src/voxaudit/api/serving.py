"""Serve an application until interrupted."""

import asyncio
from collections.abc import Callable

from aiohttp import web

from voxaudit.core.errors import InputError


async def serve(
    app: web.Application, host: str, port: int, announce: Callable[[str], None]
) -> None:
    """Serve `app` until interrupted. `announce` is called with its address."""
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise InputError(
                f"Cannot listen on {host}:{port}: {error}. Try another --port."
            ) from error
        announce(f"http://{f'[{host}]' if ':' in host else host}:{runner.addresses[0][1]}")
        await asyncio.Event().wait()
    finally:
        await runner.cleanup()
