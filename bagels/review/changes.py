"""An open review, and what the player can do in it."""

from dataclasses import dataclass, replace
from functools import partial

from bagels.coach import queries
from bagels.coach.beats import Explanation
from bagels.coach.review import RowReview, main_row
from bagels.core.modes import GameSlot
from bagels.core.notices import Notice, Topic
from bagels.core.phases.base import Can, Phase
from bagels.core.record import PastGame, Record
from bagels.model.state import BoardState, Did, State, Talk, prefer, require_coach


@dataclass(frozen=True, kw_only=True)
class Reviewing(BoardState):
    past: PastGame
    current: bool  # whether it is the game that has just ended, and is still on the board beneath
    screen: str = "review"
    rows: tuple[RowReview, ...] = ()  # once the coach has graded them
    row: int = 0

    def phase_in(self, record: Record) -> Phase:
        return self.past.phase

    def slot_in(self, record: Record) -> GameSlot:
        return self.past.slot

    def settled(self, before: State, state: State) -> State:
        if self.coaching.failed and state.top is self:
            return state.closed().with_notice(state.notice)
        return state

    @property
    def under_review(self) -> RowReview | None:
        return self.rows[self.row] if self.rows else None

    @property
    def misfit(self) -> Notice | None:
        """The first earlier row that the guess under review did not fit, with both its clues."""
        game = self.past.game
        before = replace(game, turns=game.turns[: self.row])
        return before.contradiction(game.turns[self.row].guess, Topic.CONTRADICTS)


def reviewing(state: State) -> Reviewing:
    assert isinstance(state.board, Reviewing)
    return state.board


def review(state: State, past: PastGame | None = None) -> State:
    """Open the review of an earlier game, or else of the one that has just ended."""
    record = state.record
    if not past and not record.phase.over:
        return state
    opened = Reviewing(past=past or PastGame(record.slot, record.phase.game), current=not past)
    game = opened.past.game
    require_coach(game.rules)
    state = state.opened(opened)
    if Can.SEE_SOLUTION in opened.past.phase.allows:
        return state.asking(partial(queries.solution, game.rules, game.turns), _take_solution)
    return state.asking(partial(queries.review_rows, game.rules, game.turns), _take_rows, size=4)


def _take_rows(state: State, rows: tuple[RowReview, ...]) -> State:
    graded = replace(reviewing(state), rows=rows, row=main_row(rows) if rows else 0)
    return state.with_screen(graded).did(Did.ADVANCED)


def _take_solution(state: State, steps: tuple[Explanation, ...]) -> State:
    return state.with_talk(Talk(steps, replay=True, asks=True)).did(Did.ADVANCED)


def close_review(state: State) -> State:
    closed = state.closed()
    return closed if reviewing(state).current else closed.did(Did.ARRIVED)


def turn_to(state: State, row: int) -> State:
    now = reviewing(state)
    if row not in range(len(now.rows)) or (row == now.row and not now.coaching.talk):
        return state
    return state.with_screen(replace(now, row=row)).without_pending().quiet().did(Did.SAID)


def show_missed_trick(state: State) -> State:
    row = reviewing(state).under_review
    if not row or not row.missed:
        return state
    return state.with_talk(Talk((*row.missed.earlier, row.missed.step), replay=True))


def show_details(state: State, shown: bool) -> State:
    state = prefer(state, lambda now: now._replace(review_details=shown))
    return state.quiet().did(Did.SAID)
