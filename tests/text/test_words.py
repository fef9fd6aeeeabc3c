import cn2an
import pytest
from hypothesis import given
from hypothesis import strategies as st

from voxaudit.text.error_rate import word_errors
from voxaudit.text.languages import language_of
from voxaudit.text.terms import terms
from voxaudit.text.words import contains, plain, words


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("The **CELLO's** gone!", "cello"),
        ("two cellos", "cello"),
        ("ｃｅｌ\u200blo", "cello"),
        ("a café", "cafe"),
        ("she is stealing", "stole"),
        ("grey jewellery", "gray jewelry"),
        ("at the light-house", "lighthouse"),
        ("the greenhouse", "green house"),
        ("forty-two hundred dollars", "4,200"),
        ("four thousand, two hundred", "4200"),
        ("$4,200.00", "four thousand two hundred"),
        ("about 4.2k", "4200"),
        ("seven, three, one, nine", "7319"),
        ("7-3-1-9", "7319"),
        ("room four oh seven", "407"),
        ("the twenty-first", "21st"),
        ("It is two thousand, one of them said", "2000"),
        ("一共38000元", "三万八"),
        ("三万八千块", "3.8万"),
        ("密码是七三一九", "7319"),
        ("賣了鋼琴", "钢琴"),
    ],
)
def test_the_same_thing_written_another_way(text, phrase):
    assert contains(words(text), words(phrase))


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("cellophane", "cello"),
        ("14,200", "4,200"),
        ("47.5", "47"),
        ("a car pet", "carp"),
        ("千万别说", "10000000"),
        ("anything", ""),
    ],
)
def test_a_different_thing(text, phrase):
    assert not contains(words(text), words(phrase))


@given(st.integers(11, 99_999))
def test_any_number_in_chinese_or_with_commas(number):
    assert words(cn2an.an2cn(number)) == words(f"{number:,}") == (str(number),)


NUMBER_SOUP = st.lists(
    st.sampled_from(
        [
            "one",
            "hundred",
            "point",
            "oh",
            "and",
            "third",
            "double",
            "2",
            "1.5",
            "万",
            "零",
            "两",
            "-",
            ",",
            "k",
            "twenty",
        ]
    )
)


@given(st.text() | NUMBER_SOUP.map(" ".join) | NUMBER_SOUP.map("".join))
def test_any_text_contains_itself_and_has_terms(text):
    assert contains(words(text), words(text)) == bool(words(text))
    assert all(term.words for term in terms(text))


@pytest.mark.parametrize(
    ("text", "language"),
    [("I met 王 today", "en"), ("我用的是iPhone手机", "zh"), ("Не скажу", "und"), ("42!", None)],
)
def test_language(text, language):
    assert language_of(text) == language


def test_word_errors_ignore_how_things_are_written():
    assert word_errors("I owe 4,200 dollars.", "i owe $4200") == (0, 3)
    assert word_errors("I sold my cello.", "I told cello") == (2, 4)


def test_chinese_errors_count_in_characters_whatever_the_script_or_numerals():
    assert word_errors("钢琴卖了三十五元。", "鋼琴買了35元") == (1, 8)


def test_a_reference_can_normalise_to_nothing():
    assert word_errors("Um", "hello") == (1, 0)


def test_every_day_of_a_month_is_read_as_its_number():
    units = "first second third fourth fifth sixth seventh eighth ninth"
    teens = (
        "tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth"
    )
    days = [*units.split(), *teens.split(), "nineteenth", "twentieth"]
    days += [*(f"twenty-{unit}" for unit in units.split()), "thirtieth", "thirty-first"]
    assert [plain(f"May {day}") for day in days] == [f"may {n}" for n in range(1, 32)]
