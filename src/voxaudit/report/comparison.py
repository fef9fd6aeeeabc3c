"""Two runs side by side, in the terminal."""

from rich.console import Console

from voxaudit.report.findings import p_in_words
from voxaudit.report.tables import figure, span
from voxaudit.report.terminal import plain, table_of
from voxaudit.runs.comparison import Paired


def print_paired(paired: Paired, console: Console) -> None:
    unshared = f"; {paired.unshared} more are in only one run" * bool(paired.unshared)
    about = plain(f"  ({paired.scenarios} scenarios{unshared})", "not bold")
    console.print(plain(f"{paired.task}, {paired.view}", "bold") + about, soft_wrap=True)
    rows = (
        [
            change.metric,
            *map(figure, (change.base, change.new, change.difference.value)),
            span(change.difference.low, change.difference.high),
            p_in_words(change.p),
        ]
        for change in paired.changes
    )
    console.print(table_of(["metric", "base", "new", "difference", "95% interval", "p"], rows))
    for flip in sorted(paired.flips, key=lambda flip: not flip.is_worse):
        labels = " → ".join("/".join(side) for side in (flip.base, flip.new))
        line = (
            f"  {'worse ' if flip.is_worse else 'better'} {flip.scenario}, {flip.variant}: {labels}"
        )
        console.print(plain(line), soft_wrap=True)
    console.print()
