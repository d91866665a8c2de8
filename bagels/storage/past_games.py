"""A game that has ended as plain strings: a section of bagels.ini, or a row of the history."""

from datetime import date

from bagels.core.game import Game
from bagels.core.past_games import PastGame
from bagels.core.rules import is_code
from bagels.core.slots import read_slot
from bagels.storage.ini import Values
from bagels.storage.saved_games import read_turns, write_turns
from bagels.storage.values import read_flag, require, write_flag

_FLAGS = ("helped", "retried", "tallied")


def write_past_game(past: PastGame) -> Values:
    values = {"ended": str(past.ended), "slot": str(past.slot), "secret": past.game.secret}
    flags = {name: write_flag(getattr(past.game, name)) for name in _FLAGS}
    return values | write_turns(past.game.turns) | flags


def read_past_game(game_id: str, values: Values) -> PastGame:
    """Raise ValueError for a game that breaks the rules, and KeyError for a missing part."""
    slot = read_slot(values["slot"].lower())
    secret = values["secret"]
    flags = {name: read_flag(values[name]) for name in _FLAGS}
    turns = read_turns(slot.rules, values)
    game = Game(slot.rules, secret, turns, frozenset(), frozenset(), **flags)
    require(game_id.isascii() and game_id.isalnum() and bool(turns))
    require(not secret or (is_code(slot.rules, secret) and not game.contradicted_by(secret)))
    return PastGame(slot, game, game_id, date.fromisoformat(values["ended"]))
