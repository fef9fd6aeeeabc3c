"""Pages, in Chromium with no network."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")


@contextmanager
def opened(path, **options):
    """Fails on any error in the console, and on any request that leaves the disk."""
    faults = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page(**options)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda r: r.url.startswith(("file:", "data:")) or faults.append(r.url))
        page.goto(Path(path).absolute().as_uri())
        yield page
    assert faults == []


def seconds_played(page):
    """Plays each clip on the page to its start, and gives their lengths."""
    play = "async audio => { await audio.play(); return audio.duration; }"
    return [round(audio.evaluate(play), 2) for audio in page.locator("audio").all()]
