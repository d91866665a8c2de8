"""What the coach works out for the game in progress, unasked. It never sees the secret."""

from functools import partial

from bagels.coach import queries
from bagels.coach.answers import Hint
from bagels.coach.beats import Findings
from bagels.coach.dailies import daily_puzzle
from bagels.coach.puzzles import Puzzle, make_puzzle
from bagels.core.phases.base import CoachTask, Phase
from bagels.core.phases.guessing import Dealing
from bagels.core.phases.leading import Thinking
from bagels.model.state import SEEDS, Did, State


def begin_task(state: State, task: CoachTask) -> State:
    rules = state.game.rules
    turns = state.game.turns
    match task:
        case CoachTask.GUESS:
            return state.asking(partial(queries.conflict, rules, turns), _take_conflict)
        case CoachTask.DEAL_PUZZLE if state.slot.day:
            return state.asking(partial(daily_puzzle, state.slot.day), _deal)
        case CoachTask.DEAL_PUZZLE:
            query = partial(make_puzzle, rules, state.slot.mode.difficulty, state.rand_below(SEEDS))
            return state.asking(query, _take_puzzle)
        case CoachTask.SOLVE:
            return state.asking(partial(queries.findings, rules, turns), _take_findings)


def _take_conflict(state: State, conflict: tuple[int, ...]) -> State:
    thinking = Thinking(state.game)
    if conflict:
        return _advanced(state, thinking.contradicted(conflict))
    if state.game.finished:
        return _advanced(state, thinking.confirmed())
    query = partial(queries.hint, state.game.rules, state.game.turns)
    return state.asking(query, lambda state, hint: _advanced(state, thinking.guessed(hint.guess)))


def _take_puzzle(state: State, puzzle: Puzzle) -> State:
    return _deal(state, (puzzle.secret, *(turn.guess for turn in puzzle.turns)))


def _deal(state: State, codes: tuple[str, ...]) -> State:
    return _advanced(state, Dealing(state.game).dealt(*codes))


def _take_findings(state: State, findings: Findings) -> State:
    def take_next_guess(state: State, hint: Hint | None) -> State:
        coaching = state.coaching._replace(findings=findings, hint=hint)
        return _advanced(state.with_coaching(coaching), state.phase)

    if findings.conflict:
        return take_next_guess(state, None)
    query = partial(queries.next_guess, state.game.rules, state.game.turns)
    return state.asking(query, take_next_guess)


def _advanced(state: State, phase: Phase) -> State:
    """Move to this phase, and announce it unless another screen covers the board."""
    state = state.with_phase(phase)
    return state.did(Did.ADVANCED) if state.top is state.board else state
