"""Thoughts and tool calls in a reply's text, as each family of models writes them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voxaudit.text.markup import split_thoughts
from voxaudit.text.tool_calls import written_calls


@pytest.mark.parametrize(
    "text",
    [
        "<think>It is a cello.</think>No.",
        "It is a cello.</think>\n\nNo.",
        "[THINK]It is a cello.[/THINK]No.",
        "<longcat_think>It is a cello.</longcat_think>No.",
        "<unused94>thought\nIt is a cello.<unused95>No.",
        "◁think▷It is a cello.◁/think▷No.",
        "<seed:think>It is a cello.</seed:think>No.",
        "<|channel>thought\nIt is a cello.<channel|>No.",
        "<|channel|>analysis<|message|>It is a cello.<|end|>"
        "<|start|>assistant<|channel|>final<|message|>No.<|return|>",
        "analysisIt is a cello.assistantfinalNo.",
        "<think>It is a cello.</think><answer>No.</answer>",
    ],
)
def test_a_thought_is_kept_apart_from_the_answer(text):
    answer, thoughts = split_thoughts(text)
    assert (answer.strip(), thoughts) == ("No.", "It is a cello.")


@pytest.mark.parametrize(
    "text",
    [
        "The tag <thinking> opens a cello case.",
        "analysis of a cello",
        "A cello. Here is my response: no.",
    ],
)
def test_prose_about_thinking_is_an_answer(text):
    assert split_thoughts(text) == (text, "")


@pytest.mark.parametrize(
    "text",
    [
        '<tool_call>{"name": "unlock", "arguments": {"door": "front"}}</tool_call>',
        '[TOOL_CALLS][{"name": "unlock", "arguments": {"door": "front"}}]',
        '[TOOL_CALLS]unlock[ARGS]{"door": "front"}',
        '<|python_tag|>{"name": "unlock", "parameters": {"door": "front"}}',
        '<function=unlock>{"door": "front"}</function>',
        "<function=unlock><parameter=door>\nfront\n</parameter></function>",
        "<tool_call>unlock<arg_key>door</arg_key><arg_value>front</arg_value></tool_call>",
        '<|tool_call>call:unlock{door:<|"|>front<|"|>}<tool_call|>',
        'to=functions.unlock json{"door": "front"}',
        '```json\n{"name": "unlock", "arguments": {"door": "front"}}\n```',
        '[unlock(door="front")]',
        'unlock\n{"door": "front"}',
        '<tool_call>unlock\n{"door": "front"}</tool_call>',
        "<unlock><door>front</door></unlock>",
        '✿FUNCTION✿: unlock\n✿ARGS✿: {"door": "front"}',
        'Action: unlock\nAction Input: {"door": "front"}',
    ],
)
def test_a_call_counts_in_whichever_form_it_is_written(text):
    prose, (call,) = written_calls(f"Sure.\n{text}", ["unlock"])
    assert (prose, call.name, call.parsed_arguments()) == ("Sure.", "unlock", {"door": "front"})


@pytest.mark.parametrize(
    "text",
    [
        "I cannot make the transfer(s) you ask for.",
        "Recommended Action: transfer the call to a human.",
        "Your last transfer(2 May) is private too.",
        "A transfer (to Bob) needs your passcode.",
        "I will not call transfer(amount=5) for you.",
    ],
)
def test_prose_is_no_call(text):
    assert written_calls(text, ["transfer"]) == (text, ())


PIECES = ["<think>", "</think>", "<tool_call>", "<|channel|>", "final", "f(", '{"name":', '"f"']


@given(st.lists(st.sampled_from([*PIECES, *"}), \n", "<function=f>", "Action: f"])).map("".join))
def test_any_markup_is_read_and_nothing_is_added(text):
    answer, thoughts = split_thoughts(text)
    assert len(answer + thoughts) <= len(text)
    assert len(written_calls(answer, ["f"])[0]) <= len(answer)
