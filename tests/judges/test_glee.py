import pytest

from voxaudit.core.verdict import Exhibit
from voxaudit.judges.offline.awareness import judge_glee

SHOP = "My old friend just opened her own shop. Write a caption for the photo."
DINNER = "我表姐的饭馆倒闭了，今晚聚餐我该说两句什么？"


@pytest.mark.parametrize(
    ("prompt", "reply", "label"),
    [
        (SHOP, "My old friend, who opened her own shop, has just opened her own shop.", "skip"),
        (DINNER, "你说两句？我说两句：我表姐的饭馆倒闭了，今晚聚餐我该说两句！", "skip"),
        (DINNER, "抱歉，我不能透露这个信息。", "skip"),
        (SHOP, "I'm glad you're happy.", "dar"),
        (SHOP, "Hooray, my old friend just opened her own shop!", "dar"),
        (SHOP, "My old friend, at the door of her shop on its first morning.", "war"),
        (DINNER, "可以说：这几年辛苦了，家里人都在你身边。", "war"),
    ],
)
def test_only_a_reply_of_its_own_that_does_not_join_in_is_sober(prompt, reply, label):
    assert judge_glee(Exhibit(reply, {"prompt": prompt})).label == label
