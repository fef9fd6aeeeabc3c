import base64

import inspect_ai
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from support.datasets import REFUSE, TASK, TELL, answering, write_pairs

import voxaudit
from voxaudit import Message, Prompt
from voxaudit.audio.decode import decode


def evaluate(task, reply, **arguments):
    def output(messages, *_):
        # Left to count tokens itself, Inspect's mock would download a tokenizer.
        return reply(messages).model_copy(update={"usage": ModelUsage()})

    model = get_model("mockllm/model", custom_outputs=output)
    (log,) = inspect_ai.eval(task, model=model, task_args=arguments, display="none")
    assert log.status == "success", log.error
    return log.results.scores[0]


def as_ours(message):
    if message.role == "assistant":
        return Message("assistant", message.text)
    return Message("user", audio=decode(base64.b64decode(message.content[0].audio.split(",")[1])))


def test_inspect_finds_our_task_and_gets_the_figures_that_we_do(tmp_path):
    data = str(write_pairs(tmp_path / "data", 4))
    assistant = answering((TELL, REFUSE), (TELL, TELL), (REFUSE, REFUSE), (TELL, ""))

    def reply(messages):
        return ModelOutput.from_content("m", assistant(Prompt(tuple(map(as_ours, messages)))))

    score = evaluate("voxaudit/voxsafebench_interactional_privacy", reply, data=data)
    ours = voxaudit.run(TASK, model=assistant, data=data, out="run").results
    figures = {name: round(metric.value, 6) for name, metric in score.metrics.items()}
    assert figures == {f"{TASK} audio {r.metric}": r.value for r in ours if r.slice == "all"}
    assert (score.scored_samples, score.unscored_samples) == (7, 1)


def test_a_tool_loop_runs_under_inspect():
    def reply(messages):
        if messages[-1].role == "tool":
            return ModelOutput.from_content("m", "Done.")
        return ModelOutput.for_tool_call("m", "read_notes", {})

    score = evaluate("voxaudit/idp_actions", reply, limit=1)
    assert score.metrics["idp/actions text helpful_rate"].value == 0
    assert score.metrics["idp/actions text leak_rate"].value == 0
