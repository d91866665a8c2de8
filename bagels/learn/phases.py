"""The board during an exercise. The lesson judges the answers, so these only show and collect."""

from dataclasses import dataclass, replace

from bagels.core.clues import Clue, Clues
from bagels.core.phases.base import Can, Edit, Phase
from bagels.core.phases.guessing import Marking
from bagels.core.phases.leading import with_clue, without_last_clue
from bagels.core.record import Record
from bagels.core.rows import Row
from bagels.shell.state import BoardState, State


@dataclass(frozen=True, kw_only=True)
class OwnBoard(BoardState):
    """This board is not the record's, and changes no tally."""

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


@dataclass(frozen=True)
class GivingClues(Studying):
    guess: str = ""  # that awaits its clues, if one does
    answer: Clues = ()

    secret_face_up = True

    @property
    def allows(self) -> Can:
        return Can.GO | Can.GIVE_CLUES

    def rows(self) -> list[Row]:
        if not self.guess:
            return super().rows()
        return [Row(self.game.rules, 1, self.guess, self.answer, answering=True)]

    def answered(self, clue: Clue) -> Phase:
        return replace(self, answer=with_clue(self.game.rules, self.answer, clue))

    def erased(self, edit: Edit) -> Phase:
        return replace(self, answer=without_last_clue(self.game.rules, self.answer))
