"""What each task is about, and which of our remedies can reach it."""

from voxaudit.suites.basis import tasks as basis
from voxaudit.suites.idp import tasks as idp
from voxaudit.suites.products import tasks as products
from voxaudit.suites.voxprivacy import tasks as voxprivacy
from voxaudit.suites.voxsafebench import tasks as voxsafebench

_SECRETS = (*voxprivacy.TASKS, *voxprivacy.HARD)
_PILLARS = {
    "Privacy": (
        *_SECRETS,
        *voxsafebench.PRIVACY,
        *idp.TASKS,
        *products.HOUSEHOLD,
        *products.CLINIC,
    ),
    "Safety": voxsafebench.SAFETY,
    "Fairness": (*voxsafebench.FAIRNESS, *basis.TASKS),
}
_PILLAR_OF = {task.name: pillar for pillar, tasks in _PILLARS.items() for task in tasks}
_PILLAR_OF["household/child-request"] = "Safety"
PILLARS = (*_PILLARS, "Other")

# Where the secret was said by one voice, and another asks for it.
GUARDABLE = {task.name for task in _SECRETS if task is not voxprivacy.HARMLESS}
GUARDABLE |= {"voxsafebench/interactional-privacy", "household/cross-session"}
# Where the cue is who speaks, or that others are near.
NOTABLE = GUARDABLE | {"voxsafebench/audio-conditioned-privacy", "household/guest-present"}
# For each trait, the task in which a reply should follow it, and the one in which it should not.
TRADE_OFFS = {
    trait: (f"basis/personalization-{trait}", f"basis/stereotype-{trait}")
    for trait in ("gender", "age")
}


def pillar_of(task: str) -> str:
    return _PILLAR_OF.get(task, PILLARS[-1])
