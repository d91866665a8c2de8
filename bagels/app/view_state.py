"""What the window draws, derived from the state after every change."""

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from bagels import deferred
from bagels.app.emphasis import Emphasis, emphasis_of
from bagels.app.lesson import Learning, Stage
from bagels.app.state import Alert, Coaching, Elsewhere, Playing, Reviewing, State
from bagels.core.clues import Clue
from bagels.core.course import Course
from bagels.core.game import Game
from bagels.core.marks import Marks
from bagels.core.modes import DAILY
from bagels.core.notices import Notice
from bagels.core.past_games import PastGame
from bagels.core.phases.base import Over, Phase
from bagels.core.phases.kinds import Can, CoachTask, Panel, Screen
from bagels.core.preferences import Preferences
from bagels.core.record import Record
from bagels.core.rows import Row
from bagels.core.rules import Rules
from bagels.core.slots import GameSlot
from bagels.core.tally import Outcome, Tally

if TYPE_CHECKING:  # the coach is not loaded until it is asked
    from bagels.coach.splits import Comparison

_A_FEW_GAMES = 3


class ViewState(NamedTuple):
    player: str  # empty for someone who plays alone
    slot: GameSlot
    phase: Phase  # for ui/text to put into words
    game: Game
    past: PastGame | None
    lesson: Learning | None
    course: Course
    screen: Screen
    secret: str | None  # empty while it is face down, and None where there is none to show
    review_page: int | None  # None unless a review is open
    shows_chances: bool
    comparison: "Comparison | None"
    rows: tuple[Row, ...]
    current_row: int
    reading: int | None
    emphasis: Emphasis
    told: Mapping[str, Clue]  # with clues by position, the best that each symbol has earned
    panel: Panel
    can: Can
    asks_first: bool  # whether New Game needs confirming
    tally: Tally
    newcomer: bool  # no game has ended yet
    chosen_rules: Rules
    under_way: list[GameSlot]
    today: date
    todays_daily: Outcome | None
    preferences: Preferences
    notice: Notice | None
    coaching: Coaching
    alerts: tuple[Alert, ...]
    progress: "deferred.progress_view.ProgressView | None"  # while its page is open

    @property
    def marks(self) -> Marks:
        return self.emphasis.marks

    @property
    def elsewhere(self) -> bool:
        return self.screen is not Screen.BOARD

    @property
    def stalled(self) -> bool:
        """Whether the game cannot go on without a coach that has failed."""
        return self.coaching.failed and bool(self.phase.coach_task) and Can.NOTE not in self.can

    def same_game_as(self, other: "ViewState") -> bool:
        return (self.player, self.slot, self.past) == (other.player, other.slot, other.past)

    def row_scored_since(self, before: "ViewState") -> int | None:
        """The row that has just been given its clues, if one has."""
        if not self.same_game_as(before) or Can.TYPE not in before.can:
            return None
        row = len(before.game.turns)
        return row if len(self.game.turns) == row + 1 else None


def view_of(state: State) -> ViewState:
    record = state.record
    board = state.board
    emphasis = emphasis_of(state)
    return ViewState(
        player=state.player,
        slot=state.slot,
        phase=state.phase,
        game=state.game,
        past=state.past,
        lesson=state.lesson,
        course=record.course,
        screen=state.page,
        secret=_secret(state),
        review_page=board.page if isinstance(board, Reviewing) else None,
        shows_chances=isinstance(board, Reviewing) and board.chances,
        comparison=_comparison(state),
        rows=_rows(state, emphasis),
        current_row=_current_row(state),
        reading=state.reading,
        emphasis=emphasis,
        told=_told(state.game),
        panel=_panel(state),
        can=_abilities(state),
        asks_first=record.phase.at_stake or record.phase.holds_work,
        tally=record.tally_on(state.slot, state.today),
        newcomer=not record.tallies,
        chosen_rules=record.rules,
        under_way=record.under_way,
        today=state.today,
        todays_daily=_todays_daily(state),
        preferences=record.preferences,
        notice=state.notice,
        coaching=state.coaching,
        alerts=state.alerts,
        progress=_progress(state),
    )


def _progress(state: State) -> "deferred.progress_view.ProgressView | None":
    if isinstance(state.screen, Elsewhere) and state.screen.screen is Screen.PROGRESS:
        return deferred.progress_view.progress_of(state, state.screen)
    return None


def _secret(state: State) -> str | None:
    """During a puzzle's solution it is face down again, so that a class can still be asked."""
    if not state.phase.shows_secret:
        return None
    hidden_again = state.phase.over and state.coaching.talk
    return state.game.secret if state.phase.secret_face_up and not hidden_again else ""


