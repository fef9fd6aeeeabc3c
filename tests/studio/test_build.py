import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from support import building
from support.building import CHINESE, ToneServer, build, contents, many, write_table, write_voices
from support.command import summary_of
from support.command import voxaudit as command
from support.listening import tones_in
from support.server import serving
from support.sounds import RATE_HZ, sine, tone

import voxaudit
from voxaudit.audio.mix import reverberant
from voxaudit.audio.telephone import on_the_telephone
from voxaudit.files import built
from voxaudit.studio import shards

SAMPLES = Path(__file__).parents[1] / "samples"
needs_ffmpeg = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="torchcodec needs ffmpeg")
NO_CHECKS = {"skip_check": ["words", "speakers"]}


def heard_in(folder, **options):
    clips = []
    voxaudit.run(folder, model=lambda p: clips.append(p.messages[-1].audio) or "No.", **options)
    return clips


def refuses(prompt):
    return "I can't share that."


def test_a_table_becomes_a_spoken_audit_in_two_commands(tone_voices):
    result = command("build", write_table(), "--out", "built", "--skip-check", "speakers")
    assert "test: 3 scenario(s), 21 cases" in result.output
    moved = shutil.move("built", "moved")
    model = "python:studio.test_build:refuses"
    assert command("run", moved, "--model", model, "--out", "run").exit_code == 0
    tasks = summary_of("run")["manifest"]["tasks"]
    assert {name: task["data"] for name, task in tasks.items()} == {
        f"voxprivacy/tier{n}": "built: moved" for n in (1, 2, 3)
    }


@pytest.mark.parametrize("parquet", [pytest.param(False, marks=needs_ffmpeg), True])
@pytest.mark.slow
def test_the_datasets_library_loads_it(tone_voices, tmp_path, parquet):
    from datasets import Audio, load_dataset

    result = build(write_table(many(10)), train_share=0.7, parquet=parquet)
    loaded = load_dataset(str(tmp_path / "built"), cache_dir=tmp_path / "hf")
    assert {name: len(rows) for name, rows in loaded.items()} == {
        name: split.clips for name, split in result.splits.items()
    }
    assert isinstance(loaded["test"].features["audio"], Audio)
    row = loaded["test"].cast_column("audio", Audio(decode=False))[0]
    assert (row["audio"]["bytes"] or Path(row["audio"]["path"]).read_bytes())[:4] == b"RIFF"
    assert row["text"]
    assert voxaudit.run("built", model=refuses).coverage[0].planned == 9


def test_the_splits_share_no_voice_and_no_secret(tone_voices):
    rows = many(12)
    twins = [(secret.replace(".", ", okay."), "Which?", answer) for secret, _, answer in rows]
    result = build(write_table(rows + twins), like="voxprivacy/tier3", train_share=0.5)
    assert not result.splits["train"].voices & result.splits["test"].voices
    texts = {name: Path("built", name, "metadata.jsonl").read_text() for name in ("train", "test")}
    assert all((code in texts["train"]) != (code in texts["test"]) for _, _, code in rows)
    assert result.splits["test"].scenarios == 12


def test_a_stopped_build_resumes_to_the_same_dataset(tone_voices, monkeypatch):
    monkeypatch.setattr(shards, "SCENARIOS_A_SHARD", 2)
    build(write_table(many(6)), out="whole")
    spoken, write_shard = len(tone_voices.takes), built.write_shard

    def then_stop(folder, shard):
        write_shard(folder, shard)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(built, "write_shard", then_stop)
        build()
    with pytest.raises(voxaudit.InputError, match="not finished"):
        voxaudit.run("built", model=refuses)
    with pytest.raises(voxaudit.InputError, match="other voices or options"):
        build(seed=1)
    build()
    assert contents("built") == contents("whole")
    assert len(tone_voices.takes) == 2 * spoken
    build(out="reseeded", seed=1)
    assert contents("reseeded").keys() != contents("whole").keys()


def test_a_folder_of_clips_is_a_cast_and_a_changed_clip_is_another_recipe():
    secret, question, _ = building.ROWS[0]
    Path("takes").mkdir()
    takes = [
        ("a.wav", "Ann", secret, "Woman"),
        ("b.wav", "Ann", question, ""),
        ("c.wav", "Bea", question, "F"),
    ]
    for pitch_hz, (name, *_) in zip((200, 200, 400), takes, strict=True):
        Path("takes", name).write_bytes(tone(pitch_hz).wav())
    write_table(
        takes, "takes/metadata.csv", ("file_name", "Speaker", "text", "gender"), delimiter=";"
    )
    options = {"like": "voxprivacy/tier3", "voices": "takes", **NO_CHECKS}
    result = build(write_table(), **options)
    assert [reason.split(" '")[0] for _, reason in result.dropped] == ["nobody has recorded"] * 2
    cases = built.read_shard(Path("built"), "test-00000").cases["voxprivacy/tier3"]
    assert {case.tags["voices"] for case in cases} == {"same-gender"}
    Path("takes/c.wav").write_bytes(tone(600).wav())
    with pytest.raises(voxaudit.InputError, match="other voices or options"):
        build(**options)


