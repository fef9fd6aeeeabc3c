from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from voxaudit.stats.sampling import sampling_order

STRATA = st.dictionaries(
    st.text(min_size=1), st.tuples(st.sampled_from("ez"), st.sampled_from("abc"))
)


def test_a_prefix_holds_the_strata_in_proportion():
    strata = {f"id{n}": ("en" if n < 60 else "zh",) for n in range(90)}
    assert Counter(strata[member][0] for member in sampling_order(strata)[:9]) == {"en": 6, "zh": 3}


@given(STRATA)
def test_one_language_keeps_its_order_whatever_else_is_there(strata):
    order = sampling_order(strata)
    english = {member: found for member, found in reversed(strata.items()) if found[0] == "e"}
    assert sorted(order) == sorted(strata)
    assert [member for member in order if member in english] == sampling_order(english)
