"""The phases in which the player finds a code, in a game or a puzzle, or hides one."""

from dataclasses import dataclass, replace
from typing import Self

from bagels.core.draft import BLANK, Draft
from bagels.core.game import Game
from bagels.core.marks import Marks
from bagels.core.notices import Notice, Topic
from bagels.core.phases.base import Can, CoachTask, Edit, Over, Phase, Result, Typing
from bagels.core.rows import Row
from bagels.core.rules import DIGITS

_MASKED = str.maketrans(DIGITS, "•" * len(DIGITS))


def _marks_of(phase: Phase) -> object:
    return phase.game.marks, phase.game.pretend


class Marking(Phase):
    """The player can mark the board, and undo that."""

    @property
    def allows(self) -> Can:
        return Can.MARK

    def can_undo_to(self, before: Phase) -> bool:
        return before.game.turns == self.game.turns and _marks_of(before) != _marks_of(self)

    def undone(self, earlier: Phase) -> Phase:
        """Go back to an earlier phase's marks or draft, but keep any help and any scored guess."""
        game = earlier.game
        if _marks_of(earlier) != _marks_of(self):
            return self.with_game(replace(self.game, marks=game.marks, pretend=game.pretend))
        return earlier.with_game(self.game) if game.turns == self.game.turns else self


class FindingCode(Typing, Marking):
    """Any phase in which a person looks for the code, and so may make marks and ask for help."""

    shows_secret = True

    @property
    def allows(self) -> Can:
        return super().allows | Can.HINT | Can.MARK

    def draft_row(self) -> Row:
        return super().draft_row()._replace(number=len(self.game.turns) + 1)

    def with_suggestion(self, guess: str) -> Phase:
        return replace(self, draft=Draft(guess))


@dataclass(frozen=True)
class Guessing(FindingCode):
    """The guesser composes the next row."""

    suggested: bool = False  # the row is the coach's, untouched

    @property
    def allows(self) -> Can:
        return super().allows | Can.GET_GUESS

    @property
    def at_stake(self) -> bool:
        return bool(self.game.turns)

    @property
    def replaceable(self) -> bool:
        if self.suggested or self.turned_down:
            return True
        if self.game.rules.hard and self.draft.finished:
            return bool(self.game.contradicted_by(self.draft.symbols))
        return False

    def edited(self, edit: Edit) -> Phase:
        return Guessing(self.game, edit(self.draft))

    def with_suggestion(self, guess: str) -> Phase:
        return Guessing(self.game, Draft(guess), suggested=True)

    def can_undo_to(self, before: Phase) -> bool:
        displaced = self.suggested and before.typed_symbols != self.typed_symbols
        return displaced or super().can_undo_to(before)

    def warning(self) -> Notice | None:
        if self.suggested:
            return None
        return self.game.contradiction(self.code(), Topic.CONTRADICTS)

    def go(self) -> Phase:
        game = self.game.guessed(self.code())
        return Over(game) if game.finished else Guessing.begin(game)

    def cleared(self) -> Phase | None:
        return None if self.game.turns else Guessing.begin(self.game)


@dataclass(frozen=True)
class Hiding(Typing):
    """The leader enters a code, masked, for a friend at this computer."""

    peeking: bool = False

    shows_unused_rows = False
    can_wait = False  # the guesser might come back to it

    @property
    def allows(self) -> Can:
        return super().allows | Can.COPY_CHALLENGE | (Can.MASK if self.peeking else Can.PEEK)

    def draft_row(self) -> Row:
        row = super().draft_row()._replace(secret=True)
        return row if self.peeking else row._replace(symbols=row.symbols.translate(_MASKED))

    def game_to_send(self) -> Game:
        return replace(self.game, secret=self.code())

    def own_code_toggled(self) -> Phase:
        return replace(self, peeking=not self.peeking)

    def go(self) -> Phase:
        return Guessing.begin(self.game_to_send())


class SettingChallenge(Hiding):
    """The leader enters a code to send as a challenge. The game is played elsewhere."""

    sends_code = True


class Dealing(Phase):
    """The coach is making up a puzzle."""

    shows_secret = True
    coach_task = CoachTask.DEAL_PUZZLE

    def dealt(self, secret: str, *guesses: str) -> "Puzzling":
        return Puzzling.begin(replace(self.game, secret=secret).scored(*guesses))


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

    def code(self) -> str:
        """Return the typed code. If it has blanks, the marked places fill them."""
        marked = Marks(self.game).code
        typed = self.draft.symbols
        own = set(typed) - {BLANK}
        if len(own) == marked.count(BLANK) and own.isdisjoint(marked):  # just what was missing
            missing = iter(typed.replace(BLANK, ""))
            typed = "".join(next(missing) if each == BLANK else each for each in marked)
        places = zip(typed, marked, strict=True)
        return Draft("".join(b if a == BLANK else a for a, b in places)).code(self.game.rules)

    def with_game(self, game: Game) -> Self:
        """Empty the row when the marks fill the last place, so that Go sends the marked code."""
        completed = BLANK in Marks(self.game).code and BLANK not in Marks(game).code
        return self.begin(game) if completed and not game.pretend else super().with_game(game)

    def go(self) -> Phase:
        if self.go_notice():  # a marked code stays out of the row, so that it can be marked anew
            return Puzzling(replace(self.game, retried=True), self.draft.at(0))
        return PuzzleOver(replace(self.game, secret=self.code()).scored(self.code()))

    def go_notice(self) -> Notice | None:
        return self.game.contradiction(self.code(), Topic.WRONG_ANSWER)

    def given_up(self) -> Over:
        return PuzzleOver(replace(self.game, pretend=None))


class PuzzleOver(Over):
    shows_unused_rows = False

    @property
    def allows(self) -> Can:
        return Can.SHARE | Can.COPY_CHALLENGE | Can.SEE_SOLUTION

    @property
    def result(self) -> Result:
        """A puzzle has no limit of guesses to run into."""
        return Result.WON if self.game.won else Result.GAVE_UP
