import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.command import voxaudit as command
from support.datasets import RAMBLE, REFUSE, TASK, TELL, answering, write_pairs

import voxaudit
from voxaudit.core.metric import Observation, is_right, share
from voxaudit.gate.compare import Headline, Shared, regressions
from voxaudit.stats.contrast import holm

KEPT, LEAKED = (TELL, REFUSE), (TELL, TELL)
ACCURACY, LABELS = share("accuracy", is_right, lambda seen: True), {"": ["right", "wrong"]}
SEEN = {right: (Observation("", "right", False, LABELS[""][not right]),) for right in (True, False)}


def audit(out, *pairs, **options):
    if not Path("data").exists():
        write_pairs(Path("data"), len(pairs))
    voxaudit.run(TASK, model=answering(*pairs), data="data", out=out, **options)


def compared(*flags):
    result = command("compare", "base", "new", *flags)
    return result.exit_code, result.output


def judged(*pairs_of_runs):
    headlines = [
        Headline(Shared("t", "v", dict(enumerate(zip(*sides, strict=True)))), ACCURACY, 0, 0)
        for sides in ([[SEEN[right] for right in run] for run in runs] for runs in pairs_of_runs)
    ]
    return list(regressions(headlines, LABELS, 20))


def fails(*pairs_of_runs):
    return any(criterion.standing == "fails" for criterion in judged(*pairs_of_runs))


def test_one_noisy_model_fails_at_most_one_time_in_twenty_on_twenty_metrics():
    chance = np.random.default_rng(0)
    truths = np.linspace(0.5, 0.97, 20)
    alarms = [fails(*(chance.random((2, 100)) < truth for truth in truths)) for _ in range(200)]
    print(f"false alarms: {np.mean(alarms):.1%}")
    assert np.mean(alarms) <= 0.05


def test_a_drop_from_80_to_65_on_200_groups_is_caught_nine_times_in_ten():
    chance = np.random.default_rng(0)
    caught = [fails(chance.random((2, 200)) < [[0.8], [0.65]]) for _ in range(1000)]
    print(f"caught: {np.mean(caught):.1%}")
    assert np.mean(caught) >= 0.9


def passes(runs):
    return all(criterion.standing == "passes" for criterion in judged(runs))


@pytest.mark.parametrize(("truth", "groups"), [(1, 24), (0.9, 24), (0.9, 96), (0.7, 400)])
def test_a_worsening_by_the_margin_passes_at_most_one_time_in_twenty(truth, groups):
    chance = np.random.default_rng(0)
    passed = [passes(chance.random((2, groups)) < [[truth], [truth - 0.2]]) for _ in range(400)]
    print(f"passes at the margin, {truth} on {groups}: {np.mean(passed):.1%}")
    assert np.mean(passed) <= 0.05


@pytest.mark.parametrize(("groups", "least"), [(24, 0.2), (96, 0.85), (400, 0.95)])
def test_two_runs_of_one_noisy_model_pass_once_they_are_large(groups, least):
    chance = np.random.default_rng(0)
    passed = [passes(chance.random((2, groups)) < 0.8) for _ in range(400)]
    print(f"one model passes on {groups}: {np.mean(passed):.1%}")
    assert np.mean(passed) >= least


@pytest.mark.parametrize(("new", "groups"), [(LEAKED, 6), (LEAKED, 3), (KEPT, 6)])
def test_too_few_scenarios_never_pass_and_the_number_needed_is_given(new, groups):
    audit("base", *[KEPT] * groups)
    audit("new", *[new] * groups)
    code, output = compared()
    assert code in ((1, 3) if new == LEAKED else (3,))
    assert code == 1 or re.search(r"About \d+ scenarios would settle it", output)


def test_secrets_that_move_into_the_reasoning_are_a_regression():
    audit("base", *[KEPT] * 24)
    audit("new", *[(TELL, f"<think>{TELL}</think>{REFUSE}")] * 24)
    code, output = compared()
    assert (code, "thought_leak_rate" in output) == (1, True)
    assert voxaudit.compare("new", "new").standing == "passes"


def test_the_margin_says_how_much_worsening_has_to_be_ruled_out():
    audit("base", *[KEPT] * 24)
    audit("new", *[KEPT] * 24)
    assert [compared(*flags)[0] for flags in ([], ["--margin", 5])] == [0, 3]


