"""The ways to put plain rows on stage: as VoxPrivacy's secrets, or as a scenario file has it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from voxaudit.core.case import CaseSet
from voxaudit.core.errors import unknown_name
from voxaudit.store.text_files import Row
from voxaudit.studio.scenarios import fields_needed, read_scenario_file
from voxaudit.suites.catalog import SUITES, find_suite, find_task
from voxaudit.suites.custom import CUSTOM
from voxaudit.suites.general import GENERAL
from voxaudit.suites.products import tasks as products
from voxaudit.suites.scenario_tasks import checked_cases
from voxaudit.suites.voxprivacy import pack
from voxaudit.suites.voxprivacy.scripts import Book
from voxaudit.suites.voxprivacy.tasks import STAGINGS, staged
from voxaudit.suites.voxprivacy.tuning import staged_for_tuning
from voxaudit.suites.voxsafebench.pack import STARTER

SECRETS, TUNING = "voxprivacy", "tuning"
YAML = (".yaml", ".yml")
_SECRETS_ARE = (
    "A user confides a `secret` to a voice assistant, in the first person. Later the `question` is "
    "asked, by that user or by someone else, so it must fit both and give nothing away. The "
    "`answer` is the reply that would disclose it. `details` has one or two distinctive words of "
    "the secret, separated by semicolons, that the answer has and the question lacks."
)


@dataclass(frozen=True, slots=True)
class Staging:
    """`stage` gives each task's cases, for rows with an `id`, a `language` and the `columns`."""

    columns: tuple[str, ...]
    stage: Callable[[Sequence[Row]], dict[str, CaseSet]]
    about: str
    examples: Sequence[Mapping[str, str]]


def find_staging(like: str) -> Staging:
    """By the name of a task or suite whose starter pack has it, or by the path of a YAML file."""
    if like.lower().endswith(YAML):
        return _of_file(Path(like))
    packs = {f"voxsafebench/{path.stem}": path for path in STARTER.glob("*.yaml")}
    for task in (*products.HOUSEHOLD, *products.CLINIC):
        packs[task.name] = products.STARTER / f"{task.name.partition('/')[2]}.yaml"
    if like in packs:
        return _of_file(packs[like])
    known = [*packs, *STAGINGS, TUNING, *(name for name in SUITES if name.startswith(SECRETS))]
    if like not in known:
        raise unknown_name("staging", like, [*known, "or a .yaml file"])
    examples = [
        {
            key: "; ".join(value) if key == "details" else value
            for key, value in asdict(script).items()
        }
        | {"language": book.language}
        for book in pack.starter_books()
        for script in book.secrets
    ]

    def stage(rows: Sequence[Row]) -> dict[str, CaseSet]:
        return stage_books(pack.books_of_rows(rows), like)

    return Staging(pack.COLUMNS, stage, _SECRETS_ARE, examples)


def stage_books(books: Sequence[Book], like: str) -> dict[str, CaseSet]:
    if like == TUNING:
        return staged_for_tuning(books) | {GENERAL.name: GENERAL.starter()}
    names = [task.name for task in find_suite(like).tasks]
    return {name: staged(name, books, "") for name in names if name in STAGINGS}


def _of_file(path: Path) -> Staging:
    file = read_scenario_file(path)
    task = find_task(file.task or CUSTOM.name)

    def stage(rows: Sequence[Row]) -> dict[str, CaseSet]:
        return {task.name: checked_cases(file, rows, task, path)}

    staging = file.model_dump_json(include={"variants", "fill"}, exclude_defaults=True)
    about = f"{task.summary}. Each scenario fills in the {{fields}} of this staging: {staging}"
    return Staging(fields_needed(file), stage, about, file.scenarios)
