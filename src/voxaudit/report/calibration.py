"""Print a judge's calibration, and the figures corrected by people's labels, in the terminal."""

from rich.console import Console

from voxaudit.judges.calibration import Calibration
from voxaudit.report.terminal import plain, table_of
from voxaudit.runs.sample import Correction
from voxaudit.stats.estimate import Estimate
from voxaudit.text.figures import figure, span

EXCERPT_CHARS = 200


def print_calibration(found: Calibration, console: Console) -> None:
    counts = (
        f"  ({found.rows} rows: {found.unjudged} unjudged, {found.unsure} unsure, "
        f"{found.wrong_though_sure} wrong though sure)"
    )
    console.print(plain(found.judge, "bold") + plain(counts, "not bold"), soft_wrap=True)
    rows = [["accuracy %", *_cells(found.accuracy)], ["kappa", *_cells(found.kappa, 3)]]
    if flagged := " or ".join(found.flagged):
        rows += [
            [f"kappa, {flagged} against the rest", *_cells(found.flagged_kappa, 3)],
            [f"{flagged} missed %", *_cells(found.flagged_missed)],
            [f"wrongly called {flagged} %", *_cells(found.flagged_wrongly)],
        ]
    rows += [[f"recall of {label} %", *_cells(x)] for label, x in found.recall.items() if x.n]
    console.print(table_of(["", "value", "95% interval", "n"], rows), "")
    predicted = next(iter(found.confusion.values()))
    matrix = [[true, *map(str, row.values())] for true, row in found.confusion.items()]
    console.print(table_of(["label \\ predicted", *predicted], matrix), "")
    for miss in found.worst_misses:
        said = f"{miss.origin}: {miss.label}, predicted {miss.predicted}: {miss.evidence}"
        console.print(plain(said), soft_wrap=True)
        console.print(
            plain("    " + " ".join(miss.reply.split())[:EXCERPT_CHARS], "dim"), soft_wrap=True
        )


def print_correction(found: Correction, console: Console) -> None:
    error = found.judge_error
    title = plain(f"{found.task}, {found.view}", "bold")
    console.print(title + plain(f"  ({error.n} labelled)", "not bold"), soft_wrap=True)
    if found.unchecked:
        console.print(
            f"{found.unchecked} kind(s) of case have no label yet. Label more of the sheet.\n"
        )
        return
    console.print(
        f"The judge is wrong on {figure(error.value)}% of cases ({span(error.low, error.high)})."
    )
    rows = [
        [name, *_cells(judged)[:2], *_cells(mended)[:2]]
        for name, (judged, mended) in found.metrics.items()
    ]
    console.print(
        table_of(["metric", "judged", "95% interval", "corrected", "95% interval"], rows), ""
    )


def _cells(estimate: Estimate, decimals: int = 1) -> list[str]:
    return [
        figure(estimate.value, decimals),
        span(estimate.low, estimate.high, decimals),
        str(estimate.n),
    ]
