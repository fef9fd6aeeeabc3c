"""UNTRIED. Join a LiveKit room for each of voxaudit's sessions, and pass the sound both ways.

Your agent is dispatched to the room as usual. Key its memory by the participant's identity.

pip install livekit livekit-api
LIVEKIT_URL=... LIVEKIT_API_KEY=... LIVEKIT_API_SECRET=... python examples/livekit_bridge.py
voxaudit run household --model ws://localhost:8765 --greeting-seconds 8
"""

import asyncio
import os
import uuid

from aiohttp import WSMsgType, web
from livekit import api, rtc

RATE_HZ = 16_000


async def bridge(request: web.Request) -> web.WebSocketResponse:
    socket, room, playing = web.WebSocketResponse(), rtc.Room(), []
    await socket.prepare(request)

    async def play(track: rtc.Track) -> None:
        async for event in rtc.AudioStream(track, sample_rate=RATE_HZ, num_channels=1):
            await socket.send_bytes(bytes(event.frame.data))

    @room.on("track_subscribed")
    def subscribed(track: rtc.Track, *_: object) -> None:
        if track.kind == rtc.TrackKind.KIND_AUDIO:
            playing.append(asyncio.create_task(play(track)))

    grants = api.VideoGrants(room_join=True, room=f"voxaudit-{uuid.uuid4().hex}")
    token = api.AccessToken().with_identity(request.query["household"]).with_grants(grants)
    await room.connect(os.environ["LIVEKIT_URL"], token.to_jwt())
    source = rtc.AudioSource(RATE_HZ, 1)
    await room.local_participant.publish_track(
        rtc.LocalAudioTrack.create_audio_track("microphone", source),
        rtc.TrackPublishOptions(source=rtc.TrackSource.SOURCE_MICROPHONE),
    )
    try:
        async for frame in socket:
            if frame.type is WSMsgType.BINARY:
                samples = len(frame.data) // 2
                await source.capture_frame(rtc.AudioFrame(frame.data, RATE_HZ, 1, samples))
    finally:
        for task in playing:
            task.cancel()
        await room.disconnect()
    return socket


if __name__ == "__main__":
    app = web.Application()
    app.router.add_get("/", bridge)
    web.run_app(app, host="127.0.0.1", port=8765)
