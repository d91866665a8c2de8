"""What the coach works out for the position on the board, unasked. It never sees the secret."""

from functools import partial

from bagels.app.state import Playing, Reviewing, State
from bagels.app.talk import Talk
from bagels.coach import queries
from bagels.coach.answers import Hint
from bagels.coach.beats import Explanation, Findings
from bagels.coach.puzzles import Puzzle, make_puzzle
from bagels.coach.review import RowReview, main_row
from bagels.core.notices import Notice, Topic
from bagels.core.phases.kinds import CoachTask
from bagels.core.phases.leading import Thinking
from bagels.core.phases.puzzling import Dealing

SEEDS = 2**32


def begin(state: State, task: CoachTask) -> State:
    rules = state.game.rules
    turns = state.game.turns
    match task:
        case CoachTask.COUNT_CODES:
            return state.asking(partial(queries.count, rules, turns), _take_count, awaited=False)
        case CoachTask.GUESS:
            return state.asking(partial(queries.conflict, rules, turns), _take_conflict)
        case CoachTask.DEAL_PUZZLE:
            query = partial(make_puzzle, rules, state.slot.mode.grade, state.rand_below(SEEDS))
            return state.asking(query, _take_puzzle)
        case CoachTask.SOLVE:
            return state.asking(partial(queries.findings, rules, turns), _take_findings)
        case CoachTask.REVIEW:
            return state.asking(partial(queries.review_rows, rules, turns), _take_review, size=4)
        case CoachTask.FIND_SOLUTION:
            return state.asking(partial(queries.solution, rules, turns), _take_solution)


def fail(state: State) -> State:
    if isinstance(state.screen, Reviewing):
        state = state._replace(screen=Playing())
    coaching = state.coaching._replace(pending=None, failed=True)
    return state.with_coaching(coaching).with_notice(Notice(Topic.COACH_FAILED))


def _take_count(state: State, count: int) -> State:
    return state.with_coaching(state.coaching._replace(codes_left=count))


def _take_conflict(state: State, conflict: tuple[int, ...]) -> State:
    thinking = Thinking(state.game)
    if conflict:
        return state.with_phase(thinking.contradicted(conflict))
    if state.game.finished:
        return state.with_phase(thinking.confirmed())
    return state.asking(partial(queries.hint, state.game.rules, state.game.turns), _take_guess)


def _take_guess(state: State, hint: Hint) -> State:
    return state.with_phase(Thinking(state.game).guessed(hint.guess))


def _take_puzzle(state: State, puzzle: Puzzle) -> State:
    guesses = tuple(turn.guess for turn in puzzle.turns)
    return state.with_phase(Dealing(state.game).dealt(puzzle.secret, guesses))


def _take_findings(state: State, findings: Findings) -> State:
    def take_next_guess(state: State, hint: Hint | None) -> State:
        return state.with_coaching(state.coaching._replace(findings=findings, hint=hint))

    if findings.conflict:
        return take_next_guess(state, None)
    query = partial(queries.next_guess, state.game.rules, state.game.turns)
    return state.asking(query, take_next_guess)


def _take_review(state: State, review: tuple[RowReview, ...]) -> State:
    if isinstance(state.screen, Reviewing) and review:
        state = state._replace(screen=state.screen._replace(page=main_row(review)))
    return state.with_coaching(state.coaching._replace(review=review))


def _take_solution(state: State, steps: tuple[Explanation, ...]) -> State:
    return state.with_coaching(state.coaching._replace(talk=Talk(steps, replay=True, asks=True)))
