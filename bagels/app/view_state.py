"""What the window draws, derived from the state after every change."""

from datetime import date
from enum import Enum, Flag, auto
from typing import NamedTuple

from bagels.app.rows import Emphasis, Row, row_in_play, rows_of
from bagels.app.state import Alert, Coaching, RemarkKind, State
from bagels.core.facts import Fact, with_obvious
from bagels.core.modes import DAILY
from bagels.core.notices import Notice, Topic
from bagels.core.past_games import PastGame
from bagels.core.phases.base import Over, Phase, Typing
from bagels.core.phases.guessing import FindingCode, Guessing, Hiding
from bagels.core.phases.leading import Answering, Checking, Thinking
from bagels.core.phases.puzzling import Dealing, Puzzling
from bagels.core.phases.solving import Solving
from bagels.core.preferences import Preferences
from bagels.core.rules import Rules
from bagels.core.slots import GameSlot
from bagels.core.tally import Outcome, Tally


class Can(Flag):
    """What the player can do now. Each command names the one that it needs."""

    ALWAYS = 0
    SEE_BOARD = auto()
    NEW_GAME = auto()
    TYPE = auto()
    LEAD = auto()
    GO = auto()
    HINT = auto()
    NOTE = auto()
    USE_NOTEBOOK = auto()
    PEEK = auto()
    MASK = auto()
    CHECK_CODE = auto()
    STOP_CHECKING = auto()
    REMOVE_ROW = auto()
    REVIEW = auto()
    REVIEW_LAST = auto()
    SOLUTION = auto()
    CLOSE_REVIEW = auto()
    PRACTISE = auto()
    SHARE = auto()
    COPY_CHALLENGE = auto()
    PLAY_TODAYS = auto()
    STOP_CHOOSING = auto()


class Panel(Enum):
    """What is shown beside the board, above the keys."""

    NONE = auto()
    NOTEBOOK = auto()
    FINDINGS = auto()
    RESULT = auto()
    REVIEW = auto()


class ViewState(NamedTuple):
    slot: GameSlot
    phase: Phase  # for ui/text alone, to put into words
    past: PastGame | None
    rows: tuple[Row, ...]
    current_row: int
    reading: int | None
    marks: frozenset[Fact]
    own_marks: frozenset[Fact]  # those made outright, as against those that only follow
    lit_facts: frozenset[Fact]
    panel: Panel
    can: Can
    asks_first: bool  # whether New Game needs confirming
    tally: Tally
    newcomer: bool  # no game has ended yet
    chosen_rules: Rules
    under_way: list[GameSlot]
    todays_daily: Outcome | None
    preferences: Preferences
    notice: Notice | None
    coaching: Coaching
    alerts: tuple[Alert, ...]

    def row_scored_since(self, before: "ViewState") -> int | None:
        """The row that has just been given its clues, if one has."""
        row = len(before.phase.game.turns)
        turns = self.phase.game.turns
        same_game = (before.slot, before.past) == (self.slot, self.past)
        return row if same_game and Can.TYPE in before.can and len(turns) == row + 1 else None


def view_of(state: State, today: date) -> ViewState:
    record = state.record
    slot = state.slot
    phase = state.phase
    coaching = state.coaching
    todays_daily = record.tally(GameSlot(DAILY)).days.get(today)
    can = _abilities(state)
    if Can.SHARE in can and slot.day and slot.day != today and not todays_daily:
        can |= Can.PLAY_TODAYS
    if Can.NOTE in can and state.notebook:
        can |= Can.USE_NOTEBOOK
    emphasis, lit_facts = _emphasis(state)
    shown = state.reading if state.reading is not None else row_in_play(phase)
    no_spare_rows = isinstance(phase, Puzzling | Over) and slot.mode.level
    return ViewState(
        slot=slot,
        phase=phase,
        past=state.past,
        rows=rows_of(phase, emphasis, 1 if no_spare_rows else slot.rules.guesses),
        current_row=coaching.page if coaching.reviewing and coaching.review else shown,
        reading=state.reading,
        marks=emphasis.marks,
        own_marks=phase.game.notes,
        lit_facts=lit_facts,
        panel=_panel(state),
        can=can,
        asks_first=_asks_first(state),
        tally=record.tally_on(slot, today),
        newcomer=not record.tallies,
        chosen_rules=record.rules,
        under_way=record.under_way,
        todays_daily=todays_daily,
        preferences=record.preferences,
        notice=state.notice,
        coaching=coaching,
        alerts=state.alerts,
    )


