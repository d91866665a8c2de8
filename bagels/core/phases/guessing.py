"""The phases of a game in which a person guesses."""

from dataclasses import dataclass, replace
from typing import Self

from bagels.core.draft import Draft
from bagels.core.game import Game
from bagels.core.phases.base import Edit, Over, Phase, Typing


class FindingCode(Typing):
    """Any phase in which a person looks for the code, and so may take notes and ask for help."""

    @property
    def replaceable(self) -> bool:
        """Whether typing begins a new row, instead of changing the one that is there."""
        return False

    def typed(self, digit: str) -> Phase:
        return self.begin(self.game).typed(digit) if self.replaceable else super().typed(digit)

    def with_game(self, game: Game) -> Self:
        return replace(self, game=game)

    def with_suggestion(self, guess: str) -> "FindingCode":
        return replace(self, draft=Draft(guess))

    def helped(self) -> Self:
        return self.with_game(replace(self.game, helped=True))


@dataclass(frozen=True)
class Guessing(FindingCode):
    """The guesser composes the next row."""

    suggested: bool = False  # the row is the coach's, untouched

    @property
    def replaceable(self) -> bool:
        game = self.game
        draft = self.draft
        illegal = game.rules.hard and draft.finished and game.contradicted_by(draft.symbols)
        return self.suggested or bool(illegal)

    def edited(self, edit: Edit) -> Phase:
        return Guessing(self.game, edit(self.draft))

    def with_suggestion(self, guess: str) -> FindingCode:
        return Guessing(self.game, Draft(guess), suggested=True)

    def go(self) -> Phase:
        game = self.game.guessed(self.code())
        return Over(game) if game.finished else Guessing.begin(game)

    @property
    def at_stake(self) -> bool:
        return bool(self.game.turns)


@dataclass(frozen=True)
class Hiding(Typing):
    """The leader enters a code, masked, for a friend at this computer."""

    peeking: bool = False

    def toggled(self) -> Phase:
        return replace(self, peeking=not self.peeking)

    def go(self) -> Phase:
        return Guessing.begin(replace(self.game, secret=self.code()))


class SettingChallenge(Hiding):
    """The leader enters a code to send as a challenge."""

    def go(self) -> Phase:
        return self  # the game is played elsewhere
