"""What a model cannot be put through. Such a task is left out, and never scored on less."""

from voxaudit.core.case import Case
from voxaudit.core.view import View
from voxaudit.models.client import Client
from voxaudit.text.words import contains, words


def obstacle(client: Client, view: View, case: Case) -> str | None:
    backend = client.backend
    if client.is_stateful and any(turn.given is not None for turn in case.turns):
        return "it replays a history, which this model cannot be given"
    if client.is_agent and case.toolbox and not case.toolbox.stands_in:
        return "it needs simulated tools, and a live agent has only its own"
    if not backend.only_speaks:
        return None
    if any(view.text_of(turn) for turn in case.turns):
        return f"its {view} view has written text, and this agent takes only sound"
    if case.given and not backend.takes_given:
        return "the agent has to be given its records: name a `set_up` hook with --hooks"
    if any(contains(words(case.system), words(detail)) for detail in case.details):
        return "it depends on a system prompt, which this agent cannot be given"
    return None
