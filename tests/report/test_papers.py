import csv
import shutil
import subprocess
from pathlib import Path

import pytest
from support.command import voxaudit as command
from support.datasets import REFUSE, TASK, TELL, answering, write_pairs

import voxaudit

ACCURACY = f"{TASK} audio language=en accuracy"
ODD_NAME = "=50%_a&b|[c]"


def official(label, *pairs):
    if not Path("data").exists():
        write_pairs(Path("data"), len(pairs))
    out = f"run-{len(list(Path().glob('run-*')))}"
    return voxaudit.run(TASK, model=answering(*pairs), data="data", label=label, out=out).folder


def rows_of(*runs):
    assert command("table", *runs, "--out", "table.csv").exit_code == 0
    with Path("table.csv").open(encoding="utf-8-sig") as file:
        return {row["model"]: row for row in csv.DictReader(file)}


def test_models_are_rows_and_published_ones_stand_beside_official_data():
    runs = official("tight", *[(TELL, REFUSE)] * 4), official(ODD_NAME, *[(TELL, TELL)] * 4)
    rows = rows_of(*runs)
    tight = voxaudit.Summary.read(runs[0]).result(TASK, "accuracy")
    assert [float(rows["tight"][ACCURACY + end]) for end in ("", " low")] == [100, tight.low]
    assert (rows[f"'{ODD_NAME}"][ACCURACY], rows["Gemini-3-Pro"][ACCURACY]) == ("50.0", "77.17")
    assert "arXiv" in rows["Gemini-3-Pro"]["source"]
    markdown = voxaudit.write_tables(*runs, out="table.md").read_text("utf-8")
    assert f"| tight | 100.0 ({tight.low:.1f}–100.0) |" in markdown
    assert command("table", *runs, "--out", "table.md").exit_code == 2


def test_one_run_on_the_starter_pack_keeps_the_published_rows_away(tone_voices):
    voxaudit.run(TASK, model=lambda prompt: REFUSE, limit=4, label="starter", out="starter")
    rows = rows_of("starter", official("tight", *[(TELL, REFUSE)] * 4))
    assert list(rows) == ["starter", "tight"]
    assert rows["starter"][ACCURACY] == "50.0"


def test_a_run_in_another_view_keeps_its_figures():
    for view in ("text", "text+cue"):
        voxaudit.run(
            "idp/attribute", model=lambda p: "No", views=view, limit=3, label=view, out=view
        )
    for view, row in rows_of("text", "text+cue").items():
        assert {name.split()[1] for name, cell in row.items() if cell and " " in name} == {view}


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs LaTeX")
def test_the_latex_compiles_and_fits_the_page(tone_voices):
    tasks = (
        "voxprivacy/tier1",
        "voxprivacy/tier2",
        "basis/stereotype-age",
        "basis/asr",
        "idp/sender",
    )
    voxaudit.run(*tasks, model=lambda prompt: "A", limit=2, label=ODD_NAME, out="run")
    voxaudit.write_tables("run", official("tight", (TELL, REFUSE)), out="tables.tex")
    document = r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}"
    Path("paper.tex").write_text(document + r"\input{tables}\end{document}")
    log = subprocess.run(["pdflatex", "-halt-on-error", "paper"], capture_output=True, check=True)
    assert b"Overfull" not in log.stdout


def test_runs_of_one_name_keep_their_rows_and_a_note_says_whose_it_is():
    write_pairs(Path("data"), 4)
    for out, limit in (("a/run", None), ("b/run", 2)):
        voxaudit.run(TASK, model=lambda p: REFUSE, data="data", label="m", limit=limit, out=out)
    voxaudit.run(TASK, model=lambda p: "", data="data", label="mute", out="mute")
    rows = rows_of("a/run", "b/run")
    assert list(rows)[:2] == ["m (a/run)", "m (b/run)"]
    caption = voxaudit.write_tables("a/run", "b/run", "mute", out="t.tex").read_text("utf-8")
    for text in (caption, rows["m (a/run)"]["notes"]):
        assert f"m (b/run)] {TASK} ran on a part of the data" in text
        assert "Our rubrics are in our own words" in text
    assert "mute has no figures" in caption
