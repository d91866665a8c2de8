"""The questions that the game puts to the coach.

Each raises ValueError for rules that `can_coach` turns down.
"""

from dataclasses import replace

from bagels.coach import doubts, helping
from bagels.coach import review as reviews
from bagels.coach.answers import Hint
from bagels.coach.beats import Explanation, Findings, Judgement
from bagels.coach.position import Position
from bagels.coach.strategy.plan import plan
from bagels.coach.tricks.finding import all_steps
from bagels.coach.tricks.knowledge import Knowledge
from bagels.core.clues import Turn
from bagels.core.game import Mark
from bagels.core.rows import Verdict
from bagels.core.rules import GUESSES, Rules
from bagels.core.tricks import TRICKS, Trick

MOST_LISTED = 12  # codes


def conflict(rules: Rules, turns: tuple[Turn, ...]) -> tuple[int, ...]:
    """Return rows that no code fits and of which none can be dropped, or () if a code fits."""
    position = Position(rules, turns)
    return () if position.possible else position.essential_rows()


def hint(rules: Rules, turns: tuple[Turn, ...]) -> Hint:
    """Return the best guess in a game that is not over, the same every time."""
    position = _consistent(rules, turns)
    if position.left < 1 or any(turn.wins for turn in turns):
        raise ValueError("the game is over")
    guess, chance = plan(position)
    return Hint(guess, position.possible, chance, position.fits(guess))


def review_rows(rules: Rules, turns: tuple[Turn, ...]) -> tuple[reviews.RowReview, ...]:
    return reviews.review_rows(_consistent(rules, turns))


def verdict(rules: Rules, turns: tuple[Turn, ...], marks: frozenset[Mark] = frozenset()) -> Verdict:
    return reviews.verdict(_consistent(rules, turns), marks)


def next_guess(rules: Rules, turns: tuple[Turn, ...]) -> Hint | None:
    """Do as `hint` does, for rows that may run past the limit. Return None if no guess is left."""
    if len(turns) >= GUESSES[-1] or any(turn.wins for turn in turns):
        return None
    return hint(rules if len(turns) < rules.guesses else replace(rules, guesses=GUESSES[-1]), turns)


def findings(rules: Rules, turns: tuple[Turn, ...]) -> Findings:
    position = Position(rules, turns)
    if not position.possible:
        return Findings(0, position.essential_rows(), (), ())
    few = position.possible <= MOST_LISTED
    codes = tuple(position.codebook.names(position.codes)) if few else ()
    return Findings(position.possible, (), all_steps(Knowledge(rules, turns)), codes)


def help_with(
    rules: Rules,
    turns: tuple[Turn, ...],
    marks: frozenset[Mark],
    puzzle: bool,
    tricks: tuple[Trick, ...] = TRICKS,
    pretend: tuple[Mark, ...] = (),
) -> Explanation | None:
    """Return what to teach next, or None if it is time to guess."""
    position = Position(rules, turns)
    if not position.possible:
        return None
    if wrong := doubts.wrong_note(position, marks):
        return wrong
    if pretend:
        return helping.while_pretending(position, marks, pretend)
    return (helping.in_puzzle if puzzle else helping.in_game)(position, marks, tricks)


def judge_mark(
    rules: Rules, turns: tuple[Turn, ...], marks: frozenset[Mark], rows: tuple[int, ...], mark: Mark
) -> Judgement:
    """Judge a mark, made while `rows` were lit."""
    return doubts.judge_mark(_consistent(rules, turns), marks, rows, mark)


def solution(rules: Rules, turns: tuple[Turn, ...]) -> tuple[Explanation, ...]:
    """Return the steps from a puzzle's rows to its code."""
    return helping.whole_solution(_consistent(rules, tuple(t for t in turns if not t.wins)))


def _consistent(rules: Rules, turns: tuple[Turn, ...]) -> Position:
    position = Position(rules, turns)
    if not position.possible:
        raise ValueError("no code fits the clues")
    return position
