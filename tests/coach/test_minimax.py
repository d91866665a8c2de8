"""Where Knuth's smallest worst case is sure to win, so is the coach."""

from dataclasses import replace
from random import Random

import pytest

from bagels.coach.codes import codebook_of, full_codebook
from bagels.coach.position import Position
from bagels.coach.queries import hint
from bagels.coach.strategy.minimax import Minimax
from bagels.coach.strategy.plan import BUDGET, outlook_after
from bagels.core.rules import Rules, judge
from tests.coach.games import (
    codes_lost,
    describe,
    fitting,
    just_enough_for_knuth,
    kinds,
    legal_guesses,
    parse,
    parts,
    random_code,
    random_turns,
    small_position,
    variants,
)


def check_groups_of_guesses(codebook, secrets):
    numbers = {}
    for secret in secrets:
        groups = codebook.guesses_by_clue(secret)
        assert sum(groups.values()) == codebook.everything
        for number, guesses in groups.items():
            (clues,) = {judge(codebook.rules, secret, guess) for guess in codebook.names(guesses)}
            assert numbers.setdefault(clues, number) == number
    assert len(set(numbers.values())) == len(numbers)


@pytest.mark.parametrize("rules", kinds(1, 3), ids=describe)
def test_guesses_are_grouped_by_the_clue_that_they_earn(rules):
    random = Random(1)
    check_groups_of_guesses(full_codebook(rules), [random_code(rules, random) for _ in range(8)])


def test_guesses_full_of_repeats_are_grouped_by_the_clue_that_they_earn():
    random = Random(2)
    names = sorted({"".join(random.choices("012", k=6)) for _ in range(200)})
    check_groups_of_guesses(codebook_of(Rules(6, True, "by-position"), names), names[::8])


@pytest.mark.parametrize("rules", kinds(2, 3) + variants(2), ids=describe)
def test_the_guess_is_the_one_that_scoring_every_guess_finds(rules):
    random = Random(3)
    early = [random_turns(rules, random, 1) for _ in range(4 if rules.length == 2 else 0)]
    for turns in [*early, *(small_position(rules, random, 25) for _ in range(3))]:
        codes = fitting(rules, turns)

        def rating(guess, codes=codes):
            return max(map(len, parts(rules, codes, guess).values()), default=0), guess not in codes

        expected = min(legal_guesses(rules, codes), key=rating)
        assert Minimax(Position(rules, turns), BUDGET).first_guess() == expected


def test_looking_ahead_finds_how_many_guesses_the_strategy_needs():
    turns = parse("012:0,1")
    rules = just_enough_for_knuth(Rules(repeats=True), turns)

    def wins(guesses, budget):
        knuth = Minimax(Position(replace(rules, guesses=guesses), turns), budget)
        return knuth.wins_after(knuth.first_guess())

    assert wins(rules.guesses, BUDGET) is True
    assert wins(rules.guesses - 1, BUDGET) is False
    assert wins(rules.guesses, 0) is None


def test_the_hints_find_every_code_of_six_digits_in_four_places_in_five_guesses():
    assert codes_lost(Rules(4, repeats=True, guesses=6), parse("7890:0,0")) == 0


# In each of these, the searches alone would lose a code or more.
@pytest.mark.parametrize(
    ("rules", "seed", "most"),
    [
        (Rules(4), 5, 60),
        (Rules(4), 7, 60),
        (Rules(5, repeats=True), 5, 60),
        (Rules(5, repeats=True), 7, 60),
        (Rules(6, repeats=True), 6, 29),
    ],
)
def test_the_hints_win_where_the_strategy_only_just_does(rules, seed, most):
    turns = small_position(rules, Random(seed), most)
    rules = just_enough_for_knuth(rules, turns)
    assert codes_lost(rules, turns) == 0
    answer = hint(rules, turns)
    assert answer.chance.sure
    assert outlook_after(Position(rules, turns), answer.guess).chance.sure
