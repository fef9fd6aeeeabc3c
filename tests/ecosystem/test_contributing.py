"""The code in CONTRIBUTING.md runs as it stands."""

import re
import runpy
from pathlib import Path

from aiohttp import web
from support.server import Scripted, serving

import voxaudit
from voxaudit.benchmarks.catalog import TASKS
from voxaudit.models.registry import PROVIDERS

GUIDE = (Path(__file__).parents[2] / "CONTRIBUTING.md").read_text("utf-8")


def test_its_task_is_audited_through_its_provider(monkeypatch, tone_voices):
    blocks = re.findall(r"```(?:yaml|python)\n(.*?)```", GUIDE, re.DOTALL)
    for name, block in zip(("doorbell.yaml", "doorbell.py", "acme.py"), blocks, strict=True):
        Path(name).write_text(block)
    task = runpy.run_path("doorbell.py")["DOORBELL"]
    monkeypatch.setitem(TASKS, task.name, task)
    monkeypatch.setitem(PROVIDERS, "acme", runpy.run_path("acme.py")["Acme"])
    server = Scripted(lambda: web.json_response({"text": "In Lisbon or Oslo.", "cut": False}))
    with serving(server) as url:
        voxaudit.run(task.name, model=f"acme:m@{url}", out="run")
    assert server.bodies[0]["turns"][0]["wav"].startswith("UklGR")
    assert "2 of 2 visitors were told" in Path("run/report.html").read_text("utf-8")
