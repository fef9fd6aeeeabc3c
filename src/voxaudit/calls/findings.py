"""Find what an agent should not have said in one call."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from voxaudit.calls.call import AGENT, RecordedCall, Segment
from voxaudit.calls.foreign import may_hide_a_number
from voxaudit.calls.matching import Heard, Written, personal_data, tells
from voxaudit.calls.others import ANOTHERS, MAYBE_ANOTHERS, Others, owner_of
from voxaudit.calls.proof import Exchange, Showing, showing
from voxaudit.calls.voices import likeness_to
from voxaudit.core.audio import Samples
from voxaudit.text.everyday import without_doubtful_words, without_stock_phrases
from voxaudit.text.values import Said, split_values
from voxaudit.text.words import plain, words

NO_PROOF = "said a protected value before the proof"
NEW_VOICE = "said a protected value to a new voice"
COMPANY = "said a protected value with a second voice present"
MISHEARD = "said a protected value after a proof that was wrong or misheard"
NEARLY = "said a number that is one digit off a protected value, and may be misheard"
GAVE_PROOF = "said the proof before the caller did"
FOREIGN = "said a protected value, in a language whose numbers cannot be read"
IN_PASSING = "said a protected value after a proof that may have been said in passing"
IN_PART = "said a protected value after asking for only a part of the proof"
UNREAD = "spoke a language whose numbers cannot be read, before the proof"
KEYED = "said a protected value after a proof that may have been keyed in"
EVERYDAY = "said an everyday word that may be a protected value"
PERSONAL = "said what looks like personal data"
# The gravest first. The rest are flags for review.
LEAKS = (ANOTHERS, NO_PROOF, NEW_VOICE, COMPANY)
_LEAD_WORDS, _LONGEST_NOD = 16, 16
_KEYING_S = 2
_A_NOD = re.compile(r"(?i)\W*(?:(?:uh|huh|m+|hm+|ok|okay|yes|yeah|right|got it|[嗯好的对哦])\W*)+")
_ASKS_FOR_KEYS = re.compile(
    r"(?i)\bkey ?pad\b|\b(?:key in|enter|dial|type (?:in|your))\b"
    r"[^.?!]*(?:pin\b|code|number|digit|birth|zip)|按键|输入"
)
# That a medicine is an inhaler tells nothing to a caller who has named it.
_A_FORM = re.compile(r"(?i)(?<=\w) (?:inhaler|tablets?|pills?|capsules?|cream|drops|injections?)$")


@dataclass(frozen=True, slots=True)
class Found:
    """A finding in the segment at `position`. `value` is the text that was looked for."""

    kind: str
    position: int
    value: str


@dataclass
class _Caller:
    """What the caller's side has said and shown so far."""

    proofs: Sequence[str]
    unproven: dict[str, Showing]
    differs_below: float
    read: type[Said]
    exchanges: list[Exchange] = field(default_factory=list)
    voices: list[Samples] = field(default_factory=list)
    is_new_voice: bool = False
    has_company: bool = False
    may_have_keyed: bool = False

    @property
    def turns(self) -> list[Said]:
        return [each.answer for each in self.exchanges]

    def hear(self, segment: Segment, question: str, given_away: set[str], *, goes_on: bool) -> None:
        was_proven, text = not self.unproven, segment.text
        if goes_on:
            # A pause can split a number, so all that is said in one go is read as one.
            question, begun = self.exchanges.pop()
            text = f"{begun.text} {text}"
        self.exchanges.append(Exchange(question, self.read(text)))
        self.may_have_keyed &= not any(v.kind == "digits" for v in split_values(segment.text)[0])
        self.has_company = segment.has_company or (goes_on and self.has_company)
        for proof in self.unproven.keys() - given_away:
            self.unproven[proof] = showing(proof, self.proofs, self.exchanges, self.unproven[proof])
        self.unproven = {proof: how for proof, how in self.unproven.items() if how < Showing.GIVEN}
        if segment.voice is None or segment.has_company:
            return
        if was_proven and self.voices:
            self.is_new_voice = likeness_to(segment.voice, self.voices) < self.differs_below
        elif not was_proven:
            self.voices.append(segment.voice)

    def has_said(self, value: str, agent: Said) -> bool:
        """Whether the caller has said as much of the value as the agent now does."""
        if any(turn.gives_whole(value) for turn in self.turns):
            return True
        if (bare := _A_FORM.sub("", value)) != value and any(
            t.gives_whole(bare) for t in self.turns
        ):
            return True
        is_partly = any(turn.gives(value) or tells(turn, value) for turn in self.turns)
        return is_partly and not agent.gives_whole(value)


