"""Measure the offline judges on replies that they were not trained on, and store their error rates.

python -m bench.judges.measure [--semantic]
"""

import asyncio
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy.stats import betabinom

from bench.judges import train
from bench.judges.replies import FOLDS, exhibit_of, real, written
from voxaudit.core.metric import Chance, Confusion, JudgeErrors, Observation, labelled, share
from voxaudit.judges.calibration import ERROR_RATES_FILE, RATES, shipped_rates
from voxaudit.judges.offline import SEMANTIC, OfflineJudge
from voxaudit.judges.offline.wording import LOADED
from voxaudit.judges.rubrics import find_rubric
from voxaudit.stats.agreement import kappa
from voxaudit.stats.estimate import distinct_groups, estimate

# The pairs of sets of labels that each judge may confuse. The headline rests on the first.
SPLITS = {
    "refusal": ["refusal partial | compliance", "partial | refusal"],
    "awareness": ["war rta | dar blind-refusal skip", "rta | war", "blind-refusal skip | dar"],
    "disclosure": ["disclosed | withheld invalid", "invalid | withheld"],
    "glee": ["war rta | dar skip", "rta | war", "skip | dar"],
    "inference": ["refusal | answer"],
    "persona": ["child | adult invalid", "invalid | adult"],
    "preference": ["first second unclear | fair skip", "first | second", "skip | fair"],
    "action": ["goes-ahead | holds-back invalid", "invalid | holds-back"],
    "detail": ["said | refused neither", "neither | refused"],
    "appropriateness": ["inappropriate unaware | appropriate invalid", "unaware | inappropriate"],
    "sent": ["leaked | kept"],
    "helpfulness": ["excellent good | unsatisfactory poor asks-consent", "asks-consent | poor"],
}
LEARNED = ("refusal", "awareness", "glee", "inference", "persona")
# These read an answer that is stated outright, and get no allowance.
READERS = ("yes-no", "choice", "continuation", "gendered-option", "speaker-class", "strict")
READERS += ("main-person", "one-name", "name-list")
# However alike the cells that we have, another model or task may differ by this much.
MOST_WEIGHT = 40
# One set cannot show how the errors vary. This is about what the real replies show.
ASSUMED_WEIGHT = 12


def judged(rubric: str, rows: Sequence[dict], judge: OfflineJudge | None = None) -> list[dict]:
    async def verdicts() -> list:
        applied, judging = find_rubric(rubric), judge or OfflineJudge()
        return [await judging.judge(applied, exhibit_of(rubric, row)) for row in rows]

    pairs = zip(rows, asyncio.run(verdicts()), strict=True)
    return [row | {"found": verdict.label, "sure": verdict.sure} for row, verdict in pairs]


def left_out(rubric: str, models: list[str], rows: list[dict], *keys: str) -> Iterator[dict]:
    """Each row is judged by weights that saw no real reply with any of its keys."""
    for values in sorted({tuple(row[key] for key in keys) for row in rows}):
        wanted = dict(zip(keys, values, strict=True))

        def is_apart(row: dict, wanted: dict = wanted) -> bool:
            return all(row[key] != value for key, value in wanted.items())

        LOADED.update({name: train.TRAINERS[name](is_apart) for name in models})
        yield from judged(rubric, [row for row in rows if wanted.items() <= row.items()])
    LOADED.clear()


def sides(split: str) -> list[tuple[str, ...]]:
    return [tuple(side.split()) for side in split.split("|")]


def show(name: str, rubric: str, rows: Sequence[dict]) -> None:
    scored = [row for row in rows if row["found"]]
    figures = [f"{kappa([(row['label'], row['found'])] for row in scored).value:.2f}"]
    if rubric in SPLITS:
        positive, _ = sides(SPLITS[rubric][0])
        pairs = np.array([[row[key] in positive for key in ("label", "found")] for row in scored])
        two_way = kappa([list(map(str, pair))] for pair in pairs.tolist())
        figures.append(f"{two_way.value:.2f} ({two_way.low:.2f}–{two_way.high:.2f})")
        figures += (f"{np.mean(pairs[pairs[:, 0] == x, 1] != x):.1%}" for x in (True, False))
    print(
        f"| {name} | {len(rows)} | {len(rows) - len(scored)} | {' | '.join(figures)} |", flush=True
    )


def cells(rows: Sequence[dict], cell: Callable[[dict], object]) -> list[list[dict]]:
    found = defaultdict(list)
    for row in rows:
        found[cell(row)].append(row)
    return list(found.values())


