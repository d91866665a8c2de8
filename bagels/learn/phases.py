"""The board of the first lesson. The lesson judges the answer, so this only collects it."""

from dataclasses import dataclass, replace

from bagels.core.clues import Clue, Clues
from bagels.core.phases.base import Can, Edit, Phase
from bagels.core.phases.leading import with_clue, without_last_clue
from bagels.core.rows import Row
from bagels.play.own_board import Studying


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
