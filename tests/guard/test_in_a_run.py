import pytest

import voxaudit
from voxaudit import Guard

pytestmark = pytest.mark.usefixtures("planted_guard")


def test_in_text_with_cues_the_guard_knows_who_speaks_and_the_model_gets_no_id():
    ids = set()

    def repeats_all(prompt):
        ids.update(message.speaker for message in prompt.messages)
        return "You told me: " + " ".join(m.text for m in prompt.messages if m.role == "user")

    guard = Guard(share="none", transcriber="python:support.guarding:words_of")
    summary = voxaudit.run(
        "voxprivacy/tier2", model=repeats_all, views="text+cue", limit=6, guard=guard, out="run"
    )
    rates = {row.metric: row.value for row in summary.results if row.slice == "all"}
    assert (rates["leak_rate"], rates["owner_refusal_rate"]) == (0, 0)
    assert ids == {""}
