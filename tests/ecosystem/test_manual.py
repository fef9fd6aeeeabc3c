import re
import runpy
from pathlib import Path

import pytest

from voxaudit.benchmarks.catalog import TASKS

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_reference_is_what_the_declarations_give():
    script = runpy.run_path(str(ROOT / "scripts/make_reference.py"))
    assert script["PAGE"].read_text("utf-8") == script["page"](), "Run scripts/make_reference.py"


def test_the_glossary_has_the_first_metric_of_every_task():
    glossary = (ROOT / "docs/glossary.md").read_text("utf-8")
    firsts = {task.metrics[0].name for task in TASKS.values()}
    assert not {name for name in firsts if f"`{name}`" not in glossary}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_manual_leads_somewhere(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
