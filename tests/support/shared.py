"""Real speech, replies and requests, which lie beside the checkout and are not part of it."""

import json
from pathlib import Path

import pytest

DATA = Path(__file__).parents[3] / "shared" / "data"


def shared(name):
    if not (DATA / name).exists():
        pytest.skip(f"needs {name} in shared/data beside the checkout")
    return DATA / name


def shared_rows(name):
    return list(map(json.loads, shared(name).read_text(encoding="utf-8").splitlines()))
