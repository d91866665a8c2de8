"""Undo and Redo: of marks, of Solve's rows, and of a hint that took the place of a typed row."""

from dataclasses import replace

from bagels.core.notices import Notice, Topic
from bagels.core.phases.base import Can, Phase
from bagels.model.state import BoardState, State

_MOST_UNDONE = 500
_MOST_SAVED = 30


def undo(state: State) -> State:
    earlier = list(state.board.undo)
    while earlier:
        phase = state.phase.undone(earlier.pop())
        if phase != state.phase:  # a row typed before the last guess cannot come back
            state = state.with_undo(tuple(earlier), (*state.board.redo, state.phase))
            return _returned(state, phase, Topic.UNDONE)
    return state.with_undo((), state.board.redo)


def redo(state: State) -> State:
    board = state.board
    if not board.redo:
        return state
    phase = state.phase.undone(board.redo[-1])
    state = state.with_undo((*board.undo, state.phase), board.redo[:-1])
    return _returned(state, phase, Topic.REDONE)


def _returned(state: State, phase: Phase, topic: Topic) -> State:
    reading = state.board.reading if phase.game.turns == state.game.turns else None
    state = state.with_phase(phase).with_picked(None).with_reading(reading)
    return state.quiet().with_notice(Notice(topic))


def remembering(before: State, state: State) -> State:
    """Note a change that can be undone. Another game brings its own changes to undo."""
    board = state.board
    was = next((each for each in before.stack if each.screen == board.screen), None)
    if not isinstance(was, BoardState):
        return state
    old = was.phase_in(before.record)
    same_game = (was.slot_in(before.record), old.game.secret) == (state.slot, state.game.secret)
    if not same_game or state.record.unfiled != before.record.unfiled:
        return state.with_undo(saved_undo(state.phase))
    if board.undo is was.undo and state.phase.can_undo_to(old):
        return state.with_undo((*board.undo, old)[-_MOST_UNDONE:])
    return state


def lasting(state: State) -> State:
    """Keep the latest changes of marks with the game, so that Undo outlasts leaving it."""
    games = (phase.game for phase in state.board.undo[-_MOST_SAVED:])
    earlier = tuple((game.marks, game.pretend) for game in games)
    if Can.MARK not in state.phase.allows or earlier == state.game.earlier:
        return state
    return state.with_game(replace(state.game, earlier=earlier))


def saved_undo(phase: Phase) -> tuple[Phase, ...]:
    game = phase.game
    changes = game.earlier if Can.MARK in phase.allows else ()
    return tuple(phase.with_game(replace(game, marks=n, pretend=p)) for n, p in changes)
