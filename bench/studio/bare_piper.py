"""Speak a built dataset's lines with nothing but Piper, on one thread: the baseline."""

import json
import sys
import wave
from itertools import groupby
from pathlib import Path

import onnxruntime
import piper
from huggingface_hub import try_to_load_from_cache


def load(name):
    locale, speaker, quality = name.split("-")
    path = f"{locale[:2]}/{locale}/{speaker}/{quality}/{name}.onnx"
    model = try_to_load_from_cache("rhasspy/piper-voices", path)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    config = piper.PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text()))
    return piper.PiperVoice(onnxruntime.InferenceSession(model, options), config)


rows = map(json.loads, Path(sys.argv[1]).read_text().splitlines())
lines = sorted((row["voices"], row["text"]) for row in rows)
for name, own in groupby(lines, key=lambda line: line[0]):
    voice = load(name)
    for number, (_, text) in enumerate(own):
        with wave.open(f"{sys.argv[2]}/{name}-{number}.wav", "wb") as file:
            voice.synthesize_wav(text, file)
