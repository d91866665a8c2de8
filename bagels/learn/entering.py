"""Going to a stop of the path, and on from one safe to the next."""

from random import Random

from bagels.core.course import Run
from bagels.core.game import Tool
from bagels.core.modes import PUZZLES
from bagels.core.phases.guessing import Guessing, Puzzling
from bagels.core.tricks import HARD
from bagels.learn.clues import GivingClues, Scoring
from bagels.learn.cracking import PATH_SCREEN, Cracking, which_safe
from bagels.learn.dealing import next_safe
from bagels.learn.proving import Proving
from bagels.learn.stops import PROVE_IT, STOPS, THE_CLUES, Stop, is_over, safes_needed
from bagels.learn.together import Guided
from bagels.model import games
from bagels.model.state import SEEDS, State


def go_to(state: State, stop: Stop | None) -> State:
    """Open the safe that waits at a stop, or else deal one. None leads to an ordinary puzzle."""
    if not stop:
        return games.next_puzzle(state, PUZZLES[HARD - 1])
    course = state.record.course
    run = course.runs.get(stop.name, Run())
    if not safes_needed(stop, run):
        run = Run(run.number + 1)
    if not run.safes or is_over(stop, run.safes[-1]):
        safe = next_safe(stop, run, Random(state.rand_below(SEEDS)))
        run = run._replace(safes=(*run.safes, safe))
    record = state.record._replace(course=course.with_run(stop.name, run))
    return _show(state._replace(record=record), stop, run)


def reopen(state: State) -> State:
    """Open the path, or the safe, at which the game was closed."""
    stop = STOPS.get(state.record.bookmark)
    run = state.record.course.runs.get(state.record.bookmark)
    return _show(state, stop, run) if stop and run and run.safes else state.opened(PATH_SCREEN)


def _show(state: State, stop: Stop, run: Run) -> State:
    safe = run.safes[-1]
    kind = {THE_CLUES: Scoring, PROVE_IT: Proving}.get(stop, Guided if safe.together else Cracking)
    typing = (Guessing if stop.rules else Puzzling).begin(safe.game)
    board = kind(
        stop=stop,
        bookmark=stop.name,
        typing=GivingClues(safe.game) if stop is THE_CLUES else typing,
        dealt=which_safe(run),
    )
    return state._replace(stack=state.stack[:1], tool=Tool.OUT).opened(board)
