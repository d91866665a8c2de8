"""What can be asked of a review: the trick that a guess missed, and the exact chances."""

from bagels.app.state import Reviewing, State
from bagels.app.talk import Talk


def show_missed_trick(state: State) -> State:
    row = state.row_under_review
    if not row or not row.missed:
        return state
    talk = Talk((*row.missed.earlier, row.missed.step), replay=True)
    return state.with_notice(None).with_coaching(state.coaching._replace(talk=talk))


def toggle_chances(state: State) -> State:
    screen = state.screen
    if not isinstance(screen, Reviewing):
        return state
    return state.quiet()._replace(screen=screen._replace(chances=not screen.chances))
