import pickle
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bagels.coach.answers import Chance
from bagels.coach.position import Position
from bagels.coach.queries import good_guesses, review_rows
from bagels.coach.review import main_row, positions_of, rate
from bagels.core.rows import Grade
from bagels.core.rules import CLASSIC, Rules, judge
from bagels.core.tricks import Trick
from tests.coach.games import (
    best_play,
    describe,
    fitting,
    kinds,
    play_after,
    random_turns,
    turns_against,
)


def review(game, rules=CLASSIC):
    secret, *guesses = game.split()
    return review_rows(rules, turns_against(rules, secret, guesses))


def grades(rows):
    return " ".join(row.grade.name.title() for row in rows)


@pytest.mark.parametrize(
    ("game", "expected", "main"),
    [
        ("657 541 238 160 328 954 475", "Best Good Best Slip Weak Slip", 4),
        ("259 123 456 789 248 592 952", "Best Good Good Best Slip Slip", 6),
        ("462 123 456 789 425 462", "Best Good Slip Good Cracked", 5),
        ("123 456 789 450 123", "Best Best Good Cracked", 2),
        ("657 541 238 160 328 657", "Best Good Best Slip Cracked", 4),
        ("123 123", "Cracked", 1),
    ],
)
def test_the_grades_and_the_row_that_matters(game, expected, main):
    rows = review(game)
    assert (grades(rows), main_row(rows) + 1) == (expected, main)
    secret, *guesses = game.split()
    good = len(rows) - expected.count("Slip") - expected.count("Weak")
    assert good_guesses(CLASSIC, turns_against(CLASSIC, secret, guesses)) == good


def test_the_costliest_row_has_its_chances_a_better_guess_and_the_trick_it_missed():
    row = review("657 541 238 160 328 954 475")[3]
    assert (row.possible, row.own.chance.share, row.better.chance.share) == (24, 0.375, 1)
    assert (row.better.split.guess, row.better.split.fits) == ("057", True)
    assert (row.missed.step.trick, row.missed.step.rows) == (Trick.BAGELS, (1,))


def test_a_guess_that_tells_nothing_is_a_slip_however_many_turns_are_left():
    assert grades(review("123 456 465", Rules(guesses=20))) == "Best Slip"


def test_a_grade_judges_the_choice_and_not_the_luck():
    secrets = fitting(CLASSIC, turns_against(CLASSIC, "657", ["541", "238"]))
    assert {review(f"{code} 541 238 160")[2].grade for code in secrets if code != "160"} == {
        Grade.BEST
    }


def test_a_point_of_chance_is_never_what_a_loss_is_blamed_on():
    random = Random(3)
    codes = fitting(CLASSIC, ())
    for secret in random.sample(codes, 12):
        others = [code for code in codes if code not in (secret, "123", "456")]
        rows = review(" ".join([secret, "123", "456", *random.sample(others, 4)]))
        assert rows[main_row(rows)].cost == max(row.cost for row in rows) > 0.1


@pytest.mark.parametrize("rules", [*kinds(3), Rules(leading_zero=False)], ids=describe)
def test_the_groups_are_the_codes_by_their_clues_and_a_better_guess_is_better(rules):
    turns = random_turns(rules, Random(4), 5)
    for number, row in enumerate(review_rows(rules, turns)):
        codes = fitting(rules, turns[:number])
        for split in row.comparison.splits:
            groups = Counter(judge(rules, code, split.guess) for code in codes)
            assert (split.group_count, split.largest) == (len(groups), max(groups.values()))
            assert dict(split.groups).items() <= groups.items()
        if row.better:
            gain = row.better.chance.share - row.own.chance.share
            assert gain > 0 or (not gain and row.better.split.mean_left < row.own.split.mean_left)
        for fact in row.missed.facts if row.missed else ():
            assert all(map(fact.true_of, codes))
            assert not fact.true_of(turns[number].guess)


@pytest.mark.parametrize("rules", kinds(2), ids=describe)
def test_late_chances_match_trying_every_strategy(rules):
    random = Random(1)
    for _ in range(3):
        turns = random_turns(rules, random, 6)
        positions = positions_of(Position(replace(rules, guesses=6), turns))
        for row, position in list(enumerate(positions))[3:]:
            rating = rate(position, turns[row].guess)
            codes = tuple(fitting(rules, turns[:row]))
            left = 6 - row
            chosen = len(codes) - play_after(rules, codes, left, turns[row].guess)[0]
            best = len(codes) - best_play(rules, codes, left)[0]
            assert rating.own.chance == Chance(chosen / len(codes), exact=True)
            assert rating.best.chance == Chance(best / len(codes), exact=True)


@pytest.mark.parametrize("rules", [*kinds(3, 5), Rules(8, guesses=20)], ids=describe)
def test_every_chance_is_honest(rules):
    rows = review_rows(rules, random_turns(rules, Random(2), rules.guesses))
    assert pickle.loads(pickle.dumps(rows)) == rows
    for row in rows:
        better = row.better or row.own
        assert row.own.chance.share <= better.chance.share
        for chance in row.own.chance, better.chance:
            assert chance.exact or 0 < chance.share <= 0.99


def test_a_safe_guess_that_leaves_over_twice_as_many_codes_is_weak():
    row = review("174 475 710 601 174")[2]
    assert (row.cost, row.grade) == (0, Grade.WEAK)
