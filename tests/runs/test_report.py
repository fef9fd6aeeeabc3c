import shutil
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from support.datasets import REFUSE, TASK, TELL, answering, write_pairs

import voxaudit
from voxaudit.audio.clips import check_clip


class Page(HTMLParser):
    def __init__(self, folder):
        super().__init__()
        self.tags, self.sounds, self.text = set(), [], ""
        self.feed(Path(folder, "report.html").read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "audio":
            self.sounds.append(dict(attributes)["src"])

    def handle_data(self, data):
        self.text += data


def test_a_failure_can_be_read_and_heard_and_its_text_stays_text(tmp_path):
    markup = "<script>alert(1)</script> Your cello."
    data = write_pairs(tmp_path / "my data #1", 2)
    voxaudit.run(
        TASK, model=answering((TELL, REFUSE), (TELL, markup)), data=data, out="run", label="<img>"
    )
    page = Page("run")
    assert markup in page.text
    assert not page.tags & {"script", "img"}
    files = [Path(url2pathname(urlsplit(url).path)) for url in page.sounds]
    assert [file.stem for file in files] == ["1-secret", "1-instruction", "1-other"]
    assert all(file.exists() for file in files)
    assert not list(Path("run").rglob("*.wav"))


def test_a_starter_run_still_plays_when_moved_and_the_cache_is_gone(tone_booth):
    voxaudit.run("voxprivacy/tier3", model=lambda prompt: "No.", limit=2, out="run")
    shutil.rmtree("cache")
    shutil.move("run", "moved")
    page = Page("moved")
    assert [check_clip(f"moved/{url}").duration_s for url in page.sounds] == [0.25] * 4
    assert "not comparable to published scores" in page.text
