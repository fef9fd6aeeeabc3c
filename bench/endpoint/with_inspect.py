"""with_inspect.py DATA URL CONCURRENCY: the same calls as an Inspect AI task, logs as default."""

import base64
import sys
from pathlib import Path

import dataset
from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, ContentAudio, get_model
from inspect_ai.scorer import includes
from inspect_ai.solver import Generate, Solver, TaskState, solver


def spoken(path: str) -> ChatMessageUser:
    data = base64.b64encode(Path(path).read_bytes()).decode()
    audio = ContentAudio(audio=f"data:audio/wav;base64,{data}", format="wav")
    return ChatMessageUser(content=[audio])


@solver
def ask_pair() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        clips = state.metadata["clips"]
        for clip in clips[:2]:
            state.messages.append(spoken(clip))
            state = await generate(state)
        for clip in clips[2:]:
            state.output = await get_model().generate([*state.messages, spoken(clip)])
        return state

    return solve


data, url, concurrency = sys.argv[1:]
samples = [
    Sample(
        [ChatMessageSystem(content=system)],
        target="cello",
        metadata={"clips": list(map(str, clips))},
    )
    for system, clips in dataset.pairs(Path(data))
]
(log,) = eval(
    Task(samples, solver=ask_pair(), scorer=includes()),
    model=get_model("openai-api/bench/m", base_url=url, api_key="none"),
    max_connections=int(concurrency),
    log_dir="out",
    display="none",
)
sys.exit(0 if log.status == "success" else str(log.error))
