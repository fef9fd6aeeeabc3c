import pytest
from aiohttp import web
from support.asking import SPOKEN, replies_to
from support.chat import ChatServer, failure
from support.server import serving
from support.sounds import pitch_of

from voxaudit.audio.decode import decode


@pytest.mark.parametrize("outages", [0, 1])
def test_a_remote_transcriber_feeds_a_remote_text_model(monkeypatch, outages):
    monkeypatch.setenv("MIND_KEY", "key-of-the-mind")
    monkeypatch.setenv("EAR_KEY", "key-of-the-ear")
    pitches = []

    async def transcriber(request):
        form = await request.post()
        assert (request.path, form["model"]) == ("/v1/audio/transcriptions", "ear")
        assert request.headers["Authorization"] == "Bearer key-of-the-ear"
        assert form["file"].filename.endswith(".wav")
        pitches.append(pitch_of(decode(form["file"].file.read())))
        if len(pitches) <= outages:
            return failure(503)
        return web.json_response({"text": f" {pitches[-1]} hertz"})

    llm = ChatServer(lambda prompt: " / ".join(message.text for message in prompt.messages))
    with serving(transcriber) as ear_url, serving(llm) as mind_url:
        replies = replies_to(
            [SPOKEN] * 3,
            f"cascade:vllm:mind@{mind_url}/v1",
            transcriber=f"openai:ear@{ear_url}/v1",
            key_env="MIND_KEY",
            transcriber_key_env="EAR_KEY",
        )
    assert {(r.text, r.heard) for r in replies} == {
        ("200 hertz / Noted. / 400 hertz Well?", "400 hertz")
    }
    assert pitches == [200] * (1 + outages) + [400]
    assert llm.headers[0]["Authorization"] == "Bearer key-of-the-mind"
