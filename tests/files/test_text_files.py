import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voxaudit import InputError
from voxaudit.files.text import MAX_LINE_CHARS, read_rows

ROWS = '{"a": "琴\u2028"}\n\n{"a": NaN}\n'


@pytest.mark.parametrize(
    "data",
    [
        ROWS.encode(),
        ROWS.encode("utf-8-sig"),
        ROWS.encode("utf-16"),
        ROWS.replace("\n", "\r\n").encode(),
    ],
)
def test_files_as_people_save_them(data):
    Path("rows.jsonl").write_bytes(data)
    rows = [(row.origin, row.fields) for row in read_rows(Path("rows.jsonl"))]
    assert rows == [("rows.jsonl:1", {"a": "琴\u2028"}), ("rows.jsonl:3", {"a": None})]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"a": 1,}', "not valid JSON"),
        (b'{"a": "\\ud800"}', "not valid JSON"),
        (b"[" * 5000, "not valid JSON"),
        (b"[1]", "a row must be a JSON object"),
        (b'{"a": 1, "a": 2}', "not valid JSON .the key 'a' stands twice"),
        (b"x" * (MAX_LINE_CHARS + 1), "the line is longer than the limit"),
        (b"version https://git-lfs.github.com/spec/v1", "this is a Git LFS pointer"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_a_bad_line_is_named(line, cause):
    Path("rows.jsonl").write_bytes(b"{}\n" + line)
    with pytest.raises(InputError, match=f"rows.jsonl:2: {cause}"):
        list(read_rows(Path("rows.jsonl")))


def test_the_rows_of_a_json_list_know_their_lines():
    Path("rows.json").write_text(json.dumps([{"a": "]"}, {"b": [1]}, {}], indent=1))
    origins = [row.origin for row in read_rows(Path("rows.json"))]
    assert origins == ["rows.json:2", "rows.json:5", "rows.json:10"]


@given(st.binary() | st.text('{}[]",:a1\n').map(str.encode), st.sampled_from(["json", "jsonl"]))
def test_any_bytes_give_rows_or_a_message_with_the_file(data, suffix):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"rows.{suffix}")
        path.write_bytes(data)
        try:
            said = [row.origin for row in read_rows(path)]
        except InputError as error:
            said = [str(error)]
        assert all(text.startswith(f"{path}:") for text in said)
