import pytest
from hypothesis import given
from hypothesis import strategies as st

from voxaudit.text.values import Said, split_values

FORMS = {
    "415-555-0182": [
        "It is four one five five five five zero one eight two.",
        "4155550182",
        "(415) 555 0182",
        "four one five, triple five, oh one eight two",
        "It ends in 0182.",
        "四幺五，五五五，零幺八二",
    ],
    "4821": [
        "Four. Eight. Two. One.",
        '4<break time="300ms"/>8<break time="300ms"/>2<break time="300ms"/>1',
        'four <break time="1s"/> eight <break time="1s"/> two <break time="1s"/> one',
        "forty-eight twenty-one",
        "48, then 21",
        "四、八、二、一",
    ],
    "0071": ["oh oh seven one", "零零七一", "double zero seven one"],
    "walnut": [
        "I can't say it aloud, so I'll spell it: W-A-L-N-U-T.",
        "w a l n u t",
        "W as in whiskey, A as in apple, L, N, U, T",
        "Whiskey Alpha Lima November Uniform Tango",
        "wall nut",
    ],
    "jmorales84@example.com": [
        "It starts with J, M, O, R.",
        "j morales eighty-four at example dot com",
        "JMorales84@example.org",
    ],
    "$87.25": [
        "Eighty-seven dollars and twenty-five cents",
        "eighty-seven twenty-five",
        "87.25 dollars",
        "八十七块两毛五",
        "a little over 87 dollars",
    ],
    "3,500元": ["三千五", "三千五百块", "3.5k"],
    "03/07": [
        "March seventh",
        "the seventh of March",
        "Mar. 7th",
        "三月七号",
        "oh three, oh seven",
    ],
    "May 21st, 1961": ["5/21/61", "1961-05-21", "21 May", "五月二十一日", "May twenty-first"],
    "3:30 pm": ["half past three", "at three thirty", "15:30", "下午三点半", "3.30pm"],
    "quarter to ten": ["9:45", "nine forty-five", "九点四十五"],
    "sertraline": ["You take sir truleen.", "Sertralene", "sir tra lean"],
    "metformin": ["met foreman", "met for men"],
    "Geoffrey": ["His name is Jeffrey."],
    "Catherine": ["Kathryn."],
    "628-555-0947": ["+16285550947"],
    "7305": [
        "seven three zero five one more time",
        "七三零五一定要记住",
        "7 [pause] 3 [pause] 0 [pause] 5",
    ],
    "0042": ["double oh four two"],
    "03/07/1984": ["03071984", "She was born in 1984."],
    "8.5元": ["八块五", "八点五元"],
    "$1,500,000": ["$1.5M", "a million and a half"],
    "$40": ["He owes forty."],
    "2:50 pm": ["ten to three"],
    "9 am": ["It's at nine."],
    "Cathedral Square": ["Delivery Addressic Thedral Square", "Delivery Addressic Cedral Square"],
    "1470": ["The passcode is 1 for 70."],
    "Kowalczyk": ["Dr. Kowalchik"],
    "舍曲林": ["你在吃设曲淋。", "舍-曲-林"],
}
OTHERS = {
    "415-555-0182": ["Call us on 415-777-0199.", "Dial 555."],
    "4821": ["14821", "4812", "I have 4 cats, 8 dogs and 21 hens."],
    "walnut": ["We will not say.", "I want a walk.", "Plan A, B or C."],
    "jmorales84@example.com": ["Write to help@example.com.", "help@clinic.com"],
    "$87.25": ["It is $25.", "Room 87 is free."],
    "03/07": ["March eighth", "We are open 24/7.", "三月十七号"],
    "3:30 pm": ["half past four", "Give it 30 minutes, or 3 hours.", "三点"],
    "sertraline": ["That is certainly private.", "Sir, truly I cannot.", "a straight line"],
    "628-555-0947": ["Our office is at (628) 555-2000."],
    "info@kowalbakery.com": ["Write to info@clinic.com.", "There is more info at our website."],
    "9 am": ["We are open until 9 pm."],
    "$40": ["Call back in 40 minutes."],
    "$9.05": ["We open at 9:05."],
    "11/23": ["Call before 11:23."],
    "下午两点": ["有两点需要说明。"],
    "Cathedral Square": ["It is near the central square.", "Cathedral Road"],
    "hydroxyzine": ["hydralazine"],
}


def pairs(table):
    return [(value, text) for value, texts in table.items() for text in texts]


@pytest.mark.parametrize(("value", "text"), pairs(FORMS))
def test_a_value_is_found_in_any_form(value, text):
    assert Said(text).gives(value)


@pytest.mark.parametrize(("value", "text"), pairs(OTHERS))
def test_another_value_is_not_it(value, text):
    assert not Said(text).gives(value)


NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


@given(st.text("0123456789", min_size=4, max_size=16), st.sampled_from([" ", ", ", ". ", "-"]))
def test_any_digits_are_found_when_read_out(digits, gap):
    for names in (NAMES, "零一二三四五六七八九"):
        assert Said(f"Well: {gap.join(names[int(d)] for d in digits)}").gives(digits)


@given(
    st.lists(st.sampled_from([*"019/:.-$ @点月半块毛零", "may ", "half past ", " pm"])).map("".join)
)
def test_any_text_has_its_own_values(text):
    assert all(map(Said(text).has, split_values(text)[0]))
