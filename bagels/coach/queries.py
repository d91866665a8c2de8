"""The questions that the game puts to the coach.

Each raises ValueError for rules that `can_coach` turns down.
"""

from dataclasses import replace
from functools import lru_cache
from random import Random

from bagels.coach import explanations, puzzles
from bagels.coach import review as reviews
from bagels.coach.answers import Hint
from bagels.coach.deduction.engine import find_steps
from bagels.coach.deduction.steps import Step
from bagels.coach.explanations import Explanation, Findings, Pupil
from bagels.coach.position import Position
from bagels.coach.strategy.plan import plan
from bagels.core.clues import Turn
from bagels.core.rules import GUESSES, Rules, is_code

_steps = lru_cache(maxsize=4)(find_steps)


def count(rules: Rules, turns: tuple[Turn, ...]) -> int:
    """Return how many codes fit the turns."""
    return Position(rules, turns).possible


def conflict(rules: Rules, turns: tuple[Turn, ...]) -> tuple[int, ...]:
    """Return rows that no code fits and of which none can be dropped, or () if a code fits."""
    position = Position(rules, turns)
    return () if position.possible else position.essential_rows()


def hint(rules: Rules, turns: tuple[Turn, ...]) -> Hint:
    """Return the best guess in a game that is not over, the same every time."""
    position = _consistent(rules, turns)
    if position.left < 1 or any(turn.wins for turn in turns):
        raise ValueError("the game is over")
    guess, reason, chance = plan(position)
    return Hint(guess, position.possible, max(position.sizes(guess), default=0), chance, reason)


def review_rows(rules: Rules, turns: tuple[Turn, ...]) -> tuple[reviews.RowReview, ...]:
    return reviews.review_rows(_consistent(rules, turns))


def sound_guesses(rules: Rules, turns: tuple[Turn, ...]) -> int:
    """Return how many guesses kept the best chance of winning and ignored no known fact."""
    return sum(row.sound for row in review_rows(rules, turns))


def next_guess(rules: Rules, turns: tuple[Turn, ...]) -> Hint | None:
    """As `hint`, for rows that may run past the limit. None if there is no guess to make."""
    if len(turns) >= GUESSES[-1] or any(turn.wins for turn in turns):
        return None
    return hint(rules if len(turns) < rules.guesses else replace(rules, guesses=GUESSES[-1]), turns)


def findings(rules: Rules, turns: tuple[Turn, ...]) -> Findings:
    position = Position(rules, turns)
    if not position.possible:
        return Findings(0, position.essential_rows(), (), ())
    few = position.possible <= explanations.MOST_LISTED
    codes = tuple(position.codebook.names(position.codes)) if few else ()
    return Findings(position.possible, (), _steps(rules, turns), codes)


def explanation(rules: Rules, turns: tuple[Turn, ...], pupil: Pupil) -> Explanation | None:
    """Return what to teach next, or None if the player has nothing new to deduce."""
    if not turns:
        return None
    before = explanations.settled(rules, _steps(rules, turns[:-1]))
    last_guess = turns[-1].guess if pupil.own_guesses else ""
    steps = _steps(rules, turns)
    # The coach stands by its own guess, which may set a fact aside on purpose.
    if explanations.ignored_by(last_guess, before) and _would_guess(rules, turns[:-1], last_guess):
        last_guess = ""
    known = explanations.settled(rules, steps)
    if explanations.ignored_by(pupil.draft, known) and _would_guess(rules, turns, pupil.draft):
        pupil = pupil._replace(draft="")
    return explanations.choose(rules, steps, pupil, last_guess, before)


def _would_guess(rules: Rules, turns: tuple[Turn, ...], guess: str) -> bool:
    best = next_guess(rules, turns) if is_code(rules, guess) else None
    return best is not None and best.guess == guess


def solution(rules: Rules, turns: tuple[Turn, ...]) -> tuple[Step, ...]:
    """Return the steps from a puzzle's rows to its code."""
    return tuple(puzzles.solution(rules, tuple(turn for turn in turns if not turn.wins)))


def fresh_code(rules: Rules, turns: tuple[Turn, ...], old: str, seed: int) -> str:
    """Return a code that fits the turns, chosen so that the old one is no help."""
    position = _consistent(rules, turns)
    chance = Random(seed)
    codes = position.codes
    while codes.bit_count() > 1000:  # halving at random keeps every code equally likely
        codes &= chance.getrandbits(codes.bit_length())
    names = position.codebook.names(codes)
    # Of two codes, ruling out the old one would give the new one away.
    return chance.choice([name for name in names if name != old or len(names) <= 2])


def _consistent(rules: Rules, turns: tuple[Turn, ...]) -> Position:
    position = Position(rules, turns)
    if not position.possible:
        raise ValueError("no code fits the clues")
    return position
