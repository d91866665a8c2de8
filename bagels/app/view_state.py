"""What the window draws, derived from the state after every change."""

from datetime import date
from enum import Flag, auto
from typing import NamedTuple

from bagels.app.rows import Row, row_in_play, rows_of
from bagels.app.state import Alert, Coaching, State
from bagels.core.game import Note
from bagels.core.leading import Answering, Checking, Thinking
from bagels.core.notices import Notice, Topic
from bagels.core.phases import Guessing, Hiding, Over, Phase, Typing
from bagels.core.preferences import Preferences
from bagels.core.record import Record
from bagels.core.rules import DIGITS
from bagels.core.slots import GameSlot
from bagels.core.tally import Tally


class Can(Flag):
    """What the player can do now. Each command names the one that it needs."""

    ALWAYS = 0
    TYPE = auto()
    LEAD = auto()
    GO = auto()
    HINT = auto()
    PEEK = auto()
    MASK = auto()
    CHECK_CODE = auto()
    STOP_CHECKING = auto()
    REVIEW = auto()
    CLOSE_REVIEW = auto()
    COPY_RESULT = auto()
    COPY_CHALLENGE = auto()


class ViewState(NamedTuple):
    slot: GameSlot
    phase: Phase  # for ui/text alone, to put into words
    rows: tuple[Row, ...]
    current_row: int
    notes: dict[str, Note]
    can: Can
    asks_first: bool  # whether New Game needs confirming
    tally: Tally
    shows_legend: bool
    set_aside: list[GameSlot]
    preferences: Preferences
    notice: Notice | None
    coaching: Coaching
    alerts: tuple[Alert, ...]


def view_of(state: State, today: date) -> ViewState:
    record, phase = state.record, state.record.phase
    # A held key or a double click must not also give up the game that it has led back to.
    returned = state.notice and state.notice.topic in (Topic.GAVE_UP_AND_RETURNED, Topic.RETURNED)
    return ViewState(
        slot=record.slot,
        phase=phase,
        rows=rows_of(phase),
        current_row=row_in_play(phase),
        notes={digit: phase.game.note(digit) for digit in DIGITS},
        can=_abilities(phase, state.coaching),
        asks_first=phase.at_stake and bool(returned or record.preferences.ask_before_giving_up),
        tally=record.tally_on(record.slot, today),
        shows_legend=_has_never_won(record),
        set_aside=[slot for slot in record.under_way if slot != record.slot],
        preferences=record.preferences,
        notice=state.notice,
        coaching=state.coaching,
        alerts=state.alerts,
    )


def _abilities(phase: Phase, coaching: Coaching) -> Can:
    can = Can.GO | Can.TYPE if isinstance(phase, Typing) else Can.GO
    match phase:
        case Guessing():
            return can | Can.HINT
        case Hiding():
            return can | Can.COPY_CHALLENGE | (Can.MASK if phase.peeking else Can.PEEK)
        case Checking():
            return can | Can.STOP_CHECKING
        case Answering() if phase.conflict:
            return can | Can.LEAD | Can.CHECK_CODE
        case Answering() | Thinking():
            return can | Can.LEAD
    can = Can.COPY_RESULT | (Can.CLOSE_REVIEW if coaching.reviewing else Can.REVIEW)
    return can | Can.COPY_CHALLENGE if phase.game.secret else can


def _has_never_won(record: Record) -> bool:
    own, phase = [kind for kind in record.tallies if kind.mode.tally == "player"], record.phase
    # The win on the board does not count yet, or the board would jump as it is won.
    just_won = isinstance(phase, Over) and phase.game.won and record.slot.kind in own
    return sum(record.tallies[kind].wins for kind in own) <= just_won
