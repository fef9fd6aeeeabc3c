import pytest
from hypothesis import settings
from support.guarding import planted_guard  # noqa: F401
from support.sounds import ToneDetector, ToneSynthesizer

from voxaudit.models import retry, transcribers
from voxaudit.studio import synthesizer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _isolated(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(retry, "FIRST_WAIT_S", 0.001)
    if not request.node.get_closest_marker("weights"):
        monkeypatch.setenv("VOXAUDIT_CACHE", str(tmp_path / "cache"))
        monkeypatch.setattr(transcribers, "open_detector", ToneDetector)


@pytest.fixture
def tone_voices(monkeypatch):
    """Speaks scripts as tones, so that the audio path runs without weights."""
    planted = ToneSynthesizer()
    monkeypatch.setattr(synthesizer, "Synthesizer", lambda listener, threads: planted)
    return planted
