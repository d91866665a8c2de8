"""Undo: of marks, of Solve's rows, and of a hint that took the place of a typed row."""

from bagels.app.state import State
from bagels.core.notices import Notice, Topic

_MOST_KEPT = 500


def undo(state: State) -> State:
    while state.undo:
        phase = state.phase.undone(state.undo[-1])
        state = state._replace(undo=state.undo[:-1])
        if phase != state.phase:  # a row typed before the last guess cannot come back
            state = state.with_phase(phase).quiet()
            return state.with_notice(Notice(Topic.UNDONE))
    return state


def remembering(before: State, state: State) -> State:
    """Note a change that can be undone. Another game has nothing to undo."""
    old = before.record
    new = state.record
    same_game = (old.slot, old.phase.game.secret) == (new.slot, new.phase.game.secret)
    if not same_game or new.unfiled != old.unfiled:
        return state._replace(undo=())
    if state.undo is before.undo and new.phase.can_undo_to(old.phase):
        return state._replace(undo=(*state.undo, old.phase)[-_MOST_KEPT:])
    return state
