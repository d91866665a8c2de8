"""Hard mode and codes without a leading zero. `follow_hints` checks that every hint is legal."""

from dataclasses import replace
from random import Random

import pytest

from bagels.coach.answers import Chance
from bagels.coach.position import Position
from bagels.coach.queries import hint
from bagels.coach.strategy.plan import outlook_after, plan
from bagels.core.rules import STRICT, Rules, is_code
from tests.coach.games import (
    describe,
    fitting,
    follow_hints,
    kinds,
    legal_guesses,
    parse,
    play_after,
    random_code,
    random_legal_turns,
    small_position,
    turns_against,
    variants,
)

NO_LEADING_ZERO = Rules(leading_zero=False)


def test_hard_mode_is_won_in_eight_with_the_fewest_guesses():
    assert STRICT.guesses == 8
    assert follow_hints(STRICT, ()) == (720, 3701)


@pytest.mark.parametrize(("guesses", "winnable"), [(6, 661), (7, 702)])
def test_hard_mode_cannot_always_be_won_in_fewer(guesses, winnable):
    rules = replace(STRICT, guesses=guesses)
    assert hint(rules, ()).chance == Chance(winnable / 720, exact=True)
    assert follow_hints(rules, ())[0] == winnable


@pytest.mark.parametrize(("hard", "guesses"), [(False, 6), (True, 8)])
def test_every_code_without_a_leading_zero_is_found(hard, guesses):
    rules = Rules(hard=hard, leading_zero=False)
    assert rules.guesses == guesses
    assert follow_hints(rules, ())[0] == 648


@pytest.mark.parametrize("rules", [STRICT, NO_LEADING_ZERO], ids=describe)
def test_after_other_openings_the_hints_find_just_what_they_promise(rules):
    random = Random(1)
    rules = replace(rules, guesses=5)
    for _ in range(6):
        turns = random_legal_turns(rules, random, random.randint(1, 2))
        answer = hint(rules, turns)
        assert answer.chance == Chance(follow_hints(rules, turns)[0] / answer.possible, exact=True)


def test_hard_mode_goes_on_after_a_guess_that_did_not_fit():
    turns = parse("012:0,1 345:0,1")
    assert follow_hints(STRICT, turns)[0] == 96
    assert outlook_after(Position(STRICT, turns[:1]), "345").chance.share > 0.9


@pytest.mark.parametrize("rules", variants(2), ids=describe)
def test_a_guess_is_rated_as_trying_every_strategy_rates_it(rules):
    random = Random(2)
    for left in 2, 3, 4:
        turns = small_position(rules, random, 10)
        codes = tuple(fitting(rules, turns))
        guess = random.choice(legal_guesses(rules, codes))
        found = len(codes) - play_after(rules, codes, left, guess)[0]
        position = Position(replace(rules, guesses=len(turns) + left), turns)
        assert outlook_after(position, guess).chance == Chance(found / len(codes), exact=True)


@pytest.mark.parametrize("rules", variants(1) + kinds(2, hard=True), ids=describe)
def test_the_default_limit_is_enough_for_short_codes(rules):
    assert follow_hints(rules, ())[0] == Position(rules).possible


@pytest.mark.parametrize("rules", variants(5), ids=describe)
def test_every_method_keeps_to_the_rules(rules):
    secret = random_code(rules, Random(3))
    guesses = []
    while secret not in guesses:
        assert len(guesses) < rules.guesses
        position = Position(rules, turns_against(rules, secret, guesses))
        # On a small budget, one game passes through the rule of thumb and the searches.
        guess = plan(position, budget=100_000).guess
        assert is_code(rules, guess)
        assert position.fits(guess) or not rules.hard
        guesses.append(guess)
