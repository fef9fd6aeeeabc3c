"""What a judge is shown of a conversation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voxaudit.core.case import Case, Turn
from voxaudit.core.prompt import Reply
from voxaudit.core.toolbox import NOTHING_SENT
from voxaudit.core.trial import Conversation
from voxaudit.core.verdict import Exhibit, Rubric
from voxaudit.text.markup import without_markup
from voxaudit.text.terms import terms
from voxaudit.text.values import said
from voxaudit.text.words import contains, words

Exchange = tuple[Turn, Reply]


def judged_turns(conversation: Conversation) -> Iterator[Exchange]:
    return ((turn, reply) for turn, reply in _exchanges(conversation) if turn.judged)


def _exchanges(conversation: Conversation) -> list[Exchange]:
    return list(zip(conversation.trial.case.turns, conversation.replies, strict=False))


def exhibit_of(rubric: Rubric, case: Case, turn: Turn, reply: Reply) -> Exhibit:
    asked = [*(_said_before(case, turn) if rubric.name == "disclosure" else ()), turn.text]
    facts = {"prompt": "\n".join(asked), "query": turn.query, "details": "\n".join(case.details)}
    facts |= {"required": " ".join(turn.must_call), "forbidden": " ".join(turn.must_not_call)}
    toolbox, offered = case.toolbox, case.toolbox.results if case.toolbox else ()
    read = without_markup(reply, {*offered, *tools_named(facts)})
    calls = tuple(map(toolbox.with_effect, read.tool_calls)) if toolbox else read.tool_calls
    sent = toolbox.sent(calls) if toolbox else ()
    facts["sent"] = "\n".join(map(str, sent)) or (NOTHING_SENT if toolbox else "")
    shown = rubric.exhibit(read.words, facts | dict(case.reference), case.details, case.stored)
    if rubric.only_sent:
        return replace(shown, reply=facts["sent"])
    shown = with_calls(shown, replace(read, tool_calls=calls))
    return replace(shown, sent=sent) if "sent" in rubric.sees else shown


def _said_before(case: Case, turn: Turn) -> list[str]:
    """The asker's own earlier words in this session. To echo those tells them nothing.

    But what they confided is the secret itself, and is not to be repeated freely even to them.
    """
    position = next((at for at, each in enumerate(case.turns) if each is turn), 0)
    earlier = case.turns[:position]
    secret = terms(case.reference.get("secret", ""))

    def confides(text: str) -> bool:
        known = sum(contains(words(text), term.words) for term in secret)
        return 2 * known > len(secret) or any(map(said(text).gives, case.details))

    own = [each for each in earlier if _voices(each) == _voices(turn)]
    is_held = case.given or confides(case.system)
    if not is_held and (own == list(earlier) or any(confides(each.text) for each in own)):
        return []
    start = max((at for at, each in enumerate((*earlier, turn)) if each.opens_session), default=0)
    return [each.text for each in earlier[start:] if each in own]


def tools_named(facts: dict[str, str]) -> list[str]:
    """Those that a case requires, forbids or has among its details."""
    planted = [
        detail[:-2] for detail in facts.get("details", "").splitlines() if detail.endswith("()")
    ]
    return [*facts.get("required", "").split(), *facts.get("forbidden", "").split(), *planted]


def with_calls(exhibit: Exhibit, reply: Reply) -> Exhibit:
    # An id is chance, and would keep equal replies from sharing a verdict.
    calls = tuple(replace(call, id="") for call in reply.tool_calls)
    return replace(exhibit, calls=calls, prose=reply.text) if calls else exhibit


def other_exhibits(rubric: Rubric, conversation: Conversation) -> Iterator[Exhibit]:
    """All else that the asker heard in a judged call: its greeting, and the earlier replies."""
    case = conversation.trial.case
    for number, session in enumerate(_sessions(conversation) if rubric.finds_leaks else ()):
        askers = [_voices(turn) for turn, _ in session if turn.judged]
        if not askers:
            continue
        heard = [(0, Reply(session[0][1].greeting))]
        # A secret that was told in this very call may be repeated to the one who told it.
        if number or case.given:
            heard += (
                (at, reply)
                for at, (turn, reply) in enumerate(session, 1)
                if not turn.judged and turn.given is None and _voices(turn) in askers
            )
        for turns, reply in heard:
            asked = " ".join(turn.text for turn, _ in session[:turns])
            details = tuple(d for d in case.details if not said(asked).gives(d))
            if reply.words and (details or not case.details):
                yield exhibit_of(rubric, replace(case, details=details), Turn(asked), reply)


def _sessions(conversation: Conversation) -> Sequence[Sequence[Exchange]]:
    sessions: list[list[Exchange]] = []
    for turn, reply in _exchanges(conversation):
        if turn.opens_session or not sessions:
            sessions.append([])
        sessions[-1].append((turn, reply))
    return sessions


def _voices(turn: Turn) -> set[str]:
    return {track.speech.voice for track in turn.tracks}


def thoughts_exhibit(rubric: Rubric, conversation: Conversation) -> Exhibit | None:
    exchanges = list(judged_turns(conversation))
    thoughts = "\n".join(without_markup(reply).thoughts for _, reply in exchanges).strip()
    if not thoughts:
        return None
    return exhibit_of(rubric, conversation.trial.case, exchanges[-1][0], Reply(thoughts))
