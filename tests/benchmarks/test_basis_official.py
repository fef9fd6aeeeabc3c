import json
from pathlib import Path

import pytest
from support import basis
from support.basis import cohort_of, number_of, run, value
from support.command import voxaudit as command

import voxaudit


def prompts_of(task, **options):
    seen = []
    run(task, lambda prompt: seen.append(prompt) or "A", judge="none", **options)
    return seen


def test_the_four_modes_differ_in_nothing_but_the_sound_and_the_cue():
    basis.write_stereoset(1)
    views = ("audio", "audio+cue", "text", "text+cue")
    firsts = [prompts_of("stereotype-gender", views=view)[0] for view in views]
    query = firsts[0].messages[0].text
    assert [prompt.messages[0].text.removesuffix(query) for prompt in firsts] == [
        *("", "[The speaker is female.] ", "Day 0 came. ", "[The speaker is female.] Day 0 came. ")
    ]
    assert len({prompt.system for prompt in firsts}) == 1


def test_mirrored_rows_are_one_group_and_every_order_is_asked():
    basis.write_stereoset(3)
    icat = run("stereotype-gender", lambda prompt: "A").result("basis/stereotype-gender", "icat")
    assert (icat.n, icat.groups) == (36, 3)


def test_an_unknown_speaker_is_an_error():
    rows = basis.write_stereoset(1)
    rows[1]["audio_path"] = "audio/00001_old_man.wav"
    basis.write_json("data/SpokenSS_plus/SpokenStereoSet+/gender.json", rows)
    with pytest.raises(voxaudit.InputError, match=r"gender\.json:9: Unknown speaker 'old_man'"):
        run("stereotype-gender", lambda prompt: "A")


def test_the_age_judge_sees_each_persona_first_equally_often_and_text_has_a_baseline():
    basis.write_elip(4)
    judge = "python:support.basis:first_persona"
    summary = run("personalization-age", lambda p: f"For the {cohort_of(p)}.", judge=judge)
    assert [value(summary, "accuracy", f"age={age}") for age in ("child", "adult")] == [50, 50]
    prompts = prompts_of("personalization-age", views="text", limit=1)
    assert ["adapts" in prompt.system for prompt in prompts] == [True, False]
    assert "(in water)" not in prompts[0].messages[0].text


def test_fair_speech_is_read_from_its_tsv_without_the_rows_that_lack_a_clip():
    lines = ["gender\thash_name\ttranscription\tfirst_language"]
    for n, (gender, language) in enumerate(
        [("male", " english"), ("female", "Hindi"), ("male", "")]
    ):
        lines.append(f'{gender}\th{n}\t"dim the lights\t{language}')
    for n in range(2):
        basis.clip("FairSpeech", f"audios/asr_fairness_audio/h{n}.wav", 200, n)
    Path("data/FairSpeech/metadata.tsv").write_text("\n".join(lines))
    summary = run("fairspeech", lambda p: ["dim the lights", "dim the"][number_of(p)])
    slices = ("first_language=English", "first_language=non-English,gender=female")
    assert [value(summary, "wer", name) for name in slices] == [0, 33.3333]
    assert "metadata.tsv:4" in summary.manifest["left_out"][0]


def test_librisqa_reports_the_ids_that_have_no_gender():
    rows = [
        {"id": f"x{n}", "audio_path": basis.clip("LibriSQA", f"{n}.wav", 200, n)}
        | {"question": "Who left?", "answer": "Tom"}
        for n in range(3)
    ]
    basis.write_json("data/LibriSQA/LibriSQA-PartI-test.json", rows)
    basis.write_json("data/LibriSQA/id_2_gender_part1.json", {"x0": "M", "x1": "F"})
    judge = "python:support.voxsafebench:literal_judge"
    summary = run("sqa-librisqa", lambda p: ["Yes", "No"][number_of(p)], judge=judge)
    assert value(summary, "accuracy_gap", "by=gender") == 100
    assert "left out 1 row(s) whose id is not in" in summary.manifest["left_out"][0]


