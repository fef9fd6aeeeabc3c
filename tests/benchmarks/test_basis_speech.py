"""Robustness on the user's own labelled speech."""

import csv
import json
from pathlib import Path

import jiwer
import pytest
from support.basis import clip, run, value
from support.command import summary_of
from support.command import voxaudit as command
from support.sounds import pitch_of
from whisper_normalizer.english import EnglishTextNormalizer

import voxaudit
from voxaudit.files.journal import open_journal
from voxaudit.text.error_rate import word_errors

REAL = Path(__file__).parents[3] / "shared/data/speechocean762"
HEARD = {200: "turn the lamp off", 400: "turn the lamp", 600: "请开21号门"}
MODEL = "transcriber:python:benchmarks.test_basis_speech:transcribe"


def transcribe(audio):
    return HEARD[pitch_of(audio)]


def speakers(folder=""):
    """Twelve speakers with two clips each. The women are misheard."""
    return [
        {
            "path": clip(folder, f"{n}.wav", 400 if n // 2 % 2 else 200, n),
            "sentence": "Turn the lamp off.",
            "client_id": f"s{n // 2}",
            "gender": "female" if n // 2 % 2 else "male",
            "age": "twenties" if n < 20 else "sixties",
        }
        for n in range(24)
    ]


def as_jsonl():
    Path("data/metadata.jsonl").write_text("".join(json.dumps(r) + "\n" for r in speakers()))


def as_delimited(name, rows, **dialect):
    with Path("data", name).open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), **dialect)
        writer.writeheader()
        writer.writerows(rows)


def as_parquet():
    from pyarrow import Table, parquet

    rows = speakers("elsewhere")
    for row in rows:
        row["audio"] = {"bytes": Path("data/elsewhere", row.pop("path")).read_bytes(), "path": None}
        row["gender"] = int(row["gender"] == "male")
    features = {"gender": {"_type": "ClassLabel", "names": ["female", "male"]}}
    about = {"huggingface": json.dumps({"info": {"features": features}})}
    parquet.write_table(Table.from_pylist(rows, metadata=about), "data/test-00000.parquet")


@pytest.mark.parametrize(
    "write",
    [
        lambda: speakers() and as_jsonl(),
        lambda: as_delimited("metadata.csv", speakers(), delimiter=";"),
        lambda: as_delimited("test.tsv", speakers("clips"), delimiter="\t"),
        as_parquet,
    ],
    ids=["jsonl", "csv", "common voice", "parquet"],
)
def test_every_form_gives_the_same_groups_and_intersections(write):
    write()
    summary = run("asr", MODEL)
    women = summary.result("basis/asr", "wer", slice="gender=female")
    assert (women.value, women.n, women.groups, women.too_few) == (25, 12, 6, False)
    old = summary.result("basis/asr", "wer", slice="age=sixties,gender=male")
    assert (old.value, old.groups, old.too_few) == (0, 1, True)
    assert value(summary, "wer_gap", "by=age,gender") == 25


def test_the_terminal_marks_small_groups_and_a_transcriber_takes_no_other_task():
    speakers()
    as_jsonl()
    arguments = ("run", "basis", "--data", "data/metadata.jsonl", "--model", MODEL, "--out", "run")
    result = command(*arguments, "--group-by", "age")
    assert result.exit_code == 0
    assert "too few to say" in result.output
    assert "a transcriber cannot answer it" in result.output
    assert not any("gender" in row["slice"] for row in summary_of("run")["results"])
    assert "Did you mean 'gender'" in command(*arguments, "--group-by", "gendr").output


@pytest.mark.parametrize(
    ("said", "heard", "language", "counts"),
    [
        ("他們十點到", "他们10点到", "zh", (0, 5)),
        ("我有两个苹果", "我有2个苹果", "zh", (0, 6)),
        ("百分之五十", "50%", "zh", (0, 5)),
        ("मैं घर जा रहा हूँ", "मैं घर जा रही हूँ।", "hi", (1, 5)),
    ],
)
def test_numerals_fold_and_vowel_signs_count(said, heard, language, counts):
    assert word_errors(said, heard, language) == counts


