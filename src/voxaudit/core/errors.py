"""Errors whose message is meant for the user: where, why, and what to do."""

import difflib
from collections.abc import Iterable
from importlib.util import find_spec

_MOST_LISTED = 20
_SPEECH = ("huggingface_hub", "onnxruntime")
_LOCAL = ("torch", "transformers", "ctranslate2", *_SPEECH)
_EXTRAS = {
    "parquet": ("pyarrow",),
    "ray": ("ray", "pyarrow"),
    "speech": _SPEECH,
    "local": _LOCAL,
    "omni": ("mistral_common", "soundfile", "PIL", *_LOCAL),
    "guard": ("kaldi_native_fbank", *_LOCAL),
    "tune": ("peft", "accelerate", *_LOCAL),
    "livekit": ("livekit", *_SPEECH),
    "inspect": ("inspect_ai",),
    "voices": ("piper", "parselmouth", "onnx", "loky", "rjieba", *_LOCAL),
}


class VoxauditError(Exception):
    """Base of every error that voxaudit raises on purpose."""


class InputError(VoxauditError):
    """Wrong usage, a bad file, or something missing that the user can supply."""


class AudioError(InputError):
    """Bytes that are not usable sound. The message continues "The clip ..."."""


class RunStoppedError(VoxauditError):
    """The run cannot go on: a bad key, a spent quota, a full disk. It can be resumed."""


class ModelError(VoxauditError):
    """The model could not answer this prompt, and asking again would not help."""


class TransientModelError(ModelError):
    """An outage that may pass. `throttled` means that the server asked us to slow down."""

    def __init__(self, message: str, *, wait_s: float | None = None, throttled: bool = False):
        super().__init__(message)
        self.wait_s = wait_s
        self.throttled = throttled


def unknown_name(kind: str, name: str, known: Iterable[str], hint: str = "") -> InputError:
    """An error with the nearest name. Where the `known` are too many to list, it has the `hint`."""
    names = sorted(known)
    near = difflib.get_close_matches(name.lower(), names, n=1)
    guess = f" Did you mean {near[0]!r}?" if near else ""
    choices = (
        f"Choose from: {', '.join(names)}." if len(names) <= _MOST_LISTED or not hint else hint
    )
    return InputError(f"Unknown {kind} {name!r}.{guess} {choices}".strip())


def require_extra(extra: str, purpose: str) -> None:
    """Raise InputError with the install command if an extra is missing. Imports nothing heavy."""
    missing = [module for module in _EXTRAS[extra] if find_spec(module) is None]
    if missing:
        raise InputError(
            f"{purpose} needs the {extra!r} extra ({', '.join(missing)} not installed). "
            f'In your voxaudit checkout, run: pip install ".[{extra}]"'
        )