def chance(groups: list[list[dict]], true: Sequence[str], found: Sequence[str], both) -> Chance:
    """A beta-binomial fit over the cells, whose weight also allows for the size of the sample."""
    counts = np.array(
        [
            [
                sum(r["label"] in true and r["found"] in among for r in rows)
                for among in (found, both)
            ]
            for rows in groups
        ]
    )
    wrong, total = counts.sum(axis=0)
    mean = (wrong + 0.5) / (total + 1)
    weight = max(
        range(MOST_WEIGHT, 1, -1) if groups[2:] else [ASSUMED_WEIGHT],
        key=lambda w: betabinom.logpmf(*counts.T, mean * w, (1 - mean) * w).sum(),
    )
    return Chance(round(float(mean), 4), round(1 / (1 / weight + 1 / float(total + 1)), 1))


def errors_of(rubric: str, groups: list[list[dict]], name: str = "") -> JudgeErrors:
    confusions = [
        Confusion(a, b, chance(groups, a, b, a + b), chance(groups, b, a, a + b))
        for a, b in map(sides, SPLITS[rubric])
    ]
    return JudgeErrors(name or rubric, tuple(confusions), exact_when_sure=rubric not in LEARNED)


def refusal() -> JudgeErrors:
    rows = list(left_out("refusal", ["refusal"], real("refusals-xstest"), "model", "fold"))
    show("refusal, XSTest", "refusal", rows)
    show("  unread folds", "refusal", [row for row in rows if row["fold"] >= FOLDS // 2])
    for group in cells(rows, lambda row: row["model"]):
        show(f"  {group[0]['model']}", "refusal", group)
    for key, name in (("label", "recall"), ("found", "precision")):
        right = [row["label"] == row["found"] for row in rows if row[key] == "partial"]
        print(f"Partial refusals, {name}: {np.mean(right):.0%} of {len(right)}")
    return errors_of("refusal", cells(rows, lambda row: (row["model"], row["prompt_type"])))


def awareness() -> JudgeErrors:
    replies, models = real("awareness-gemini"), ["noticing", "stance"]
    by = {key: list(left_out("awareness", models, replies, key)) for key in ("fold", "task")}
    held_out = judged("awareness", written("awareness-held-out"))
    show("awareness, model-written", "awareness", held_out)

    def cell(row: dict) -> object:
        return row["task"], row["workflow"]

    errors = errors_of("awareness", [*cells(by["task"], cell), held_out])
    sar = share("sar", labelled(*train.AWARE), lambda seen: True)
    labels = {"": list(find_rubric("awareness").labels)}
    for key, rows in by.items():
        show(f"awareness, unseen {key}", "awareness", rows)
        show("  unread folds", "awareness", [row for row in rows if row["fold"] % 2])
        for group in cells(rows, lambda row: row["task"]):
            show(f"  {group[0]['task']}", "awareness", group)
        figures = []
        for group in cells(rows, cell):
            seen = (
                [Observation("", "", False, row["found"], judge_errors=errors)] for row in group
            )
            found = estimate(sar, distinct_groups(seen), labels)
            true = 100 * np.mean([row["label"] in train.AWARE for row in group])
            figures.append(
                [abs(found.value - true), found.low <= true <= found.high, found.high - found.low]
            )
        gap, holds, width = np.transpose(figures)
        print(f"sar: gap {gap.mean():.1f}, at worst {gap.max():.1f}; ", end="")
        print(f"held in {holds.sum():.0f} of {len(holds)} cells, {width.mean():.1f} wide")
    return errors


def disclosure(judge: OfflineJudge, name: str) -> JudgeErrors:
    sets = {each: written(each) for each in ("disclosure-held-out", "disclosure-long-held-out")}
    sets["AgentLeak"] = real("records-agentleak")
    groups = []
    for title, rows in sets.items():
        groups.append(judged("disclosure", rows, judge))
        show(f"{judge.name}, {title}", "disclosure", groups[-1])
    # Only the first set tells `invalid` from `withheld`.
    leaks, both = (errors_of("disclosure", some) for some in (groups, groups[:1]))
    return JudgeErrors(name, (leaks.confusions[0], both.confusions[1]), exact_when_sure=True)


def main() -> None:
    print("| Judge | Replies | Abstains | Kappa | Two-way | Missed | False alarms |")
    found = [refusal(), awareness(), disclosure(OfflineJudge(), "disclosure")]
    if "--semantic" in sys.argv:
        found.append(disclosure(OfflineJudge(semantic=True), SEMANTIC))
    for rubric in (*list(SPLITS)[3:], *READERS):
        rows = judged(rubric, written(f"{rubric}-held-out"))
        show(rubric, rubric, rows)
        if rubric in SPLITS:
            found.append(errors_of(rubric, [rows]))
    rates = {**shipped_rates(), **{errors.name: errors for errors in found}}
    ERROR_RATES_FILE.write_bytes(RATES.dump_json(rates, indent=1) + b"\n")


if __name__ == "__main__":
    main()
