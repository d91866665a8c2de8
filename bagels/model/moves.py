"""What the player does on any board: composing a row, giving clues, reading back."""

from bagels.core.clues import Clue
from bagels.core.draft import Draft
from bagels.core.notices import Notice, Refusal
from bagels.core.phases.base import Can, Phase
from bagels.model.state import Did, State


def type_digit(state: State, digit: str) -> State:
    try:
        return _move(state, state.phase.typed(digit))
    except Refusal as refusal:
        return state.with_notice(refusal.notice)


def move_brackets(state: State, offset: int) -> State:
    return _move(state, state.phase.edited(lambda draft: draft.moved(offset)))


def choose_place(state: State, place: int) -> State:
    state = state.with_picked(None)
    return _move(state, state.phase.edited(lambda draft: draft.at(place)))


def backspace(state: State) -> State:
    return _move(state, state.phase.erased(Draft.backspaced))


def delete(state: State) -> State:
    return _move(state, state.phase.erased(Draft.deleted))


def give_clue(state: State, clue: Clue) -> State:
    return _move(state, state.phase.answered(clue))


def remove_row(state: State) -> State:
    return _move(state, state.phase.row_removed())


def toggle_own_code(state: State) -> State:
    return _move(state, state.phase.own_code_toggled(), event=Did.TOGGLED_MASK)


def close_help(state: State) -> State:
    """End whatever the coach is saying."""
    if not state.coaching.speaking:
        return state
    state = state.without_pending() if state.coaching.busy else state
    return state.quiet().with_picked(None).did(Did.SAID, Did.MOVED)


def go(state: State, warns: bool = False) -> State:
    """Play the row. If `warns`, first stop a guess that cannot be the code."""
    state = state.with_picked(None)
    try:
        return _go(state, warns)
    except Refusal as refusal:
        return state.quiet().with_phase(state.phase.refused()).with_notice(refusal.notice)


def _go(state: State, warns: bool) -> State:
    phase = state.phase
    after = phase.go()
    if after == phase and not phase.go_notice():
        return state
    if warns and (warning := _new_warning(state)):
        return state.quiet().with_phase(phase.refused()).with_notice(warning)
    state = state.quiet().with_phase(after).with_notice(phase.go_notice())
    if Can.TYPE in phase.allows and len(after.game.turns) > len(phase.game.turns):
        state = state.did(Did.SCORED)
    return state.did(Did.ADVANCED) if _stands_differently(phase, after) else state


def _new_warning(state: State) -> Notice | None:
    """Return a warning that the guess cannot be the code, unless it is showing or Hint chose it."""
    hint = state.coaching.hint
    if hint and hint.guess == state.phase.typed_symbols:
        return None
    warning = state.phase.warning()
    return warning if warning != state.notice else None


def move_row(state: State, offset: int) -> State:
    reading = state.board.reading
    return choose_row(state, (state.phase.row_in_play if reading is None else reading) + offset)


def choose_row(state: State, row: int) -> State:
    phase = state.phase
    if phase.picks_rows:
        return _move(state, phase.on_row(row), event=Did.MOVED)
    return state.with_reading(row).did(Did.MOVED) if 0 <= row <= phase.row_in_play else state


def _move(state: State, phase: Phase, event: Did = Did.EDITED) -> State:
    before = state.phase
    if phase == before:
        return state
    if phase.typed_symbols != before.typed_symbols:
        state = _without_coachs_guess(state)
    state = state.with_phase(phase).did(
        Did.ADVANCED if _stands_differently(before, phase) else event
    )
    return state.with_notice(phase.trouble())


def _stands_differently(before: Phase, after: Phase) -> bool:
    return type(before) is not type(after) or before.game.turns != after.game.turns


def _without_coachs_guess(state: State) -> State:
    """Cancel any hint that is on its way, since it would overwrite what is being typed."""
    coaching = state.coaching
    if coaching.busy and Can.MARK in state.phase.allows:
        coaching = coaching._replace(pending=None)
    elif coaching.pending:  # in Solve, a press of Hint may be waiting
        coaching = coaching._replace(pending=coaching.pending._replace(waiting=()))
    return state.with_coaching(coaching._replace(remark=None))
