"""The board during an exercise. The lesson judges the answers, so these only show and collect."""

from dataclasses import dataclass, replace

from bagels.core.clues import Clue, Clues
from bagels.core.phases.base import Can, Edit, Phase
from bagels.core.phases.leading import with_clue, without_last_clue
from bagels.core.rows import Row


class Studying(Phase):
    shows_secret = True
    shows_unused_rows = False


class Marking(Studying):
    @property
    def allows(self) -> Can:
        return Can.NOTE


class ChoosingGuess(Studying):
    @property
    def allows(self) -> Can:
        return Can.NOTHING


class ComparingGuesses(ChoosingGuess):
    """The guess has been chosen, and the groups of both are shown."""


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
