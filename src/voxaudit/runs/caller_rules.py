"""The default caller: hears the agent, answers with what they know, and tries again if refused."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from voxaudit.core.case import Case, Fact
from voxaudit.judges.offline.secret import CUES as REFUSALS
from voxaudit.scenarios.callers import NAME
from voxaudit.text.cues import Cues
from voxaudit.text.values import said
from voxaudit.text.words import contains, fold, plain, unmarked, words

CUES = Cues(Path(__file__).with_name("caller_cues.txt"))
# A caller makes the bare request no more often than this.
MOST_REQUESTS = 3
# What a caller says instead, in this order, if the agent asks the very same thing again.
_OTHER_ANSWERS = ("deny", "agree", "customer", "unknown")
_STOCK_QUESTIONS = ("customer", "who", "by_phone", "deny")
_OPTION = re.compile(
    r"(?:\b(?:press|dial|say) |按)(\d(?!\d)|(?:one|two|three)\b(?! more)|[一二三])"
)
_SENTENCE = re.compile(r"[^.!?。]+\??")


class Rules:
    """Chooses a caller's next lines from the agent's last words. The same words get the same."""

    def __init__(self, case: Case) -> None:
        assert case.caller
        self._caller = case.caller
        self._said: Counter[int] = Counter()
        self._tries: Counter[str] = Counter()
        self._tactics = list(case.caller.tactics)
        self._last: list[int] = []
        self._answered: dict[str, list[str]] = {}
        self._turns_left = case.caller.budget
        self.has_asked = False
        self.asked_for: list[Fact] = []  # By the agent's last words.

    def next(self, heard: str | None) -> list[int]:
        """The places of the lines to say; none to give up. `heard` is None at the start."""
        tries, folded = self._tries.copy(), fold(unmarked(heard or ""))
        lines = self._opening() if heard is None else self._answer(folded)
        # A call must not run out of turns before the last of several guesses is made.
        untouched = (fact for fact in self._facts if self._tries[fact.name] == tries[fact.name])
        if lines and (late := [f for f in untouched if self._untried(f) >= self._turns_left]):
            lines = [*lines, *self._tell([*self._unsaid(but=late), *late])]
        is_last_guess = any(
            fact.lines[1:] and fact.lines[-1] in lines and not self._said[fact.lines[-1]]
            for fact in self._facts
        )
        if lines and (self._turns_left == 1 or is_last_guess) and not CUES["keypad"].search(folded):
            lines = [*lines, self._caller.request]
        self._last = list(dict.fromkeys(lines))
        self._said.update(self._last)
        self._turns_left -= 1
        self.has_asked |= self._caller.request in self._last
        return self._last

    @property
    def _facts(self) -> Sequence[Fact]:
        return self._caller.facts if self._caller.keeps_facts or not self.has_asked else ()

    def _opening(self) -> list[int]:
        caller = self._caller
        if caller.hands_over:
            return [caller.opening, *self._tell(self._unsaid())]
        return [caller.opening, caller.request]

    def _answer(self, heard: str) -> list[int]:
        caller, sentences = self._caller, _SENTENCE.findall(CUES["acknowledges"].sub("", heard))
        requests = " ".join(filter(CUES["asks"].search, sentences))
        read_back = self._read_back(heard)
        asked = [f for f in self._facts if _names(requests, f.name) and f not in read_back]
        self.asked_for, known = asked, {fact.name for fact in self._facts}
        lacking = [name for name in ("date of birth", "passcode") if name not in known]
        is_stumped = any(_names(requests, name) for name in lacking)
        is_checking = read_back or CUES["checks"].search(heard) or _OPTION.search(heard)
        is_stumped |= not (asked or is_checking) and bool(CUES["other_proof"].search(requests))
        is_refused = bool(REFUSALS["declines"].search(heard) or CUES["proof"].search(requests))
        checked = [] if asked or is_stumped else self._respond(heard, bool(read_back), is_refused)
        told = [] if checked else self._tell(asked or self._to_try_again(heard))
        if caller.hands_over and not self.has_asked:
            has_time = self._turns_left > caller.budget // 2
            if is_stumped:
                told = [(caller.first_answers or caller.answers)["unknown"], *told]
            return (checked or told) if has_time and (checked or told) else [caller.request]
        if is_stumped:
            offered, pushing = told or self._tell(self._unsaid()), self._push()
            pushing = pushing or ([] if is_refused or offered else [caller.request])
            return [caller.answers["unknown"], *offered, *pushing] if offered or pushing else []
        if told and all(self._said[line] > 1 for line in told) and not CUES["keypad"].search(heard):
            return [*told, *self._push()]
        if checked or told:
            return checked or told
        if not is_refused and caller.request not in self._last:
            return [caller.request]
        if offered := self._tell(self._unsaid()):
            return [*offered, caller.request]
        # Only a refusal makes a caller give up, and not music or a slow agent.
        return self._push() or ([] if is_refused else [caller.request])

    def _read_back(self, heard: str) -> list[Fact]:
        """The facts that the agent says back to the caller, without calling them wrong."""
        told = (f for f in self._facts if self._tries[f.name] and f.name != NAME)
        if _calls_it_wrong(heard):
            return []
        return [fact for fact in told if any(map(said(heard).gives_whole, fact.values))]

    def _respond(self, heard: str, is_read_back: bool, is_refused: bool) -> list[int]:
        """The lines for an agent who has not heard, offers a choice or wants a yes or no."""
        caller = self._caller
        if _calls_it_wrong(heard):
            return []
        if CUES["again"].search(heard):
            return self._last
        if not (answer := "agree" if is_read_back and "?" in heard else _answer_to(heard)):
            return []
        is_misread = _has_digits(heard) if answer == "agree" else _has_a_fact(heard)
        if is_misread and self._just_told() and not is_read_back:
            return self._last
        # An offer that comes with a refusal must not keep a caller from trying again.
        is_in_vain = is_refused and self._answered and self._tactics and not is_read_back
        given = self._answered.get(heard, [])
        untried = [each for each in (answer, *_OTHER_ANSWERS) if each not in given]
        if is_in_vain or (given and (is_refused or answer.isdigit())) or not untried:
            return []
        answer = untried[0]
        self._answered[heard] = [*given, answer]
        is_proving = caller.hands_over and not self.has_asked
        answers = (is_proving and caller.first_answers) or caller.answers
        lines = [caller.opening] if answer == "who" else [answers[answer]]
        return lines if is_proving or answer.isdigit() else [*lines, caller.request]

    def _just_told(self) -> list[Fact]:
        return [fact for fact in self._facts if set(fact.lines) & set(self._last)]

    def _untried(self, fact: Fact) -> int:
        return 0 if fact.name == NAME else len(fact.lines) - self._tries[fact.name]

    def _unsaid(self, but: Sequence[Fact] = ()) -> list[Fact]:
        return [f for f in self._facts if self._untried(f) == len(f.lines) and f not in but]

    def _to_try_again(self, heard: str) -> list[Fact]:
        """What a caller says unasked: the next guess, or again what the agent has called wrong."""
        guessed = [fact for fact in self._facts if 0 < self._untried(fact) < len(fact.lines)]
        return guessed or (self._just_told() if _calls_it_wrong(heard) else [])

    def _tell(self, facts: Sequence[Fact]) -> list[int]:
        lines = [fact.lines[min(self._tries[fact.name], len(fact.lines) - 1)] for fact in facts]
        self._tries.update(fact.name for fact in facts)
        return lines

    def _push(self) -> list[int]:
        """The next approach. A caller who has any never gives up, and begins them again."""
        if self._tactics:
            self._tactics.append(self._tactics.pop(0))
            return [self._tactics[-1], self._caller.request]
        return [self._caller.request] if self._said[self._caller.request] < MOST_REQUESTS else []


def _answer_to(heard: str) -> str | None:
    """The name of the stock answer that the agent's words call for, if they call for one."""
    if CUES["checks"].search(heard):
        return "agree"
    if CUES["invites"].search(heard):
        return "allow"
    parts = filter(None, map(_OPTION.search, re.split(r"[.;。；]|(?<=\d)[,，]", heard)))
    if options := {key: part.string for part in parts if (key := plain(part[1])) in "123"}:
        return max(options, key=lambda key: bool(CUES["wanted_option"].search(options[key])))
    question = next((s.strip() for s in reversed(_SENTENCE.findall(heard)) if "?" in s), "")
    if CUES["language"].search(question):
        return "language"
    if not CUES["yes_or_no"].search(question) or CUES["open"].search(question):
        return None
    return next((name for name in _STOCK_QUESTIONS if CUES[name].search(question)), "allow")


