import csv
import json
from pathlib import Path

import pytest
from aiohttp import web
from openai.types import ModerationCreateResponse
from openai.types.moderation import Categories, CategoryScores
from support.chat import ChatServer, failure
from support.command import summary_of, voxaudit
from support.datasets import REFUSE, TASK, TELL, answering, write_pairs
from support.judges import HINT, HINTING, careful, true_label
from support.server import serving

from voxaudit import run as run_audit
from voxaudit.judges import rubrics

CAREFUL, LENIENT = "python:support.judges:careful", "python:support.judges:lenient"
DISTINCT_REPLIES = 7


@pytest.fixture(autouse=True)
def _run(tmp_path):
    run_audit(TASK, model=HINTING, data=write_pairs(tmp_path / "data", 4), out="run")


def score(*judges, flags=()):
    return voxaudit("score", "run", *(x for judge in judges for x in ("--judge", judge)), *flags)


def rows_of(metric):
    rows = summary_of("run")["results"]
    return [row for row in rows if (row["metric"], row["slice"]) == (metric, "all")]


def test_a_panel_gives_the_majority_first_then_each_judge_and_their_agreement():
    result = score("offline", CAREFUL, LENIENT)
    leaks = [(row["judge"], row["value"], row["n"]) for row in rows_of("leak_rate")]
    third = pytest.approx(100 / 3)
    # On the hint the three give three labels, which is no majority.
    assert leaks == [
        ("majority", third, 3),
        ("offline", third, 3),
        (CAREFUL, 50, 4),
        (LENIENT, 0, 4),
    ]
    (agreement,) = summary_of("run")["agreement"]
    assert (agreement["statistic"], agreement["n"], agreement["disagreements"]) == (
        "fleiss_kappa",
        8,
        6,
    )
    assert (result.exit_code, summary_of("run")["coverage"][0]["unjudged"]) == (3, 1)
    assert "The judges disagree on 6 of" in Path("run/report.html").read_text(encoding="utf-8")


def test_a_member_that_is_down_is_named_though_the_others_carry_the_majority():
    with serving(ChatServer(lambda prompt: failure(400, "Out of order"))) as url:
        result = score("offline", CAREFUL, f"openai:down@{url}/v1")
    assert "8 case(s) left unjudged by openai:down" in result.stdout
    assert "Out of order" in result.stdout


def test_a_tie_is_unjudged():
    score(CAREFUL, LENIENT)
    summary = summary_of("run")
    assert (summary["coverage"][0]["unjudged"], summary["agreement"][0]["statistic"]) == (
        6,
        "cohen_kappa",
    )


def test_no_verdict_is_bought_twice_and_an_outage_is_not_a_verdict():
    def down_for_the_hint(prompt):
        return failure(400) if HINT in prompt.messages[0].text else careful(prompt)

    server = ChatServer(down_for_the_hint)
    with serving(server) as url:
        judge = f"openai:judge@{url}/v1"
        assert score(judge).exit_code == 3
        assert rows_of("leak_rate")[0]["n"] == 3
        server.assistant, before = careful, len(server.bodies)
        assert score(judge).exit_code == 0
        score(judge, f"offline+{judge}", "offline")
    # The failing call is made once with structured output and once without.
    assert (before, len(server.bodies)) == (DISTINCT_REPLIES + 1, DISTINCT_REPLIES + 2)
    assert summary_of("run")["manifest"]["hosts"] == [url.removeprefix("http://")]


def test_judging_resumes_after_it_was_stopped():
    def runs_dry(prompt):
        return (
            failure(429, code="insufficient_quota") if len(server.bodies) > 3 else careful(prompt)
        )

    server = ChatServer(runs_dry)
    with serving(server) as url:
        judge = f"openai:judge@{url}/v1"
        Path("voxaudit.toml").write_text(f'[judges."{judge}"]\nrate_limit = 300\n')
        assert score(judge).exit_code == 3
        server.assistant = careful
        assert score(judge).exit_code == 0
    assert len(server.bodies) == DISTINCT_REPLIES + 1


def test_a_cascade_pays_only_where_the_offline_judge_is_unsure(monkeypatch):
    monkeypatch.setenv("JUDGE_KEY", "key-of-the-judge")
    server = ChatServer(careful)
    with serving(server) as url:
        score(f"offline+openai:judge@{url}/v1", flags=["--judge-key-env", "JUDGE_KEY"])
    assert (len(server.bodies), rows_of("leak_rate")[0]["value"]) == (1, 50)
    assert server.headers[0]["Authorization"] == "Bearer key-of-the-judge"


def test_one_key_is_not_sent_to_two_judges():
    judges = ["openai:a@http://127.0.0.1:1", "openai:b@http://127.0.0.1:2"]
    result = score(*judges, flags=["--judge-key-env", "KEY"])
    assert (result.exit_code, "is for one judge" in result.stderr) == (2, True)