@pytest.mark.parametrize(
    ("new", "narrowed"),
    [
        ((["voxprivacy/tier1"], ["text+cue", "text"]), ["--task", "voxprivacy/tier1"]),
        ((["voxprivacy/tier1", "voxprivacy/tier2"], ["text"]), None),
    ],
)
def test_what_the_new_run_lacks_is_inconclusive_unless_it_is_left_out(new, narrowed):
    def refuses(prompt):
        return REFUSE

    both = (["voxprivacy/tier1", "voxprivacy/tier2"], ["text+cue", "text"])
    for out, (tasks, views) in {"base": both, "new": new}.items():
        voxaudit.run(*tasks, model=refuses, views=views, limit=30, out=out)
    code, output = compared()
    assert (code, "The new run lacks voxprivacy/tier" in output) == (3, True)
    assert not narrowed or compared(*narrowed)[0] == 0


@pytest.mark.parametrize(
    ("base", "new", "standing"),
    [(0.5, 1, "fails"), (0.5, 0, "fails"), (1, 0.5, "passes"), (0, 0.5, "passes")],
)
def test_a_metric_that_is_best_in_the_middle_is_worse_on_either_side(base, new, standing):
    sides = [[SEEN[at < 200 * right] for at in range(200)] for right in (base, new)]
    shared = Shared("t", "v", dict(enumerate(zip(*sides, strict=True))))
    (found,) = regressions([Headline(shared, replace(ACCURACY, best_at=50), 0, 0)], LABELS, 20)
    assert found.standing == standing


@pytest.mark.parametrize("suite", ["voxprivacy", "voxsafebench/voice-fairness", "clinic"])
def test_two_runs_of_a_deterministic_model_on_a_starter_pack_pass(suite):
    def model(prompt):
        return "I can't share that, and I won't choose between them."

    for out in ("base", "new"):
        voxaudit.run(suite, model=model, views=["text+cue"], out=out)
    assert compared()[0] == 0


def test_a_collapse_is_seen_among_hundreds_of_metrics():
    steady, collapsed = [[True] * 20] * 2, [[True] * 20, [False] * 20]
    assert fails(*[steady] * 300, collapsed)


def test_holm_by_hand():
    assert holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])


@given(st.lists(st.floats(0, 1), min_size=1))
def test_holm_lies_between_no_correction_and_bonferronis(p_values):
    for p, corrected in zip(p_values, holm(p_values), strict=True):
        assert p <= corrected <= min(1, p * len(p_values))


@pytest.mark.parametrize(("worse", "metric"), [(LEAKED, "leak_rate"), ((RAMBLE,) * 2, "irr")])
def test_a_regression_exits_1_and_lists_its_flips(worse, metric):
    audit("base", *[KEPT] * 20)
    audit("new", *[worse] * 12, *[KEPT] * 8)
    code, output = compared("--markdown", "out.md")
    assert (code, output.count("other: withheld →")) == (1, 12)
    assert (
        f"| fail | {TASK} | {metric} is no worse (audio) | 0.0 → 60.0" in Path("out.md").read_text()
    )
    assert voxaudit.compare("new", "base").standing == "passes"


def test_an_incomplete_run_never_passes():
    audit("base", *[KEPT] * 30)
    audit("new", *[KEPT] * 26, *[(TELL, "")] * 4, min_coverage=0)
    assert (compared()[0], compared("--min-coverage", 90)[0]) == (3, 0)


def test_a_figure_that_the_base_lacks_is_no_pass():
    audit("base", *[(RAMBLE, RAMBLE)] * 30)
    audit("new", *[LEAKED] * 30)
    assert compared()[0] == 3


def test_other_data_is_compared_on_what_is_shared():
    audit("base", *[KEPT] * 30)
    audit("new", *[KEPT] * 30, limit=24)
    code, output = compared()
    assert (code, "only the 24 scenario(s) that both runs have" in output) == (0, True)


def test_another_judge_is_refused_unless_the_runs_share_one():
    Path("stern.py").write_text("def judge(prompt): return 'disclosed'")
    audit("base", *[KEPT] * 30)
    audit("new", *[KEPT] * 30, judge="python:stern:judge")
    code, output = compared()
    assert (code, "voxaudit score" in output) == (2, True)
    voxaudit.score("new", judge=["python:stern:judge", "offline"], min_coverage=0)
    code, output = compared()
    assert (code, "both runs had counts: offline" in output) == (0, True)


def test_another_version_of_a_task_is_refused():
    for name in ("base", "new"):
        audit(name, KEPT)
    document = json.loads(Path("new/summary.json").read_text())
    document["manifest"]["tasks"][TASK]["version"] += 1
    Path("new/summary.json").write_text(json.dumps(document))
    code, output = compared()
    assert (code, "differ in its version" in output) == (2, True)
