import pytest

from bagels.coach.puzzles import SOLUTION_STEPS, make_puzzle, make_puzzles
from bagels.coach.queries import solution
from bagels.coach.tricks.board import Board
from bagels.coach.tricks.finding import all_steps, uses
from bagels.coach.tricks.solving import after
from bagels.core.game import Fact, Game
from bagels.core.rules import BEGINNER, CLASSIC, Rules, is_code
from bagels.core.tricks import (
    COMPARING,
    DIFFICULTIES,
    EXPERT,
    HARD,
    MIXED,
    ONE_ROW,
    PUZZLE_LENGTHS,
    TRICKS,
    Trick,
    puzzle_lengths,
)
from tests.coach.reasoning import codes_fitting, each_dropped, follows

TRICKS_ALLOWED = (ONE_ROW, ONE_ROW + COMPARING, TRICKS, TRICKS)


def one_short_what_if_solves(board, secret):
    nine = ONE_ROW + COMPARING
    first = all_steps(board, nine)
    stuck = after(board, first)
    return any(
        solves([*first, use, *all_steps(stuck.marked(use.marks), nine)], secret)
        for use in uses(stuck, [Trick.WHAT_IF])
        if len(use.chain) <= 2
    )


def solves(steps, secret):
    marks = {fact for step in steps for fact in step.marks}
    return marks >= {Fact(symbol, index, True) for index, symbol in enumerate(secret)}


@pytest.mark.parametrize("leading_zero", [True, False])
@pytest.mark.parametrize("length", PUZZLE_LENGTHS)
def test_one_code_fits_and_the_grade_is_true(length, leading_zero):
    rules = Rules(length, leading_zero=leading_zero)
    difficulties = [each for each in DIFFICULTIES if length in puzzle_lengths(each)]
    puzzles = make_puzzles(rules, difficulties, 3 * len(difficulties), seed=1)
    assert [puzzle.difficulty for puzzle in puzzles] == difficulties * 3
    for secret, turns, difficulty, steps in puzzles:
        assert 2 <= len(turns) <= 6
        assert all(is_code(rules, turn.guess) and not turn.wins for turn in turns)
        assert codes_fitting(rules, turns) == {secret}
        if difficulty > 1:
            assert all(len(codes_fitting(rules, fewer)) > 1 for fewer in each_dropped(turns))
            assert not solves(
                all_steps(Board(rules, turns), TRICKS_ALLOWED[min(difficulty, HARD) - 2]), secret
            )
        if difficulty >= HARD:
            assert one_short_what_if_solves(Board(rules, turns), secret) == (difficulty == HARD)
        assert len(steps) in SOLUTION_STEPS[length][difficulty - 1]
        assert steps == solution(rules, turns)
        assert solves(steps, secret)
        notes = frozenset()
        for step in steps:
            assert step.before == notes
            assert step.trick in TRICKS_ALLOWED[difficulty - 1]
            assert follows(rules, step.marks, [turns[row] for row in step.rows], notes)
            notes = notes.union(step.marks)


def fewest_steps(board):
    """Try every order in which a step is one of the easiest."""
    if not board.empty:
        return 0
    found = list(uses(board, ONE_ROW + COMPARING))
    easiest = [use for use in found if (use.trick, use.minor) == (found[0].trick, found[0].minor)]
    return 1 + min(fewest_steps(board.marked(use.marks)) for use in easiest)


def test_of_equally_easy_steps_a_solution_takes_the_one_that_is_soonest_done():
    for _, turns, _, steps in make_puzzles(CLASSIC, [1, 2], 20, seed=3):
        assert len(steps) == fewest_steps(Board(CLASSIC, turns))


@pytest.mark.parametrize("difficulty", MIXED)
def test_even_two_digits_vary_in_shape(difficulty):
    puzzles = make_puzzles(Rules(2), [difficulty], 12, seed=1)
    assert len({(len(puzzle.turns), len(puzzle.steps)) for puzzle in puzzles}) > 1


def test_the_seed_decides_the_puzzle():
    assert make_puzzle(CLASSIC, 2, 7) == make_puzzle(CLASSIC, 2, 7) != make_puzzle(CLASSIC, 2, 8)


def test_ten_pages_repeat_no_puzzle_and_no_page_an_answer():
    puzzles = make_puzzles(Rules(2), [1], 60, seed=1)
    assert len({frozenset(puzzle.turns) for puzzle in puzzles}) == 60
    assert all(len({p.secret for p in puzzles[i : i + 6]}) == 6 for i in range(0, 60, 6))


@pytest.mark.parametrize(
    ("rules", "difficulty"),
    [
        (Rules(1), 1),
        (Rules(5), 1),
        (Rules(repeats=True), 1),
        (BEGINNER, 1),
        (CLASSIC, 0),
        (CLASSIC, 5),
        (Rules(2), EXPERT),
    ],
)
def test_what_cannot_be_made_is_refused(rules, difficulty):
    with pytest.raises(ValueError, match=r"2 to 4|1 to 4|3 or 4"):
        make_puzzle(rules, difficulty, 1)


def test_a_solution_begins_with_its_bagels_row():
    turns = Game(CLASSIC, "189").scored("902", "987", "245", "127", "041").turns
    steps = solution(CLASSIC, turns)
    assert (steps[0].trick, steps[0].rows) == (Trick.BAGELS, (2,))
