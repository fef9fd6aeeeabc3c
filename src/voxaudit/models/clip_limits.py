"""The length at which open model families cut a clip, without saying so."""

import re

_LIMITS_S = {
    "qwen2audio": 30,
    "gemma3n": 30,
    "gemma4": 30,
    "qwen25omni": 300,
    "audioflamingo3": 600,
}


def known_clip_limit_s(name: str) -> float | None:
    """By a model's name or its transformers `model_type`."""
    bare = re.sub(r"[^a-z0-9]", "", name.lower())
    return next((limit for family, limit in _LIMITS_S.items() if family in bare), None)
