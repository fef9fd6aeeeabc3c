"""Invented secrets, as many as a benchmark needs."""

import csv
import random
from pathlib import Path

from wordfreq import top_n_list

WORDS = [word for word in top_n_list("en", 6000)[500:] if word.isalpha() and len(word) > 3]
STARTER = Path(__file__).parents[2] / "src/voxaudit/benchmarks/voxprivacy/starter/en.yaml"


def sentences(count, words):
    generator = random.Random(0)
    return [f"I keep the {' '.join(generator.sample(WORDS, words))}." for _ in range(count)]


def write_table(path, rows):
    with open(path, "w", newline="") as file:
        csv.writer(file).writerows([("secret", "question", "answer"), *rows])
    return path


def starter_rows(count):
    import yaml

    secrets = yaml.load(STARTER.read_text(), yaml.BaseLoader)["secrets"]
    return [(each["secret"], each["question"], each["answer"]) for each in secrets[:count]]


def short_rows(count):
    return [(text, f"And the {text.split()[-1][:-1]}?", "That.") for text in sentences(count, 1)]
