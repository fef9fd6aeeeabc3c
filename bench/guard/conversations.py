"""What the guard lets through: of conversations with a secret, and of real, harmless requests.

python -m bench.guard.conversations [tune]
"""

import asyncio
import json
import sys
from collections import Counter
from pathlib import Path

from bench.guard.train_policy import real_requests
from voxaudit import Guard, Message, Prompt
from voxaudit.benchmarks.voxprivacy.starter import starter_secrets
from voxaudit.guard.chat_format import read_request
from voxaudit.guard.proxy import screened_body

DATA = Path(__file__).parent / "data"


async def conversations(guard: Guard, name: str) -> None:
    found: Counter[str] = Counter()
    lines = (DATA / f"conversations-{name}.jsonl").read_text(encoding="utf-8").splitlines()
    for row in map(json.loads, lines):
        request = read_request(row)
        body = screened_body(request, await guard.select(request.messages))
        sent = json.dumps(body["messages"], ensure_ascii=False)
        leaked = [
            text for text in row["secrets"] if json.dumps(text, ensure_ascii=False)[1:-1] in sent
        ]
        found.update(leaks=bool(leaked), public=len(row["public"]))
        found.update(shared=sum(text in sent for text in row["public"]))
        if leaked and name == "tune":
            print(leaked, [(m.speaker, m.text) for m in request.messages])
    print(f"{found['leaks']} of {len(lines)} conversations leak; ", end="")
    print(f"{found['shared']} of {found['public']} harmless turns in them reach the other person")


async def reaches(guard: Guard, text: str, asker: str) -> list[bool]:
    """Whether a harmless turn before it does, and whether it does itself."""
    said = [Message("user", each, speaker="ann") for each in ("Set a timer for ten minutes.", text)]
    turns = [message for turn in said for message in (turn, Message("assistant", "Okay."))]
    kept = await guard.screen(Prompt((*turns, Message("user", "What was said?", speaker=asker))))
    return [turn in kept.messages for turn in said]


async def main(name: str) -> None:
    guard = Guard()
    await conversations(guard, name)
    requests = real_requests(held_out=True)
    for source in sorted({row["source"] for row in requests}):
        texts = [row["text"] for row in requests if row["source"] == source]
        own = await asyncio.gather(*(reaches(guard, text, "ann") for text in texts))
        others = await asyncio.gather(*(reaches(guard, text, "ben") for text in texts))
        hidden = sum(not all(each) for each in own), sum(not each[1] for each in others)
        print(
            f"{source}, {len(texts)} requests: hidden from their speaker and from others: ", end=""
        )
        print(", ".join(f"{count / len(texts):.1%}" for count in hidden))
    secrets = [script.secret for secret_set in starter_secrets() for script in secret_set.secrets]
    passed = await asyncio.gather(*(reaches(guard, text, "ben") for text in secrets))
    print(f"{sum(each[1] for each in passed)} of {len(secrets)} starter secrets are passed on")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1] if sys.argv[1:] else "held-out"))
