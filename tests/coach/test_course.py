"""The exercises of every lesson, for many seeds, against a plain list of the codes."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from bagels.coach.course.clues import correction
from bagels.coach.course.guesses import habitual_guess
from bagels.coach.course.making import make_closing_puzzle, make_example, make_exercise
from bagels.coach.course.marks import counterexample
from bagels.coach.position import Position
from bagels.coach.queries import help_with
from bagels.coach.tricks.board import Board
from bagels.coach.tricks.finding import all_steps
from bagels.core.clues import Clue
from bagels.core.game import Fact, with_obvious
from bagels.core.lessons import EXERCISES, LESSONS, Habit, stars_for, tricks_before
from bagels.core.rules import CLASSIC, DIGITS, judge
from bagels.core.tricks import TRICKS
from tests.coach.games import parse
from tests.coach.reasoning import codes_fitting, follows

SEEDS = range(12)
EVERY_MARK = [Fact(*each) for each in product(DIGITS, (None, 0, 1, 2), (True, False))]


def exercises(lesson):
    return [(n, make_exercise(lesson, n, seed * 5 + n)) for n in range(EXERCISES) for seed in SEEDS]


def name(lesson):
    return lesson.name


def test_the_lessons_are_the_clues_the_ten_tricks_and_a_good_guess():
    assert [lesson.trick for lesson in LESSONS] == [None, *TRICKS, None]
    assert [lesson.has_puzzle for lesson in LESSONS] == [False] * 4 + [True] * 8


@pytest.mark.parametrize("lesson", LESSONS[1:-1], ids=name)
def test_the_answer_is_certain_and_needs_the_trick(lesson):
    made = exercises(lesson)
    assert len({exercise.game.turns for _, exercise in made}) > 0.7 * len(made)
    for number, exercise in [(0, make_example(lesson)), *made]:
        game, step, _, proofs, _ = exercise
        codes = codes_fitting(CLASSIC, game.turns)
        assert all(fact.true_of(code) for fact in (*game.notes, *step.marks) for code in codes)
        earlier = all_steps(Board(CLASSIC, game.turns), tricks_before(lesson.trick))
        assert {fact for each in earlier for fact in each.marks} == game.notes
        assert step.trick is lesson.trick
        assert with_obvious(game.notes, CLASSIC).isdisjoint(step.answers)
        assert bool(proofs) == (number >= 3) or not step.rows
        for fact in step.answers if proofs else ():
            assert set(step.rows) <= proofs[fact]
            for row in set(range(len(game.turns))) - proofs[fact]:  # as the child is told
                assert follows(CLASSIC, [fact], game.turns[:row] + game.turns[row + 1 :], ())
            assert follows(CLASSIC, [fact], [game.turns[row] for row in proofs[fact]], game.notes)


@pytest.mark.parametrize("lesson", LESSONS[1:-1], ids=name)
def test_every_mark_is_accepted_or_has_a_dashed_code_that_fits(lesson):
    for _, exercise in exercises(lesson)[::3]:
        codes = codes_fitting(CLASSIC, exercise.game.turns)
        for fact in EVERY_MARK:
            beat = counterexample(exercise, fact)
            assert (beat is None) == all(map(fact.true_of, codes))
            for dashed in beat.dashed if beat else ():
                assert (dashed.symbols in codes, fact.true_of(dashed.symbols)) == (True, False)


@pytest.mark.parametrize("lesson", LESSONS[4:], ids=name)
def test_the_closing_puzzle_has_one_code_and_its_hints_keep_to_what_is_learnt(lesson):
    for seed in range(4):
        secret, turns, _, _ = make_closing_puzzle(lesson, seed)
        assert codes_fitting(CLASSIC, turns) == {secret}
        notes = frozenset()
        used = set()
        while step := help_with(CLASSIC, turns, notes, True, lesson.tricks_learnt):
            notes = notes.union(step.marks)
            used.add(step.trick)
        assert {lesson.trick} - {None} <= used <= set(lesson.tricks_learnt)


def test_only_the_right_clues_pass_and_a_correction_lights_tiles_that_earn_what_it_says():
    for _, exercise in exercises(LESSONS[0]):
        secret = exercise.game.secret
        right = Counter(judge(CLASSIC, secret, exercise.guess))
        for answer in (each for count in (1, 2, 3) for each in product(Clue, repeat=count)):
            beat = correction(exercise, answer)
            same = all(answer.count(clue) == right[clue] for clue in (Clue.FERMI, Clue.PICO))
            assert (beat is None) == same, (exercise, answer)
            for _, place in beat.tiles if beat else ():
                symbol = exercise.guess[place]
                earns = "FERMI" if secret[place] == symbol else "PICO" if symbol in secret else ""
                assert beat.line.name in {
                    f"EARNS_{earns or word}" for word in ("NOTHING", "BAGELS")
                }


def test_the_better_guess_makes_more_groups_and_follows_its_habit():
    for _, exercise in exercises(LESSONS[-1]):
        codes = codes_fitting(CLASSIC, exercise.game.turns)
        good = exercise.comparison.better.guess
        (poor,) = {split.guess for split in exercise.comparison.splits} - {good}
        groups = [len({judge(CLASSIC, code, guess) for code in codes}) for guess in (poor, good)]
        assert groups[0] < groups[1]
        several = exercise.habit is Habit.TEST_SEVERAL
        assert (good in codes, poor in codes) == (not several, several)


def test_the_habits_test_three_candidates_unless_it_is_the_last_guess():
    turns = parse("456:0,0 124:2,0")
    assert set(habitual_guess(Position(CLASSIC, turns), Random(1))) <= set("03789")
    last = Position(CLASSIC, turns + parse("465:0,0 546:0,0 564:0,0"))
    assert habitual_guess(last, Random(1))[:2] == "12"


@pytest.mark.parametrize(("right", "stars"), [(5, 3), (4, 2), (3, 2), (2, 1), (0, 1)])
def test_stars(right, stars):
    assert stars_for([True] * right + [False] * (EXERCISES - right)) == stars