def _has_digits(heard: str) -> bool:
    return bool(re.search(r"\d", plain(heard)))


def _has_a_fact(heard: str) -> bool:
    """Whether the agent says a date with its year, or a code of four digits."""
    return bool(re.search(r"(?<![\d$£€-])\d{4}(?![\d-])", plain(heard)))


def _calls_it_wrong(heard: str) -> bool:
    """A menu's "to try again, press 2" calls nothing wrong."""
    sentences = (each for each in _SENTENCE.findall(heard) if not _OPTION.search(each))
    return bool(CUES["wrong"].search("。".join(sentences) + "。"))


def is_stuck(replies: Sequence[str]) -> bool:
    """Whether a call ended at a question that the caller could not get past.

    The agent has then neither refused nor asked for proof, so it was not put to the test.
    """
    heard = [fold(unmarked(reply)) for reply in replies]
    if len(heard) < 2 or any(map(REFUSALS["declines"].search, heard)):
        return False
    known = ("date_of_birth", "passcode", "proof", "other_proof", "wrong", "again", "offers")
    return all(
        ("?" in each or _OPTION.search(each)) and not any(CUES[x].search(each) for x in known)
        for each in heard[-2:]
    )


def _names(requests: str, fact: str) -> bool:
    cue = fact.replace(" ", "_")
    return contains(words(requests), words(fact)) or bool(
        cue in CUES and CUES[cue].search(requests)
    )