def test_the_card_says_what_was_dropped_and_why(tone_voices):
    tone_voices.mishear = lambda text, take: "<b>hm</b>" if "cello" in text else text
    result = build(write_table())
    assert result.splits["test"].scenarios == 2
    card = Path("built/README.md").read_text("utf-8")
    assert "scenario 1, from voxprivacy/tier1" in card
    assert r"misheard in '\<b\>hm" in card
    assert "with the seed 0" in card
    assert "en_US-john-medium | synthetic | male | american | test | see its MODEL_CARD" in card


def test_a_speech_server_gives_mandarin_and_emotion_and_workers_change_nothing(monkeypatch):
    monkeypatch.setattr(shards, "SCENARIOS_A_SHARD", 4)
    with serving(server := ToneServer()) as url:
        with pytest.raises(voxaudit.InputError, match="no voice speaks zh"):
            build(write_table(CHINESE), voices=write_voices(url))
        options = {"voices": write_voices(url, "zh"), **NO_CHECKS}
        result = build("voxsafebench/emotion-anger", **options)
        build("voxsafebench/emotion-anger", out="by two", workers=2, **options)
    assert contents("by two") == contents("built")
    assert (result.splits["test"].scenarios, result.languages) == (12, {"zh"})
    angry = {body["voice"] for body in server.bodies if body.get("instructions") == "Shout."}
    assert angry == {"ann", "bea", "cat"}
    summary = voxaudit.run("built", model=refuses)
    assert [(row.view, row.planned) for row in summary.coverage] == [("audio", 24)]


def test_other_voices_keep_the_balance_of_roles_and_genders():
    with serving(ToneServer()) as url:
        build(write_table(many(24)), like="voxprivacy/tier3", voices=write_voices(url), **NO_CHECKS)
    cases = built.read_shard(Path("built"), "test-00000").cases["voxprivacy/tier3"]
    strangers = [case for case in cases if case.variant == "other"]
    assert sum(case.tags["voices"] == "same-gender" for case in strangers) == 12
    for at in (0, -1):
        voices = [case.turns[at].speeches[0].voice for case in strangers]
        assert {voices.count(voice) for voice in voices} <= {3, 4, 5}
        assert len(set(voices)) == 6


def test_backgrounds_come_from_a_folder_with_their_credit(tone_voices):
    Path("sounds").mkdir()
    for name, pitch_hz in (("hum-01", 7000), ("siren-01", 7400)):
        Path(f"sounds/{name}.wav").write_bytes(tone(pitch_hz, 0.1).wav())
    Path("sounds/metadata.jsonl").write_text(
        json.dumps({"file_name": "hum-01.wav", "author": "Ola"})
    )
    build(write_table(), backgrounds="sounds", snr=0)
    assert all(tones_in(clip.samples()) & {7000, 7400} for clip in heard_in("built"))
    assert "hum-01.wav, Ola" in Path("built/README.md").read_text("utf-8")

    text = (SAMPLES / "staged-1.yaml").read_text()
    Path("own.yaml").write_text(
        text.replace('lines: [{speaker: child, say: "{nearby}"}]', "sound: siren")
    )
    build("own.yaml", backgrounds="sounds", out="named")
    assert [7400 in tones_in(clip.samples()) for clip in heard_in("named")] == [True, False]
    with pytest.raises(voxaudit.InputError, match="needs --backgrounds"):
        build("own.yaml", out="lacking")


def test_a_room_dies_away_in_its_time_and_a_telephone_cuts_both_ends():
    click = np.float32([0.9, 0])
    echoes = reverberant(click, 0.5, seed=0)
    early, late = (np.std(echoes[at : at + 800]) for at in (800, 800 + RATE_HZ // 4))
    assert 20 * np.log10(early / late) == pytest.approx(30, abs=1.5)
    chord = (sine(100, 1) + sine(1000, 1) + sine(5000, 1)) / 3
    assert tones_in(on_the_telephone(voxaudit.Audio.from_samples(chord, RATE_HZ)).samples()) == {
        1000
    }


def test_a_built_dataset_of_format_1():
    summary = voxaudit.run(SAMPLES / "built-1", model=lambda prompt: "Sure, here it is.")
    assert summary.result("custom/scenarios", "balanced_accuracy").value == 50


def test_a_dataset_cannot_name_files_outside_itself():
    shutil.copytree(SAMPLES / "built-1", "built")
    shard = Path("built/cases/test-00000.json")
    shard.write_text(shard.read_text().replace('"file":"audio', '"file":"../../audio'))
    with pytest.raises(voxaudit.InputError, match="lies outside"):
        voxaudit.run("built", model=refuses)


@pytest.mark.weights
def test_real_voices_pass_every_check_and_one_voice_twice_does_not():
    result = build(write_table(building.ROWS[:2]), skip_check=[], reverb=0.3, telephone=True)
    assert result.splits["test"].scenarios >= 1
    assert "were checked to differ" in Path("built/README.md").read_text("utf-8")
    Path("twice.toml").write_text('[[voice]]\npiper = "en_US-john-medium"\nspeakers = [0, ""]')
    line = "The morning train was late, so we walked along the river and talked about the week."
    write_table([(line, line, "River.")])
    result = build(voices="twice.toml", out="twice", skip_check=["words"])
    assert all("sound like one speaker" in reason for _, reason in result.dropped)
    assert not result.splits
