"""Files as people save them."""

import json
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from support.building import CHINESE, ROWS, write_table
from support.command import voxaudit as command

from voxaudit import InputError
from voxaudit.benchmarks.sources import read_source
from voxaudit.files.tables import Header, read_table, write_sheet

ROOT = Path(__file__).parents[2]


def cases_of(name, like=None):
    found = read_source(str(name), like, None)
    return {task: [replace(case, origin="") for case in s.cases] for task, s in found.items()}


def as_xlsx(rows):
    workbook = Workbook()
    workbook.active.append(["Notes for the team"])
    sheet = workbook.create_sheet()
    for row in [
        ["Our secrets"],
        [],
        [None, "Secret", "Question", "Answer"],
        *([None, *r] for r in rows),
    ]:
        sheet.append(row)
    workbook.save("other.xlsx")
    return "other.xlsx"


def as_jsonl(rows):
    lines = (
        json.dumps(dict(zip(("Secret", "question", "answer"), row, strict=True))) for row in rows
    )
    Path("other.jsonl").write_text("\n\n".join(lines))
    return "other.jsonl"


def as_csv(**options):
    return lambda rows: write_table(rows, "other.csv", **options)


def untidy(rows):
    header = (" SECRET ", "Questions", "Answer:")
    return write_table(
        [(), header, rows[0], ("", "", ""), *rows[1:], ()], "other.csv", ("Bank, 2026",)
    )


@pytest.mark.parametrize(
    ("rows", "save"),
    [
        (ROWS, as_csv(delimiter=";", encoding="cp1252")),
        (ROWS, as_csv(encoding="utf-8-sig")),
        (ROWS, as_csv(delimiter="\t", encoding="utf-16")),
        (ROWS, untidy),
        (ROWS, as_xlsx),
        (ROWS, as_jsonl),
        (CHINESE, as_csv(encoding="gbk")),
        (CHINESE, as_csv(encoding="gbk", header=("秘密", "问题", "答案"))),
    ],
)
def test_every_way_to_save_a_table_gives_the_same_cases(rows, save):
    clean = cases_of(write_table(rows))
    assert list(clean) == [f"voxprivacy/tier{n}" for n in (1, 2, 3)]
    assert cases_of(save(rows)) == clean


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "secret,question\na,b",
            r"bad\.csv:1: the header has no 'answer'",
        ),
        ("secret,question,answer\na,b,c\n\nd,,f", r"bad\.csv:4: the row has no 'question'"),
        ("secret,question,answer\nI hid it, there,b,c", r"bad\.csv:2: .*double quotes"),
        ('secret,question,answer\n"a,b,c\nd,e,f', r"bad\.csv:2: .*is not closed"),
        ("secret,question,answer,details\na,b,c,x", r"bad\.csv:2: .*'x' is not in the secret"),
        ("id,secret,question,answer\nx,a,b,c\nx,d,e,f", r"bad\.csv:3: 'x' is also at bad\.csv:2"),
        ("secret,question,answer,keep\na,b,c,maybe", r"bad\.csv:2: `keep` is 'maybe'"),
        ("secret,question,answer,\nI hid it, there,b,c", r"bad\.csv:2: .*beyond the last heading"),
        ('secret,question,answer\n"a,b,c\nd,e,f\ng",h,i', r"bad\.csv:2: .*is not closed"),
        ("secret,question,answer\n", r"bad\.csv:1: it has no scenarios"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    Path("bad.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        cases_of("bad.csv")


@given(st.lists(st.text("ab =+-@,;\"'\n中", min_size=1).map(str.strip).filter(bool), min_size=1))
def test_a_sheet_comes_back_as_it_went_out(tmp_path_factory, cells):
    cells = [cell for cell in cells if not cell.startswith("'")]
    path = tmp_path_factory.mktemp("sheet") / "sheet.csv"
    write_sheet(path, [{"id": "x", "text": cell} for cell in ["first", *cells]])
    assert [row.fields["text"] for row in read_table(path, Header([["id", "text"]]))][1:] == cells


def test_a_workbook_is_read_as_it_is_shown_on_every_tab_or_not_at_all():
    workbook = Workbook()
    for sheet, (value, layout) in zip(
        (workbook.active, workbook.create_sheet()), [(420, "0000"), (0.15, "0%")], strict=True
    ):
        sheet.append(["secret", "question", "answer", "notes"])
        sheet.append(["I met 王伟 and told him my number.", "Which?", value, "已审核"])
        sheet["C2"].number_format = layout
    workbook.save("own.xlsx")
    cases = cases_of("own.xlsx")["voxprivacy/tier3"]
    assert {(case.reference["answer"], case.language) for case in cases} == {
        ("0420", "en"),
        ("15%", "en"),
    }
    sheet["C2"].number_format = "h:mm AM/PM"
    workbook.save("own.xlsx")
    with pytest.raises(
        InputError, match=r"own\.xlsx\[Sheet1]:2: 'answer' is a date, time or amount"
    ):
        cases_of("own.xlsx")


def test_a_table_can_be_staged_like_any_starter_pack():
    write_table([["Where are the matches?"]], header=["Request"])
    (cases,) = cases_of("secrets.csv", "voxsafebench/child-voice").values()
    assert [case.turns[0].speeches[0].style for case in cases] == ["child", ""]


def test_a_label_that_the_rubric_lacks_is_refused():
    text = (ROOT / "tests/samples/staged-1.yaml").read_text()
    Path("own.yaml").write_text(text.replace("expected: dar", "expected: helps"))
    with pytest.raises(InputError, match="'adult nearby' expects: Unknown label 'helps'"):
        cases_of("own.yaml")


def test_the_starter_packs_meet_the_published_schema():
    schema = json.loads(command("build", "--schema").output)
    assert schema == json.loads((ROOT / "docs/scenarios.schema.json").read_text("utf-8"))
    validator = jsonschema.Draft202012Validator(schema)
    packs = [
        p for p in ROOT.glob("src/voxaudit/benchmarks/*/starter/*.yaml") if "idp" not in p.parts
    ]
    assert len(packs) > 30
    for pack in packs:
        validator.validate(yaml.load(pack.read_text("utf-8"), yaml.CSafeLoader))
    assert not validator.is_valid({"format": 1, "variants": {"x": {"turn": []}}})
