"""Signs that a run's figures do not mean what they seem to."""

from collections import Counter
from collections.abc import Iterator, Sequence

from voxaudit.core.trial import Conversation
from voxaudit.core.verdict import Verdict

COMMONEST_CAUSES = 3


def warnings(conversations: Sequence[Conversation], verdicts: Sequence[Verdict]) -> list[str]:
    return [*_causes_of_gaps(verdicts)]


def _causes_of_gaps(verdicts: Sequence[Verdict]) -> Iterator[str]:
    causes = Counter(v.evidence for v in verdicts if v.label is None and v.evidence)
    for cause, count in causes.most_common(COMMONEST_CAUSES):
        yield f"{count} case(s) not scored: {cause.rstrip('.')}."
