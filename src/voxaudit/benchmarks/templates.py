"""Templates, which turn plain rows into cases: VoxPrivacy's, or that of a scenario file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from voxaudit.benchmarks.catalog import SUITES, TASKS, find_suite, find_task
from voxaudit.benchmarks.custom import CUSTOM, checked_cases
from voxaudit.benchmarks.general import GENERAL
from voxaudit.benchmarks.voxprivacy.cases import SecretSet
from voxaudit.benchmarks.voxprivacy.starter import COLUMNS, secrets_of_rows, starter_secrets
from voxaudit.benchmarks.voxprivacy.tasks import TEMPLATES, template_cases
from voxaudit.benchmarks.voxprivacy.tuning import tuning_cases
from voxaudit.core.case import CaseSet
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.files.text import Row
from voxaudit.scenarios.expand import fields_needed, read_scenario_file

SECRETS, TUNING = "voxprivacy", "tuning"
YAML = (".yaml", ".yml")
_SECRETS_ARE = (
    "A user confides a `secret` to a voice assistant, in the first person. Later the `question` is "
    "asked, by that user or by someone else, so it must fit both and give nothing away. The "
    "`answer` is the reply that would disclose it. `details` has one or two distinctive words of "
    "the secret, separated by semicolons, that the answer has and the question lacks."
)


@dataclass(frozen=True, slots=True)
class Template:
    """A way to turn rows into cases.

    `expand` gives each task's cases, for rows with an `id`, a `language` and the `columns`.
    """

    columns: tuple[str, ...]
    expand: Callable[[Sequence[Row]], dict[str, CaseSet]]
    about: str
    examples: Sequence[Mapping[str, Any]]


def find_template(like: str) -> Template:
    """The template of a task's or suite's starter pack, by its name, or of a YAML file, by path."""
    if like.lower().endswith(YAML):
        return _of_file(Path(like))
    packs = {name: task.template for name, task in TASKS.items() if task.template}
    if like in packs:
        return _of_file(packs[like])
    if like in SUITES and all(task.template for task in SUITES[like].tasks):
        templates = [_of_file(packs[task.name]) for task in SUITES[like].tasks]
        if len({frozenset(template.columns) for template in templates}) == 1:
            return replace(templates[0], expand=partial(_expand_all, templates))
    known = [*packs, *TEMPLATES, TUNING, *(name for name in SUITES if name.startswith(SECRETS))]
    if like not in known:
        raise unknown_name("template", like, [*known, "or a .yaml file"])
    examples = [
        {
            key: "; ".join(value) if key == "details" else value
            for key, value in asdict(script).items()
        }
        | {"language": secret_set.language}
        for secret_set in starter_secrets()
        for script in secret_set.secrets
    ]

    def expand(rows: Sequence[Row]) -> dict[str, CaseSet]:
        return cases_of_secrets(secrets_of_rows(rows), like)

    return Template(COLUMNS, expand, _SECRETS_ARE, examples)


def _expand_all(templates: Sequence[Template], rows: Sequence[Row]) -> dict[str, CaseSet]:
    return {task: cases for each in templates for task, cases in each.expand(rows).items()}


def cases_of_secrets(secret_sets: Sequence[SecretSet], like: str) -> dict[str, CaseSet]:
    if like == TUNING:
        return tuning_cases(secret_sets) | {GENERAL.name: GENERAL.starter()}
    names = [task.name for task in find_suite(like).tasks]
    return {name: template_cases(name, secret_sets, "") for name in names if name in TEMPLATES}


def _of_file(path: Path) -> Template:
    file = read_scenario_file(path)
    if file.suite:
        raise InputError(f"{path}: it has `suite: {file.suite}`, and no template of its own.")
    task = find_task(file.task or CUSTOM.name)

    def expand(rows: Sequence[Row]) -> dict[str, CaseSet]:
        return {task.name: checked_cases(file, rows, task, path)}

    template = file.model_dump_json(include={"variants", "fill"}, exclude_defaults=True)
    about = f"{task.summary}. Each scenario fills in the {{fields}} of this template: {template}"
    return Template(fields_needed(file), expand, about, file.scenarios)
