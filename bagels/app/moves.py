"""What the player does on the board: composing a row, answering, taking notes, reading back."""

from bagels import deferred
from bagels.app import games
from bagels.app.lesson import Learning
from bagels.app.state import Placed, Playing, Reviewing, State
from bagels.app.talk import Talk
from bagels.core.clues import Clue
from bagels.core.draft import Draft
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.phases.base import Phase
from bagels.core.phases.kinds import Can


def type_digit(state: State, digit: str) -> State:
    phase = state.phase.typed(digit)
    taken_out = phase.typed_symbols is not None and digit not in phase.typed_symbols
    notice = Notice(Topic.REPEATED) if taken_out else None
    return _move(state, phase, phase.trouble() or notice)


def move_brackets(state: State, offset: int) -> State:
    return _move(state, state.phase.edited(lambda draft: draft.moved(offset)))


def choose_place(state: State, place: int) -> State:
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
    return _move(state, state.phase.own_code_toggled())


def go(state: State) -> State:
    try:
        return _go(state)
    except Refusal as refusal:
        return state.quiet().with_phase(state.phase.refused()).with_notice(refusal.notice)


def _go(state: State) -> State:
    phase = state.phase
    if state.exercise:
        return deferred.lesson_answers.go(state, state.exercise)
    if phase.sends_code:
        return games.offer_challenge(state)
    if state.coaching.failed and state.coach_task and Can.NOTE not in phase.allows:
        # Go starts the coach again
        state = state.with_coaching(state.coaching._replace(failed=False))
        return state.with_notice(None)
    after = phase.go()
    if after == phase and not phase.go_notice():
        return state
    if warning := _assists_new_warning(state):
        return state.quiet().with_phase(phase.refused()).with_notice(warning)
    state = state.quiet().with_phase(after).with_notice(phase.go_notice())
    return games.open_review_if_due(state._replace(given_up=None))


def _assists_new_warning(state: State) -> Notice | None:
    """The assist stops, once, a guess that cannot be the code and is not the coach's own."""
    hint = state.coaching.hint
    if not state.record.preferences.assist or (hint and hint.guess == state.phase.typed_symbols):
        return None
    warning = state.phase.assists_warning()
    return warning if warning != state.notice else None


def move_row(state: State, offset: int) -> State:
    """Up and Down: through the pages of a review, or else the rows."""
    match state.screen:
        case Learning() as learning:
            return deferred.lesson_answers.read_row(state, learning, offset)
        case Reviewing(page=page) if state.coaching.review:
            return _turn_to(state, page + offset)
        case Playing(reading=int(row)):
            return choose_row(state, row + offset)
    return choose_row(state, state.phase.row_in_play + offset)


def turn_beat(state: State, offset: int) -> State:
    """Back and Next. Past its ends, a talk leads back to Solve's findings or to the review."""
    talk = state.coaching.talk
    findings = state.coaching.findings
    if state.lesson and state.lesson.can_go_on and offset > 0:
        return deferred.lesson_flow.go_on(state)
    if state.next_step_follows and offset > 0:
        return deferred.hints.hint(state)
    if talk and findings and talk.at + offset < 0:
        return state.quiet()
    if talk and state.coaching.review and talk.turned(offset) == talk:
        return state.quiet()
    if talk:
        return deferred.hints.show(state, talk.turned(offset))
    if findings and findings.steps and offset > 0:
        return deferred.hints.show(state, Talk(findings.steps, replay=True, asks=True))
    return state


def choose_row(state: State, row: int) -> State:
    if state.exercise:
        return deferred.lesson_answers.choose_row(state, state.exercise, row)
    if isinstance(state.screen, Reviewing):
        return _turn_to(state, row) if state.coaching.review else state
    if state.phase.picks_rows:
        return _move(state, state.phase.on_row(row))
    if state.coaching.asked and row == state.phase.row_in_play and state.reading is None:
        return state.quiet()
    if isinstance(state.screen, Playing) and 0 <= row <= state.phase.row_in_play:
        return state._replace(screen=Playing(reading=row))
    return state


def _turn_to(state: State, page: int) -> State:
    if not isinstance(state.screen, Reviewing) or page not in range(len(state.game.turns)):
        return state
    return state.quiet()._replace(screen=state.screen._replace(page=page))


def _move(state: State, phase: Phase, notice: Notice | None = None) -> State:
    if state.coaching.asked:  # the player has gone back to the guess
        state = state.quiet().without_pending()
    elif state.exercise:  # what was said of the last answer is not true of this one
        state = state.quiet()
    if phase == state.phase:
        return state
    if phase.typed_symbols != state.phase.typed_symbols:
        state = _without_coachs_guess(state)
    return state.with_phase(phase).with_notice(notice or phase.trouble())


def _without_coachs_guess(state: State) -> State:
    """A hint that came now would overwrite what is being typed."""
    pending = state.coaching.pending
    if state.coaching.busy and Can.NOTE in state.phase.allows:
        state = state.without_pending()
    elif pending:  # in Solve, a press of Hint may be waiting
        state = state.with_coaching(state.coaching._replace(pending=pending._replace(waiting=())))
    return state if isinstance(state.coaching.remark, Placed) else state.with_remark(None)
