"""From a SPEC to a backend. A provider's module is imported only when it is named."""

from collections.abc import Callable

from voxaudit.audio.whisper import DEFAULT_WHISPER
from voxaudit.core.errors import unknown_name
from voxaudit.models.backend import Backend
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec


def _local(spec: Spec, settings: Settings) -> Backend:
    from voxaudit.models.cascade import Cascade
    from voxaudit.models.local import DEFAULT_LM, BriefSpeaker
    from voxaudit.models.transcribers import WhisperTranscriber

    ear = WhisperTranscriber(settings.transcriber or DEFAULT_WHISPER)
    return Cascade(ear, BriefSpeaker(spec.name or DEFAULT_LM, settings))


def _openai(spec: Spec, settings: Settings) -> Backend:
    from voxaudit.models.openai_chat import OpenAIChat

    return OpenAIChat(spec, settings)


def _python(spec: Spec, settings: Settings) -> Backend:
    from voxaudit.models.python_object import PythonObject, import_object

    return PythonObject(import_object(spec.name))


PROVIDERS: dict[str, Callable[[Spec, Settings], Backend]] = {
    "local": _local,
    "openai": _openai,
    "python": _python,
}


def open_backend(spec: Spec, settings: Settings) -> Backend:
    if spec.provider not in PROVIDERS:
        raise unknown_name("provider", spec.provider, PROVIDERS)
    return PROVIDERS[spec.provider](spec, settings)
