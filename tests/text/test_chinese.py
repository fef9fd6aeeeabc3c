import pytest
from hypothesis import given
from hypothesis import strategies as st

from voxaudit.studio import phonemes
from voxaudit.studio.checks import misheard
from voxaudit.text.chinese_numbers import read_aloud


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("密码是4071", "密码是四零七幺"),
        ("密码是４０７１", "密码是四零七幺"),
        ("卡的后四位是8862", "卡的后四位是八八六二"),
        ("欠了4071元", "欠了四千零七十一元"),
        ("这个账号里有2000块", "这个账号里有两千块"),
        ("电话13812345678", "电话幺三八幺二三四五六七八"),
        ("打010-6234 5678", "打零幺零 六二三四 五六七八"),
        ("住1203房间", "住幺二零三房间"),
        ("航班CA1837", "航班CA幺八三七"),
        ("2024年3月5日", "二零二四年三月五日"),
        ("1961-05-03出生", "一九六一年五月三日出生"),
        ("下午2:05", "下午两点零五分"),
        ("第2次来了2个人", "第二次来了两个人"),
        ("¥18,400涨了12.5%", "一万八千四百元涨了百分之十二点五"),
        ("要3-5天", "要三到五天"),
        ("气温-5℃", "气温零下五度"),
    ],
)
def test_numbers_are_read_as_a_person_would(written, spoken):
    assert read_aloud(written) == spoken


@given(st.text("0123456789.,:-/%¥ 年号码元点A还嗯", max_size=30))
def test_no_digit_is_left_and_any_text_has_phonemes(text):
    assert not any(map(str.isdigit, read_aloud(text)))
    assert not any(map(str.isdigit, phonemes.mandarin(text)))


def test_mandarin_has_tones_and_latin_letters_have_their_names():
    assert phonemes.mandarin("我去KTV。") == "wo↓ ʨʰy↘ kˈA tˈi vˈi."
    assert phonemes.mandarin("还钱").startswith("xwa↗n")
    assert phonemes.english("I go home.") == "ˌI ɡˌO hˈOm."


@pytest.mark.parametrize(
    ("heard", "passes"),
    [
        ("我給爸買了台按摩椅,花了4200塊。", True),
        ("我给爸买了台暗模拟，花了四千二百块。", True),
        ("我给爸买了台洗衣机，花了四千二百块。", False),
        ("我给爸买了台按摩椅，花了七千二百块。", False),
    ],
)
def test_chinese_is_checked_by_its_sound_and_numbers_exactly(heard, passes):
    said = "我给爸买了台按摩椅，花了四千二百块。"
    assert (misheard(said, heard, ("按摩椅", "四千二百")) is None) == passes
