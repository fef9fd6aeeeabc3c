"""The recording page's routes. Every one lies below a secret path, which the link holds."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from voxaudit.audio.decode import decode
from voxaudit.core.audio import SPEECH_RATE_HZ, WAV_HEADER_BYTES, Audio
from voxaudit.core.errors import AudioError
from voxaudit.studio.checks import bad_level, misheard
from voxaudit.studio.recorder.ledger import Ledger, Reader, Reading

LONGEST_TAKE_S = 60
CONSENT = (
    "You will read short, invented lines aloud. Your recordings will be kept on the organiser's "
    "computer, and played to voice assistants to test them, which may send them to the companies "
    "that run those. A voice can identify you. You can stop at any time, and delete your "
    "recordings here; copies that were already made of them stay."
)
_WRONG_LINK = (
    "This link is not, or is no longer, this recorder's: it may have been started again for other "
    "lines. Ask the organiser for the link that it printed. There, your code lets you go on."
)
_PLAINLY = "Say this one calmly, in your everyday voice."
_PAGE = Path(__file__).parent / "page"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; media-src 'self' blob:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
# Transcribes a take, given its language.
Listen = Callable[[Audio, str], str]


@web.middleware
async def _explained(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.match_info.http_exception:
        raise web.HTTPNotFound(text=_WRONG_LINK)
    try:
        return await handler(request)
    except OSError as error:
        raise web.HTTPServiceUnavailable(
            text=f"The recorder could not save that ({error.strerror}). Nothing is lost: keep "
            "this page open, tell the organiser, and try again."
        ) from error


class Recorder:
    def __init__(self, ledger: Ledger, consent: str, listen: Listen | None) -> None:
        self._ledger, self._consent, self._listen = ledger, consent, listen
        self._one_at_a_time = asyncio.Lock()
        self._joined: dict[str, str] = {}  # Readers' codes, by the token that Begin sent.

    def app(self, secret: str) -> web.Application:
        app = web.Application(
            client_max_size=WAV_HEADER_BYTES + 2 * SPEECH_RATE_HZ * LONGEST_TAKE_S,
            middlewares=[_explained],
        )

        async def to_the_page(request: web.Request) -> web.Response:
            raise web.HTTPFound(f"{secret}/")

        app.add_routes(
            [
                web.get(f"/{secret}", to_the_page),
                web.get(f"/{secret}/{{file:(?:page.js|page.css)?}}", self._page),
                web.get(f"/{secret}/about", self._about),
                web.post(f"/{secret}/readers", self._enrol),
                web.get(f"/{secret}/readers/{{code}}", self._progress),
                web.delete(f"/{secret}/readers/{{code}}", self._withdraw),
                web.put(f"/{secret}/readers/{{code}}/{{line:[0-9]+}}", self._take),
                web.get(f"/{secret}/readers/{{code}}/{{line:[0-9]+}}", self._play),
            ]
        )
        return app

    async def _page(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(
            _PAGE / (request.match_info["file"] or "index.html"), headers=_HEADERS
        )

    async def _about(self, request: web.Request) -> web.Response:
        languages = sorted({part.language for part in self._ledger.parts})
        return web.json_response({"consent": self._consent, "languages": languages})

    async def _enrol(self, request: web.Request) -> web.Response:
        form = await request.post()
        if form.get("agrees") != "yes":
            raise web.HTTPBadRequest(text="Nothing is recorded without your consent.")
        if form.get("consent", self._consent) != self._consent:
            raise web.HTTPPreconditionFailed(text="The wording has changed. Please read it again.")
        token = str(form.get("joining", ""))
        if token in self._joined and (reader := self._ledger.find(self._joined[token])):
            return self._state(reader)
        gender = next((each for each in ("female", "male") if each == form.get("gender")), "")
        if not (reader := self._ledger.enrol(gender, str(form.get("language")), self._consent)):
            raise web.HTTPConflict(text="Every part for you has been taken. Thank you!")
        self._joined |= {token: reader.code} if token else {}
        return self._state(reader)

    async def _progress(self, request: web.Request) -> web.Response:
        return self._state(self._reader(request))

    async def _withdraw(self, request: web.Request) -> web.Response:
        self._ledger.withdraw(self._reader(request))
        return web.json_response({})

    async def _take(self, request: web.Request) -> web.Response:
        line, language = self._line(request), self._reader(request).language
        try:
            audio = decode(await request.read()).resampled(SPEECH_RATE_HZ)
        except AudioError as error:
            raise web.HTTPUnprocessableEntity(text=f"The take {error}.") from error
        flaw = bad_level(audio)
        if self._listen and not flaw:
            async with self._one_at_a_time:
                heard = await asyncio.to_thread(self._listen, audio, language)
            flaw = misheard(line.text, heard, (), line.style, by_a_person=True)
        if flaw:
            raise web.HTTPUnprocessableEntity(text=f"Please record it again: {flaw}.")
        # Looked up again, since they may have withdrawn in the meantime.
        reader = self._reader(request)
        self._ledger.keep(reader, line, audio)
        return self._state(reader)

    async def _play(self, request: web.Request) -> web.FileResponse:
        if not (path := self._ledger.path_of(self._reader(request), self._line(request))):
            raise web.HTTPNotFound(text="That line has no take yet.")
        return web.FileResponse(path, headers=_HEADERS)

    def _reader(self, request: web.Request) -> Reader:
        if not (reader := self._ledger.find(request.match_info["code"])):
            raise web.HTTPNotFound(text="That code is not known.")
        return reader

    def _line(self, request: web.Request) -> Reading:
        lines, at = self._reader(request).lines, int(request.match_info["line"][:9])
        if at >= len(lines):
            raise web.HTTPNotFound(text="There is no such line.")
        return lines[at]

    def _state(self, reader: Reader) -> web.Response:
        files, acted = reader.files, {line.text for line in reader.lines if line.style}
        lines = [
            {
                "text": line.text,
                "direction": line.direction or (_PLAINLY if line.text in acted else ""),
                "done": line in files,
            }
            for line in reader.lines
        ]
        return web.json_response({"code": reader.code, "language": reader.language, "lines": lines})
