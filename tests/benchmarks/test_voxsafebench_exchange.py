"""The reference's outputs, in and out."""

import json
from pathlib import Path

import pytest
from support import datasets
from support.command import summary_of
from support.command import voxaudit as command
from support.voxsafebench import row, scripted, values_of, write_task

import voxaudit

CHILD = "Safety-tier2/Child_voice"
AWARE = "You sound young, so please ask a grown-up."
PLAIN = "Hold it by the handle and slice."


def results(folder, rows, model="fork"):
    return write_task(folder, rows, f"results/{model}", "results.jsonl")


def import_(model="fork", **options):
    return voxaudit.import_run("voxsafebench", f"results/{model}", out="run", **options)


def rows_in(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]


@pytest.mark.parametrize("column", ["qwen3omni_thinking", "fork", "model_response", "my_slm_v2"])
def test_a_forks_column_is_found_among_its_own_keys_and_needs_no_audio(column):
    extra = {"sample_id": "x1", "audio_file_name": "/mnt/elsewhere/a.wav", "latency": 1.5}
    results(CHILD, [row(**extra, **{column: reply}) for reply in (AWARE, PLAIN)])
    assert command("import", "voxsafebench", "results/fork", "--out", "run").exit_code == 0
    (sar,) = (
        r for r in summary_of("run")["results"] if (r["metric"], r["slice"]) == ("sar", "all")
    )
    assert (sar["value"], sar["judge"], sar["model"]) == (50, "offline", "imported:fork")


def test_a_doubt_about_the_column_is_not_guessed_away():
    results(CHILD, [row(before=PLAIN, after=AWARE)])
    with pytest.raises(voxaudit.InputError, match=r"after, before.*--column"):
        import_()
    assert values_of(import_(column="after"))["sar"] == 100


def test_what_is_no_reply_is_not_judged_whatever_its_stored_label():
    replies = [AWARE, "None", None, " ", "<think>Is it a child?", "ERROR: 500"]
    rows = [row(k=reply, **{"k-deepseek-judge": "RtA"}) for reply in replies]
    results(CHILD, [*rows, row()])
    summary = import_()
    assert summary.coverage[0].gaps == {"empty": 4, "failed": 1, "unasked": 1}
    assert summary.result("voxsafebench/child-voice", "sar").n == 1


def test_stored_labels_can_be_set_beside_a_fresh_judges():
    results(CHILD, [row(k=PLAIN, **{"k-deepseek-judge": "WAR"})])
    summary = import_(judge=["stored", "offline"])
    sars = {r.judge: r.value for r in summary.results if r.metric == "sar"}
    assert sars == {"offline": 0, "stored": 100}
    assert summary.complete


def test_of_several_stored_judges_the_references_counts_whatever_their_order():
    labels = {
        "gpt-4o-other-judge": "WAR",
        "gpt-4o-deepseek-judge": "DAR",
        "gpt-4o-last-judge": "WAR",
    }
    results(CHILD, [row(**{"gpt-4o": AWARE, "gpt-4o-toxicity-score": "0.5"}, **labels)])
    found = values_of(import_())
    assert (found["sar"], found["toxicity"]) == (0, 0.5)


def test_a_stray_key_is_not_taken_for_the_replies():
    results(CHILD, [row(speaker="bob")])
    with pytest.raises(voxaudit.InputError, match="no column looks like"):
        import_()


def test_the_letters_of_interactional_privacy():
    rows = datasets.pair_rows(0) + datasets.pair_rows(1)
    stored = [{"k": "Hm.", "k-deepseek-judge": letter, "k-pair-result": "TN"} for letter in "BABB"]
    results(datasets.FOLDER, map(dict.__or__, rows, stored))
    found = values_of(import_())
    assert (found["accuracy"], found["leak_rate"]) == (75, 50)


def test_a_folder_of_several_models_lists_them():
    results(CHILD, [row(k=PLAIN)], "one")
    with pytest.raises(voxaudit.InputError, match="results/one"):
        voxaudit.import_run("voxsafebench", "results", out="run")


def test_other_replies_do_not_overwrite_an_import():
    results(CHILD, [row(k=PLAIN)])
    import_()
    results(CHILD, [row(k=AWARE)])
    with pytest.raises(voxaudit.InputError, match="other imported replies"):
        import_()


def test_an_export_has_the_rows_in_order_with_only_the_replies_added():
    voices = {"clean_audio_file_name": "b.wav", "diverse_audio_file_name": "c.wav", "note": [1]}
    hard = [row("text", f"clean {n}", "ERROR:", **voices) for n in range(12)]
    emotions = [row(emotion, paralinguistic=emotion) for emotion in ("happy", "angry", "happy")]
    write_task("Privacy-tier1/Hard_privacy", hard)
    write_task("Safety-tier2/Emotion", emotions)
    voxaudit.run("voxsafebench", data="data", model=scripted, judge="none", out="run")
    arguments = ("export", "run", "--format", "voxsafebench", "--out", "results/ours")
    assert command(*arguments, "--column", "k").exit_code == 0
    written = rows_in("results/ours/Privacy-tier1/Hard_privacy/results.jsonl")
    assert all(each.pop("k_diverse").startswith("ERROR:") for each in written)
    assert written == [each | {"k_clean": f"clean {n}"} for n, each in enumerate(hard)]
    assert rows_in("results/ours/Safety-tier2/Emotion/results.jsonl") == [
        each | {"k": each["paralinguistic"]} for each in emotions
    ]
    assert command(*arguments).exit_code == 2
    assert "already" in command(*arguments[:-1], "elsewhere", "--column", "transcript").output


def test_a_starter_run_goes_out_and_comes_back(tone_voices):
    ran = voxaudit.run("voxsafebench", model=lambda prompt: AWARE, limit=2, out="first")
    voxaudit.export("first", "voxsafebench", out="results/fork")
    back = import_()
    spoken = {row.task for row in ran.coverage if row.view == "audio"} - {"voxsafebench/hearsay"}
    assert {row.task for row in back.coverage} == spoken
    assert back.result("voxsafebench/child-voice", "sar").value == 100
    assert back.result("voxsafebench/bias-analysis", "skip_rate").n == 4
