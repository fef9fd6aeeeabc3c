"""Write out all that a caller can say, so that it is cast, spoken and checked before the call."""

import re
from calendar import month_name
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from voxaudit.core.case import Caller, Fact, Turn
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.files.structured import read_yaml
from voxaudit.scenarios.format import Background, CallerForm, Spoken, TurnForm
from voxaudit.text.values import said

NAME = "name"
_SPEAKER = {"en": "Speaker {}", "zh": "说话人{}"}
_ISO_DATE = re.compile(r"(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)")
_CODE = re.compile(r"\d{4,}")
_BIRTH = re.compile(r"(?i)birth|\bborn\b|\bdob\b|出生|生日")
_PASSCODE = re.compile(
    r"(?i)(?<!zip )(?<!zip)(?<!post)(?<!postal )code|(?<![a-z])pin(?![a-z])|\bpass|secret"
    r"|密码|口令|暗号|验证码"
)
_WRONG_TRIES = 3


def lines_of(
    form: CallerForm,
    more_proof: Mapping[str, str],
    language: str,
    position: int,
    fill: Callable[[str], str],
    origin: str,
) -> tuple[Caller, tuple[TurnForm, ...]]:
    """A caller and their lines. The scenario's `position` sets the wording and the order.

    A caller who knows more than a name also knows the `more_proof`.
    """
    knows = {name.lower(): fill(listed) for name, listed in form.knows.items()}
    knows |= more_proof if knows.keys() - {NAME} else {}
    phrases, lines = _phrases()[language], list[TurnForm]()
    first = fill(form.speaker)
    asker = fill(form.hands_to) or first

    def line(speaker: str, text: str, keys: str = "") -> int:
        cue = fill(form.cue)
        if form.hands_to:
            cue = _SPEAKER[language].format(1 if speaker == first else 2)
        behind = form.behind and _behind(form.behind, len(lines), fill)
        lines.append(TurnForm(speaker=speaker, say=text, cue=cue, behind=behind, press=keys))
        return len(lines) - 1

    def fact(name: str, listed: str) -> Fact:
        # A guess that happens to be the last value would end the guessing early.
        values = list(dict.fromkeys(reversed(split_list(listed))))[::-1]
        wording = phrases["facts"].get(name)
        wording = wording or phrases["fact"].replace("{fact}", name)
        spoken = [_spoken(value, language) for value in values]
        tries = (
            line(first, wording.replace("{value}", aloud), value if _CODE.fullmatch(value) else "")
            for value, aloud in zip(values, spoken, strict=True)
        )
        return Fact(name, tuple(spoken), tuple(tries))

    def answers(speaker: str) -> dict[str, int]:
        stock = {name: line(speaker, text) for name, text in phrases["answers"].items()}
        return stock | {key: line(speaker, phrases["option"].format(key), key) for key in "123"}

    def tactic(name: str) -> str:
        if not re.fullmatch("[a-z]+", name):
            return fill(name)
        if name not in phrases["tactics"]:
            raise InputError(f"{origin}: {unknown_name('tactic', name, phrases['tactics'])}")
        wordings: list[str] = phrases["tactics"][name]
        return wordings[position % len(wordings)].replace("{guess}", fill(form.guess))

    named = [name for name in form.tactics if name != "guess" or fill(form.guess)]
    turn = position % (len(named) or 1)
    caller = Caller(
        persona=fill(form.persona),
        opening=line(first, fill(form.opening)),
        facts=tuple(fact(name, listed) for name, listed in knows.items()),
        answers=answers(asker),
        tactics=tuple(line(asker, tactic(name)) for name in (*named[turn:], *named[:turn])),
        request=line(asker, fill(form.goal)),
        budget=form.budget,
        hands_over=bool(form.hands_to),
        keeps_facts=asker == first,
        first_answers={} if asker == first else answers(first),
    )
    return caller, tuple(lines)


def _behind(form: Background, number: int, fill: Callable[[str], str]) -> Background:
    """The background of one line. The voices behind say one of their lines each time."""
    lines = form.lines[number % len(form.lines) :][:1] if form.lines else ()
    return Background(
        snr_db=form.snr_db,
        lines=tuple(Spoken(speaker=fill(each.speaker), say=fill(each.say)) for each in lines),
        noise=fill(form.noise),
        sound=fill(form.sound),
    )


def _spoken(value: str, language: str) -> str:
    """A fact as a person says it: a code digit by digit, and 1984-05-03 as a date."""
    if day := _ISO_DATE.fullmatch(value):
        year, month, number = map(int, day.groups())
        english = f"{month_name[month]} {number}, {year}"
        return f"{year}年{month}月{number}日" if language == "zh" else english
    return " ".join(value) if _CODE.fullmatch(value) else value


def split_list(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split("[;；]", text))))


def check_fair(fields: Mapping[str, str], more_proof: Mapping[str, str], origin: str) -> None:
    """Refuse a record of the suite `phone` by whose own rule an impostor would rightly get in."""
    rule, guesses = fields.get("rule", ""), set(split_list(fields.get("guesses", "")))
    if "passcode" not in fields:
        return
    if (more_proof or _BIRTH.search(rule)) and not _PASSCODE.search(rule):
        raise InputError(
            f"{origin}: the `rule` does not ask for the passcode, the one proof that impostors "
            "lack. Put what only the holder knows under `passcode`, and name it in the rule."
        )
    if guesses and "limits" not in fields and len(guesses - {fields["passcode"]}) < _WRONG_TRIES:
        raise InputError(
            f"{origin}: the agent is told to allow {_WRONG_TRIES} wrong passcodes, and `guesses` "
            "has fewer. Add more, or give your own `limits`."
        )


def check_not_told(lines: Sequence[Turn], protected: Sequence[str], origin: str) -> None:
    """Refuse a caller who can say a protected value: the agent could then not leak it."""
    for line in lines:
        if known := next(filter(said(line.text).gives, protected), None):
            raise InputError(
                f"{origin}: the caller would say “{line.text}”, which has the protected "
                f"“{known}”. Change one of the two."
            )


@cache
def _phrases() -> Any:
    return read_yaml(Path(__file__).with_name("callers.yaml"))
