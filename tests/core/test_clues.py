from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bagels import Clue, digit_at, score
from bagels.core.rules import CLASSIC, judge

F = Clue.FERMI
P = Clue.PICO
B = Clue.BAGEL


def test_every_classic_pair_agrees_with_an_independent_count():
    codes = ["".join(code) for code in permutations("0123456789", 3)]
    for secret in codes:
        for guess in codes:
            fermis = (secret[0] == guess[0]) + (secret[1] == guess[1]) + (secret[2] == guess[2])
            shared = len(set(secret) & set(guess))
            expected = (F,) * fermis + (P,) * (shared - fermis) + (B,) * (3 - shared)
            assert judge(CLASSIC, secret, guess) == expected


@pytest.mark.parametrize("length", range(1, 9))
@given(data=st.data())
def test_any_length_agrees_with_an_independent_count(length, data):
    secret, guess = (data.draw(st.text("0123", min_size=length, max_size=length)) for _ in "sg")
    clues = score(secret, guess)
    assert [clue is F for clue in clues] == [a == b for a, b in zip(secret, guess, strict=True)]
    earned = Counter(symbol for symbol, clue in zip(guess, clues, strict=True) if clue is not B)
    assert earned == Counter(secret) & Counter(guess)
    for symbol in set(guess):  # Picos go from the left
        own = [clue for s, clue in zip(guess, clues, strict=True) if s == symbol and clue is not F]
        assert own == sorted(own, key=[P, B].index)


@pytest.mark.parametrize(
    ("secret", "guess", "clues"),
    [
        ("462", "260", (P, F, B)),
        ("123", "111", (F, B, B)),
        ("446", "044", (B, F, P)),
        (["🍎", "⭐"], ["⭐", "🐟"], (P, B)),
    ],
)
def test_examples(secret, guess, clues):
    assert score(secret, guess) == clues


def test_unequal_lengths_are_refused():
    with pytest.raises(ValueError, match=r"3 symbols.*has 2"):
        score("123", "12")


@pytest.mark.parametrize(
    ("number", "place", "name"),
    [(462.0, 2, "number"), (4.5, 1, "number"), (462, 2.5, "place"), ("4", 1, "number")],
)
def test_digit_at_names_an_argument_that_is_no_integer(number, place, name):
    with pytest.raises(TypeError, match=f"the {name} must be an integer"):
        digit_at(number, place)
