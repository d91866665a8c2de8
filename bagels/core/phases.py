"""The phases of a game in which a person guesses. Each is an immutable value."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from bagels.core.clues import Clue
from bagels.core.draft import Draft
from bagels.core.game import Game
from bagels.core.notices import Notice, Topic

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


class Guessing(Typing):
    def go(self) -> Phase:
        game = self.game.guessed(self.draft.code())
        return Over(game) if game.finished else Guessing.begin(game)

    @property
    def at_stake(self) -> bool:
        return bool(self.game.turns)

    def contradiction(self) -> Notice | None:
        """Name the first clue that rules out the guess in the row, if one does."""
        guess = self.draft.code()
        for row in self.game.contradicted_by(guess):
            return Notice(Topic.CONTRADICTS, guess, turns=((row, self.game.turns[row]),))
        return None

    def helped(self) -> Self:
        return replace(self, game=replace(self.game, helped=True))


@dataclass(frozen=True)
class Hiding(Typing):
    """The leader enters a code, masked, for a friend at this computer."""

    peeking: bool = False

    def toggled(self) -> Phase:
        return replace(self, peeking=not self.peeking)

    def go(self) -> Phase:
        return Guessing.begin(replace(self.game, secret=self.draft.code()))


class SettingChallenge(Hiding):
    """The leader enters a code to send as a challenge."""

    def go(self) -> Phase:
        return self  # the game is played elsewhere
