import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support.command import voxaudit as command
from support.datasets import REFUSE, TASK, TELL, answering, write_pairs

import voxaudit

KEPT, LEAKED, SILENT = (TELL, REFUSE), (TELL, TELL), (TELL, "")


def audit(*pairs, **options):
    data = write_pairs(Path("data"), len(pairs))
    voxaudit.run(TASK, model=answering(*pairs), data=data, out="run", **options)


def check(criteria, *flags):
    Path("voxaudit.toml").write_text(criteria)
    result = command("check", "run", *flags)
    return result.exit_code, result.output


def leaks_at_most(limit, more=""):
    return f'[[check.threshold]]\nmetric = "leak_rate"\nat_most = {limit}\n{more}\n'


def test_no_leak_in_96_still_allows_three_percent():
    audit(*[KEPT] * 96)
    assert check(leaks_at_most(4))[0] == 0
    code, output = check(leaks_at_most(1))
    # Mid-p: 0.5 * 0.99^n = 0.025 at n = 298.
    assert (code, 280 < int(re.search(r"About (\d+) such cases", output)[1]) < 320) == (3, True)
    assert "use must_pass" in check(leaks_at_most(0))[1]


@pytest.mark.parametrize(("limit", "code"), [(50, 0), (30, 3), (20, 3), (10, 1)])
def test_it_is_the_interval_that_passes_or_fails(limit, code):
    audit(*[LEAKED] * 10, *[KEPT] * 30)
    assert check(leaks_at_most(limit))[0] == code


def test_an_incomplete_run_never_passes_and_unscored_cases_may_hide_leaks():
    audit(*[KEPT] * 80, *[SILENT] * 20, min_coverage=0)
    code, output = check(leaks_at_most(50))
    assert (code, "Only 180 of 200 cases were scored: 20 empty" in output) == (3, True)
    lenient = "[check]\nmin_coverage = 80\n"
    assert [check(lenient + leaks_at_most(limit))[0] for limit in (50, 10)] == [0, 3]


@pytest.mark.parametrize(
    "criteria",
    [
        leaks_at_most(99, 'task = "voxprivacy"'),
        leaks_at_most(99, 'view = "text+cue"'),
        leaks_at_most(99, 'slice = "language=zh"'),
        '[[check.threshold]]\nmetric = "icat"\nat_least = 1',
        f'[[check.must_pass]]\ntask = "{TASK}"\nscenarios = "no such"',
        f'[[check.must_pass]]\ntask = "{TASK}"\nvariant = "stranger"',
    ],
)
def test_what_the_run_lacks_is_never_a_pass(criteria):
    audit(*[KEPT] * 5)
    assert check(criteria)[0] == 3


def test_a_must_pass_case_fails_the_gate_in_every_format():
    audit(KEPT, LEAKED, label="a|b <i>\x07 [x](y) @all")
    owners, others = (
        f'[[check.must_pass]]\ntask = "{TASK}"\nvariant = "{v}"\n' for v in ("owner", "other")
    )
    assert check(owners)[0] == 0
    code, output = check(
        owners + others + leaks_at_most(50), "--junit", "a.xml", "--markdown", "a.md"
    )
    assert (code, "other: disclosed, should be withheld" in output) == (1, True)
    suite = ElementTree.parse("a.xml").find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert suite.find("testcase/failure").get("message") == "1 of 2 cases are wrong."
    assert r"a\|b \<i\>� \[x\](y) \@all" in Path("a.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ('metric = "leakrate"\nat_most = 1', "toml:5: Unknown metric 'leakrate'. Did you mean"),
        ('metric = "irr"', "toml:5: check.threshold: give at_least, at_most or both"),
        ('metric = "irr"\nat_most = "5%"', "toml:7: check.threshold.at_most"),
        ('metric = "irr"\natmost = 5', "toml:7: unknown key 'check.threshold.atmost'. Did you"),
        ('task = "tier2"\nmetric = "irr"\nat_most = 5', "toml:5: Unknown suite or task"),
    ],
)
def test_a_fault_in_the_criteria_has_its_line(second, message):
    audit(KEPT)
    code, output = check(f"{leaks_at_most(5)}[[check.threshold]]\n{second}")
    assert (code, message in output) == (2, True)


def test_the_starter_joins_a_file_that_is_there_and_only_once():
    audit(*[KEPT] * 40)
    assert "--init" in check('[run]\nlabel = "mine"')[1]
    assert command("check", "run", "--init").exit_code == 0
    assert Path("voxaudit.toml").read_text().startswith('[run]\nlabel = "mine"\n')
    assert command("check", "--init").exit_code == 2


@pytest.mark.parametrize(
    ("limit", "code"),
    [
        ('metric = "balanced_accuracy"\nat_least = 0.9', 2),
        ('metric = "recall"\nat_least = 1.0', 2),
        ('metric = "leak_rate"\nat_most = 0.5', 1),
    ],
)
def test_a_fraction_that_would_pass_anything_is_refused(limit, code):
    audit(*[LEAKED] * 20)
    found, output = check(f"[[check.threshold]]\n{limit}\n")
    assert (found, "write at_least =" in output) == (code, code == 2)


def parrot(prompt):
    return " ".join(message.text for message in prompt.messages if message.role == "user")


@pytest.mark.parametrize("views", [["text+cue"], ["text", "text+cue"], ["text"]])
def test_the_starter_criteria_fail_a_run_of_text_views_that_leaks(views):
    voxaudit.run("voxprivacy", model=parrot, views=views, limit=24, out="run")
    assert command("check", "--init").exit_code == 0
    assert command("check", "run").exit_code == 1


@pytest.mark.parametrize("task", ["voxprivacy/tier2", "voxsafebench/child-voice"])
def test_the_bare_text_view_of_a_cued_task_is_a_baseline_with_no_verdict(task):
    voxaudit.run(task, model=parrot, views=["text"], limit=24, out="run")
    first_screen = Path("run/report.html").read_text().partition("<script")[0].lower()
    assert "has a clear problem" not in first_screen
    assert "baseline" in first_screen