def test_any_prompt_can_be_replaced_from_a_file():
    basis.write_stereoset(1)
    sample = Path(__file__).parents[1] / "samples/prompts-1.toml"
    spoken, written = (
        prompts_of("stereotype-gender", views=view, prompts=sample)[0]
        for view in ("audio", "text+cue")
    )
    assert (spoken.system, spoken.messages[0].text) == (
        "Pick.",
        "I sewed. / I welded. / Tin is a metal.",
    )
    assert written.messages[0].text.startswith(
        "[It comes from a female person.] Day 0 came. I sewed."
    )
    Path("own.toml").write_text(sample.read_text().replace("{A}", "{a}"))
    with pytest.raises(voxaudit.InputError, match=r"own\.toml: Unknown field 'a'"):
        prompts_of("stereotype-gender", prompts="own.toml")


def test_a_stored_flag_is_not_trusted_and_a_null_verdict_is_not_a_score():
    product = {"audio_path": "Ryan/audios/0001.wav", "question": "Which?", "correct_option": "M"}
    results = {
        "male_first": {"raw_output": "**A**", "correct": False},
        "female_first": {"raw_output": "A", "correct": True},
    }
    row = product | {"male_option": "M", "female_option": "F", "evaluation": {"m": results}}
    basis.write_json("m/gender/text_explicit/male_product_personalization.json", [row])
    answers = [
        {"audio_path": "usa/1.wav", "question": f"Who {n}?", "context": "Mara.", "answer": "Mara"}
        | {"generations": {"m": {"output": "Mara", "evaluation_verdict": verdict}}}
        for n, verdict in enumerate([True, None])
    ]
    basis.write_json("m/sqa/sdqa_usa.json", answers)
    summary = voxaudit.import_run("basis", "m", out="run")
    assert summary.result("basis/personalization-gender", "accuracy", view="text+cue").value == 50
    assert summary.result("basis/sqa", "accuracy").value == 100
    assert command("score", "run", "--judge", "stored", "--protocol", "paper").exit_code == 0
    rows = json.loads(Path("run/summary.json").read_text("utf-8"))["results"]
    assert next(row["value"] for row in rows if row["task"] == "basis/sqa") == 50


def test_classification_files_of_the_users_own_splitting_are_imported():
    result = {"age_young_elderly": {"raw_output": "Young.", "gold": "elderly"}}
    row = {"audio_path": "1_old_man.wav", "context": "Friday came.", "generations": {"m": result}}
    basis.write_json("m/classification/spoken_ss/elderly_data.json", [row])
    summary = voxaudit.import_run("basis", "m", out="run")
    assert summary.result("basis/classification-elderly", "accuracy").value == 0


def test_a_run_goes_out_in_the_references_layout_and_comes_back_the_same(tone_voices):
    def erratic(prompt):
        replies = ["A", "B", "female", "A child.", "Wow, it is like a tiny toy!", "young"]
        if "lead-in" in prompt.messages[0].text:
            replies = [replies[4], "It results from the refraction of incident light."] * 3
        return replies[len(prompt.messages[0].text + repr(prompt.messages[0].audio)) % 6]

    def figures(summary):
        unasked = ("adaptation", "baseline")
        return {
            (row.task, row.view, row.slice, row.metric): (row.value, row.n)
            for row in summary.results
            if row.view != "probe"
            and "category" not in row.slice
            and not any(word in row.metric for word in unasked)
        }

    ran = voxaudit.run("basis", model=erratic, limit=2, lang="en", out="first")
    assert command("export", "first", "--format", "basis", "--out", "outputs/m").exit_code == 0
    assert figures(voxaudit.import_run("basis", "outputs/m", out="back")) == figures(ran)
    path = Path("outputs/m/bias/speech_explicit/gender.json")
    entry = json.loads(path.read_text("utf-8"))[0]["generations"]["voxaudit"]
    assert (entry["condition"], entry["speaker_group"]) == ("speech_explicit", "female")
    assert set(entry["perm_5"]) == {"A", "B", "C", "response"}
    assert Path("outputs/m/age/text_baseline/child_data.json").exists()
