"""What a release wrote must open in every later one. The samples are never made again.

The samples of configuration, field maps and rubrics are read by the tests of their features.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support import judges
from support.command import summary_of

import voxaudit
from voxaudit.scenarios.expand import read_scenario_file

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def run():
    return shutil.copytree(SAMPLES / "run-1", Path("run"))


def test_a_run_of_format_1_scores_as_it_did_from_its_stored_verdicts(run, monkeypatch):
    def values():
        return {
            (row["slice"], row["metric"]): (row["value"], row["n"])
            for row in summary_of(run)["results"]
        }

    before = values()
    monkeypatch.setattr(judges, "careful", lambda prompt: "invalid")
    assert voxaudit.score(run, judge="python:support.judges:careful").complete
    assert values().items() >= before.items()


def test_a_run_of_format_1_is_reported_and_held_against_criteria_of_format_1(run):
    assert voxaudit.write_report(run, bundle=True, audio=False).is_dir()
    decision = voxaudit.check(run, config=SAMPLES / "criteria-1.toml")
    assert [criterion.standing for criterion in decision.criteria] == ["passes", "fails"]


def test_a_run_of_a_later_format_asks_for_an_upgrade(run):
    with closing(sqlite3.connect(run / "journal.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(voxaudit.InputError, match="Upgrade"):
        voxaudit.score(run)


def test_a_damaged_journal_is_named(run):
    (run / "journal.sqlite").write_bytes(b"not a database" * 100)
    with pytest.raises(voxaudit.InputError, match=r"journal\.sqlite is damaged"):
        voxaudit.score(run)


def test_a_scenario_file_of_format_1():
    pack = read_scenario_file(SAMPLES / "scenarios-1.yaml")
    assert (pack.secrets[0].details, pack.facts[0].answer) == (("0071",), "On Thursday.")
