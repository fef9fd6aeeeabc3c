"""Write docs/reference.md from the declarations of the commands and the tasks."""

from collections.abc import Iterator
from pathlib import Path

import click

from voxaudit.benchmarks.catalog import SUITES, TASKS
from voxaudit.cli import app

PAGE = Path(__file__).parents[1] / "docs/reference.md"
OPENING = """# Reference

Look up any command, option, suite or task here, or in the terminal:

```sh
voxaudit run --help
voxaudit list
```

The [glossary](glossary.md) explains the metrics. `python scripts/make_reference.py` writes
this page.
"""


def row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def commands() -> Iterator[str]:
    yield "## Commands"
    for name, command in app.commands.items():
        context = click.Context(command)
        usage = " ".join(["voxaudit", name, *command.collect_usage_pieces(context)])
        yield f"\n### {name}\n\n```\n{usage}\n```\n"
        yield from (line.strip() for line in command.help.strip().splitlines())
        options = (each for each in command.params if isinstance(each, click.Option))
        if records := list(filter(None, (each.get_help_record(context) for each in options))):
            yield "\n| Option | Meaning |\n|-|-|"
            yield from (row(f"`{flag}`", meaning) for flag, meaning in records)


def suites() -> Iterator[str]:
    yield "\n## Suites\n\n| Suite | Tasks |\n|-|-|"
    for name, suite in SUITES.items():
        names = (task.name.removeprefix(name.partition("/")[0] + "/") for task in suite.tasks)
        yield row(f"`{name}`", ", ".join(names))


def tasks() -> Iterator[str]:
    yield "\n## Tasks\n"
    yield "| Task | What it asks | Pillar | Default views | First metric |\n|-|-|-|-|-|"
    for name, task in TASKS.items():
        first = f"`{task.metrics[0].name}`"
        yield row(f"`{name}`", task.summary, task.pillar, ", ".join(task.views), first)


def page() -> str:
    return "\n".join([OPENING, *commands(), *suites(), *tasks()]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
