import pytest

from bagels.coach.puzzles import make_puzzle, make_puzzles
from bagels.coach.queries import solution
from bagels.coach.tricks.board import Board
from bagels.coach.tricks.finding import all_steps, uses
from bagels.coach.tricks.solving import easiest_solution
from bagels.core.game import Fact, Game
from bagels.core.rules import BEGINNER, CLASSIC, Rules, is_code
from bagels.core.tricks import DIFFICULTIES, PUZZLE_LENGTHS, SOLUTION_STEPS, TRICKS_ALLOWED
from tests.coach.reasoning import codes_fitting, each_dropped, follows


def solves(steps, secret):
    marks = {fact for step in steps for fact in step.marks}
    return marks >= {Fact(symbol, index, True) for index, symbol in enumerate(secret)}


@pytest.mark.parametrize("leading_zero", [True, False])
@pytest.mark.parametrize("length", PUZZLE_LENGTHS)
def test_one_code_fits_and_the_grade_is_true(length, leading_zero):
    rules = Rules(length, leading_zero=leading_zero)
    puzzles = make_puzzles(rules, DIFFICULTIES, 3 if length == 4 else 9, seed=1)
    assert [puzzle.difficulty for puzzle in puzzles] == [*DIFFICULTIES] * (len(puzzles) // 3)
    for secret, turns, difficulty, steps in puzzles:
        assert 2 <= len(turns) <= 6
        assert all(is_code(rules, turn.guess) and not turn.wins for turn in turns)
        assert codes_fitting(rules, turns) == {secret}
        if difficulty > 1:
            assert all(len(codes_fitting(rules, fewer)) > 1 for fewer in each_dropped(turns))
            assert not solves(
                all_steps(Board(rules, turns), TRICKS_ALLOWED[difficulty - 2]), secret
            )
        assert len(steps) in SOLUTION_STEPS[length][difficulty - 1]
        assert steps == solution(rules, turns)
        assert solves(steps, secret)
        notes = frozenset()
        for step in steps:
            assert step.before == notes
            assert step.trick in TRICKS_ALLOWED[difficulty - 1]
            assert follows(rules, step.marks, [turns[row] for row in step.rows], notes)
            notes = notes.union(step.marks)


def fewest_steps(board, tricks):
    boards = [board]
    count = 0
    while all(each.empty for each in boards):
        after = {each.notes.union(use.marks) for each in boards for use in uses(each, tricks)}
        boards = [board.marked(notes) for notes in after]
        count += 1
    return count


def test_a_solution_is_within_a_step_of_the_shortest():
    for _, turns, difficulty, steps in make_puzzles(CLASSIC, [1, 2], 12, seed=3):
        assert len(steps) <= fewest_steps(Board(CLASSIC, turns), TRICKS_ALLOWED[difficulty - 1]) + 1


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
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
        (CLASSIC, 4),
    ],
)
def test_what_cannot_be_made_is_refused(rules, difficulty):
    with pytest.raises(ValueError, match=r"2 to 4|1 to 3"):
        make_puzzle(rules, difficulty, 1)


def test_a_solution_begins_with_its_bagels_row():
    turns = Game(CLASSIC, "189").scored("902", "987", "245", "127", "041").turns
    steps = easiest_solution(Board(CLASSIC, turns))
    assert (steps[0].rows, len(steps)) == ((2,), 7)
