"""voxaudit calibrate"""

from pathlib import Path

import click

from voxaudit.cli import options


@click.command("calibrate")
@click.argument("file", type=options.PATH)
@click.option("--rubric", metavar="NAME|FILE", help="refusal, disclosure, yes-no, choice, harm...")
@options.judge
@options.judge_key_env
@click.option("--hide-prompts", is_flag=True, help="Show the judges the replies only.")
@click.option("--out", metavar="ROWS.jsonl", type=options.PATH, help="The rows, with `predicted`.")
@click.option("--run", metavar="RUN", type=options.PATH, help="FILE is this run's labelled sheet.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
@options.config
def calibrate_command(
    file: Path,
    rubric: str | None,
    judge: tuple[str, ...],
    judge_key_env: str | None,
    hide_prompts: bool,
    out: Path | None,
    run: Path | None,
    as_json: bool,
    config: Path | None,
) -> None:
    """Measure judges against labels.

    FILE is JSON Lines with `prompt`, `reply` and `label`. With --run it is a sheet from
    `voxaudit export`, filled in; its labels then correct that run's figures.
    """
    from voxaudit.api.calibrating import calibrate
    from voxaudit.api.config import read_config
    from voxaudit.api.labelling import read_labels
    from voxaudit.api.scoring import MIN_COVERAGE
    from voxaudit.cli.console import displaying, exit_incomplete, show_each
    from voxaudit.cli.judge_flags import judging_from
    from voxaudit.report.calibration import print_calibration, print_correction

    if run and not (rubric or judge or out):
        with displaying():
            corrections = read_labels(run, file)
        show_each(corrections, print_correction, as_json=as_json)
        if any(correction.unchecked for correction in corrections):
            exit_incomplete("the sheet has too few labels.")
        return
    if run or not rubric:
        raise click.UsageError("Give --rubric for labelled rows, or --run alone for a run's sheet.")
    with displaying() as display:
        judging = judging_from(read_config(config), judge, judge_key_env)
        found = calibrate(
            file, rubric=rubric, judge=judging, hide_prompts=hide_prompts, out=out, progress=display
        )
    show_each(found, print_calibration, as_json=as_json)
    if 100 * found[0].unjudged > (100 - MIN_COVERAGE) * found[0].rows:
        exit_incomplete(
            f"{found[0].unjudged} of {found[0].rows} rows are unjudged; --out says why."
        )
