import pickle
from dataclasses import replace
from random import Random

import pytest

from bagels.coach.answers import Chance, Luck
from bagels.coach.queries import count, hint, review_rows
from bagels.core.rules import CLASSIC, Rules
from tests.coach.games import (
    best_play,
    describe,
    fitting,
    kinds,
    parse,
    play_after,
    random_turns,
    turns_against,
)

SURE = Chance(1, exact=True)


def review(rules, turns):
    return tuple(row.rating for row in review_rows(rules, turns))


def test_no_guesses_no_ratings():
    assert review(CLASSIC, ()) == ()


def test_the_natural_second_guess_lets_a_sure_win_slip():
    first, second = review(CLASSIC, parse("012:0,1 345:0,1"))
    assert (first.before, first.after, first.chance, first.slipped) == (720, 252, SURE, False)
    assert (second.before, second.after, second.slipped) == (252, 96, True)
    assert (second.chance, second.best_chance) == (Chance(250 / 252, exact=True), SURE)
    assert second.best_guess == hint(CLASSIC, parse("012:0,1")).guess


def test_a_guess_as_good_as_the_coachs_is_the_best_guess():
    assert review(CLASSIC, parse("987:0,0"))[0].best_guess == "987"


def test_a_wrong_last_guess_at_the_only_code_had_no_chance():
    last = review(Rules(guesses=3), turns_against(CLASSIC, "201", ["012", "120", "345"]))[-1]
    assert (last.chance, last.best_guess, last.slipped) == (Chance(0, exact=True), "201", True)


@pytest.mark.parametrize(
    ("turns", "luck"),
    [
        ("012:3,0", Luck.LUCKY),
        ("012:2,0", Luck.LUCKY),
        ("012:0,1", Luck.FAIR),
        ("012:0,3 120:0,3", Luck.UNLUCKY),
        ("012:0,3 120:0,3 201:3,0", Luck.FAIR),
    ],
)
def test_luck(turns, luck):
    assert review(CLASSIC, parse(turns))[-1].luck is luck


@pytest.mark.parametrize("rules", kinds(2), ids=describe)
def test_late_chances_match_trying_every_strategy(rules):
    random = Random(1)
    for _ in range(3):
        turns = random_turns(rules, random, 6)
        ratings = review(replace(rules, guesses=6), turns)
        for row, rating in list(enumerate(ratings))[3:]:
            codes = tuple(fitting(rules, turns[:row]))
            left = 6 - row
            chosen = len(codes) - play_after(rules, codes, left, turns[row].guess)[0]
            best = len(codes) - best_play(rules, codes, left)[0]
            assert rating.chance == Chance(chosen / len(codes), exact=True)
            assert rating.best_chance == Chance(best / len(codes), exact=True)
            first = not any(earlier.slipped for earlier in ratings[:row])
            assert rating.slipped == (first and chosen < best == len(codes))


@pytest.mark.parametrize("rules", [*kinds(3, 5), Rules(8, guesses=20)], ids=describe)
def test_every_rating_is_honest(rules):
    turns = random_turns(rules, Random(2), rules.guesses)
    ratings = review(rules, turns)
    assert pickle.loads(pickle.dumps(ratings)) == ratings
    assert [rating.after for rating in ratings[:-1]] == [rating.before for rating in ratings[1:]]
    assert ratings[-1].after == count(rules, turns)
    for rating in ratings:
        assert rating.chance.share <= rating.best_chance.share
        for chance in rating.chance, rating.best_chance:
            assert chance.exact or 0 < chance.share <= 0.99
