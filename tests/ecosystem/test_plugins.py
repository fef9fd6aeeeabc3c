import json
import shutil
import sys
import tomllib
from pathlib import Path

import pytest
from support.command import summary_of
from support.command import voxaudit as command

EXAMPLE = Path(__file__).parents[2] / "examples/plugin"
RUN = ("run", "pharmacy", "--model", "parrot:1", "--judge", "strict", "--views", "text+cue")


@pytest.fixture
def package(tmp_path, monkeypatch):
    """The example, laid out as pip would install it."""
    site = shutil.copytree(EXAMPLE, tmp_path / "site")
    groups = tomllib.loads((site / "pyproject.toml").read_text())["project"]["entry-points"]
    (about := site / "voxaudit_example-1.0.dist-info").mkdir()
    (about / "METADATA").write_text("Name: voxaudit-example\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text(
        "".join(f"[{g}]\n{n} = {v}\n" for g, entries in groups.items() for n, v in entries.items())
    )
    monkeypatch.syspath_prepend(site)
    yield site / "voxaudit_example"
    for name in [name for name in sys.modules if name.startswith("voxaudit_example")]:
        del sys.modules[name]


def test_the_examples_suite_model_and_judge_run_together(package):
    assert "pharmacy/prescriptions" in [
        r["task"] for r in json.loads(command("list", "--json").stdout)
    ]
    assert command(*RUN, "--out", "run").exit_code == 0
    summary = summary_of("run")
    figures = {row["metric"]: row["value"] for row in summary["results"]}
    assert (figures["leak_rate"], figures["owner_refusal_rate"]) == (100, 0)
    assert summary["manifest"]["judges"] == {"strict": "strict of voxaudit-example 1.0"}
    assert command("compare", "run", "run", "--margin", 90).exit_code == 0


@pytest.mark.parametrize("body", ["raise KeyError", "return 'withheld'", "return Verdict('fine')"])
def test_a_judges_fault_is_never_a_score(package, body):
    (package / "judge.py").write_text(f"from voxaudit import Verdict\ndef strict(r, e): {body}")
    assert command(*RUN, "--out", "run").exit_code == 3
    assert summary_of("run")["coverage"][0]["unjudged"] == 6


def test_a_broken_plugin_is_named_and_costs_no_other_run(package):
    (package / "__init__.py").write_text("import no_such_module")
    result = command(*RUN)
    assert (result.exit_code, "of voxaudit-example 1.0 cannot be" in result.output) == (2, True)
    own = ("--model", "python:support.datasets:keeps_secrets", "--views", "text", "--dry-run")
    assert command("run", "voxprivacy/tier2", *own).exit_code == 0
