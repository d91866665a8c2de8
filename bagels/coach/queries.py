"""The four questions that the game puts to the coach.

Each raises ValueError for rules that `can_coach` turns down.
"""

from bagels.coach.answers import Hint, Rating
from bagels.coach.play.plan import plan
from bagels.coach.position import Position
from bagels.coach.review import rate_guesses
from bagels.core.clues import Turn
from bagels.core.rules import Rules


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


def review(rules: Rules, turns: tuple[Turn, ...]) -> tuple[Rating, ...]:
    """Return a step for each guess of a game."""
    return rate_guesses(_consistent(rules, turns))


def _consistent(rules: Rules, turns: tuple[Turn, ...]) -> Position:
    position = Position(rules, turns)
    if not position.possible:
        raise ValueError("no code fits the clues")
    return position