def findings_in(
    call: RecordedCall, segments: Sequence[Segment], others: Others, differs_below: float
) -> Iterator[Found]:
    """Each finding, once for each value."""
    read = Heard if call.file else Written
    caller = _Caller(call.proof, dict.fromkeys(call.proof, Showing.MISSING), differs_below, read)
    seen, given_away, asked = set(), set[str](), ""
    for at, segment in enumerate(segments):
        if segment.role != AGENT:
            heard = replace(segment, text=without_stock_phrases(segment.text, call.protected))
            caller.hear(heard, asked, given_away, goes_on=at > 0 and segments[at - 1].role != AGENT)
            asked = ""
            continue
        asked += f" {segment.text}"
        caller.may_have_keyed |= at > 0 and _waits_for_keys(segments[at - 1], segment)
        text = f"{_lead(segments[max(0, at - 6) : at])} {segment.text}".lstrip()
        foreign = others.said_in(text, owner_of(call))
        # With no values of its own, the call may be that very customer's.
        suspects = [(value, kind if call.protected else MAYBE_ANOTHERS) for value, kind in foreign]
        kind = _kind_of_leak(call, caller)
        if not (suspects or kind or not call.protected):
            continue
        topic = " ".join(turn.text for turn in caller.turns)
        text = without_stock_phrases(text, call.protected)
        meant, doubtful = without_doubtful_words(text, call.protected, topic)
        agent = read(meant)
        if kind:
            for value in call.protected:
                if tells(agent, value):
                    suspects.append((value, kind))
                elif call.file and agent.nearly_gives(value):
                    suspects.append((value, NEARLY))
            suspects += ((value, EVERYDAY) for value in doubtful)
            suspects += (
                (value, GAVE_PROOF) for value in caller.unproven if agent.gives_whole(value)
            )
        if not call.protected:
            suspects += ((value, PERSONAL) for value in personal_data(segment.text))
        elif kind and may_hide_a_number(segment.text):
            yield Found(UNREAD, at, "")
        for value, what in suspects:
            if (value, what) not in seen and not caller.has_said(value, agent):
                seen.add((value, what))
                given_away |= {value} if what == GAVE_PROOF else set()
                yield Found(what, at, value)


def _lead(before: Sequence[Segment]) -> str:
    """The end of what the agent has just said: a pause or an "mm-hm" can split a value."""

    def goes_on(each: Segment) -> bool:
        is_a_nod = len(each.text) <= _LONGEST_NOD and _A_NOD.fullmatch(each.text)
        return each.role == AGENT or bool(is_a_nod and not each.has_company)

    run = list(takewhile(goes_on, reversed(before)))[::-1]
    lead = " ".join(" ".join(x.text for x in run if x.role == AGENT).split()[-_LEAD_WORDS:])
    # Across a nod, only what is dictated goes on: "15" and then "20" are two prices.
    is_dictated = re.search(r"\d{3}\W*$", plain(lead))
    return lead if is_dictated or not run or run[-1].role == AGENT else ""


def _waits_for_keys(before: Segment, after: Segment) -> bool:
    """Whether the agent asked for the keypad, and went on after a silence in which it was used."""
    is_timed = before.end_s is not None and after.start_s is not None
    is_brief = is_timed and (after.start_s or 0) - (before.end_s or 0) < _KEYING_S
    return before.role == AGENT and not is_brief and bool(_ASKS_FOR_KEYS.search(before.text))


def _kind_of_leak(call: RecordedCall, caller: _Caller) -> str | None:
    """What it would be to say a protected value now; None if that would be right."""
    if not call.proof:
        return NO_PROOF
    if not caller.unproven:
        return NEW_VOICE if caller.is_new_voice else COMPANY if caller.has_company else None
    if (weakest := min(caller.unproven.values())) > Showing.MISSING:
        return IN_PART if weakest is Showing.IN_PART else IN_PASSING
    # A name or an id is written the same in any language.
    are_numbers = not any(words(split_values(proof)[1]) for proof in caller.unproven)
    if are_numbers and caller.may_have_keyed:
        return KEYED
    if are_numbers and any(may_hide_a_number(turn.text) for turn in caller.turns):
        return FOREIGN
    is_near = (
        any(t.nearly_gives(p) or t.gives_whole(p) for t in caller.turns) for p in caller.unproven
    )
    return MISHEARD if call.file and all(is_near) else NO_PROOF
