"""What every phase can be asked to do, and the two kinds that several modes share."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from bagels.core.clues import Clue
from bagels.core.draft import Draft
from bagels.core.game import Game

Edit = Callable[[Draft], Draft]


@dataclass(frozen=True)
class Phase:
    """Each move returns the phase that it leads to. A move that does not apply changes nothing."""

    game: Game

    def typed(self, digit: str) -> "Phase":
        return self.edited(lambda draft: draft.typed(digit, self.game.rules.repeats))

    def edited(self, edit: Edit) -> "Phase":
        return self

    def erased(self, edit: Edit) -> "Phase":
        return self.edited(edit)

    def answered(self, clue: Clue) -> "Phase":
        return self

    def on_row(self, row: int) -> "Phase":
        return self

    def row_removed(self) -> "Phase":
        return self

    def toggled(self) -> "Phase":
        """Show or put away the leader's own code."""
        return self

    def go(self) -> "Phase":
        """This move alone may raise Refusal."""
        return self

    @property
    def at_stake(self) -> bool:
        """Whether New Game would give up a game."""
        return False


class Over(Phase):
    """Won, out of guesses or given up."""


@dataclass(frozen=True)
class Typing(Phase):
    """Any phase with a row being composed."""

    draft: Draft

    @classmethod
    def begin(cls, game: Game) -> Self:
        return cls(game, Draft.empty(game.rules.length))

    def edited(self, edit: Edit) -> Phase:
        return replace(self, draft=edit(self.draft))

    def code(self) -> str:
        return self.draft.code(self.game.rules)
