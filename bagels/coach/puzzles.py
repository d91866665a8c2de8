"""Puzzles of pure logic: a few scored rows that exactly one code fits. See docs/deduction.md."""

from collections.abc import Sequence
from functools import reduce
from operator import and_
from random import Random
from typing import NamedTuple

from bagels.coach.beats import Explanation
from bagels.coach.codes import Codes, full_codebook
from bagels.coach.lines import Line
from bagels.coach.tricks.knowledge import Knowledge, without
from bagels.coach.tricks.solving import Steps, any_way_on, difficulty_of, solution
from bagels.core.clues import Clue, Turn
from bagels.core.rules import DIGITS, Rules, code_count, is_code, judge, nth_code
from bagels.core.tricks import (
    COMPARING,
    DIFFICULTIES,
    EASY,
    EXPERT,
    ONE_ROW,
    PUZZLE_LENGTHS,
    PUZZLE_ROWS,
    TRICKS,
    Trick,
    puzzle_lengths,
)

# How many steps Hint takes through a puzzle of each difficulty, by the length of the code.
SOLUTION_STEPS = {
    2: (range(2, 5), range(4, 8), range(7, 10)),
    3: (range(4, 7), range(6, 10), range(7, 11), range(9, 14)),
    4: (range(4, 9), range(7, 12), range(8, 14), range(10, 17)),
}
# Where the easier tricks run out, the marks must still allow so many codes, or guessing would do.
FEWEST_CODES = {2: (0, 6, 6), 3: (0, 12, 12, 60), 4: (0, 24, 24, 200)}
_MOST_BEATS = {2: 7, 3: 7, 4: 9}  # in a Hard puzzle's What If
_MOST_DECOYS = 6  # symbols of an Easy puzzle's rows that are not in its code
_NO_MARK_SHOWS = (Line.ONLY_FERMIS, Line.TOO_FEW_FERMIS, Line.TOO_FEW_PICOS)
_NEIGHBOURS = 5  # so that no answer comes twice on a page


class Puzzle(NamedTuple):
    secret: str
    turns: tuple[Turn, ...]
    difficulty: int  # from 1
    steps: Steps  # its solution


def make_puzzle(rules: Rules, difficulty: int, seed: int) -> Puzzle:
    """Return a puzzle of this difficulty, the same one for the same seed.

    Its rules must have 2 to 4 different symbols and counted clues, or it raises ValueError.
    """
    return make_puzzles(rules, [difficulty], 1, seed)[0]


def make_puzzles(
    rules: Rules, difficulties: Sequence[int], count: int, seed: int
) -> tuple[Puzzle, ...]:
    """Return different puzzles, of each difficulty in turn. Neighbours differ in their codes."""
    if rules.length not in PUZZLE_LENGTHS or rules.repeats or rules.clues != "counted":
        raise ValueError("a puzzle has 2 to 4 different symbols, and counted clues")
    if not difficulties or not set(difficulties) <= set(DIFFICULTIES):
        raise ValueError(f"difficulties must be from 1 to 4, not {difficulties!r}")
    if rules.length not in puzzle_lengths(max(difficulties)):
        raise ValueError("an expert puzzle has 3 or 4 symbols")
    random = Random(seed)
    puzzles: dict[frozenset[Turn], Puzzle] = {}
    while len(puzzles) < count:
        difficulty = difficulties[len(puzzles) % len(difficulties)]
        secret, turns = draw_rows(rules, difficulty, random)
        neighbours = [puzzle.secret for puzzle in puzzles.values()][-_NEIGHBOURS:]
        if secret not in neighbours and (steps := _solution_at(difficulty, rules, turns)):
            puzzles.setdefault(frozenset(turns), Puzzle(secret, turns, difficulty, steps))
    return tuple(puzzles.values())


def _solution_at(difficulty: int, rules: Rules, turns: tuple[Turn, ...]) -> Steps | None:
    """Return the solution if the rows make a good puzzle of this difficulty."""
    bagels = [frozenset(guess) for guess, clues in turns if set(clues) == {Clue.BAGEL}]
    if len(turns) not in PUZZLE_ROWS or len(set(bagels)) < len(bagels):
        return None
    known = Knowledge(rules, turns)
    stuck = known
    for tricks in (ONE_ROW, ONE_ROW + COMPARING)[: difficulty - 1]:
        stuck, _ = any_way_on(stuck, tricks)
    allowed = full_codebook(rules).where(stuck.marks).bit_count()
    if not stuck.empty or allowed < FEWEST_CODES[rules.length][difficulty - 1]:
        return None
    steps = solution(known, (ONE_ROW, ONE_ROW + COMPARING, TRICKS, TRICKS)[difficulty - 1]) or ()
    fits = len(steps) in SOLUTION_STEPS[rules.length][difficulty - 1]
    what_ifs = [step for step in steps if step.trick is Trick.WHAT_IF]
    suits = (
        len(what_ifs) > 1
        if difficulty == EXPERT
        else all(_is_plain(each, rules) for each in what_ifs)
    )
    return steps if fits and suits and difficulty_of(steps) == difficulty else None


def _is_plain(what_if: Explanation, rules: Rules) -> bool:
    """Say whether a child can follow it: short, with no double negative and no hidden cause."""
    hidden = rules.length == 3 and any(beat.line in _NO_MARK_SHOWS for beat in what_if.beats)
    short = len(what_if.beats) <= _MOST_BEATS[rules.length]
    return short and not hidden and not what_if.beats[0].pretend[0].minor


def draw_rows(rules: Rules, difficulty: int, random: Random) -> tuple[str, tuple[Turn, ...]]:
    """Return a code, and rows that leave only it. Only an easy puzzle may have one to spare."""
    codebook = full_codebook(rules)
    secret = nth_code(rules, random.randrange(code_count(rules)))
    symbols = DIGITS
    first = []
    if difficulty == EASY:  # Rows that share their few symbols help each other at once.
        others = random.sample(without(DIGITS, secret), random.randint(2, _MOST_DECOYS))
        symbols = secret + "".join(others)
        first = ["".join(others[: rules.length])]  # Bagels, if there are enough of them
    left = codebook.everything
    fitting: dict[Turn, Codes] = {}
    while left.bit_count() > 1:
        guess = first.pop() if first else "".join(random.sample(symbols, rules.length))
        # A row of the code's own symbols would leave nothing to find but their order.
        if is_code(rules, guess) and set(guess) != set(secret):
            turn = Turn(guess, judge(rules, secret, guess))
            fitting[turn] = codebook.fitting(turn)
            left &= fitting[turn]
    spare = []
    for turn in list(fitting):
        rest = (codes for other, codes in fitting.items() if other != turn)
        if reduce(and_, rest, codebook.everything) == left:
            spare.append(turn)
            del fitting[turn]
    turns = [*fitting, *spare[: random.randint(0, 1) if difficulty == EASY else 0]]
    return secret, tuple(random.sample(turns, len(turns)))
