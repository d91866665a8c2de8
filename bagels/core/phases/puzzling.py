"""The phases of a puzzle: the rows are given, and exactly one code fits them."""

from dataclasses import replace

from bagels.core.game import Game
from bagels.core.notices import Notice, Topic
from bagels.core.phases.base import Over, Phase
from bagels.core.phases.guessing import FindingCode
from bagels.core.phases.kinds import Can, CoachTask, Panel, Result


class Dealing(Phase):
    """The coach is making up a puzzle."""

    panel = Panel.NOTEBOOK
    shows_secret = True
    coach_task = CoachTask.DEAL_PUZZLE

    def dealt(self, secret: str, guesses: tuple[str, ...]) -> "Puzzling":
        return Puzzling.begin(Game(self.game.rules, secret).scored(*guesses))


class Puzzling(FindingCode):
    shows_unused_rows = False

    @property
    def allows(self) -> Can:
        return super().allows | Can.COPY_CHALLENGE

    @property
    def at_stake(self) -> bool:
        return True

    @property
    def replaceable(self) -> bool:
        return self.turned_down or (self.game.retried and self.draft.finished)

    def go(self) -> Phase:
        if self.go_notice():
            return Puzzling(replace(self.game, retried=True), self.draft.at(0))
        return PuzzleOver(replace(self.game, secret=self.code()).scored(self.code()))

    def go_notice(self) -> Notice | None:
        return self.game.contradiction(self.code(), Topic.WRONG_ANSWER)

    def given_up(self) -> Over:
        return PuzzleOver(self.game)


class PuzzleOver(Over):
    shows_unused_rows = False
    review_task = CoachTask.FIND_SOLUTION

    @property
    def opens_review(self) -> bool:
        """Whoever gives up has asked for the solution. A win comes first."""
        return not self.game.won

    @property
    def allows(self) -> Can:
        return Can.SHARE | Can.COPY_CHALLENGE | Can.SEE_SOLUTION

    @property
    def result(self) -> Result:
        """A puzzle has no limit of guesses to run into."""
        return Result.WON if self.game.won else Result.GAVE_UP
