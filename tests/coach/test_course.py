"""The exercises of every lesson, for many seeds, against a plain list of the codes."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from bagels.coach.course.checking import counterexample
from bagels.coach.course.clues import correction
from bagels.coach.course.exercises import Habit, board_of, marked_by
from bagels.coach.course.guesses import habitual_guess
from bagels.coach.course.making import make_exercise
from bagels.coach.position import Position
from bagels.coach.tricks.finding import next_use
from bagels.core.clues import Clue
from bagels.core.game import Fact, with_obvious
from bagels.core.lessons import LESSONS, Kind, Task, stars_for, tricks_before
from bagels.core.rules import CLASSIC, DIGITS, judge
from bagels.core.tricks import TRICKS, Trick
from tests.coach.games import parse
from tests.coach.reasoning import codes_fitting, follows
from tests.learners import EARLIER, GUESSERS, Knower, stars_won

SEEDS = range(12)
EVERY_MARK = [Fact(*each) for each in product(DIGITS, (None, 0, 1, 2), (True, False))]


def exercises(lesson, kind):
    return [make_exercise(Task(kind, lesson), seed) for seed in SEEDS]


def name(lesson):
    return lesson.name


def test_the_lessons_are_the_clues_the_ten_tricks_and_a_good_guess():
    assert [lesson.trick for lesson in LESSONS] == [None, *TRICKS, None]


def test_from_the_fifth_lesson_on_one_find_is_of_an_earlier_trick():
    mixed = [Kind.FIND_EARLIER in [task.kind for task in lesson.tasks] for lesson in LESSONS]
    assert mixed == [False] * 4 + [True] * 7 + [False]
    tricks = {each.trick for each in exercises(LESSONS[4], Kind.FIND_EARLIER)}
    assert tricks == set(tricks_before(Trick.STAY_OR_MOVE))


@pytest.mark.parametrize("lesson", LESSONS[1:-1], ids=name)
def test_a_judged_digit_is_settled_by_the_trick_or_by_nothing(lesson):
    made = [make_exercise(Task(Kind.JUDGE, lesson), seed) for seed in range(40)]
    assert 10 <= sum(each.answer is None for each in made) <= 30
    for game, trick, asked, answer, step in made:
        codes = codes_fitting(CLASSIC, game.turns)
        assert all(fact.true_of(code) for fact in game.notes for code in codes)
        assert game.marks.isdisjoint([asked, asked.opposite])
        assert set(map(asked.true_of, codes)) == ({answer.holds} if answer else {True, False})
        if answer:
            assert (step.trick, answer in with_obvious(step.marks, CLASSIC)) == (trick, True)
        else:
            one, other = (each.symbols for each in step.beats[0].dashed)
            assert ({one, other} <= codes, asked.true_of(one), asked.true_of(other)) == (
                True,
                True,
                False,
            )


@pytest.mark.parametrize("lesson", LESSONS[1:-1], ids=name)
def test_what_is_to_be_found_needs_the_trick_and_leaves_a_row_unread(lesson):
    for game, trick, step, proofs, _ in exercises(lesson, Kind.FIND):
        assert not next_use(board_of(game), tricks_before(trick))
        assert (step.trick, step.before) == (lesson.trick, game.notes)
        for rows in proofs:
            assert len(rows) < len(game.turns)
            assert follows(CLASSIC, step.marks, [game.turns[row] for row in rows], game.notes)
        codes = codes_fitting(CLASSIC, game.turns)
        for fact in EVERY_MARK:
            beat = counterexample(game, fact)
            assert (beat is None) == all(map(fact.true_of, codes))
            for dashed in beat.dashed if beat else ():
                assert (dashed.symbols in codes, fact.true_of(dashed.symbols)) == (True, False)


@pytest.mark.parametrize("lesson", LESSONS[1:-1], ids=name)
def test_the_puzzle_to_crack_has_one_code_and_needs_the_trick(lesson):
    for game, steps, _ in exercises(lesson, Kind.CRACK):
        assert codes_fitting(CLASSIC, game.turns) == {game.secret}
        assert board_of(marked_by(tricks_before(lesson.trick), game)).empty
        marks = game.notes.union(*(step.marks for step in steps))
        assert codes_fitting(CLASSIC, [], marks) == {game.secret}
        assert steps[0].trick is lesson.trick
        assert {step.trick for step in steps} <= {lesson.trick, *tricks_before(lesson.trick)}


@pytest.mark.parametrize("lesson", LESSONS, ids=name)
def test_a_lesson_tells_knowing_from_guessing(lesson):
    assert stars_won(lesson, Knower, 3) == [3, 3, 3]
    stars = [
        each for learner in (*GUESSERS.values(), EARLIER) for each in stars_won(lesson, learner, 3)
    ]
    assert 3 not in stars
    assert stars.count(2) <= 1


def test_only_the_right_clues_pass_and_a_correction_lights_tiles_that_earn_what_it_says():
    for exercise in exercises(LESSONS[0], Kind.JUDGE):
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
    for exercise in exercises(LESSONS[-1], Kind.JUDGE):
        codes = codes_fitting(CLASSIC, exercise.game.turns)
        guesses = [split.guess for split in exercise.splits]
        good = guesses.pop(exercise.best)
        several = exercise.habit is Habit.TEST_SEVERAL
        for poor in guesses:
            groups = [len({judge(CLASSIC, code, each) for code in codes}) for each in (poor, good)]
            assert groups[0] < groups[1]
            assert (good in codes, poor in codes) == (not several, several)


def test_the_habits_test_three_candidates_unless_it_is_the_last_guess():
    turns = parse("456:0,0 124:2,0")
    assert set(habitual_guess(Position(CLASSIC, turns), Random(1))) <= set("03789")
    last = Position(CLASSIC, turns + parse("465:0,0 546:0,0 564:0,0"))
    assert habitual_guess(last, Random(1))[:2] == "12"


def test_stars_count_the_misses():
    assert list(map(stars_for, range(5))) == [3, 2, 2, 1, 1]
