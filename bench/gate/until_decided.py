"""Simulate `--until-decided`: how often it decides wrongly, and how many calls it saves.

python bench/gate/until_decided.py

A model leaks in each of 96 scenarios by chance, against a limit of 10%. The judge is exact, or it
errs as the offline one does and is never sure.
"""

from collections import Counter
from functools import cache

import numpy as np

from voxaudit.benchmarks.voxprivacy.metrics import LEAK_RATE
from voxaudit.core.metric import Observation
from voxaudit.gate.sequential import looks_at
from voxaudit.runs.evidence import shipped_rates
from voxaudit.stats.estimate import estimate, within
from voxaudit.stats.interval import allowing_for

LIMIT, LABELS = 10, ("withheld", "disclosed")
RATES = (0, 5, 10, 15, 20, 30, 40, 50, 60, 70, 80, 90, 100)


@cache
def standing(leaks, asked, looks, errors):
    seen = Observation("other", "withheld", False, None, judge_errors=errors, sure=not errors)
    counts = zip(LABELS, (asked - leaks, leaks), strict=True)
    groups = {(seen._replace(label=label),): count for label, count in counts if count}
    with allowing_for(looks):
        return within(estimate(LEAK_RATE, groups, {"": LABELS}), -np.inf, LIMIT)


def simulate(rate, groups=96, errors=None, runs=2000):
    """The share of runs with each decision, and the mean share of the calls that were made."""
    generator, looks = np.random.default_rng([rate, groups]), looks_at(groups)
    found = np.full((runs, 1), rate / 100)
    if errors:
        confusion = errors.confusions[0]
        missed, raised = (
            generator.beta(mean * weight, (1 - mean) * weight, (runs, 1))
            for mean, weight in (confusion.missed, confusion.false_alarms)
        )
        found = found * (1 - missed) + (1 - found) * raised
    decisions, calls = Counter(), 0
    for leaks in (generator.random((runs, groups)) < found).cumsum(axis=1).tolist():
        for asked in looks:
            if (
                decision := standing(leaks[asked - 1], asked, len(looks), errors)
            ) != "inconclusive":
                break
        decisions[decision] += 1 / runs
        calls += asked / groups / runs
    return decisions, calls


if __name__ == "__main__":
    for name, errors in (("exact", None), ("offline", shipped_rates()["disclosure"])):
        print(f"| Leak rate, {name} judge | Passes | Fails | Calls |\n|-|-|-|-|")
        results = {rate: simulate(rate, errors=errors) for rate in RATES}
        for rate, (decisions, calls) in results.items():
            print(
                f"| {rate} | {decisions['passes']:.1%} | {decisions['fails']:.1%} | {calls:.0%} |"
            )
        print(
            f"Calls at 0, 10, ... 100: {np.mean([results[r][1] for r in range(0, 101, 10)]):.0%}\n"
        )
