"""The phases of a puzzle: the rows are given, and exactly one code fits them."""

from dataclasses import replace

from bagels.core.game import Game
from bagels.core.notices import Notice, Topic
from bagels.core.phases.base import Over, Phase
from bagels.core.phases.guessing import FindingCode


class Dealing(Phase):
    """The coach is making up a puzzle."""

    def dealt(self, secret: str, guesses: tuple[str, ...]) -> "Puzzling":
        return Puzzling.begin(Game(self.game.rules, secret).scored(*guesses))


class Puzzling(FindingCode):
    @property
    def replaceable(self) -> bool:
        return self.game.retried and self.draft.finished

    def objection(self) -> Notice | None:
        return self.game.contradiction(self.code(), Topic.WRONG_ANSWER)

    def go(self) -> Phase:
        if self.objection():
            return Puzzling(replace(self.game, retried=True), self.draft.at(0))
        return Over(replace(self.game, secret=self.code()).scored(self.code()))

    @property
    def at_stake(self) -> bool:
        return True
