"""Which mark a player means, by choosing a symbol in answer to a question."""

from bagels.coach.beats import Ask, Explanation
from bagels.core.facts import Fact
from bagels.core.game import Game


def mark_meant(asked: Explanation, game: Game, symbol: str, place: int | None) -> Fact:
    """`place` is that of the tile or box that was chosen, and None for a key."""
    present = Fact(symbol, None, True)
    match asked.ask:
        case Ask.OUT:
            return present.opposite
        case Ask.BELONGS:
            return Fact(symbol, asked.place_asked, True)
        case Ask.STAYS:
            return Fact(symbol, _place_meant(asked, game, symbol, place), True)
        case Ask.MOVES if present in game.marks:
            return Fact(symbol, _place_meant(asked, game, symbol, place), False)
    return present


def _place_meant(asked: Explanation, game: Game, symbol: str, place: int | None) -> int | None:
    """A key means the symbol where it stands in the lit rows."""
    right = [fact.index for fact in asked.answers if fact.symbol == symbol]
    guesses = [game.turns[row].guess for row in asked.rows]
    lit = [guess.index(symbol) for guess in guesses if symbol in guess]
    return place if place is not None else [*right, *lit, asked.answers[0].index][0]
