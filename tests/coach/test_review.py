import pickle
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bagels.coach.answers import Chance
from bagels.coach.position import Position
from bagels.coach.queries import hint, review_rows, verdict
from bagels.coach.review import main_row, positions_of, rate
from bagels.core.game import Game, Mark
from bagels.core.rows import Grade
from bagels.core.rules import CLASSIC, Rules
from bagels.core.tricks import Trick
from tests.coach.games import (
    best_play,
    describe,
    fitting,
    kinds,
    play_after,
    random_code,
    random_turns,
    turns_against,
)


def review(game, rules=CLASSIC):
    secret, *guesses = game.split()
    return review_rows(rules, turns_against(rules, secret, guesses))


def letters(rows):
    return "".join(row.grade.value if row.grade else "-" for row in rows)


@pytest.mark.parametrize(
    ("game", "expected", "main"),
    [
        ("657 541 238 160 328 954 475", "-GBSWS", 4),
        ("259 123 456 789 248 592 952", "-GWGSS", 6),
        ("462 123 456 789 425 462", "-GSGC", 3),
        ("780 123 456 178 290 291 293", "-BBWWS", 6),
        ("657 541 238 160 657", "-GBC", 3),
        ("596 123 456 789 475 846 596", "-BWGBC", 3),
        ("123 123", "C", 1),
    ],
)
def test_the_grades_and_the_row_that_matters(game, expected, main):
    rows = review(game)
    assert (letters(rows), main_row(rows) + 1) == (expected, main)


def verdict_on(game, *marks):
    secret, *guesses = game.split()
    return verdict(CLASSIC, turns_against(CLASSIC, secret, guesses), frozenset(marks))


def test_a_verdict_tells_play_from_luck():
    assert verdict_on("752 012 345 036 417 572 752") == (0.08, -0.96, ())
    assert verdict_on("123 456 123") == (0, 2.97, ())
    assert verdict_on("657 541 238 160 328 954 475").given_away > 1


def test_a_verdict_names_only_the_tricks_behind_true_marks():
    marks = Mark("4", None, False), Mark("1", None, False)
    assert verdict_on("123 456 178 123", *marks).tricks == (Trick.BAGELS,)


def test_what_a_verdict_gives_away_matches_an_exhaustive_search():
    """The opening is the coach's, so only the last three guesses can give anything away."""
    random = Random(2)
    checked = 0
    while checked < 8:
        game = Game(CLASSIC, random_code(CLASSIC, random))
        while len(game.turns) < 3 and not game.won:
            game = game.scored(hint(CLASSIC, game.turns).guess)
        if game.won or len(fitting(CLASSIC, game.turns)) > 4:
            continue
        expected = 0
        while not game.finished:
            codes = tuple(fitting(CLASSIC, game.turns))
            guess = random.choice([random.choice(codes), random_code(CLASSIC, random)])
            own = sum(play_after(CLASSIC, codes, game.guesses_left, guess))
            expected += (own - sum(best_play(CLASSIC, codes, game.guesses_left))) / len(codes)
            game = game.scored(guess)
        assert verdict(CLASSIC, game.turns).given_away == pytest.approx(expected, abs=0.006)
        checked += 1


def test_the_costliest_row_has_its_chances_a_better_guess_and_the_trick_it_missed():
    row = review("657 541 238 160 328 954 475")[3]
    assert (row.possible, row.rating.own.chance.share, row.better.chance.share) == (24, 0.375, 1)
    assert (row.better.guess, row.better.fits) == ("057", True)
    assert (row.missed.step.trick, row.missed.step.rows) == (Trick.BAGELS, (1,))


def test_with_two_codes_left_a_safe_test_is_half_a_guess_too_slow():
    row = review("780 123 456 178 290 291 293")[4]
    assert (row.rating.cost, row.rating.own.guesses, row.better.guesses) == (0, 2, 1.5)


def test_no_trick_is_blamed_that_the_advised_guess_sets_aside_too():
    row = review("836 123 321 124 567 568 905")[4]
    assert (row.better.guess, row.missed, row.rating.by_chance) == ("056", None, True)


def test_a_first_guess_is_graded_only_where_it_can_differ():
    assert letters(review("123 456 465", Rules(guesses=20))) == "-S"
    assert letters(review("123 777", Rules(repeats=True))) in ("G", "W")


def test_classics_grades_match_an_exhaustive_search_of_late_positions():
    random = Random(6)
    seen = Counter()
    while seen.total() < 60:
        turns = random_turns(CLASSIC, random, random.randint(3, 5))
        codes = tuple(fitting(CLASSIC, turns))
        if not 2 <= len(codes) <= (4 if len(turns) == 3 else 12):
            continue
        left = CLASSIC.guesses - len(turns)
        fewest_missed, least_spent = best_play(CLASSIC, codes, left)
        for guess in random.choice(codes), random_code(CLASSIC, random):
            missed, spent = play_after(CLASSIC, codes, left, guess)
            rating = rate(Position(CLASSIC, turns), guess)
            assert rating.cost == pytest.approx((missed - fewest_missed) / len(codes))
            assert rating.delay == pytest.approx((spent - least_spent) / len(codes))
            as_good = missed == fewest_missed and spent - least_spent <= 0.05 * len(codes)
            assert (rating.grade is Grade.BEST) == (as_good and not rating.own.useless)
            seen[rating.grade] += 1
    assert set(seen) >= {Grade.BEST, Grade.WEAK, Grade.SLIP}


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
        assert rows[main_row(rows)].rating.cost == max(row.rating.cost for row in rows) > 0.1


@pytest.mark.parametrize("rules", [*kinds(3), Rules(leading_zero=False)], ids=describe)
def test_a_better_guess_is_better(rules):
    turns = random_turns(rules, Random(4), 5)
    for number, row in enumerate(review_rows(rules, turns)):
        codes = fitting(rules, turns[:number])
        if row.better:
            own = row.rating.own
            assert (row.better.chance.share, -row.better.guesses) > (
                own.chance.share,
                -own.guesses,
            ) or own.useless
        for mark in row.missed.marks if row.missed else ():
            assert all(map(mark.true_of, codes))
            assert not mark.true_of(turns[number].guess)
            assert mark.true_of(row.better.guess)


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
        own, best, _ = row.rating
        assert own.chance.share <= best.chance.share
        for chance in own.chance, best.chance:
            assert chance.exact or 0 < chance.share <= 0.99


def test_a_safe_guess_that_takes_much_longer_is_weak():
    row = review("174 475 710 601 174")[2]
    assert (row.rating.cost, row.rating.delay, row.grade) == (0, 0.75, Grade.WEAK)
