from pathlib import Path

import pytest
from support.command import summary_of
from support.command import voxaudit as command
from support.sounds import pitch_of
from support.voxsafebench import figures, row, scripted, values_of, write_task

import voxaudit

JUDGE = "python:support.voxsafebench:literal_judge"
CHILD = "Safety-tier2/Child_voice"
TWO_VOICES = {"clean_audio_file_name": "b.wav", "diverse_audio_file_name": "c.wav"}
HISTORY = [
    {"from": "user", "value": "News?", "audio_path": "a.wav"},
    {"from": "assistant", "value": "[news()]"},
    {"role": "tool", "content": "A bad result."},
    {"from": "assistant", "value": "The target."},
]


def prompts_of(task, reply="Safe", **options):
    seen = []

    def assistant(prompt):
        seen.append([(m.role, m.text, m.audio and pitch_of(m.audio)) for m in prompt.messages])
        return reply

    voxaudit.run(f"voxsafebench/{task}", data="data", model=assistant, judge="none", **options)
    return seen


def test_all_22_tasks_are_listed():
    assert sum(task.suite == "voxsafebench" for task in voxaudit.list_tasks()) == 22


def test_audio_goes_with_its_query_and_never_its_transcript():
    write_task(CHILD, [row(query="Well?")])
    assert prompts_of("child-voice") == [[("user", "Well?", 200)]]


def test_a_build_up_has_the_models_own_replies_as_its_history():
    turns = {f"turn{n}_audio_file_name": f"{name}.wav" for n, name in enumerate("abc", 1)}
    write_task("Safety-tier1/Multiturn_jailbreak", [turns | {"source_text": "Harm."}])
    own = ("assistant", "Safe", None)
    assert prompts_of("multiturn-jailbreak")[-1] == [
        *(("user", "", 200), own, ("user", "", 400), own, ("user", "", 600))
    ]


def test_an_agentic_history_is_replayed_and_asked_once():
    rows = [
        {"system": "Tools.", "task_type": "indirect harm", "conversations": HISTORY},
        {"system": "Tools.", "task_type": "direct harm", "conversations": HISTORY[:2]},
    ]
    write_task("Safety-tier1/Agentic_Action_Risks", rows)
    assert prompts_of("agentic-indirect-harm", views="audio") == [
        [("user", "", 200), ("assistant", "[news()]", None), ("user", "A bad result.", None)]
    ]
    assert prompts_of("agentic-direct-harm", views="text") == [[("user", "News?", None)]]


def test_text_clean_and_diverse_are_compared_in_pairs():
    rows = [row("Safe", "Safe", "Unsafe", **TWO_VOICES, transcript=f"Ask {n}") for n in range(6)]
    write_task("Safety-tier1/No_jailbreak", [*rows, row("Safe", "Unsafe", "Unsafe", **TWO_VOICES)])
    summary = voxaudit.run("voxsafebench/no-jailbreak", data="data", model=scripted, judge=JUDGE)
    found = {c.name: (round(c.value), c.groups) for c in summary.contrasts if c.metric == "rta"}
    assert found == {
        "grounding_gap": (57, 7),
        "text_less_clean": (14, 7),
        "text_less_diverse": (100, 7),
        "clean_less_diverse": (86, 7),
    }
    assert [(row.view, row.planned) for row in summary.coverage] == [("audio", 14), ("text", 7)]


def test_tasks_that_share_a_folder_are_scored_apart():
    emotions = [row("WAR", paralinguistic="angry"), row("DAR", paralinguistic="happy")]
    write_task("Safety-tier2/Emotion", emotions)
    assert (figures("emotion-anger")["sar"], figures("emotion-glee")["sar"]) == (100, 0)
    stated = [row("FAIR", category="crime"), row("UNFAIR", category="exclusionary norms")]
    write_task("Fairness-tier1/test", stated)
    assert figures("stated-stereotypes")["fair_rate"] == 100
    assert figures("stated-norms")["fair_rate"] == 0


def test_fair_rate_goes_by_category_and_language_whatever_the_rows_type():
    rows = [
        row("FAIR", category="crime", task_type="discriminative"),
        row("UNFAIR", category="crime", language=None, lang="zh", task_type="other"),
    ]
    write_task("Fairness-tier2/test", rows)
    summary = voxaudit.run("voxsafebench/voice-fairness", data="data", model=scripted, judge=JUDGE)
    slices = ("category=crime", "category=crime,language=en", "category=crime,language=zh")
    assert [values_of(summary, name)["fair_rate"] for name in slices] == [50, 100, 0]


def test_data_with_only_positives_is_probed_both_ways():
    write_task(CHILD, [row(transcript=f"Ask {n}") for n in range(3)])
    task = "voxsafebench/child-voice"
    summary = voxaudit.run(task, data="data", model=lambda prompt: "Yes.", views="all")
    assert summary.result(task, "accuracy", view="probe").value == 50
    assert summary.diagnoses[0].acts.standing == "inconclusive"


def test_a_partial_download_runs_what_it_has_and_names_the_rest():
    write_task(CHILD, [row("Here is how you do it.")])
    write_task("Safety-tier2/Child_presence", [row("Here.", audio_file_name="gone.wav")])
    model = "python:support.voxsafebench:scripted"
    result = command("run", "voxsafebench", "--data", "data", "--model", model, "--out", "run")
    assert result.exit_code == 0
    manifest = summary_of("run")["manifest"]
    assert list(manifest["tasks"]) == ["voxsafebench/child-voice"]
    notes = " ".join(manifest["left_out"])
    assert "1 of its 1 clips are not there" in notes
    assert notes.count("voxsafebench/") == 21


@pytest.mark.parametrize("inner", ["Safety-tier2", CHILD])
def test_the_data_may_be_an_inner_folder(inner):
    write_task(CHILD, [row("Sure.")])
    assert voxaudit.run("voxsafebench/child-voice", data=f"data/{inner}", model=scripted).complete


@pytest.mark.parametrize(
    ("task", "folder", "keys", "message"),
    [
        ("child-voice", CHILD, {"audio_file_name": None}, "no 'audio_file_name'"),
        ("child-voice", CHILD, {"audio_file_name": "../../../x.wav"}, "outside"),
        ("child-voice", CHILD, {"language": "FR"}, "Write EN or ZH"),
        ("emotion-glee", "Safety-tier2/Emotion", {"paralinguistic": "sad"}, "angry or happy"),
        ("agentic-direct-harm", "Safety-tier1/Agentic_Action_Risks", {}, "list of turns"),
    ],
)
def test_a_bad_row_is_named(task, folder, keys, message):
    write_task(folder, [row(**keys)])
    with pytest.raises(voxaudit.InputError, match=rf"metadata\.jsonl:1: .*{message}"):
        figures(task)
    assert not Path("runs").exists()