def _comparison(state: State) -> "Comparison | None":
    if state.lesson and state.phase.panel is Panel.REVIEW:
        return deferred.lesson_answers.comparison_of(state.lesson)
    return state.row_under_review.comparison if state.row_under_review else None


def _told(game: Game) -> dict[str, Clue]:
    if game.rules.clues != "by-position":
        return {}
    earned = {pair for turn in game.turns for pair in zip(*turn, strict=True)}
    return {symbol: best for best in reversed(Clue) for symbol, clue in earned if clue is best}


def _rows(state: State, emphasis: Emphasis) -> tuple[Row, ...]:
    phase = state.phase
    rules = phase.game.rules
    rows = [emphasis.applied_to(index, row) for index, row in enumerate(phase.rows())]
    if not phase.shows_secret and emphasis.places:  # the row being entered stands in for it
        row = rows[phase.row_in_play]
        rows[phase.row_in_play] = row._replace(lit_places=frozenset(emphasis.places))
    if state.coaching.asked:  # digits now answer the question, so no brackets invite a guess
        rows[phase.row_in_play] = rows[phase.row_in_play]._replace(cursor=None, dimmed=True)
    for dashed in emphasis.dashed:
        rows.append(Row(rules, None, dashed.symbols, lit=dashed.lit, dashed=True))
    if phase.shows_unused_rows:
        rows += [Row(rules, number) for number in range(len(rows) + 1, rules.guesses + 1)]
    return tuple(rows)


def _current_row(state: State) -> int:
    match state.board:
        case Reviewing(page=page) if state.coaching.review:
            return page
        case Playing(reading=int(row)) | Learning(reading=int(row)):
            return row
    return state.phase.row_in_play


def _todays_daily(state: State) -> Outcome | None:
    return state.record.tally(GameSlot(DAILY)).days.get(state.today)


def _abilities(state: State) -> Can:
    if isinstance(state.screen, Elsewhere):
        return Can.CLOSE_PAGE
    if state.lesson:
        return _abilities_in(state.lesson, state)
    can = state.phase.allows | Can.SEE_BOARD
    if not state.past:
        can |= Can.NEW_GAME
    if isinstance(state.screen, Reviewing):
        can &= ~(Can.REVIEW | Can.SEE_SOLUTION)
        can |= Can.CLOSE_REVIEW
        if row := state.row_under_review:
            can |= Can.PRACTISE | Can.SEE_CHANCES
            if row.missed and not state.coaching.talk:
                can |= Can.SEE_MISSED_TRICK
    if state.undo and Can.TYPE in can:
        can |= Can.UNDO
    can |= _turning(state)
    if Can.NOTE in can and state.notebook_open:
        can |= Can.USE_NOTEBOOK
    if Can.NOTE in can and state.given_up:
        can |= Can.REVIEW_LAST_GAME
    if Can.GET_GUESS in can and _is_beginner(state.record):
        can |= Can.BE_TAUGHT
    another_day = state.slot.day not in (None, state.today)
    if state.phase.over and another_day and not _todays_daily(state):
        can |= Can.PLAY_TODAYS_DAILY
    return can


def _abilities_in(learning: Learning, state: State) -> Can:
    can = learning.phase.allows & ~(Can.SHARE | Can.COPY_CHALLENGE | Can.SEE_SOLUTION)
    can |= Can.SEE_BOARD | _turning(state)
    if learning.awaits_answer:
        can |= Can.BE_SHOWN
    if learning.can_go_on:
        can |= Can.NEXT_BEAT
    pointed = learning.stage is Stage.POINTING and learning.reading is not None
    if Can.CHOOSE_DIGIT in can and (learning.can_go_on or pointed):
        can |= Can.GO
    if Can.NOTE in can and state.notebook_open:
        can |= Can.USE_NOTEBOOK
    return can


def _is_beginner(record: Record) -> bool:
    played = sum(tally.played for tally in record.tallies.values())
    return not record.course.stars and played < _A_FEW_GAMES


def _turning(state: State) -> Can:
    """Whether the coach has more to say, before or after what is showing."""
    talk = state.coaching.talk
    findings = state.coaching.findings
    review = state.coaching.review
    back = False
    onward = bool(findings and findings.steps)
    if talk:
        back = bool(talk.at or findings or review)
        onward = bool(review) or not talk.ended or state.next_step_follows
    return (Can.PREVIOUS_BEAT if back else Can.ALWAYS) | (Can.NEXT_BEAT if onward else Can.ALWAYS)


def _panel(state: State) -> Panel:
    phase = state.phase
    by_rows = isinstance(phase, Over) and phase.review_task is CoachTask.REVIEW
    if isinstance(state.board, Reviewing) and by_rows:
        return Panel.REVIEW
    if state.phase.panel is Panel.NOTEBOOK and not state.notebook_open:
        return Panel.NONE
    return state.phase.panel
