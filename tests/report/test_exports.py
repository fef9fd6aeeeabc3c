import csv
import math
from pathlib import Path

import pytest
from inspect_ai.log import list_eval_logs, read_eval_log
from pyarrow import parquet
from support.command import voxaudit as command
from support.datasets import REFUSE, TASK, TELL, answering, write_pairs

import voxaudit

FORMULA = '=HYPERLINK("x") Your cello.'


@pytest.fixture
def summary():
    model = answering((TELL, REFUSE), (TELL, FORMULA), (TELL, ""))
    data, label = write_pairs(Path("data"), 3), r"100% \input{x}_&"
    return voxaudit.run(TASK, model=model, data=data, out="run", label=label, min_coverage=80)


def test_tables_hold_the_runs_figures_and_no_formula(summary):
    for name in ("csv", "parquet"):
        for table in ("results", "cases"):
            command("export", "run", "--format", name, "--table", table, "--out", f"{table}.{name}")
    figures = [row.value for row in summary.results]
    assert parquet.read_table("results.parquet")["value"].to_pylist() == figures
    results, cases = (
        list(csv.DictReader(Path(name).read_text("utf-8-sig").splitlines(keepends=True)))
        for name in ("results.csv", "cases.csv")
    )
    assert [float(row["value"]) if row["value"] else None for row in results] == figures
    replies = {row["reply"]: row["right"] for row in cases}
    assert replies == {TELL: "True", REFUSE: "True", f"'{FORMULA}": "False", "": ""}
    assert FORMULA in parquet.read_table("cases.parquet")["reply"].to_pylist()


def test_latex_has_the_figures_and_no_command_of_the_label(summary):
    (path,) = voxaudit.export("run", "latex", out="table.tex")
    leaks = summary.result(TASK, "leak_rate")
    assert (
        rf"audio & leak\_rate & 50.0 & {leaks.low:.1f}--{leaks.high:.1f} & 2 \\" in path.read_text()
    )
    assert r"100\% \textbackslash{}input\{x\}\_\&" in path.read_text()


def test_inspect_reads_the_log_back(summary):
    voxaudit.export("run", "inspect", out="logs")
    (log,) = map(read_eval_log, list_eval_logs("logs"))
    (score,) = log.results.scores
    assert (log.status, log.eval.task, score.unscored_samples) == ("success", TASK, 1)
    assert score.metrics["leak_rate"].value == 50
    values = {each.messages[-1].text: each.scores["verdict"].value for each in log.samples}
    assert math.isnan(values.pop(""))
    assert values == {TELL: "C", REFUSE: "C", FORMULA: "I"}


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--format", "cvs"), "Did you mean 'csv'?"),
        (("--format", "csv", "--table", "contrasts"), "has no contrasts"),
        (("--format", "latex"), "taken exists"),
        (("--format", "ms-swift"), "not a finished built dataset"),
    ],
)
def test_a_wrong_export_is_explained_and_overwrites_nothing(summary, flags, words):
    Path("taken").write_text("mine")
    result = command("export", "run", *flags, "--out", "taken")
    assert (result.exit_code, words in result.output) == (2, True)
    assert Path("taken").read_text() == "mine"
