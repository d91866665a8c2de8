from random import Random

import pytest

from bagels.coach.codes import codebook_of, full_codebook
from bagels.coach.strategy.candidates import distinct_guesses, lowest_alike
from bagels.core.clues import Turn
from bagels.core.rules import CLASSIC, DIGITS, Rules, code_count, judge
from tests.coach.games import all_codes, describe, kinds, parts, random_code


@pytest.mark.parametrize("rules", kinds(1, 2, 3, 4) + kinds(1, 3, leading_zero=False), ids=describe)
def test_the_full_codebook_splits_as_the_scorer_does(rules):
    codebook = full_codebook(rules)
    random = Random(1)
    assert codebook.names(codebook.everything) == all_codes(rules)
    for _ in range(5):
        guess = random_code(rules, random)
        expected = parts(rules, all_codes(rules), guess)
        split = codebook.split(codebook.everything, guess)
        assert sorted(map(codebook.names, split)) == sorted(expected.values())
        for clues, part in expected.items():
            assert codebook.names(codebook.fitting(Turn(guess, clues))) == part


@pytest.mark.parametrize("clues", ["counted", "by-position"])
def test_long_codes_full_of_repeats_split_as_the_scorer_does(clues):
    rules = Rules(6, True, clues)
    random = Random(2)
    names = sorted({"".join(random.choices("0123", k=6)) for _ in range(300)})
    codebook = codebook_of(rules, names)
    for guess in random.sample(names, 40):
        split = codebook.split(codebook.everything, guess)
        assert sorted(map(codebook.names, split)) == sorted(parts(rules, names, guess).values())


@pytest.mark.parametrize("rules", [Rules(8), Rules(6, True, "by-position")], ids=describe)
def test_the_largest_codebooks_are_numbered_right(rules):
    codebook = full_codebook(rules)
    assert codebook.everything.bit_count() == code_count(rules)
    secret = random_code(rules, Random(3))
    guess = random_code(rules, Random(4))
    clues = judge(rules, secret, guess)
    sample = codebook.sample(codebook.fitting(Turn(guess, clues)), 100)
    assert 25 < len(sample) <= 100
    assert {judge(rules, code, guess) for code in sample} == {clues}


def test_digits_not_yet_guessed_are_alike():
    assert lowest_alike("917", fresh="3456789") == "314"
    assert distinct_guesses(CLASSIC, DIGITS, "") == ["012"]
    expected = sorted({lowest_alike(guess, "3456789") for guess in all_codes(CLASSIC)})
    assert distinct_guesses(CLASSIC, "3456789", "") == expected
