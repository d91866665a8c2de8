"""Puzzles of pure logic: a few scored rows that exactly one code fits. See docs/deduction.md."""

from collections.abc import Sequence
from functools import reduce
from operator import and_
from random import Random
from typing import NamedTuple

from bagels.coach.codes import Codes, full_codebook
from bagels.coach.deduction.engine import find_steps, steps_up_to
from bagels.coach.deduction.steps import Step, steps_towards
from bagels.core.clues import Turn
from bagels.core.facts import Fact
from bagels.core.puzzles import LEVELS, PUZZLE_LENGTHS, PUZZLE_ROWS
from bagels.core.rules import Rules, code_count, judge, nth_code

# Beyond these, a hard puzzle is only a long one.
_MOST_SUPPOSITIONS = 3
_MOST_LINKS = 3
_NEIGHBOURS = 5  # so that no answer comes twice on a page of six


class Puzzle(NamedTuple):
    secret: str
    turns: tuple[Turn, ...]
    level: int  # the hardest that its steps need
    steps: tuple[Step, ...]  # its solution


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


def solution(rules: Rules, turns: tuple[Turn, ...]) -> tuple[Step, ...]:
    """Return only the steps needed to place the symbols, each learning only what is used."""
    steps = find_steps(rules, turns)
    return steps_towards(_placed(steps), steps)


def _placed(steps: Sequence[Step]) -> list[Fact]:
    return [f for step in steps for f in step.learns if f.holds and f.index is not None]


def _solution_at(level: int, rules: Rules, turns: tuple[Turn, ...]) -> tuple[Step, ...]:
    """Return the solution if the rows make a good puzzle of this level, and otherwise nothing."""
    # With two symbols, fewer than five rows never need a supposition, and few puzzles do.
    if len(turns) not in PUZZLE_ROWS or (rules.length == 2 and level == 3 and len(turns) < 5):
        return ()
    steps = []
    for step in steps_up_to(level, rules, turns):
        steps.append(step)
        suppositions = sum(each.level == 3 for each in steps)
        if suppositions > _MOST_SUPPOSITIONS or len(step.reason.chain) > _MOST_LINKS:
            return ()
    needed = steps_towards(_placed(steps), steps)
    solved = len(_placed(steps)) == rules.length
    return needed if solved and max(step.level for step in needed) == level else ()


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