def _abilities(state: State) -> Can:
    if state.choosing:
        return Can.STOP_CHOOSING
    can = Can.SEE_BOARD if state.past else Can.SEE_BOARD | Can.NEW_GAME
    if isinstance(state.phase, Over):
        return can | _abilities_after(state)
    can |= Can.GO | Can.TYPE if isinstance(state.phase, Typing | Solving) else Can.GO
    match phase := state.phase:
        case Puzzling():
            return can | Can.HINT | Can.NOTE | Can.COPY_CHALLENGE
        case Guessing():
            return can | Can.HINT | Can.NOTE | (Can.REVIEW_LAST if state.given_up else can)
        case Hiding():
            return can | Can.COPY_CHALLENGE | (Can.MASK if phase.peeking else Can.PEEK)
        case Checking():
            return can | Can.STOP_CHECKING
        case Answering() if phase.conflict:
            return can | Can.LEAD | Can.CHECK_CODE
        case Answering() | Thinking():
            return can | Can.LEAD
        case Solving():
            return can | Can.LEAD | Can.HINT | Can.REMOVE_ROW
    return can


def _abilities_after(state: State) -> Can:
    can = Can.SHARE | Can.COPY_CHALLENGE if state.phase.game.secret else Can.SHARE
    if not state.coaching.reviewing:
        return can | (Can.SOLUTION if state.slot.mode.level else Can.REVIEW)
    return can | Can.CLOSE_REVIEW | (Can.PRACTISE if state.coaching.review else can)


def _panel(state: State) -> Panel:
    match state.phase:
        case Over():
            return Panel.REVIEW if state.coaching.reviewing else Panel.RESULT
        case Solving():
            return Panel.FINDINGS
        case FindingCode() | Dealing() if state.notebook:
            return Panel.NOTEBOOK
    return Panel.NONE


def _asks_first(state: State) -> bool:
    record = state.record
    phase = state.record.phase
    if isinstance(phase, Solving):
        return bool(phase.game.turns)
    # A double click must not also give up the game that its first click has led back to.
    returned = state.notice and state.notice.topic in (Topic.GAVE_UP_AND_RETURNED, Topic.RETURNED)
    careful = returned or record.slot.mode.irreplaceable or record.preferences.ask_before_giving_up
    return phase.at_stake and bool(careful)


def _emphasis(state: State) -> tuple[Emphasis, frozenset[Fact]]:
    """Return what the board lights, and the facts that the notebook lights."""
    game = state.phase.game
    coaching = state.coaching
    remark = state.coaching.remark
    emphasis = Emphasis(game.marks)
    step = remark and remark.explanation and remark.explanation.step
    if coaching.findings:
        facts = [fact for each in coaching.findings.steps for fact in each.learns]
        emphasis = Emphasis(with_obvious(facts, game.rules), conflict=coaching.findings.conflict)
    if coaching.reviewing and coaching.review:
        emphasis = Emphasis(rows=(coaching.page,))
    if coaching.reviewing and coaching.solution:
        step = coaching.solution[coaching.page]
        so_far = coaching.solution[: coaching.page + 1]
        emphasis = Emphasis(with_obvious([f for each in so_far for f in each.learns], game.rules))
    if state.notice and state.notice.turns and state.notice.topic is not Topic.CORRECTED:
        return emphasis._replace(rows=dict(state.notice.turns)), frozenset()
    if not step:
        return emphasis, frozenset()
    facts = [] if remark and remark.kind is RemarkKind.NUDGE else list(step.learns)
    # Where a step settles a symbol, the places that it rules out along the way are not its point.
    symbols = "".join(fact.symbol for fact in facts if step.minor or not fact.minor)
    rows = remark.explanation.rows if remark and remark.explanation else step.turns
    return emphasis._replace(rows=rows, symbols=symbols), frozenset(facts)
