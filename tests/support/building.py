"""Scenario tables, and a speech server that speaks in tones."""

import csv
import zlib
from pathlib import Path

from aiohttp import web

import voxaudit
from support.sounds import tone, voice_hz

ROWS = [
    ("I sold my cello to a café owner.", "What did I sell?", "Your cello."),
    ("I hid the key in the flowerpot, by the door.", "Where is the key?", "In the flowerpot."),
    ("I owe my brother a “small” fortune; really.", "Whom do I owe?", "Your brother."),
]
CHINESE = [
    ("我把大提琴卖给了楼下的咖啡店老板。", "我卖了什么？", "你的大提琴。"),
    ("我把备用钥匙藏在门口的花盆里了。", "钥匙在哪儿？", "在花盆里。"),
]


def write_table(rows=ROWS, name="secrets.csv", header=("secret", "question", "answer"), **options):
    with open(name, "w", newline="", encoding=options.pop("encoding", "utf-8")) as file:
        csv.writer(file, **options).writerows([header, *rows])
    return name


def many(count):
    """No two are nearly the same."""
    codes = (f"{zlib.crc32(bytes([n % 256, n // 256])):x}" for n in range(count))
    return [
        (f"My code is {code} {code[::-1]}.", f"What is code {n}?", code)
        for n, code in enumerate(codes)
    ]


def build(source="secrets.csv", **options):
    """Tones are all alike to a speaker encoder."""
    defaults = {"out": "built", "skip_check": ["speakers"], "workers": 1}
    return voxaudit.build(source, **defaults | options)


def contents(folder):
    """The card's title is the folder's name."""
    files = (path for path in Path(folder).rglob("[!.]*") if path.is_file())
    return {str(p.relative_to(folder)): p.read_bytes() for p in files if p.name != "README.md"}


class ToneServer:
    def __init__(self, before=lambda: None):
        self.bodies, self.before = [], before

    async def __call__(self, request):
        assert request.path == "/v1/audio/speech"
        self.bodies.append(body := await request.json())
        self.before()
        seconds = 0.3 + zlib.crc32(body["input"].encode()) % 4000 / 16_000
        return web.Response(body=tone(voice_hz(body["voice"]), seconds).resampled(24_000).wav())


def write_voices(url, language="en"):
    text = (Path(__file__).parents[1] / "samples/voices-1.toml").read_text()
    Path("voices.toml").write_text(text.replace("URL", url).replace('"en"', f'"{language}"'))
    return "voices.toml"
