"""A board that is not the record's, as at the projector."""

from dataclasses import dataclass, replace

from bagels.core.phases.base import Can, Phase
from bagels.core.phases.guessing import Marking
from bagels.core.record import Record
from bagels.model.state import BoardState, State


@dataclass(frozen=True, kw_only=True)
class OwnBoard(BoardState):
    """A board that holds its own game, and changes no tally."""

    phase: Phase

    def phase_in(self, record: Record) -> Phase:
        return self.phase

    def moved_on(self, state: State, phase: Phase) -> State:
        return state.with_screen(replace(self, phase=phase))


class Studying(Phase):
    shows_secret = True
    shows_unused_rows = False

    @property
    def allows(self) -> Can:
        return Can.NOTHING


class Finding(Marking, Studying):
    """The tools are out, and there is no keypad."""
