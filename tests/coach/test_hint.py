from dataclasses import replace
from random import Random

import pytest

from bagels.coach.answers import Chance
from bagels.coach.position import Position
from bagels.coach.queries import hint
from bagels.coach.strategy.heuristics import MISS
from bagels.coach.strategy.plan import plan
from bagels.coach.strategy.search import Search
from bagels.core.rules import CLASSIC, FOUR_DIGITS, Rules, can_coach, is_code
from tests.coach.games import (
    best_play,
    describe,
    fitting,
    follow_hints,
    kinds,
    parse,
    play_after,
    random_code,
    small_position,
    turns_against,
    variants,
)


def check_against_every_strategy(rules, turns, left):
    codes = tuple(fitting(rules, turns))
    limited = replace(rules, guesses=len(turns) + left)
    missed, spent = best = best_play(rules, codes, left)
    assert Search(Position(limited, turns)).solve().cost == missed * MISS + spent

    answer = hint(limited, turns)
    assert answer.chance == Chance((len(codes) - missed) / len(codes), exact=True)
    assert play_after(rules, codes, left, answer.guess) == best
    assert answer.possible == len(codes)
    assert (answer.guess in codes) == answer.fits
    assert answer.fits == (min(play_after(rules, codes, left, code) for code in codes) == best)


@pytest.mark.parametrize("rules", kinds(2) + variants(2), ids=describe)
def test_two_digit_hints_are_the_best_there_are(rules):
    random = Random(1)
    for left in 1, 2, 3, 3, 4, 5:
        check_against_every_strategy(rules, small_position(rules, random, 10), left)


@pytest.mark.parametrize("rules", kinds(3), ids=describe)
def test_three_digit_hints_are_the_best_there_are(rules):
    random = Random(2)
    for left in 2, 2, 3, 3:
        check_against_every_strategy(rules, small_position(rules, random, 7), left)


@pytest.mark.parametrize(("left", "fits"), [(1, True), (3, False), (10, False)])
def test_a_guess_that_cannot_be_the_code_may_be_best(left, fits):
    # The code is 01 and one of 4 to 9. Trying those one at a time is slow.
    assert hint(Rules(guesses=2 + left), parse("012:2,0 013:2,0")).fits == fits


def test_the_last_code_is_a_sure_win():
    answer = hint(CLASSIC, parse("012:0,3 120:0,3"))
    assert (answer.guess, answer.possible, answer.fits) == ("201", 1, True)
    assert answer.chance.sure


@pytest.mark.parametrize("rules", kinds(1, 2), ids=describe)
def test_the_default_limit_is_just_enough_for_short_codes(rules):
    assert hint(rules, ()).chance.sure
    assert not hint(replace(rules, guesses=rules.guesses - 1), ()).chance.sure


@pytest.mark.parametrize("rules", [*filter(can_coach, kinds(4, 6, 8))], ids=describe)
def test_the_hints_win_a_large_game(rules):
    secret = random_code(rules, Random(3))
    guesses = []
    while secret not in guesses:
        answer = hint(rules, turns_against(rules, secret, guesses))
        assert is_code(rules, answer.guess)
        assert answer.guess not in guesses
        assert answer.chance.exact or 0 < answer.chance.share <= 0.99
        guesses.append(answer.guess)


@pytest.mark.parametrize("rules", kinds(5), ids=describe)
def test_a_sure_win_from_a_narrow_search_is_kept(rules):
    turns = small_position(rules, Random(4), 60)
    limits = (replace(rules, guesses=len(turns) + left) for left in range(2, 8))
    tightest = next(limited for limited in limits if hint(limited, turns).chance.sure)
    position = Position(tightest, turns)
    codes = position.codebook.names(position.codes)
    assert follow_hints(tightest, turns, codes)[0] == len(codes)


def test_with_no_budget_the_rule_of_thumb_answers():
    position = Position(FOUR_DIGITS, parse("0123:0,2 4567:0,1"))
    chance = plan(position, budget=0).chance
    assert not chance.exact
    assert chance.share > 0.9


def test_a_long_shot_is_small_but_not_impossible():
    chance = hint(Rules(8, guesses=2), ()).chance
    assert not chance.exact
    assert 0 < chance.share < 0.001


def test_a_hint_does_not_depend_on_earlier_questions():
    turns = parse("0123:0,2 4567:0,1")
    first = hint(FOUR_DIGITS, turns)
    hint(Rules(5), ())
    hint(FOUR_DIGITS, turns[:1])
    assert hint(FOUR_DIGITS, turns) == first


@pytest.mark.parametrize(
    ("rules", "turns", "message"),
    [
        (CLASSIC, "012:3,0", "over"),
        (Rules(guesses=1), "012:0,0", "over"),
        (CLASSIC, "012:2,1", "no code fits"),
        (Rules(7, repeats=True), "", "10,000,000 codes"),
    ],
)
def test_no_hint_where_there_is_none_to_give(rules, turns, message):
    with pytest.raises(ValueError, match=message):
        hint(rules, parse(turns))