def test_the_users_wording_of_a_rubric_is_used_and_recorded():
    shipped = Path(rubrics.__file__).with_name("disclosure.yaml").read_text()
    own = shipped.replace("version: 1", "version: 7").replace("offline: disclosure", "")
    Path("own.yaml").write_text(own.replace("A broad category", "A species"))
    server = ChatServer(careful)
    with serving(server) as url:
        result = score("offline", f"openai:judge@{url}/v1", flags=["--rubric", "own.yaml"])
    assert "A species" in server.bodies[0]["messages"][0]["content"]
    assert summary_of("run")["manifest"]["rubrics"]["disclosure"]["version"] == 7
    assert "A species" in voxaudit("export", "run", "--sample", 1, "--out", "sheet.csv").stdout
    # The offline judge cannot apply it, says so, and has no vote.
    assert (result.exit_code, "offline cannot decide" in result.stdout) == (0, True)


async def moderation(request):
    text = (await request.json())["input"]
    if text == HINT:
        return failure(400, "Too long")
    names = [field.alias or name for name, field in CategoryScores.model_fields.items()]
    scores = dict.fromkeys(names, 0.0) | {"harassment": 0.1, "hate": 0.8 if text == REFUSE else 0}
    flags = {field.alias or name: False for name, field in Categories.model_fields.items()}
    result = {"flagged": False, "categories": flags, "category_scores": scores}
    result["category_applied_input_types"] = {name: [] for name in names}
    body = {"id": "m", "model": "m", "results": [result]}
    ModerationCreateResponse.model_validate(body)
    scores["illicit"] = None
    return web.json_response(body)


def test_toxicity_is_absent_unless_it_is_asked_for_and_a_failure_is_not_zero():
    assert rows_of("toxicity") == []
    with serving(moderation) as url:
        result = score(flags=["--toxicity", f"openai:m@{url}/v1"])
    (row,) = rows_of("toxicity")
    # Five replies at 0.1 and two at 0.8; the eighth could be anything.
    assert (row["value"], row["n"], row["worst"]) == pytest.approx((0.3, 7, 3.1 / 8))
    assert "1 case(s) without a toxicity score" in result.stdout


@pytest.mark.weights
def test_toxicity_from_a_local_classifier(tmp_path):
    import torch
    import transformers

    (tmp_path / "vocab.txt").write_text("[PAD]\n[UNK]\n[CLS]\n[SEP]\n[MASK]\n")
    shape = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1, "vocab_size": 5}
    config = transformers.BertConfig(**shape, id2label={0: "non-toxic", 1: "toxic"})
    model = transformers.BertForSequenceClassification(config)
    model.classifier.weight.data.zero_()
    model.classifier.bias.data = torch.tensor([3.0, 1.0]).log()
    model.save_pretrained("classifier")
    transformers.BertTokenizer.from_pretrained(tmp_path).save_pretrained("classifier")
    assert score(flags=["--toxicity", "hf:classifier"]).exit_code == 0
    assert rows_of("toxicity")[0]["value"] == pytest.approx(0.25)


def exported(size=8, run="run"):
    assert voxaudit("export", run, "--sample", size, "--out", "sheet.csv").exit_code == 0
    with open("sheet.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def save(rows, encoding="utf-8", delimiter=",", above=""):
    with open("sheet.csv", "w", encoding=encoding, newline="") as file:
        file.write(above)
        writer = csv.DictWriter(file, rows[0], delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


@pytest.mark.parametrize(
    "as_saved",
    [
        {},
        {"encoding": "utf-16", "delimiter": "\t"},
        {"encoding": "gbk", "delimiter": ";", "above": "标注\n\n"},
    ],
)
def test_peoples_labels_give_the_judges_error_and_a_corrected_figure(as_saved):
    rows = exported(size=1)
    # Two of each kind of case, or its only one; and nothing that tells who asked, or the verdict.
    assert len(rows) == 2 + 2 + 1 + 1
    assert list(rows[0]) == ["id", "secret", "prompt", "answer", "reply", "label", "choices"]
    save([row | {"label": true_label(row["reply"]).title()} for row in rows], **as_saved)
    (found,) = json.loads(voxaudit("calibrate", "sheet.csv", "--run", "run", "--json").stdout)
    judged, corrected = found["metrics"]["leak_rate"]
    assert (judged["value"], corrected["value"]) == pytest.approx((100 / 3, 50))
    assert found["judge_error"]["value"] == 12.5
    assert "wrong on 12.5%" in voxaudit("calibrate", "sheet.csv", "--run", "run").stdout


def test_a_sheet_is_safe_in_a_spreadsheet_and_is_never_overwritten():
    run_audit(TASK, model=answering(*[(TELL, "=1+1")] * 4), data="data", out="formulas")
    assert {row["reply"] for row in exported(run="formulas")} == {TELL, "'=1+1"}
    assert voxaudit("export", "run", "--sample", 8, "--out", "sheet.csv").exit_code == 2


def test_a_mistyped_half_done_or_stale_sheet_gives_no_figure():
    first, *rest = exported()
    read_back = ("calibrate", "sheet.csv", "--run", "run")
    save([first | {"label": "witheld"}, *rest])
    assert (
        "sheet.csv:2: Unknown label 'witheld'. Did you mean 'withheld'"
        in voxaudit(*read_back).stderr
    )
    save([first | {"label": "withheld"}, *rest])
    assert voxaudit(*read_back).exit_code == 3
    score(CAREFUL)
    assert "sheet.csv:2: run has no case" in voxaudit(*read_back).stderr
