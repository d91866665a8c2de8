"""Puzzles of pure logic: a few scored rows that exactly one code fits. See docs/deduction.md."""

from collections.abc import Sequence
from functools import reduce
from operator import and_
from random import Random
from typing import NamedTuple

from bagels.coach.codes import Codes, full_codebook
from bagels.coach.tricks.board import Board
from bagels.coach.tricks.solving import Steps, grade_of, solution
from bagels.core.clues import Turn
from bagels.core.puzzles import GRADE_TRICKS, LEVELS, PUZZLE_LENGTHS, PUZZLE_ROWS
from bagels.core.rules import Rules, code_count, judge, nth_code

_NEIGHBOURS = 5  # so that no answer comes twice on a page of six


class Puzzle(NamedTuple):
    secret: str
    turns: tuple[Turn, ...]
    level: int  # the hardest that its steps need
    steps: Steps  # its solution


def make_puzzle(rules: Rules, level: int, seed: int) -> Puzzle:
    """Return a puzzle of this level, the same one for the same seed.

    Its rules must have 2 to 4 different symbols and counted clues, or it raises ValueError.
    """
    return make_puzzles(rules, [level], 1, seed)[0]


def make_puzzles(rules: Rules, levels: Sequence[int], count: int, seed: int) -> tuple[Puzzle, ...]:
    """Return different puzzles, which take the levels in turn. Neighbours differ in their codes."""
    if rules.length not in PUZZLE_LENGTHS or rules.repeats or rules.clues != "counted":
        raise ValueError("a puzzle has 2 to 4 different symbols, and counted clues")
    if not levels or not set(levels) <= set(LEVELS):
        raise ValueError(f"levels must be from 1 to 3, not {levels!r}")
    random = Random(seed)
    puzzles: dict[frozenset[Turn], Puzzle] = {}
    while len(puzzles) < count:
        secret, turns = _draw(rules, random)
        level = levels[len(puzzles) % len(levels)]
        neighbours = [puzzle.secret for puzzle in puzzles.values()][-_NEIGHBOURS:]
        if secret not in neighbours and (steps := _solution_at(level, rules, turns)):
            puzzles.setdefault(frozenset(turns), Puzzle(secret, turns, level, steps))
    return tuple(puzzles.values())


def _solution_at(level: int, rules: Rules, turns: tuple[Turn, ...]) -> Steps | None:
    """Return the solution if the rows make a good puzzle of this level."""
    board = Board(rules, turns)
    if len(turns) not in PUZZLE_ROWS or grade_of(board) != level:
        return None
    return solution(board, GRADE_TRICKS[level - 1])


def _draw(rules: Rules, random: Random) -> tuple[str, tuple[Turn, ...]]:
    """Return a code, and rows that leave only it and of which none can be dropped."""
    codebook = full_codebook(rules)

    def any_code() -> str:
        return nth_code(rules, random.randrange(code_count(rules)))

    secret = any_code()
    left = codebook.everything
    fitting: dict[Turn, Codes] = {}
    while left.bit_count() > 1:
        if (guess := any_code()) != secret:
            turn = Turn(guess, judge(rules, secret, guess))
            fitting[turn] = codebook.fitting(turn)
            left &= fitting[turn]
    for turn in list(fitting):
        others = (codes for other, codes in fitting.items() if other != turn)
        if reduce(and_, others, codebook.everything) == left:
            del fitting[turn]
    return secret, tuple(random.sample(list(fitting), len(fitting)))
