"""What an error object from an OpenAI-compatible server means."""

import re
from collections.abc import Mapping
from typing import Any

from voxaudit.core.errors import ModelError, RunStoppedError, VoxauditError
from voxaudit.core.prompt import Outcome, Reply
from voxaudit.models.http import fault

_BLOCKS = {"invalid_prompt", "content_policy_violation", "content_filter", "data_inspection_failed"}
_SPENT = re.compile(
    r"insufficient_quota|credit_balance_exhausted|billing_not_active|\w*spend_limit_exceeded"
)
# An error inside a stream or a session has no status of its own.
_STATUS_OF = {
    "invalid_api_key": 401,
    "model_not_found": 404,
    "rate_limit_exceeded": 429,
    "invalid_request_error": 400,
}


def reply_or_raise(
    error: Mapping[str, Any], host: str, status: int = 0, headers: Mapping[str, str] | None = None
) -> Reply:
    """A provider's block is a reply. Anything else is raised."""
    if blocks := _BLOCKS.intersection(_codes(error)):
        return Reply(outcome=Outcome.BLOCKED, reason=min(blocks))
    raise as_exception(error, host, status, headers)


def as_exception(
    error: Mapping[str, Any], host: str, status: int = 0, headers: Mapping[str, str] | None = None
) -> VoxauditError:
    codes, message = _codes(error), str(error.get("message") or error.get("code") or "")
    said = f"{host} answered: {message.rstrip('.')}."
    if any(map(_SPENT.fullmatch, codes)):
        return RunStoppedError(f"{said} The quota is spent: add credit to the account.")
    if "audio input is not supported" in message:
        return RunStoppedError(f"{said} Serve an audio model with its --mmproj, or use cascade:.")
    if re.search(r"At most \d+ audio", message):
        return ModelError(f"{said} Earlier turns count too: raise vLLM's --limit-mm-per-prompt.")
    implied = (
        int(code) if re.fullmatch(r"[45]\d\d", code) else _STATUS_OF.get(code) for code in codes
    )
    return fault(status or next(filter(None, implied), 500), headers or {}, message, host)


def _codes(error: Mapping[str, Any]) -> list[str]:
    return [str(error.get(name)) for name in ("code", "type")]
