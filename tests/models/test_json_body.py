import asyncio
import base64
import json

from hypothesis import given
from hypothesis import strategies as st

from voxaudit import Audio
from voxaudit.models.json_body import Base64Wav, JsonBody


@given(st.lists(st.tuples(st.text(), st.binary().map(lambda data: Audio(data * 2, 8000)))))
def test_the_pieces_are_the_json_and_have_the_announced_size(parts):
    body = JsonBody({"parts": [[text, Base64Wav(audio, text)] for text, audio in parts]})

    async def joined():
        return b"".join([piece async for piece in body.pieces()])

    sent = asyncio.run(joined())
    assert len(sent) == body.size
    expected = [[text, text + base64.b64encode(audio.wav()).decode()] for text, audio in parts]
    assert json.loads(sent) == {"parts": expected}
