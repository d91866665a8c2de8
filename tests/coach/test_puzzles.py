import pytest

from bagels.coach.deduction.engine import find_steps
from bagels.coach.puzzles import make_puzzle, make_puzzles, solution
from bagels.core.facts import Fact
from bagels.core.puzzles import LEVELS, PUZZLE_LENGTHS
from bagels.core.rules import BEGINNER, CLASSIC, Rules, is_code
from tests.coach.games import parse
from tests.coach.reasoning import codes_fitting, each_dropped, follows


def check_solution(rules, turns, steps, secret):
    """Each step is sound, and each fact is part of the code or is used by a later step."""
    known = set()
    for step in steps:
        assert known >= set(step.given)
        assert follows(rules, step.learns, [turns[row] for row in step.turns], step.given)
        known.update(step.learns)
    code = {Fact(symbol, index, True) for index, symbol in enumerate(secret)}
    assert known == code.union(*(step.given for step in steps))


@pytest.mark.parametrize("leading_zero", [True, False])
@pytest.mark.parametrize("length", PUZZLE_LENGTHS)
def test_one_code_fits_and_every_row_is_needed(length, leading_zero):
    rules = Rules(length, leading_zero=leading_zero)
    puzzles = make_puzzles(rules, LEVELS, 3 if length == 4 else 9, seed=1)
    assert [puzzle.level for puzzle in puzzles] == [*LEVELS] * (len(puzzles) // 3)
    for secret, turns, level, steps in puzzles:
        assert 2 <= len(turns) <= 6
        assert all(is_code(rules, turn.guess) and not turn.wins for turn in turns)
        assert codes_fitting(rules, turns) == {secret}
        assert all(len(codes_fitting(rules, fewer)) > 1 for fewer in each_dropped(turns))
        assert max(step.level for step in find_steps(rules, turns)) == level
        assert steps == solution(rules, turns)
        check_solution(rules, turns, steps, secret)


def test_the_seed_decides_the_puzzle():
    assert make_puzzle(CLASSIC, 2, 7) == make_puzzle(CLASSIC, 2, 7) != make_puzzle(CLASSIC, 2, 8)


def test_ten_pages_repeat_no_puzzle_and_no_page_an_answer():
    puzzles = make_puzzles(Rules(2), [1], 60, seed=1)
    assert len({frozenset(puzzle.turns) for puzzle in puzzles}) == 60
    assert all(len({p.secret for p in puzzles[i : i + 6]}) == 6 for i in range(0, 60, 6))


def test_the_solution_of_the_lock_puzzle():
    turns = parse("682:1,0 614:0,1 206:0,2 738:0,0 780:0,1")
    check_solution(CLASSIC, turns, solution(CLASSIC, turns), "042")


@pytest.mark.parametrize(
    ("rules", "level"),
    [
        (Rules(1), 1),
        (Rules(5), 1),
        (Rules(repeats=True), 1),
        (BEGINNER, 1),
        (CLASSIC, 0),
        (CLASSIC, 4),
    ],
)
def test_what_cannot_be_made_is_refused(rules, level):
    with pytest.raises(ValueError, match=r"2 to 4|1 to 3"):
        make_puzzle(rules, level, 1)
