import pytest

from bagels.coach.puzzles import SOLUTION_STEPS, make_puzzle, make_puzzles
from bagels.coach.queries import solution
from bagels.coach.tricks.finding import all_steps, next_use, uses
from bagels.coach.tricks.knowledge import Knowledge
from bagels.coach.tricks.solving import after, key_trick
from bagels.core.game import Game, Mark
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
from bagels.storage.values import read_marks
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
    marks = {mark for step in steps for mark in step.marks}
    return marks >= {Mark(symbol, index, True) for index, symbol in enumerate(secret)}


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
                all_steps(Knowledge(rules, turns), TRICKS_ALLOWED[min(difficulty, HARD) - 2]),
                secret,
            )
        if difficulty >= HARD:
            assert one_short_what_if_solves(Knowledge(rules, turns), secret) == (difficulty == HARD)
        assert len(steps) in SOLUTION_STEPS[length][difficulty - 1]
        assert steps == solution(rules, turns)
        assert solves(steps, secret)
        marks = frozenset()
        for step in steps:
            assert step.before == marks
            assert step.trick in TRICKS_ALLOWED[difficulty - 1]
            assert follows(rules, step.marks, [turns[row] for row in step.rows], marks)
            marks = marks.union(step.marks)


def test_every_step_of_a_solution_is_needed():
    """Without it, the same tricks on the same rows no longer fill every place."""
    for _, turns, _, steps in make_puzzles(CLASSIC, [1, 2], 30, seed=3):
        for dropped in steps:
            board = Knowledge(CLASSIC, turns)
            for step in (each for each in steps if each is not dropped):
                alike = (
                    use
                    for use in uses(board, [step.trick])
                    if (use.marks, use.beats[-1].line) == (step.marks, step.beats[-1].line)
                    and len(use.beats) <= len(step.beats)
                )
                board = after(board, list(alike)[:1])
            assert board.empty


def test_a_row_with_one_tile_left_comes_before_an_argument_about_fermis():
    turns = Game(CLASSIC, "379").scored("859", "306", "523", "986", "207").turns
    board = Knowledge(CLASSIC, turns, frozenset(read_marks("0/out 2/out 3/1 5/out 6/out", 3)))
    step = next_use(board)
    assert (step.rows, step.marks[0]) == ((4,), Mark("7", None, True))


@pytest.mark.parametrize("difficulty", [2, 3, 4])
def test_where_the_easier_tricks_run_out_twelve_codes_are_left(difficulty):
    for _, turns, _, steps in make_puzzles(CLASSIC, [difficulty], 6, seed=4):
        board = Knowledge(CLASSIC, turns)
        stuck = after(board, all_steps(board, TRICKS_ALLOWED[min(difficulty, HARD) - 2]))
        assert len(codes_fitting(CLASSIC, [], stuck.marks)) >= 12
        assert min(sum(step.trick is Trick.WHAT_IF for step in steps), 2) == difficulty - 2
        assert key_trick(board) in ([Trick.WHAT_IF] if difficulty >= HARD else COMPARING)


def test_easy_puzzles_vary_in_their_tricks():
    puzzles = make_puzzles(CLASSIC, [1], 200, seed=1)
    assert len({tuple(step.trick for step in puzzle.steps) for puzzle in puzzles}) > 20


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


def test_no_two_rows_of_bagels_hold_the_same_digits():
    for puzzle in make_puzzles(CLASSIC, [1], 150, seed=1):
        bagels = [
            frozenset(guess) for guess, _ in puzzle.turns if not set(guess) & set(puzzle.secret)
        ]
        assert len(set(bagels)) == len(bagels)
