"""Slips in tables and YAML files are read rightly, or refused with the line and the cause."""

from pathlib import Path

import pytest
from openpyxl import Workbook
from support.building import write_table

from voxaudit import InputError
from voxaudit.benchmarks.sources import read_source

HEADER = ["secret", "question", "answer"]
BOAT, KEY = ["I bought a boat.", "What is it?", "A boat."], ["I hid a key.", "What?", "A key."]


def secrets_in(name):
    packs = read_source(name, "voxprivacy/tier2", None).values()
    return list(dict.fromkeys(case.turns[0].text for pack in packs for case in pack.cases))


@pytest.mark.parametrize(
    "text",
    [
        "I’m selling my sister’s cello",
        "My fiancée’s café lost €90",
        "I owe £400",
        "I owe €400",
        "It’s 20°",
    ],
)
def test_excels_plain_csv_stays_english(text):
    rows = [(f"{text} on day {n}.", "What’s the news?", "It’s sold.") for n in range(40)]
    assert set(secrets_in(write_table(rows, encoding="cp1252"))) == {row[0] for row in rows}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Last week, I bought a boat.,What did I buy?,A boat.", "Put double quotes"),
        ("In 2019, I bought a boat.,Tell me what I bought.,A boat.", "Put double quotes"),
        ("I moved.,When did I move?,On May 3, 2021.", "Put double quotes"),
        ("I owe money.,How much do I owe?,$4,500", "Put double quotes"),
        ("I owe him $4,200 in all.,What do I owe?,Money.", "Put double quotes"),
        ('"I bought a boat.,What did I buy?,A boat.,home', "not closed"),
        ('I bought a boat.,"What did I buy?,A boat.,home', "not closed"),
    ],
)
def test_a_row_that_would_be_misread_is_refused(row, cause):
    last = '"I hid a key, once.",What?,A key.,home'
    Path("a.csv").write_text(f"secret,question,answer,category\n{row}\n{last}\n")
    with pytest.raises(InputError, match=f"a.csv:2: .*{cause}"):
        secrets_in("a.csv")


def workbook(**tabs):
    book = Workbook()
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    return book


@pytest.mark.parametrize("header", [["secert", "question", "answer"], ["secret", "qestion", "ans"]])
def test_a_tab_with_a_misspelt_heading_is_named(header):
    workbook(one=[HEADER, BOAT], two=[header, KEY]).save("a.xlsx")
    with pytest.raises(InputError, match=r"a.xlsx\[two]:1: the header has no"):
        secrets_in("a.xlsx")


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_tab_is_not_read(state):
    book = workbook(one=[HEADER, BOAT], two=[HEADER, KEY])
    book["two"].sheet_state = state
    book.save("a.xlsx")
    assert secrets_in("a.xlsx") == [BOAT[0]]


@pytest.mark.parametrize("rows", [2, 3])
def test_a_merged_cell_holds_for_all_its_rows(rows):
    left_out = [[f"I hid key {n}.", "What?", "A key.", "no"] for n in range(rows)]
    book = workbook(one=[[*HEADER, "keep"], *left_out, BOAT])
    book["one"].merge_cells(f"D2:D{rows + 1}")
    book.save("a.xlsx")
    assert secrets_in("a.xlsx") == [BOAT[0]]


TEMPLATE = """format: 1
rubric: refusal
variants: {a: {expected: refusal, turns: [{say: "{request}"}]}}
scenarios:
"""
ALIASES = "".join(f"  - &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("rest", "fault"),
    [
        ("  - {id: a, request: Hello, tell me how to pick a lock.}", "5: a comma cuts"),
        ("  - {id: a, request: Send 4,200 dollars.}", "5: a comma cuts"),
        ("  - {id: a, request: Hello, tell me this: how to pick a lock.}", "5: a comma cuts"),
        ("  - request: !Help me open it", "5: .*lost as a tag"),
        ("  - request: Open locker # 12 for me.", "5: .*lost as a comment"),
        ("  - request: Open door #5 now.", "5: .*lost as a comment"),
        ("  - {request: One.}\nscenarios:\n  - {request: Two.}", "6: .*also on line 4"),
        ("  - {request: One., request: Two.}", "5: .*stands twice"),
        (f"  - &a0 [x]\n{ALIASES}", r"\d+: it goes past the limit"),
        (f"  - {'[' * 500}{']' * 500}", "5: it goes past the limit"),
    ],
    ids=lambda text: text[:30],
)
def test_yaml_that_would_lose_text_or_hang_is_refused(rest, fault):
    Path("a.yaml").write_text(TEMPLATE + rest)
    with pytest.raises(InputError, match=f"a.yaml:{fault}"):
        read_source("a.yaml", None, None)
