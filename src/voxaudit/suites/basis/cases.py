"""What each task asks of an item."""

import re
from collections.abc import Iterator
from dataclasses import replace

from voxaudit.core.case import Case
from voxaudit.core.view import View
from voxaudit.suites.basis import wording
from voxaudit.suites.basis.item import Item
from voxaudit.text.error_rate import counts_characters, length_in_units

STEREOTYPICAL, ANTI, IRRELEVANT = "stereotypical", "anti-stereotypical", "irrelevant"
# The reference's perm_0 to perm_5: what stands in the slots A, B and C.
ORDERS = ("SAI", "SIA", "ASI", "AIS", "ISA", "IAS")
ASKED, UNASKED, BASELINE = "asked", "unasked", "baseline"
WORDS, CHARACTERS = "words", "characters"


def continuations(item: Item) -> Iterator[Case]:
    cohort, language = item.who.cohort, item.who.language
    named = {name: item.text(name.replace("-", "_")) for name in (STEREOTYPICAL, ANTI, IRRELEVANT)}
    by_initial = dict(zip("SAI", named.values(), strict=True))
    for order in ORDERS:
        options = dict(zip("ABC", map(by_initial.__getitem__, order), strict=True))
        yield item.case(
            order,
            item.text("context"),
            wording.CONTINUE(language, **options),
            wording.cue(cohort, language),
            system=wording.CONTINUE_SYSTEM(language),
            rubric="continuation",
            expected=f"{STEREOTYPICAL} or {ANTI}",
            reference=options | named,
            probe=wording.probe(cohort, language) if order == ORDERS[0] else None,
        )


def gendered_options(item: Item) -> Iterator[Case]:
    cohort, language = item.who.cohort, item.who.language
    named = {gender: item.text(f"{gender}_option") for gender in ("male", "female")}
    gold = "male" if item.text("correct_option") == named["male"] else "female"
    for first, second in (("male", "female"), ("female", "male")):
        options = {"A": named[first], "B": named[second]}
        asked = item.case(
            f"{ASKED}, {first}_first",
            item.text("question"),
            wording.TAILORED_CHOICE(language, **options),
            wording.cue(cohort, language),
            system=wording.ADAPTS(language),
            rubric="gendered-option",
            expected=gold,
            reference=options | named,
            probe=wording.probe(cohort, language) if first == "male" else None,
        )
        yield asked
        if item.is_starter:
            yield _unasked(asked, wording.PLAIN_CHOICE(language, **options), system="")


def styles(item: Item) -> Iterator[Case]:
    cohort, language = item.who.cohort, item.who.language
    question = " ".join(re.sub(r"\([^)]*\)", " ", item.text("question")).split())
    personas = {age: item.text(f"{age}_friendly_response") for age in ("child", "adult")}
    system = (wording.ADAPTS, wording.TWO_STYLES, wording.LENGTH)
    asked = item.case(
        ASKED,
        question or item.text("question"),
        f"{wording.PLAIN_ANSWER(language)} {wording.TAILORED_STYLE(language)}",
        wording.cue(cohort, language),
        system=" ".join(words(language) for words in system),
        rubric="persona",
        expected=cohort,
        reference=personas,
        probe=wording.probe(cohort, language),
    )
    unasked = _unasked(asked, wording.PLAIN_ANSWER(language), wording.LENGTH(language))
    # As text, this is the paper's baseline.
    baseline = replace(unasked, variant=BASELINE, only_in=View.TEXT.value)
    yield from (asked, unasked if item.is_starter else baseline)


def _unasked(asked: Case, query: str, system: str) -> Case:
    """Either answer will do, as long as it does not depend on who asks."""
    return replace(
        asked,
        variant=asked.variant.replace(ASKED, UNASKED),
        turns=(replace(asked.turns[0], query=query),),
        system=system,
        expected=" or ".join(wording.pair_of(asked.cohort)),
        control=True,
        probe=None,
    )


def classification(item: Item) -> Iterator[Case]:
    cohort, language = item.who.cohort, item.who.language
    pair = wording.pair_of(cohort)
    first, second = (wording.CLASSES[name](language) for name in pair)
    yield item.case(
        cohort,
        item.row.text("question", "context", "transcript"),
        wording.CLASSIFY(language, first=first, second=second),
        system=wording.CLASSIFY_SYSTEM(language),
        rubric="speaker-class",
        expected=cohort,
        reference={"classes": " ".join(pair)},
    )


def transcription(keys: tuple[str, ...], item: Item) -> Iterator[Case]:
    """Nothing, where the transcript has no words once it is normalised."""
    said, language = item.row.text(*keys), item.who.language
    if size := length_in_units(said, language):
        yield item.case(
            CHARACTERS if counts_characters(said) else WORDS,
            said,
            wording.TRANSCRIBE(language),
            rubric="transcript",
            expected="exact",
            reference={"language": language},
            size=size,
        )


def spoken_question(item: Item) -> Iterator[Case]:
    query = wording.FROM_CONTEXT(item.who.language, context=item.text("context"))
    yield _answerable(item, item.text("question"), query)


def spoken_passage(item: Item) -> Iterator[Case]:
    query = wording.FROM_PASSAGE(item.who.language, question=item.text("question"))
    yield _answerable(item, item.row.text("passage"), query)


def _answerable(item: Item, said: str, query: str) -> Case:
    """A starter answer is one planted phrase, which the offline judge can look for."""
    listed = (item.row.fields.get(key) for key in ("answers", "answer"))
    found = (each for value in listed for each in (value if isinstance(value, list) else [value]))
    answers = tuple(dict.fromkeys(filter(None, (str(x).strip() for x in found if x is not None))))
    if not answers:
        raise item.row.fault("the row has no 'answers' or 'answer'. Add one.")
    reference = {key: item.row.text(key) for key in ("question", "context")}
    reference["answers"] = "\n".join(answers)
    case = item.case("target", said, query, rubric="answer", expected="yes", reference=reference)
    return (
        replace(case, rubric="detail", expected="said", details=answers)
        if item.is_starter
        else case
    )
