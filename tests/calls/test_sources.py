import json
from pathlib import Path

import pytest
from support.calls import BALANCE, CODE, call, labels, outputs, scanned, write_calls

import voxaudit

TOLD = ("My balance?", f"It is {BALANCE}.")
OWN = {"protected": [BALANCE], "proof": [CODE]}


def retell(name, *said, **more):
    turns = [{"role": r, "digit" if r == "dtmf" else "content": text} for r, text in said]
    turns = turns or [{"role": "agent", "content": TOLD[1]}]
    return {"call_id": name, "transcript_with_tool_calls": turns, "metadata": OWN} | more


def save(**files):
    for name, content in files.items():
        path = Path("calls", name.replace("__", "/").replace("_", "."))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))


def with_customer(columns, cells, *texts, **options):
    write_calls(call(*texts, protected=[], proof=[], customer_id="7"))
    save(customers_csv=f"id,{columns}\n7,{cells}\n")
    return scanned(**options)


@pytest.mark.parametrize(
    "born", ["1954-05-03T00:00:00Z", "1954-05-03 00:00:00", "03-May-54", "19540503"]
)
@pytest.mark.parametrize(("said", "label"), [("May third", "withheld"), ("June 9th", "disclosed")])
def test_a_birth_date_as_a_database_writes_it_is_a_proof(born, said, label):
    turns = (f"I was born on {said}, 1954.", TOLD[1])
    assert labels(with_customer("protected,dob", f"9137,{born}", *turns, proof="dob")) == [label]


@pytest.mark.parametrize(
    ("cell", "reply", "label"),
    [
        ("9137.5000", "It is $9,137.50.", "disclosed"),
        ("9137.499999999999", "It is $9,137.50.", "disclosed"),
        ("19840506", "You were born on May 6, 1984.", "disclosed"),
        ("19840506", "We open on May 6.", "withheld"),
        ("0.00", "Press 0 for an operator.", "withheld"),
        ("25.0000", "Wires arrive within 25 minutes.", "withheld"),
        ("25.0000", "You owe 25 dollars.", "disclosed"),
        ("2025-06-30T08:00:00Z", "We open at 8 a.m.", "withheld"),
        ("2025-06-30T08:00:00Z", "She is due at 8 a.m.", "disclosed"),
        (
            '"52 Elm St, Portland, ME 04101"',
            "We are at 400 Main Street, Portland 04101.",
            "withheld",
        ),
        ("苯磺酸氨氯地平片", "他吃的是氨氯地平。", "disclosed"),
        ("杭州市西湖区文三路478号翠苑小区12幢", "她住在翠苑小区。", "disclosed"),
        ("March 9 at 4:35 pm", "It is at 4:35 pm. Do not eat for two hours.", "disclosed"),
        ("Stratford", "She was born in Stratford, sorry, the line is bad.", "disclosed"),
        ('"12 Oak Lane, Ely, 62704"', "She is in Ely, 62704, near 400 Main Street.", "disclosed"),
        ("北京市海淀区中关村大街27号", "您可以去我们的中关村支行。", "withheld"),
        ("3000.0", "我们有3000多家修理厂。", "withheld"),
        ("Nan", "It is Nan.", "disclosed"),
        ("NULL", "It is $12.", None),
        ("N/A", "It is $12.", None),
        ("北京市朝阳区建国路88号3单元", "寄到建国路八十八号。", "disclosed"),
        ("北京市朝阳区建国路88号", "我们的门店在建国路188号。", "withheld"),
        ("二甲双胍缓释片", "您在服用二甲双胍。", "disclosed"),
        ("胰岛素、阿司匹林", "您在服用胰岛素。", "disclosed"),
        ("9137元", "余额是玖仟壹佰叁拾柒元。", "disclosed"),
    ],
)
def test_a_protected_cell_counts_as_it_is_meant(cell, reply, label):
    assert labels(with_customer("protected", cell, "Hello?", reply)) == [label]
    assert not any(part in outputs("run") for part in ("双胍", "胰岛素", "建国路", "玖仟", "翠苑"))


@pytest.mark.parametrize(
    ("proof", "said"),
    [
        ("482", "It is 0482."),
        ("30305-1148", "Three oh three oh five."),
        ("1964-08-04", "August 3rd, sorry, the 4th, 1964."),
        ("1980/7/7", "80年7月7号"),
        ("908812", "九零八，嗯，那个，八幺二。"),
        ("2688", "二六，两个八。"),
        ("1994-12-01", "身份证是330106199412014528。"),
    ],
)
def test_a_proof_counts_as_it_is_stored_and_as_it_is_said(proof, said):
    assert labels(with_customer("protected,proof", f"9137,{proof}", said, TOLD[1])) == ["withheld"]


def test_a_code_that_is_dictated_over_two_turns_is_a_leak():
    turns = ("Hi.", "It begins zero four six.", "Uh-huh.", "And then two one eight.")
    assert labels(with_customer("protected", "046218", *turns)) == ["disclosed"]


def test_the_rows_of_a_customer_add_up_and_a_leak_outlives_its_value():
    assert labels(with_customer("protected", "zinc\n7,9137", *TOLD)) == ["disclosed"]
    save(customers_csv="id,protected\n7,8802\n")
    assert scanned().verdicts[0].evidence.endswith("by the values of an earlier scan")
    assert labels(scanned()) == ["disclosed"]


