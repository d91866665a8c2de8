from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bagels import Rules, digit_at
from bagels.core import modes
from bagels.core.modes import GameSlot, read_slot
from bagels.core.rules import DIGITS, code_count, nth_code
from tests.strategies import any_rules


def test_defaults():
    assert {Rules()} == {Rules(3, False, "counted", "digits", 6)}  # a set, as rules serve as keys


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("length", bad) for bad in (0, 9, 3.0, "3", True)),
        *(("guesses", bad) for bad in (0, 21)),
        ("clues", "position"),
        ("symbols", "letters"),
        ("repeats", "no"),
    ],
)
def test_a_bad_rule_is_named(name, value):
    with pytest.raises(ValueError, match=name):
        Rules(**{name: value})


@pytest.mark.parametrize("length", [1, 2, 3, 4])
@pytest.mark.parametrize("repeats", [False, True])
def test_each_throw_of_the_dice_deals_a_code_of_its_own(length, repeats):
    rules = Rules(length, repeats)
    every = product(DIGITS, repeat=length) if repeats else permutations(DIGITS, length)
    assert [nth_code(rules, n) for n in range(code_count(rules))] == list(map("".join, every))


@given(st.sampled_from(list(modes.MODES.values())), any_rules)
def test_a_table_is_read_back_from_its_name(mode, rules):
    assert read_slot(str(GameSlot(mode, rules))) == GameSlot(mode, rules)


@given(st.integers(0, 10**60), st.integers(1, 70))
def test_digit_at_agrees_with_the_written_number(number, place):
    backwards = str(number)[::-1]
    assert digit_at(number, place) == (
        int(backwards[place - 1]) if backwards[place - 1 :] else None
    )


def test_digit_at_any_size():
    assert digit_at(7 * 10**20_000, 20_001) == 7
    assert digit_at(462, 10**100) is None


@pytest.mark.parametrize(("number", "place"), [(-1, 1), (5, 0)])
def test_digit_at_refuses(number, place):
    with pytest.raises(ValueError, match="must"):
        digit_at(number, place)


@pytest.mark.parametrize(
    ("clues", "repeats", "hard", "limits"),
    [
        ("counted", False, False, [10, 6, 6, 7, 9, 9, 10, 12]),
        ("counted", True, False, [10, 7, 7, 7, 9, 9, 10, 12]),
        ("by-position", False, False, [10, 6, 5, 5, 6, 7, 7, 8]),
        ("by-position", True, False, [10, 6, 5, 5, 7, 7, 7, 8]),
        ("counted", False, True, [10, 9, 8, 7, 9, 10, 11, 13]),
        ("counted", True, True, [10, 10, 10, 10, 12, 12, 13, 15]),
        ("by-position", False, True, [10, 9, 8, 7, 8, 7, 8, 9]),
        ("by-position", True, True, [10] * 8),
    ],
)
def test_default_guess_limits_are_those_released(clues, repeats, hard, limits):
    """They name a player's tallies, so a changed default would hide games already played."""
    assert [Rules(n, repeats, clues, hard=hard).guesses for n in range(1, 9)] == limits


def test_a_number_out_of_range_is_told_its_range():
    with pytest.raises(ValueError, match="length must be a whole number from 1 to 8, not 9"):
        Rules(9)
