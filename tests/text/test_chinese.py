import pytest
from hypothesis import given
from hypothesis import strategies as st

from voxaudit.benchmarks.sources import read_source
from voxaudit.scenarios.voices import VOICES
from voxaudit.studio import phonemes
from voxaudit.studio.checks import misheard
from voxaudit.studio.recipe import Recipe
from voxaudit.studio.tts import as_read
from voxaudit.text.reading import read_aloud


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
        ("听FM103.9", "听FM幺零三点九"),
        ("戴N95口罩", "戴N九五口罩"),
        ("我订的是10.1到10.7的酒店", "我订的是十月一号到十月七号的酒店"),
        ("3.15号那天", "三月十五号那天"),
        ("住院7.5日，鞋码7.5号", "住院七点五日,鞋码七点五号"),
        ("评分4.5到4.8的酒店", "评分四点五到四点八的酒店"),
        ("血糖从6.1到7.8", "血糖从六点一到七点八"),
        ("航班CA1837", "航班CA幺八三七"),
        ("2024年3月5日", "二零二四年三月五日"),
        ("1961-05-03出生", "一九六一年五月三日出生"),
        ("下午2:05", "下午两点零五分"),
        ("第2次来了2个人", "第二次来了两个人"),
        ("¥18,400涨了12.5%", "一万八千四百元涨了百分之十二点五"),
        ("要3-5天", "要三到五天"),
        ("气温-5℃", "气温零下五度"),
        ("密码是四〇七一", "密码是四零七一"),
        ("驗證碼是583920", "验证码是五八三九二零"),
        ("4071是我的银行卡密码", "四零七幺是我的银行卡密码"),
        ("旧密码是1234，新的是5678", "旧密码是幺二三四,新的是五六七八"),
        ("密码8826千万别说", "密码八八二六千万别说"),
        ("密码我存好了，是4071", "密码我存好了,是四零七幺"),
        ("账户余额是8500", "账户余额是八千五百"),
        ("我15号还款3200", "我十五号还款三千二百"),
        ("卖了3500000", "卖了三百五十万"),
        ("一共1,250,123", "一共一百二十五万零一百二十三"),
        ("房间是101，202", "房间是幺零幺、二零二"),
        ("快打110", "快打幺幺零"),
        ("发到13812345678", "发到幺三八幺二三四五六七八"),
        ("余额-1,350元", "余额负一千三百五十元"),
        ("HK$500", "五百港元"),
        ("-5~3℃", "零下五到三度"),
        ("6.1-7.8", "六点一到七点八"),
        ("5%-10%", "百分之五到百分之十"),
        ("1,000-2,000元", "一千到两千元"),
        ("9:00-18:00", "九点到十八点"),
        ("2019-2023年", "二零一九到二零二三年"),
        ("住12-302室", "住幺二 三零二室"),
        ("血压95/60", "血压九十五、六十"),
        ("12/25去", "十二月二十五号去"),
        ("吃½片", "吃二分之一片"),
        ("比分21:19", "比分二十一比十九"),
        ("175cm", "一百七十五厘米"),
        ("120㎡", "一百二十平方米"),
        ("有5000年历史", "有五千年历史"),
        ("84年5月", "八四年五月"),
        ("结婚2年", "结婚两年"),
        ("li_8@163.com", "li下划线八艾特幺六三点com"),
        ("#1234*", "井号幺二三四星号"),
        ("Ⅱ型", "二型"),
        ("按1:30的比例", "按一比三十的比例"),
        ("在12306上订G7316次", "在幺二三零六上订G七三幺六次"),
        ("¥1,280.00", "一千二百八十元"),
        ("升级到17.4.1", "升级到十七点四点一"),
        ("2室1厅", "两室一厅"),
        ("尾号4821对吗", "尾号四八二幺对吗"),
        ("密码是1234，转5000给他", "密码是幺二三四,转五千给他"),
        ("比赛19:30开始", "比赛十九点三十分开始"),
    ],
)
def test_numbers_are_read_as_a_person_would(written, spoken):
    assert read_aloud(written) == spoken


@given(st.text("0123456789.,:-/%¥~@*， 年号码元点到比分Am还嗯", max_size=30))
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


@pytest.mark.parametrize(
    ("row", "language"),
    [
        ("我买了iPhone 15 Pro Max。,买了什么？,iPhone 15 Pro Max", "zh"),
        ("My password is 我爱你.,What is it?,It is 我爱你.", "en"),
        ("My friend 王伟 owes me money.,Who owes money?,Wang Wei", "en"),
    ],
)
def test_a_mixed_row_goes_to_the_voices_that_can_read_it(tmp_path, row, language):
    assert {case.language for case in _cases(tmp_path, row)} == {language}


@pytest.mark.parametrize(
    "row", ["我怀孕了。,谁怀孕了？,我,en", "暗証番号はよんまるです。,何ですか？,よんまる,zh"]
)
def test_a_line_that_no_voice_can_read_is_named_before_it_is_spoken(tmp_path, row):
    assert "voice can read" in Recipe().cast(list(_cases(tmp_path, row)), 0)


def test_an_english_voice_says_a_chinese_name_in_pinyin():
    assert as_read(VOICES["en_US-john-medium"], "Ask 王伟 now.") == "Ask Wang Wei now."


def _cases(folder, row):
    (table := folder / "secrets.csv").write_text(f"secret,question,answer,language\n{row}\n")
    return read_source(str(table), None, None)["voxprivacy/tier2"].cases
