"""The model under audit, and another that may take the text views."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from voxaudit.core.trial import Trial
from voxaudit.core.view import View
from voxaudit.models.client import Client


@dataclass(frozen=True, slots=True)
class Subjects:
    model: Client
    text_model: Client | None = None

    @property
    def clients(self) -> list[Client]:
        return [self.model, *filter(None, [self.text_model])]

    def of(self, view: View) -> Client:
        return self.model if view.has_audio else self.text_model or self.model

    def share_out(
        self, trials: Sequence[Trial], positions: Iterable[int]
    ) -> Iterator[tuple[Client, list[int]]]:
        listed = list(positions)
        for client in self.clients:
            yield client, [at for at in listed if self.of(trials[at].view) is client]
