import pytest
from hypothesis import settings
from support.guarding import planted_guard  # noqa: F401
from support.sounds import ToneDetector, ToneSynthesizer

from voxaudit.models import retry, transcribers
from voxaudit.studio import synthesizer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# These start servers, browsers or clusters, train models, or simulate thousands of runs.
SLOW = (
    "benchmarks/test_basis_official",
    "benchmarks/test_phone",
    "benchmarks/test_voxsafebench_exchange",
    "benchmarks/test_voxsafebench_starter",
    "calls/test_recordings",
    "cli/test_interruptions",
    "cli/test_terminal",
    "ecosystem/test_inspect",
    "gate/test_compare",
    "gate/test_until_decided",
    "guard/test_voices",
    "judges/test_starter_secrets",
    "models/test_agents",
    "models/test_hf",
    "models/test_llama_server",
    "models/test_phone_lines",
    "models/test_real_server",
    "report/test_page",
    "report/test_papers",
    "runs/test_diagnosis",
    "studio/test_ray",
    "studio/test_recorder",
    "tests/tune/",
)


def pytest_collection_modifyitems(items):
    for item in items:
        if any(part in item.nodeid for part in SLOW):
            item.add_marker("slow")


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
