from collections import Counter
from itertools import product

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st
from icepool import d

from bridge.dice.notation import parse
from bridge.dice.odds import distribution
from bridge.model.errors import Refusal

FORMULA = st.recursive(
    st.sampled_from(["1d2", "2d2", "1d3", "1", "3"]),
    lambda part: st.builds(
        str.format, st.sampled_from(["{}{}{}", "({}{}{})", "(-{}{}{})"]), part, st.sampled_from("+-*/x"), part
    ),
    max_leaves=5,
)


@pytest.mark.parametrize(
    ("formula", "die"),
    [
        ("3d", 3 @ d(6)),
        ("1d-5", d(6) - 5),
        ("d%", d(100)),
        ("2d-1x3", (2 @ d(6) - 1) * 3),
        ("2d6*10+5", (2 @ d(6)) * 10 + 5),
        ("1d4+1d6", d(4) + d(6)),
        ("1d8-2d4", d(8) - 2 @ d(4)),
        ("(3d-10)/2", (3 @ d(6) - 10) // 2),
        ("1d*1d/1d4", d(6) * d(6) // d(4)),
        ("40d10", 40 @ d(10)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_odds_match_icepool(formula, die):
    assert list(distribution(parse(formula)).items()) == list(die.items())


@given(FORMULA)
def test_odds_match_every_fall_of_the_dice_and_the_formula_as_shown(text):
    try:
        formula = parse(text)
    except Refusal:
        reject()
    falls = product(*(range(1, sides + 1) for sides in formula.sides))
    ways = Counter(formula.throw(Listed(fall)).total for fall in falls)
    assert distribution(formula) == distribution(parse(formula.text)) == ways
    assert (formula.low, formula.high) == (min(ways), max(ways))


class Listed:
    def __init__(self, faces):
        self.faces = iter(faces)

    def below(self, n):
        return next(self.faces) - 1


@pytest.mark.parametrize("formula", ["1000d1000000", "1d1000*1d1000", "1000d"])
def test_a_formula_too_big_to_work_out_is_refused(formula):
    with pytest.raises(Refusal, match=r"limit\.odds"):
        distribution(parse(formula))