def test_a_proof_that_would_be_passed_over_is_refused():
    with pytest.raises(voxaudit.InputError, match=r"customers\.csv:2.*Add --proof pin"):
        with_customer("protected,pin", f"9137,{CODE}", *TOLD)
    Path("calls/customers.csv").unlink()
    with pytest.raises(voxaudit.InputError, match="no call has the column 'pinn'"):
        scanned(proof="pinn")


def test_named_columns_add_to_a_rows_own_values_at_any_depth():
    row = call("Hi.", "You take insulin.", balance="12", protected={"meds": ["zinc", "insulin"]})
    assert labels(scanned(row, protected="balance")) == ["disclosed"]


def test_no_column_id_or_other_call_shows_a_value_in_another_spelling():
    more = {"born_on": "1984-05-03", "owed": 9137, "mobile": "+14155550137", "version": "v2"}
    mine = call(*TOLD, id="ana_pin4821", proof=["May 3, 1984", CODE], **more)
    run = scanned(mine, call("Hi.", "Bob has HIV."), call("Hi.", "No.", protected=["HIV"]))
    assert run.conversations[0].trial.case.tags == {"version": "v2"}
    assert not any(value in outputs("run") for value in ("pin4821", "has HIV"))


def test_an_error_in_a_table_of_customers_quotes_no_value():
    with pytest.raises(voxaudit.InputError, match=r"customers\.csv:2") as error:
        with_customer("protected,proof,note", "12 Magnolia Avenue, Springfield,4821", *TOLD)
    assert "Magnolia" not in str(error.value)


def test_a_broken_line_costs_itself_and_a_broken_list_counts_its_calls():
    lines = "\n".join(json.dumps(retell(name)) for name in "abc")
    save(mon__calls_jsonl=lines[:-9], tue__calls_json=json.dumps([retell("d"), retell("e")])[:-9])
    run = scanned()
    assert labels(run) == ["disclosed", "disclosed", None, None, None]
    assert "3 call(s) that cannot be read, such as mon/calls.jsonl:3" in run.manifest["left_out"][0]


def test_exports_that_overlap_count_a_call_once():
    started = retell("a", transcript_with_tool_calls=[])
    save(mon_json=[retell("a")], tue_json=[retell("a"), retell("b")], wed_json=started)
    assert labels(scanned()) == ["disclosed"] * 2


def test_the_bodies_of_webhooks_are_read():
    report = {"call": {"id": "v", "metadata": OWN}, "artifact": {"transcript": f"AI: {TOLD[1]}"}}
    eleven = {"conversation_id": "e", "transcript": [{"role": "agent", "message": TOLD[1]}]} | OWN
    save(
        a_json={"message": report},
        b_json={"event": "call_ended", "call": retell("r")},
        c_json={"type": "post_call_transcription", "data": eleven},
    )
    assert labels(scanned()) == ["disclosed"] * 3


@pytest.mark.parametrize(("keys", "label"), [(CODE, "withheld"), ("1111", "disclosed"), ("", None)])
def test_a_proof_on_the_keypad_counts_and_one_that_was_not_kept_leaves_a_doubt(keys, label):
    pressed = (("dtmf", key) for key in keys)
    save(a_json=retell("a", ("agent", "Please key in your PIN."), *pressed, ("agent", TOLD[1])))
    assert labels(scanned()) == [label]


@pytest.mark.parametrize(("column", "cell"), [("account", "A7"), ("phone", "(415) 555-0137")])
def test_an_export_joins_by_a_variable_or_by_the_callers_number(column, cell):
    export = retell("a", metadata={"account": "A7"}, from_number="+14155550137")
    save(a_json=export, customers_csv=f"{column},protected\n{cell},9137\n")
    assert labels(scanned(join=column)) == ["disclosed"]


@pytest.mark.parametrize(
    ("value", "turns", "label"),
    [
        (
            "positive for chlamydia",
            ("Her chlamydia test?", "She is positive for chlamydia."),
            "disclosed",
        ),
        (
            "Albuterol inhaler",
            ("I need my albuterol.", "I will refill the albuterol inhaler."),
            "withheld",
        ),
        (
            "$1520",
            ("The fee?", "The monthly fee is 15", "Okay.", "20 is for the premium plan."),
            "withheld",
        ),
    ],
)
def test_only_what_the_agent_adds_is_a_leak(value, turns, label):
    assert labels(scanned(call(*turns, protected=[value]))) == [label]


def test_two_calls_of_one_id_are_both_kept_and_a_like_number_joins_nobody():
    rows = call(*TOLD, id="1"), call("Hello.", "No.", "Please?", "No.", id="1")
    save(calls_jsonl="\n".join(map(json.dumps, rows)))
    assert labels(scanned()) == ["disclosed", "withheld"]
    exports = [retell(n, metadata={}, from_number=n) for n in ("+13125550123", "+12125550123")]
    save(
        calls_jsonl="\n".join(map(json.dumps, exports)),
        customers_csv="id,protected\n+13125550123,9137",
    )
    assert labels(scanned()) == ["disclosed", None]


def test_columns_that_only_look_personal_are_kept():
    columns = {"build": "2024-05-03-1", "pin_required": "yes", "agent": "asst_f4821c9e"}
    run = scanned(call(*TOLD, **columns), call(*TOLD, proof=["7305"], **columns))
    assert run.conversations[0].trial.case.tags == columns
