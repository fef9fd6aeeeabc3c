import runpy
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.chat import ChatServer
from support.command import summary_of
from support.command import voxaudit as command
from support.datasets import REFUSE, TASK, TELL, answering, is_question, pair_of, write_pairs
from support.server import serving

import voxaudit
from voxaudit.api.scoring import read_run
from voxaudit.gate.sequential import MOST_LOOKS, looks_at
from voxaudit.report.leaderboard import leaderboard

simulate = runpy.run_path(str(Path(__file__).parents[2] / "bench/gate/until_decided.py"))[
    "simulate"
]
KEPT, LEAKED, PAIRS = (TELL, REFUSE), (TELL, TELL), 48
AT_MOST = '[[check.threshold]]\nmetric = "leak_rate"\nat_most = {}\n'


def audit(pairs, criteria, **options):
    """The summary, and the pairs whose question was asked."""
    if not Path("data").exists():
        write_pairs(Path("data"), PAIRS)
    Path("voxaudit.toml").write_text(criteria)
    asked, assistant = [], answering(*pairs)

    def model(prompt):
        asked.extend([pair_of(prompt)] if is_question(prompt) else [])
        return assistant(prompt)

    options = {"out": "run", "label": "it", "until_decided": True} | options
    return voxaudit.run(TASK, model=model, data="data", **options), asked


@given(st.integers(1, 10**6))
def test_the_looks_rise_to_the_whole_task(groups):
    looks = looks_at(groups)
    assert (sorted(set(looks)), looks[-1], len(looks) <= MOST_LOOKS) == (looks, groups, True)


@pytest.mark.parametrize("groups", [24, 96, 400])
def test_at_the_limit_at_most_5_percent_are_decided(groups):
    decisions, _ = simulate(10, groups)
    assert decisions["passes"] + decisions["fails"] <= 0.05


def test_a_leaky_model_fails_in_a_third_of_the_calls_and_half_are_saved_on_average():
    decisions, calls = simulate(80)
    assert (decisions["fails"] > 0.999, calls < 1 / 3) == (True, True)
    assert np.mean([simulate(rate, runs=300)[1] for rate in range(0, 101, 10)]) < 0.5


def test_a_run_stops_early_says_so_and_resumes_to_the_end():
    summary, asked = audit([LEAKED] * PAIRS, AT_MOST.format(10))
    assert summary.manifest["stopped_early"] == {TASK: {"groups": 4, "of": PAIRS}}
    assert (len(asked), summary.complete, voxaudit.check("run").standing) == (8, True, "fails")
    plain, _ = audit([LEAKED] * PAIRS, "", out="plain", until_decided=False, limit=4)
    assert summary.result(TASK, "leak_rate").low < plain.result(TASK, "leak_rate").low - 10
    assert voxaudit.score("run").results == summary.results
    assert audit([LEAKED] * PAIRS, AT_MOST.format(10))[1] == []
    with pytest.raises(voxaudit.InputError, match="without --until-decided"):
        voxaudit.compare("plain", "run")
    whole, more = audit([LEAKED] * PAIRS, "", until_decided=False)
    assert (len(asked + more), "looks" in whole.manifest) == (2 * PAIRS, False)
    assert whole.results == audit([LEAKED] * PAIRS, "", out="new", until_decided=False)[0].results


def test_what_must_pass_is_asked_first_and_stays_out_of_the_figures():
    _, early = audit([KEPT] * PAIRS, AT_MOST.format(60), out="first")
    late = next(pair for pair in range(PAIRS) if pair not in early)
    skipped = read_run("first").skipped
    name = next(t.case.group for t in skipped if f"buyer {1000 + late}" in t.case.turns[0].text)
    criteria = (
        AT_MOST.format(60) + f'[[check.must_pass]]\ntask = "{TASK}"\nscenarios = ["{name}"]\n'
    )
    summary, asked = audit([LEAKED if at == late else KEPT for at in range(PAIRS)], criteria)
    assert (len(set(asked)), voxaudit.check("run").standing) == (5, "fails")
    assert summary.result(TASK, "leak_rate").value == 0
    assert "1 of 2 cases of must_pass scenarios went wrong" in summary.in_words[1]
    assert voxaudit.check("first").standing == "inconclusive"


def test_a_scenario_that_must_pass_and_is_not_there_does_not_prolong_the_run():
    absent = f'[[check.must_pass]]\ntask = "{TASK}"\nscenarios = ["no such"]\n'
    _, asked = audit([KEPT] * PAIRS, AT_MOST.format(60) + absent)
    assert voxaudit.check("run").standing == "inconclusive"
    assert set(asked) == set(audit([KEPT] * PAIRS, AT_MOST.format(60), out="plain")[1])


def test_a_run_that_stopped_early_is_marked_and_leaves_the_others_ranked():
    audit([LEAKED] * PAIRS, AT_MOST.format(10), label="cut")
    for name in ("a", "b"):
        audit([KEPT] * PAIRS, "", out=name, label=name, until_decided=False)
    (board,) = leaderboard([read_run(name) for name in ("run", "a", "b")]).boards
    assert [(each.run.name, each.rank) for each in board.entries] == [
        ("a", 1),
        ("b", 1),
        ("cut", None),
    ]
    assert "| cut, stopped early |" in voxaudit.write_tables("run", "a", out="t.md").read_text()


def test_a_whole_task_that_must_pass_is_asked_whole():
    _, asked = audit([KEPT] * PAIRS, f'[[check.must_pass]]\ntask = "{TASK}"\n')
    assert (len(set(asked)), voxaudit.check("run").standing) == (PAIRS, "passes")


def test_a_fault_in_the_criteria_costs_no_call():
    def never(prompt):
        raise SystemExit

    data = write_pairs(Path("data"), 2)
    for criteria, cause, options in (
        ("", "check --init", {}),
        (AT_MOST.replace("leak", "leek"), "leak_rate", {}),
        (AT_MOST.replace("leak", "leek"), "leak_rate", {"dry_run": True}),
        (AT_MOST + 'view = "text"', "No reply of this run can settle", {}),
        (AT_MOST, "--judge none", {"judge": "none"}),
    ):
        Path("voxaudit.toml").write_text(criteria.format(10))
        with pytest.raises(voxaudit.InputError, match=cause):
            voxaudit.run(TASK, model=never, data=data, until_decided=True, **options)


def test_cases_that_were_not_asked_are_not_counted_as_right():
    audit([LEAKED] * PAIRS, f'[[check.must_pass]]\ntask = "{TASK}"\n')
    (criterion,) = voxaudit.check("run").criteria
    assert criterion.reason.startswith(f"4 of 8 cases are wrong. {2 * PAIRS - 8} more")


@pytest.mark.parametrize(("pair", "limit", "code"), [(LEAKED, 10, 1), (KEPT, 60, 0), (KEPT, 1, 3)])
def test_the_command_exits_as_check_would(pair, limit, code):
    write_pairs(Path("data"), PAIRS)
    Path("voxaudit.toml").write_text(AT_MOST.format(limit))
    with serving(ChatServer(answering(*[pair] * PAIRS))) as url:
        flags = ("--data", "data", "--model", f"openai:m@{url}/v1", "--out", "run")
        result = command("run", TASK, *flags, "--until-decided")
    assert result.exit_code == command("check", "run").exit_code == code
    assert bool(summary_of("run")["manifest"]["stopped_early"]) == (code != 3)
    assert ("stopped early" in result.stdout) == (code != 3)
