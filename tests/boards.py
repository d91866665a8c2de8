"""Known games with no window. Marks are written "+4" in, "-4" out, "+4a" first, "-4c" not third."""

from random import Random

from bagels.core.course import Course, Run, Safe
from bagels.core.game import Game, Mark
from bagels.core.phases.guessing import Guessing
from bagels.core.rules import CLASSIC
from bagels.learn.entering import go_to
from bagels.learn.stops import STOPS
from bagels.model.state import State
from tests.learners import do, new_state, press

LOCK = Game(CLASSIC, "042").scored("682", "614", "206", "738", "780")


def mark(word):
    return Mark(word[1], "abcd".index(word[2]) if word[2:] else None, word[0] == "+")


def marks(text):
    return tuple(map(mark, text.split()))


def written(made):
    """Reverse `marks`. A set is sorted."""
    words = ["-+"[holds] + s + ("" if at is None else "abcd"[at]) for s, at, holds in made]
    return " ".join(words if isinstance(made, tuple | list) else sorted(words))


def playing(game, kind=Guessing):
    return do(new_state(Random(1)), State.with_phase, kind.begin(game))


def at_safe(stop, game, *earlier, together=False):
    """Go to a stop of the path at which this game is waiting, after the `earlier` safes."""
    state = new_state(Random(1))
    course = Course(runs={stop: Run(0, (*earlier, Safe(game, together)))})
    return do(state._replace(record=state.record._replace(course=course)), go_to, STOPS[stop])


def answered(state):
    """Answer for the coach, and then make the presses that were waiting."""
    while pending := state.coaching.pending:
        state = do(state.without_pending(), pending.then, pending.query())
        for change in pending.waiting:
            state = do(state, change)
    return state


def marking(state, text):
    """Make marks on a board of the path."""
    for each in marks(text):
        state = press(state, "mark", each)
    return state


def safe_of(state):
    return state.board.safe_in(state.record)
