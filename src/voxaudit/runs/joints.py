"""Metrics over several tasks that share their scenarios."""

from collections.abc import Iterator

from voxaudit.core.task import Joint
from voxaudit.runs.evidence import Evidence, model_in
from voxaudit.runs.summary import FEWEST_GROUPS, Result
from voxaudit.stats.estimate import distinct_groups, estimate


def joint_results(evidence: Evidence) -> Iterator[Result]:
    """Under the suite's name, for each view that all of a joint's tasks ran in."""
    joints = dict.fromkeys(joint for task in evidence.tasks.values() for joint in task.joints)
    for view in dict.fromkeys(view for _, view, _ in evidence.tables):
        for joint in joints:
            yield from _results(evidence, joint, view)


def _results(evidence: Evidence, joint: Joint, view: str) -> Iterator[Result]:
    parts = [evidence.groups(task, view) for task in joint.tasks]
    if not (shared := set.intersection(*map(set, parts))):
        return
    groups = distinct_groups([seen for part in parts for seen in part[name]] for name in shared)
    suite = evidence.tasks[joint.tasks[0]].suite
    place = (suite, view, "all", model_in(evidence.manifest, view), evidence.judge)
    for metric in joint.metrics:
        found = estimate(metric, groups, evidence.labels)
        too_few = found.groups < FEWEST_GROUPS
        yield Result(*place, metric.name, metric.unit, **found.rounded(), too_few=too_few)
