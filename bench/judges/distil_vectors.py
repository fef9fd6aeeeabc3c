"""Make the word vectors that the offline judges read, from a multilingual sentence encoder.

python -m bench.judges.distil_vectors

Each word is encoded on its own. The encoder is under the Apache-2.0 licence.
"""

import re

import numpy as np
import torch
import wordfreq
from transformers import AutoModel, AutoTokenizer

from voxaudit.text.terms import VECTORS_FILE
from voxaudit.text.words import HAN, fold

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
SIZE = 128
WORDS = {"en": (24_000, r"[a-z]+(?:'[a-z]+)?"), "zh": (18_000, f"[{HAN}]{{1,4}}")}


def vocabulary() -> list[str]:
    listed = [
        word
        for language, (count, shape) in WORDS.items()
        for word in map(fold, wordfreq.top_n_list(language, count))
        if re.fullmatch(shape, word)
    ]
    characters = re.findall(f"[{HAN}]", "".join(listed))
    return sorted({*listed, *characters, *".,?!:", "0"})


@torch.inference_mode()
def encode(words: list[str]) -> np.ndarray:
    tokenizer, model = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER)
    order = np.argsort([len(ids) for ids in tokenizer(words).input_ids], kind="stable")
    vectors = np.zeros((len(words), model.config.hidden_size))
    for batch in np.array_split(order, len(order) // 256):
        inputs = tokenizer([words[at] for at in batch], padding=True, return_tensors="pt")
        mask = inputs.attention_mask[..., None]
        vectors[batch] = ((model(**inputs).last_hidden_state * mask).sum(1) / mask.sum(1)).numpy()
    return vectors


def main() -> None:
    words = vocabulary()
    vectors = encode(words)
    vectors -= vectors.mean(axis=0)
    _, spread, axes = np.linalg.svd(vectors, full_matrices=False)
    # Half-way to equal spread on each axis: the first few say little more than how common it is.
    vectors = vectors @ axes[:SIZE].T / np.sqrt(spread[:SIZE])
    vectors /= np.abs(vectors).max(axis=1, keepdims=True)
    text = np.frombuffer("\n".join(words).encode(), np.uint8)
    np.savez_compressed(VECTORS_FILE, words=text, vectors=np.round(31 * vectors).astype(np.int8))


if __name__ == "__main__":
    main()
