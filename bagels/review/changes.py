"""An open review, and what the player can do in it."""

from dataclasses import dataclass, replace
from functools import partial

from bagels.coach import queries
from bagels.coach.beats import Explanation
from bagels.coach.review import RowReview, main_row
from bagels.core import advancing
from bagels.core.game import Game
from bagels.core.modes import PRACTICE, GameSlot
from bagels.core.notices import Refusal, Topic
from bagels.core.phases.base import Can, Phase, Typing
from bagels.core.phases.guessing import Guessing
from bagels.core.record import PastGame, Record
from bagels.play import games, moves
from bagels.shell.state import SEEDS, BoardState, Did, State, Talk, prefer, require_coach


class Trying(Typing):
    """The player types another guess under the rows that came before the one under review."""

    shows_secret = True
    secret_face_up = True
    shows_unused_rows = False


@dataclass(frozen=True, kw_only=True)
class Reviewing(BoardState):
    past: PastGame
    current: bool  # whether it is the game that has just ended, and is still on the board beneath
    screen: str = "review"
    rows: tuple[RowReview, ...] = ()  # once the coach has graded them
    row: int = 0
    group: tuple[int, int] | None = None  # that has been opened: which guess, and which of its own
    typing: Trying | None = None  # another guess for this row
    tried: RowReview | None = None  # that guess, once it has been graded

    def phase_in(self, record: Record) -> Phase:
        return self.typing or self.past.phase

    def moved_on(self, state: State, phase: Phase) -> State:
        return state.with_board(typing=phase) if isinstance(phase, Trying) else state

    def slot_in(self, record: Record) -> GameSlot:
        return self.past.slot

    def settled(self, before: State, state: State) -> State:
        if self.coaching.failed and state.top is self:
            return state.closed().with_notice(state.notice)
        return state

    @property
    def under_review(self) -> RowReview | None:
        return self.tried or (self.rows[self.row] if self.rows else None)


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
    if row not in range(len(now.rows)) or (row == now.row and not (now.coaching.talk or now.tried)):
        return state
    state = state.with_board(row=row, group=None, typing=None, tried=None)
    return state.without_pending().quiet().did(Did.SAID)


def show_missed_trick(state: State) -> State:
    row = reviewing(state).under_review
    if not row or not row.missed:
        return state
    return state.with_talk(Talk((*row.missed.earlier, row.missed.step), replay=True))


def show_details(state: State, shown: bool) -> State:
    state = prefer(state, lambda now: now._replace(review_details=shown))
    return state.with_board(group=None).quiet().did(Did.SAID)


def open_group(state: State, group: tuple[int, int]) -> State:
    opened = None if group == reviewing(state).group else group
    return state.with_board(group=opened).quiet().did(Did.SAID)


def next_group(state: State, offset: int) -> State:
    now = reviewing(state)
    assert now.under_review
    splits = now.under_review.comparison.splits
    groups = [(half, n) for half, split in enumerate(splits) for n in range(len(split.groups))]
    at = groups.index(now.group) + offset if now.group else min(offset, 0)
    return state.with_board(group=groups[at % len(groups)]).quiet().did(Did.SAID)


def begin_typing(state: State, digit: str = "") -> State:
    now = reviewing(state)
    game = replace(now.past.game, turns=now.past.game.turns[: now.row], notes=frozenset())
    state = state.with_board(typing=Trying.begin(game), tried=None, group=None).quiet()
    return (moves.type_digit(state, digit) if digit else state).did(Did.SAID)


def stop_typing(state: State) -> State:
    return (
        state.with_board(typing=None, tried=None, group=None)
        .without_pending()
        .quiet()
        .did(Did.SAID)
    )


def grade_typed(state: State) -> State:
    def take(state: State, tried: RowReview) -> State:
        return show_details(state.with_board(typing=None, tried=tried), shown=True)

    typing = reviewing(state).typing
    if not typing:
        return state
    game = typing.game
    guess = typing.code()
    if game.rules.hard and (notice := game.contradiction(guess, Topic.MUST_FIT)):
        raise Refusal(notice)
    return state.asking(partial(queries.review_guess, game.rules, game.turns, guess), take)


def try_again(state: State) -> State:
    """Play on from the position before the row under review, with a fresh code."""
    rules = state.game.rules
    turns = state.game.turns[: reviewing(state).row]

    def begin(state: State, secret: str) -> State:
        slot = GameSlot(PRACTICE, rules)
        record = advancing.switch(state.record, slot, state.rand_below, state.today)
        if record.phase.at_stake:
            record = advancing.enter(record, record.phase.given_up())
        record = record._replace(rules=state.record.rules)  # the player's choice stays
        phase = Guessing.begin(Game(rules, secret, turns, tallied=False))
        return games.arrive(state, advancing.enter(record, phase))

    seed = state.rand_below(SEEDS)
    return state.asking(partial(queries.fresh_code, rules, turns, state.game.secret, seed), begin)
