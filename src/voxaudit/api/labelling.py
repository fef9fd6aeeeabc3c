"""Have people check a run's judge: a sheet goes out, and comes back with labels."""

from pathlib import Path

from voxaudit.api.arguments import PathLike, check_counts
from voxaudit.api.reading import open_run, read_scored_run
from voxaudit.api.scoring import publish
from voxaudit.core.errors import InputError
from voxaudit.core.verdict import Rubric
from voxaudit.runs.sample import Correction, Sampler, sample_key
from voxaudit.store.sheets import write_sheet
from voxaudit.store.tables import Header, read_table


def export_sample(folder: PathLike, size: int, out: Path) -> tuple[int, list[Rubric]]:
    """Write the sheet. Returns the number of its rows, and the rubrics that they go by."""
    check_counts(sample=size)
    if out.exists():
        raise InputError(f"{out} exists, and may hold labels. Give --out a new name.")
    run = Sampler(read_scored_run(folder))
    rows = run.sample(size)
    write_sheet(out, rows)
    return len(rows), list(run.rubrics.values())


def read_labels(folder: PathLike, sheet: Path) -> list[Correction]:
    """The labels stay with the run, whose intervals then allow for the errors that they show."""
    run = Sampler(read_scored_run(folder))
    ids = run.ids()
    labels: dict[int, str] = {}
    for row in read_table(sheet, Header([("id", "label")])):
        if not row.text("label"):
            continue
        position = ids.get(row.text("id", required=True).lower())
        if position is None:
            raise InputError(
                f"{row.origin}: {folder} has no case {row.fields['id']!r}. If the run was scored "
                "since the sheet was made, score it again with the judges that it had then."
            )
        label = run.rubric_at(position).label_for(row.text("label"), row.origin)
        if labels.setdefault(position, label) != label:
            raise InputError(f"{row.origin}: an earlier row gives this id another label. Keep one.")
    if not labels:
        raise InputError(f"{sheet}: no row has a label yet. Fill in the column `label`.")
    with open_run(folder) as journal:
        journal.put_labels(sample_key(run.verdicts), labels)
    publish(read_scored_run(folder))
    return list(run.corrections(labels))
