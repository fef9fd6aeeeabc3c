"""Open the backend or transcriber that a SPEC names. Most providers are imported lazily."""

from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from urllib.parse import urlsplit

from voxaudit.audio.whisper import DEFAULT_WHISPER
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.files.plugins import load_plugin, plugins
from voxaudit.models.backend import Backend, StatefulBackend
from voxaudit.models.providers.cascade import Cascade
from voxaudit.models.providers.openai_dialects import DIALECTS
from voxaudit.models.providers.python import PythonTranscriber, import_object, open_object
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec, parse_spec
from voxaudit.models.transcribers import BareTranscriber, Transcriber, WhisperTranscriber

Opener = Callable[[Spec, Settings], Backend]


def _lazily(module: str, name: str) -> Opener:
    def opener(spec: Spec, settings: Settings) -> Backend:
        backend: Backend = getattr(import_module(f"voxaudit.models.providers.{module}"), name)(
            spec, settings
        )
        return backend

    return opener


def _cascade(spec: Spec, settings: Settings) -> Backend:
    if not spec.name:
        raise InputError("Write cascade:SPEC with the text model's SPEC, such as cascade:hf:NAME.")
    llm = open_backend(replace(parse_spec(spec.name), url=spec.url), settings)
    if isinstance(llm, StatefulBackend):
        raise InputError(f"{spec.name} keeps its own history. Give cascade: a text model.")
    return Cascade(open_transcriber(settings), llm)


def _local(spec: Spec, settings: Settings) -> Backend:
    from voxaudit.models.providers.embedded import BriefSpeaker, Embedded

    llm = BriefSpeaker(spec.name, settings) if spec.name else Embedded(settings)
    assistant = Cascade(open_transcriber(settings), llm)
    assistant.version = None if spec.name else 2
    return assistant


def _whisper(spec: Spec, settings: Settings) -> Backend:
    """Open Whisper as a model, with the 30 s window of its training and its published figures."""
    language = settings.extra_body.get("language")
    name = spec.name or DEFAULT_WHISPER
    return BareTranscriber(WhisperTranscriber(name, str(language or ""), full_window=True))


def _transcriber(spec: Spec, settings: Settings) -> Backend:
    named = str(replace(parse_spec(spec.name), url=spec.url))
    key = settings.transcriber_key_env or settings.key_env
    own = settings.model_copy(update={"transcriber": named, "transcriber_key_env": key})
    return BareTranscriber(open_transcriber(own))


PROVIDERS: dict[str, Opener] = {
    **dict.fromkeys(DIALECTS, _lazily("openai_chat", "Chat")),
    "openai-realtime": _lazily("openai_realtime", "Realtime"),
    "gemini": _lazily("gemini", "GenerateContent"),
    "gemini-live": _lazily("gemini_live", "Live"),
    "hf": _lazily("hf_audio", "open_model"),
    "cascade": _cascade,
    "local": _local,
    "whisper": _whisper,
    "transcriber": _transcriber,
    "python": lambda spec, settings: open_object(import_object(spec.name), settings),
    **dict.fromkeys(("ws", "pipecat"), _lazily("socket_agent", "SocketAgent")),
    "twilio": _lazily("twilio", "Twilio"),
    "vapi": _lazily("vapi", "Vapi"),
    "elevenlabs": _lazily("elevenlabs", "ElevenLabs"),
    "livekit": _lazily("livekit", "LiveKit"),
}
LIVE = ("ws", "pipecat", "twilio", "vapi", "elevenlabs", "livekit")
ON_THIS_MACHINE = ("hf", "local", "python", "whisper")


def open_backend(spec: Spec, settings: Settings) -> Backend:
    if spec.provider not in PROVIDERS:
        return _plugin(spec, settings)
    if spec.url and spec.provider in ON_THIS_MACHINE:
        raise InputError(
            f"{spec.provider}: runs on this machine. For a server, write openai:NAME@URL."
        )
    if (settings.hooks or settings.send_records) and spec.provider not in LIVE:
        flag = "--hooks" if settings.hooks else "--send-records"
        raise InputError(f"{flag} is for {', '.join(LIVE)}. A python: object has its own hooks.")
    return PROVIDERS[spec.provider](spec, settings)


def _plugin(spec: Spec, settings: Settings) -> Backend:
    """Open a plugin's model: its function takes a SPEC's name and URL, and returns an assistant."""
    if spec.provider not in (installed := plugins("models")):
        raise unknown_name("provider", spec.provider, [*PROVIDERS, *installed])
    make = load_plugin(installed[spec.provider])
    try:
        assistant = make(spec.name, spec.url)
    except Exception as error:
        raise InputError(f"Cannot open {spec}: {type(error).__name__}: {error}") from error
    backend = open_object(assistant, settings)
    backend.hosts = (urlsplit(spec.url).netloc,) if spec.url else ()
    return backend


def open_transcriber(settings: Settings) -> Transcriber:
    """Open the transcriber in the settings. A bare name is a Whisper model, on the hub or disk."""
    if not (name := settings.transcriber):
        return WhisperTranscriber(None)
    if name.startswith("python:"):
        return PythonTranscriber(import_object(parse_spec(name).name), settings)
    if name.startswith("openai:") or "://" in name:
        from voxaudit.models.providers.openai_services import Transcriptions

        return Transcriptions(parse_spec(name), settings)
    return WhisperTranscriber(name.removeprefix("whisper:"))
