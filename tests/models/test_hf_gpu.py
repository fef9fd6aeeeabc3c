"""What happens on a GPU, with the GPU and its errors planted."""

import asyncio
import weakref

import pytest
from support.asking import replies_to
from support.sounds import tone
from support.tiny_audio_model import save_tiny_qwen2_audio

from voxaudit import Message, Prompt
from voxaudit.audio.whisper import Whisper
from voxaudit.core.errors import ModelError
from voxaudit.files.hub import model_folder
from voxaudit.files.paths import cache_folder
from voxaudit.models.batcher import Batcher


def submit_all(batcher, items):
    async def gathered():
        return await asyncio.gather(*map(batcher.submit, items), return_exceptions=True)

    return asyncio.run(gathered())


def test_running_out_of_memory_halves_the_batch_for_good_and_loses_no_case(tmp_path, monkeypatch):
    import torch
    from transformers import Qwen2AudioForConditionalGeneration as Model

    spec = f"hf:{save_tiny_qwen2_audio(tmp_path)}"
    prompts = [Prompt((Message("user", f"w{n}"),)) for n in range(80)]
    expected = replies_to(prompts, spec, max_tokens=3)
    sizes, held, freed, generate = [], [], [], Model.generate

    def within_memory(self, input_ids, **options):
        sizes.append(len(input_ids))
        if len(input_ids) > 20:
            held.append(weakref.ref(input_ids))
            raise torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB.")
        return generate(self, input_ids=input_ids, **options)

    monkeypatch.setattr(Model, "generate", within_memory)
    monkeypatch.setattr("voxaudit.models.providers.hf_text._has_gpu", lambda: True)
    monkeypatch.setattr(torch.cuda, "empty_cache", lambda: freed.append(held[-1]() is None))
    assert replies_to(prompts, spec, max_tokens=3) == expected
    assert sizes == [64, 32, 16, 16, 16, 16, 16]
    assert freed == [True, True]


@pytest.mark.parametrize("error", [ValueError("A bad prompt."), MemoryError()])
def test_an_item_that_fails_alone_costs_no_other_and_leaves_the_size(error):
    sizes = []

    def work(items):
        sizes.append(len(items))
        if 2 in items:
            raise error
        return items

    results = submit_all(Batcher(work, 4), range(8))
    assert isinstance(results.pop(2), ModelError)
    assert (results, sizes[-1]) == ([0, 1, 3, 4, 5, 6, 7], 4)


def test_groups_never_share_a_batch():
    batcher = Batcher(lambda items: [tuple(items)] * len(items), 2, group=lambda n: n % 2)
    assert submit_all(batcher, range(5)) == [(0, 2), (1, 3), (0, 2), (1, 3), (4,)]


@pytest.fixture
def whisper_with_gpu(monkeypatch):
    """Opens Whisper beside a GPU that is really the CPU, and calls `check` with each batch size."""
    import ctranslate2

    real = ctranslate2.models.Whisper

    def opened(check):
        class OnGpu(real):
            def encode(self, features):
                check(features.shape[0])
                return super().encode(features)

        def model(path, device="cpu", **options):
            return (real if device == "cpu" else OnGpu)(path, compute_type="int8", intra_threads=1)

        monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)
        monkeypatch.setattr(ctranslate2.models, "Whisper", model)
        return Whisper(model_folder("openai/whisper-tiny"), cache_folder())

    return opened


@pytest.mark.weights
def test_whisper_halves_its_batch_on_a_full_gpu(whisper_with_gpu):
    sizes = []

    def check(size):
        sizes.append(size)
        if size > 3:
            raise RuntimeError("CUDA failed with error out of memory")

    whisper = whisper_with_gpu(check)
    whisper.transcribe([tone(200)] * 7, "en")
    # The first is the trial that shows the GPU to work.
    assert sizes == [1, 7, 3, 3, 1]


@pytest.mark.weights
def test_whisper_falls_back_to_the_cpu_without_cudas_libraries(whisper_with_gpu, caplog):
    def check(size):
        raise RuntimeError("Library libcublas.so.12 is not found or cannot be loaded")

    assert len(whisper_with_gpu(check).transcribe([tone(200)], "en")) == 1
    assert "libcublas" in caplog.text
