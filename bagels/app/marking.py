"""Choosing a digit or a tile: it answers the coach's question, or else types or marks."""

from bagels import deferred
from bagels.app import moves
from bagels.app.state import State
from bagels.core.marks import Marks
from bagels.core.phases.kinds import Can


def choose_digit(state: State, digit: str) -> State:
    if state.exercise:
        return deferred.lesson_answers.choose_digit(state, state.exercise, digit)
    if state.coaching.asked:
        return deferred.hints.answer(state, digit)
    return moves.type_digit(state, digit)


def choose_tile(state: State, row: int, place: int) -> State:
    """A tile of an earlier row takes a mark, as with a pencil."""
    if state.exercise:
        return deferred.lesson_answers.choose_tile(state, state.exercise, row, place)
    turns = state.game.turns
    if Can.NOTE not in state.phase.allows or row >= len(turns):
        return moves.choose_row(state, row)
    symbol = turns[row].guess[place]
    if state.coaching.asked:
        return deferred.hints.answer(state, symbol, place)
    return _mark_or_explain(state, symbol, None, shown_at=place)


def choose_mark(state: State, symbol: str, index: int | None = None) -> State:
    """A box of the notebook. Those of its top line are the marks of the keypad."""
    if state.exercise:
        return choose_digit(state, symbol)
    if Can.NOTE not in state.phase.allows:
        return state
    if state.coaching.asked:
        return deferred.hints.answer(state, symbol, index)
    return _mark_or_explain(state, symbol, index, shown_at=index)


def _mark_or_explain(state: State, symbol: str, index: int | None, shown_at: int | None) -> State:
    """A mark that the coach made says why; chosen again, it changes like any other."""
    marks = Marks(state.game)
    fact = marks.shown(symbol, shown_at) if index is None else marks.in_box(symbol, index)
    talk = state.coaching.talk
    if talk and not talk.replay and any(made.symbol == symbol for made in talk.marks_so_far):
        return state.quiet()  # the player does as the coach says, and the mark is there already
    if fact and fact in marks.coachs and fact != state.coaching.explained:
        return deferred.hints.explain(state, fact)
    return state.with_game(state.game.noted(symbol, index)).quiet()