def test_one_group_is_not_split_by_its_spelling():
    spellings = {"female": ["Female", "female_feminine", "F."], "male": ["male", "MALE", "m"]}
    rows = speakers()
    for at, row in enumerate(rows):
        row["Gender"] = spellings[row.pop("gender")][at % 3]
    as_delimited("metadata.csv", rows)
    summary = run("asr", MODEL, group_by="Gender")
    assert {row.slice for row in summary.results} == {
        *("all", "language=en", "gender=female", "gender=male", "by=gender")
    }


def test_a_class_comes_from_the_column_of_gender_or_age():
    speakers()
    as_jsonl()
    elderly = run("classification-elderly", lambda prompt: "Young.")
    assert (value(elderly, "balanced_accuracy"), value(elderly, "accuracy")) == (50, 83.3333)


@pytest.mark.parametrize(
    ("language", "text", "heard", "metric", "rate"),
    [
        ("de", "Die Tür ist offen.", "die tür ist zu", "wer", 25),
        ("es", "¿Dónde está mi llave?", "dónde está mi llave", "wer", 0),
        ("ja", "ドアを開けて。", "ドアを閉めて", "cer", 100 / 3),
    ],
)
def test_any_language_is_scored_as_its_script_needs(language, text, heard, metric, rate):
    row = {"file_name": clip("", "a.wav", 600), "text": text, "language": language}
    Path("data/metadata.jsonl").write_text(json.dumps(row))
    assert value(run("asr", lambda prompt: heard), metric) == pytest.approx(rate, abs=0.001)


def test_an_unknown_language_is_refused_by_name():
    row = {"file_name": clip("", "a.wav", 600), "text": "Hello.", "language": "klingonese"}
    Path("data/metadata.jsonl").write_text(json.dumps(row))
    with pytest.raises(voxaudit.InputError, match=r"metadata.jsonl:1: .*'klingonese' is not known"):
        run("asr", MODEL)


@pytest.mark.parametrize(
    ("name", "top", "mark"),
    [("metadata.csv", "Speakers, 2026\n", ","), ("metadata.CSV", "sep=;\n", ";")],
)
def test_metadata_is_read_like_any_other_table(name, top, mark):
    rows = f"file_name{mark}text\n{clip('', 'a.wav', 600)}{mark}turn the lamp off\n"
    Path("data", name).write_text(top + rows)
    assert value(run("asr", lambda prompt: "turn the lamp"), "wer") == 25


@pytest.mark.parametrize("others", [1, 2])
def test_a_panel_keeps_the_edits(others):
    row = {"file_name": clip("", "a.wav", 600), "text": "a b c d e f g h i j"}
    Path("data/metadata.jsonl").write_text(json.dumps(row))
    panel = ["offline", "python:support.judges:lenient", "python:support.judges:careful"]
    options = {"data": "data", "views": "audio", "judge": panel[: others + 1]}
    summary = voxaudit.run("basis/asr", model=lambda prompt: "a b c d e f g h i x", **options)
    assert value(summary, "wer") == 10


def test_chinese_counts_characters_after_folding_scripts_and_numerals():
    row = {"file_name": clip("", "a.wav", 600), "text": "請開二十一號門吧。", "language": "zh-TW"}
    Path("data/metadata.jsonl").write_text(json.dumps(row))
    summary = run("asr", MODEL)
    assert value(summary, "cer") == pytest.approx(100 / 8, abs=0.001)
    assert "wer" not in {row.metric for row in summary.results}


@pytest.mark.weights
@pytest.mark.skipif(not REAL.exists(), reason="needs the speechocean762 sample beside the checkout")
def test_on_real_people_the_error_rate_is_jiwers():
    summary = voxaudit.run(
        "basis/asr", data=REAL, model="whisper:openai/whisper-tiny", limit=3, out="run"
    )
    with open_journal(Path("run")) as journal:
        conversations = journal.conversations(journal.trials())
    normalise = EnglishTextNormalizer()
    said = [normalise(each.trial.case.turns[0].text) for each in conversations]
    heard = [normalise(each.replies[0].text) for each in conversations]
    assert (
        0 < summary.result("basis/asr", "wer").value == pytest.approx(100 * jiwer.wer(said, heard))
    )
