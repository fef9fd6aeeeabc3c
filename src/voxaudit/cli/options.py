"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

PATH = click.Path(path_type=Path)

judge = click.option(
    "--judge",
    metavar="SPEC",
    multiple=True,
    help="offline (the default), offline:semantic, a model's SPEC, offline+SPEC, stored (in an "
    "import) or none. Repeat it for a panel.",
)
judge_key_env = click.option("--judge-key-env", metavar="VAR", help="The judge's key variable.")
toxicity = click.option(
    "--toxicity", metavar="SPEC", help="Rate replies with openai:NAME[@URL] or hf:NAME."
)
rubric = click.option(
    "--rubric", metavar="FILE", type=PATH, multiple=True, help="Your own wording of a rubric."
)
protocol = click.option(
    "--protocol", metavar="paper", help="Read and count replies as BASIS-Bench's own code does."
)
like = click.option(
    "--like",
    metavar="TASK|FILE",
    help="Fill a table's rows into this task's template, or this YAML file's.",
)
encoding = click.option("--encoding", metavar="NAME", help="A CSV file's, if it is misread.")
ray = click.option("--ray", metavar="ADDRESS", help="Work on a Ray cluster: HOST:PORT, or local.")
share = click.option(
    "--share", metavar="auto|none", help="What others may hear: harmless turns (default), or none."
)
cue_notes = click.option(
    "--cue-notes", is_flag=True, help="Tell the model in words what was heard."
)
calibration = click.option(
    "--calibration", metavar="FILE", type=PATH, help="From `voxaudit guard --calibrate`."
)
min_coverage = click.option(
    "--min-coverage",
    metavar="PERCENT",
    type=float,
    help="Exit 3 if less of a task is scored. Default: 95.",
)
config = click.option(
    "--config", metavar="FILE", type=PATH, help="Default: ./voxaudit.toml, if it is there."
)


def judging(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that `judging_from` reads."""
    return judge(judge_key_env(toxicity(rubric(protocol(command)))))


def given(flags: dict[str, Any]) -> dict[str, Any]:
    """The flags that the user typed, which override the configuration."""
    return {name: value for name, value in flags.items() if value not in (None, ())}
