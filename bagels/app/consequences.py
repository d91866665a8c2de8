"""What follows from any change to the state, whichever command made it."""

import os
import time

from bagels import deferred
from bagels.app.state import Coaching, State
from bagels.app.undo import remembering
from bagels.core import progress


def with_consequences(before: State, state: State) -> State:
    if state.record.preferences.assist:
        state = state._replace(record=progress.enter(state.record, state.record.phase.assisted()))
    state = _stamped(remembering(before, state))
    if before.lesson and not state.lesson:
        state = state._replace(lesson_left=before.lesson)
    if state.lesson:
        course = state.record.course.with_place(state.lesson.lesson.name, state.lesson.place)
        state = state._replace(record=state.record._replace(course=course))
    if state.position != before.position and not state.lesson:  # a lesson sees to that itself
        state = state.with_coaching(Coaching())
    if state.coach_task and not state.coaching.pending and not state.coaching.failed:
        state = deferred.coach_tasks.begin(state, state.coach_task)
    return state


def _stamped(state: State) -> State:
    """Give a game that has just ended its date, and an id that sorts by time."""
    unfiled = state.record.unfiled
    if not unfiled or unfiled[-1].id:
        return state
    game_id = f"{time.time_ns():016x}{os.urandom(4).hex()}"
    past = unfiled[-1]._replace(id=game_id, ended=state.today)
    record = state.record._replace(unfiled=(*unfiled[:-1], past))
    given_up = past if state.given_up is unfiled[-1] else state.given_up
    return state._replace(record=record, given_up=given_up)
