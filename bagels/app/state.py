"""All that the running game knows, as one immutable value, and the one place that holds it."""

import os
import time
from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from bagels.core import progress
from bagels.core.facts import Fact
from bagels.core.notices import Notice
from bagels.core.past_games import PastGame
from bagels.core.phases.base import Over, Phase
from bagels.core.phases.guessing import Guessing
from bagels.core.record import Record
from bagels.core.slots import GameSlot
from bagels.storage.store import LoadReport

if TYPE_CHECKING:
    from bagels.coach.answers import Hint
    from bagels.coach.deduction.steps import Step
    from bagels.coach.explanations import Explanation, Findings
    from bagels.coach.review import RowReview

Alert = LoadReport | Notice


class RemarkKind(Enum):
    # The three presses of Hint:
    NUDGE = auto()
    DEDUCTION = auto()
    GUESS = auto()
    # The notebook:
    WHY = auto()
    CHECKED = auto()
    FILLED = auto()
    LISTED = auto()


class Remark(NamedTuple):
    """What the coach is saying in the message."""

    kind: RemarkKind
    explanation: "Explanation | None" = None
    codes: tuple[str, ...] = ()


class Coaching(NamedTuple):
    """What the coach has said of the position on the board. It is forgotten when play moves on."""

    busy: bool = False  # whether the player is waiting for it
    codes_left: int | None = None
    remark: Remark | None = None
    hint: "Hint | None" = None  # worked out ahead, and shown only by a remark or in Solve
    taught: frozenset[Fact] = frozenset()
    findings: "Findings | None" = None
    reviewing: bool = False
    review: "tuple[RowReview, ...]" = ()
    solution: "tuple[Step, ...]" = ()  # a puzzle has this in place of a review
    page: int = 0  # of the review or the solution


class State(NamedTuple):
    record: Record
    notice: Notice | None = None
    coaching: Coaching = Coaching()
    alerts: tuple[Alert, ...] = ()  # shown above the game until they are dismissed
    reading: int | None = None  # an earlier row that the player has moved to, to hear it
    notebook: bool = False
    choosing: bool = False  # whether the ways to play are shown in place of the game
    given_up: PastGame | None = None  # it can be reviewed until the next guess
    past: PastGame | None = None  # under review, in place of the game in progress

    @property
    def slot(self) -> GameSlot:
        """Of the game on the board."""
        return self.past.slot if self.past else self.record.slot

    @property
    def phase(self) -> Phase:
        return Over(self.past.game) if self.past else self.record.phase


class StateHolder(QObject):
    # After a change these are emitted in this order.
    position_changed = Signal()
    changed = Signal()
    shown = Signal()

    def __init__(self, parent: QObject, state: State, today: Callable[[], date]) -> None:
        super().__init__(parent)
        self.state = state
        self._today = today

    def update(self, new_position: bool = False, **fields: Any) -> None:
        """Change these fields of the state. `new_position` makes the coach start again."""
        before = self.state
        state = self.state._replace(**fields)
        self.state = state._replace(record=self._stamped(progress.mark_assisted(state.record)))
        if new_position or _position(before) != _position(state):
            self.state = self.state._replace(coaching=Coaching(), reading=None)
            self.position_changed.emit()
        self.changed.emit()
        self.shown.emit()

    def play(self, phase: Phase, notice: Notice | None = None, **coaching: Any) -> None:
        record = progress.play(self.state.record, phase)
        said = self.state.coaching
        self.update(record=record, notice=notice, coaching=said._replace(**coaching), reading=None)

    def learn(self, **coaching: Any) -> None:
        self.update(coaching=self.state.coaching._replace(**coaching))

    def tell(self, notice: Notice | None) -> None:
        self.update(notice=notice)

    def alert(self, alert: Alert) -> None:
        if alert not in self.state.alerts:
            self.update(alerts=(*self.state.alerts, alert))

    def _stamped(self, record: Record) -> Record:
        """Give a game that has just ended its date, and an id that sorts by time."""
        if not record.unfiled or record.unfiled[-1].id:
            return record
        game_id = f"{time.time_ns():016x}{os.urandom(4).hex()}"
        past = record.unfiled[-1]._replace(id=game_id, ended=self._today())
        return record._replace(unfiled=(*record.unfiled[:-1], past))


def _position(state: State) -> object:
    """All that the coach's answers depend on."""
    phase = state.phase
    assist = state.record.preferences.assist and isinstance(phase, Guessing)
    return state.slot, state.past, type(phase), phase.game.turns, assist
