"""All that the running game knows, as one immutable value, and the one place that holds it."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from bagels.core import progress
from bagels.core.notices import Notice
from bagels.core.phases import Phase
from bagels.core.record import Record
from bagels.storage.store import LoadReport

if TYPE_CHECKING:
    from bagels.coach.answers import Hint, Rating

Alert = LoadReport | Notice


class Coaching(NamedTuple):
    """What the coach has said of the position on the board. It is forgotten when play moves on."""

    busy: bool = False  # whether the player is waiting for it
    codes_left: int | None = None
    hint: "Hint | None" = None
    ratings: "tuple[Rating, ...]" = ()
    reviewing: bool = False


class State(NamedTuple):
    record: Record
    notice: Notice | None = None
    coaching: Coaching = Coaching()
    alerts: tuple[Alert, ...] = ()  # shown above the game until they are dismissed


class StateHolder(QObject):
    # After a change these are emitted in this order.
    position_changed = Signal()
    changed = Signal()
    shown = Signal()

    def __init__(self, parent: QObject, state: State) -> None:
        super().__init__(parent)
        self.state = state

    def set(self, state: State, new_position: bool = False) -> None:
        before = self.state
        self.state = state._replace(record=progress.mark_assisted(state.record))
        if new_position or _position(before) != _position(state):
            self.state = self.state._replace(coaching=Coaching())
            self.position_changed.emit()
        self.changed.emit()
        self.shown.emit()

    def play(self, phase: Phase, notice: Notice | None = None) -> None:
        record = progress.play(self.state.record, phase)
        self.set(self.state._replace(record=record, notice=notice))

    def tell(self, notice: Notice | None) -> None:
        self.set(self.state._replace(notice=notice))

    def alert(self, *alerts: Alert) -> None:
        """Show just these alerts, each once."""
        self.set(self.state._replace(alerts=tuple(dict.fromkeys(alerts))))


def _position(state: State) -> object:
    """All that the coach's answers depend on."""
    record = state.record
    return record.slot, type(record.phase), record.phase.game.turns, record.preferences.assist
