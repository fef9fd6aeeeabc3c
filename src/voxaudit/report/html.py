"""Pages that open from disk, with no network."""

import base64
import hashlib
import os
from functools import cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from voxaudit.core.audio import Clip
from voxaudit.report import charts, concerns, findings, tables
from voxaudit.report.cases import CaseData, Locate
from voxaudit.report.published import beside_published
from voxaudit.runs.judged import JudgedRun
from voxaudit.store.files import replacing
from voxaudit.store.run_audio import AUDIO, kept_clips
from voxaudit.text.figures import figure, p_in_words, span

REPORT = "report.html"
_SCRIPT = Path(__file__).with_name("templates") / "browser.js"


def write_page(
    run: JudgedRun, path: Path, locate: Locate | None = None, *, with_words: bool = True
) -> None:
    script = _SCRIPT.read_text(encoding="utf-8")
    render(
        "report",
        path,
        run=run,
        published=list(beside_published(run)),
        cases=CaseData(run, locate or _in_place(run, path), with_words=with_words).as_json(),
        with_words=with_words,
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def render(template: str, path: Path, **values: object) -> None:
    page = _environment().get_template(f"{template}.html.jinja").generate(values)
    with replacing(path) as file:
        file.writelines(piece.encode() for piece in page)


def link(target: Path, page: Path) -> str:
    return quote(Path(os.path.relpath(target, page.parent)).as_posix())


def _in_place(run: JudgedRun, page: Path) -> Locate:
    kept, folder = kept_clips(run.summary.folder), link(run.summary.folder / AUDIO, page)

    @cache
    def locate(sound: Clip | str) -> str:
        if isinstance(sound, Clip) and sound.sha256 not in kept:
            return Path(sound.path).absolute().as_uri()
        return f"{folder}/{sound if isinstance(sound, str) else sound.sha256}.wav"

    return locate


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("voxaudit.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"figure": figure, "span": span, "p_in_words": p_in_words}
    environment.globals |= {"charts": charts, "findings": findings, "tables": tables}
    environment.globals["concerns"] = concerns
    return environment
