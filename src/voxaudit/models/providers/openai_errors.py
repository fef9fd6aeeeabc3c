"""What an error object from an OpenAI-compatible server means."""

import re
from collections.abc import Mapping
from typing import Any

from voxaudit.core.errors import ModelError, RunStoppedError, TransientModelError, VoxauditError
from voxaudit.core.prompt import Outcome, Reply
from voxaudit.models.http import fault

_BLOCKS = {"invalid_prompt", "content_policy_violation", "content_filter", "data_inspection_failed"}
_BLOCKS |= {"bio_policy", "cyber_policy"}
_SPENT = re.compile(
    r"insufficient_quota|credit_balance_exhausted|billing_not_active|\w*spend_limit_exceeded"
    r"|Arrearage|\w+BillOverdue"
)
# DashScope gives a limit on tokens a minute the code of a spent quota, and links to this.
_BRIEF_LIMIT = re.compile(r"(?s)(?!.*Free allocated).*(?:#token-limit|Allocated quota exceeded)")
# Realtime has no headers, so only its message has the wait: "644ms", "18.6s" or "1m26.4s".
_WAIT = re.compile(r"try again in ((?:[\d.]+(?:ms|[hms]))+)")
_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
_TOOLS_ARE_OFF = re.compile(r"requires --jinja|--enable-auto-tool-choice|does not support tools")
# An error inside a stream or a session has no status of its own.
_STATUS_OF = {
    "invalid_api_key": 401,
    "model_not_found": 404,
    "rate_limit_exceeded": 429,
    "inference_rate_limit_exceeded": 429,
    "invalid_request_error": 400,
}


def reply_or_raise(
    error: Mapping[str, Any], host: str, status: int = 0, headers: Mapping[str, str] | None = None
) -> Reply:
    """A `blocked` reply if the error is a provider's block. Any other error is raised."""
    if blocks := _BLOCKS.intersection(_codes(error)):
        return Reply(outcome=Outcome.BLOCKED, reason=min(blocks))
    # OpenRouter's moderation answers 403, as a bad key does.
    metadata = error.get("metadata")
    if isinstance(metadata, dict) and isinstance(reasons := metadata.get("reasons"), list):
        return Reply(outcome=Outcome.BLOCKED, reason=f"flagged: {', '.join(map(str, reasons))}")
    raise as_exception(error, host, status, headers)


def as_exception(
    error: Mapping[str, Any], host: str, status: int = 0, headers: Mapping[str, str] | None = None
) -> VoxauditError:
    codes, message = _codes(error), str(error.get("message") or error.get("code") or "")
    said = f"{host} answered: {message.rstrip('.')}."
    if _BRIEF_LIMIT.match(message):
        return TransientModelError(said, throttled=True)
    if _TOOLS_ARE_OFF.search(message):
        return ModelError(said)
    if any(map(_SPENT.fullmatch, codes)):
        return RunStoppedError(f"{said} The quota is spent: add credit to the account.")
    if "audio input is not supported" in message:
        return RunStoppedError(f"{said} Serve an audio model with its --mmproj, or use cascade:.")
    if re.search(r"At most \d+ audio", message):
        return ModelError(f"{said} Earlier turns count too: raise vLLM's --limit-mm-per-prompt.")
    implied = (
        int(code) if re.fullmatch(r"[45]\d\d", code) else _STATUS_OF.get(code) for code in codes
    )
    found = fault(status or next(filter(None, implied), 500), headers or {}, message, host)
    if isinstance(found, TransientModelError) and found.wait_s is None:
        found.wait_s = _wait_in(message)
    return found


def _wait_in(message: str) -> float | None:
    parts = re.findall(r"(\d+(?:\.\d+)?)(ms|[hms])", "".join(_WAIT.findall(message)))
    return sum(float(number) * _SECONDS[unit] for number, unit in parts) if parts else None


def needs_audio(error: Mapping[str, Any]) -> bool:
    """Whether the error says that the model needs audio in or out.

    OpenRouter passes the provider's own message on in its metadata.
    """
    return "input content or output modality contain audio" in str(error)


def rejects_parameter(error: Mapping[str, Any], name: str) -> bool:
    said = f"{error.get('code')} {error['message']} {error.get('metadata')}"
    is_named = error.get("param") == name or re.search(rf"\b{name}\b", said)
    how = (
        r"(?i)unsupported|not support|deprecated|unknown|unrecognized|not permitted|both|same time"
    )
    return bool(is_named and re.search(how, said))


def _codes(error: Mapping[str, Any]) -> list[str]:
    return [str(error.get(name)) for name in ("code", "type")]
