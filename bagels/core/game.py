"""One game: a secret, and the turns taken to find it."""

from dataclasses import dataclass, replace
from enum import Enum

from bagels.core.clues import Turn
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.rules import Rules, judge


class Note(Enum):
    """The player's own mark on a digit."""

    UNMARKED = 0
    RULED_OUT = 1
    IN_CODE = 2


@dataclass(frozen=True)
class Game:
    rules: Rules
    secret: str = ""  # empty while only the leader knows it
    turns: tuple[Turn, ...] = ()
    ruled_out: frozenset[str] = frozenset()
    in_code: frozenset[str] = frozenset()
    helped: bool = False
    tallied: bool = True

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].wins

    @property
    def guesses_left(self) -> int:
        return self.rules.guesses - len(self.turns)

    @property
    def finished(self) -> bool:
        return self.won or self.guesses_left == 0

    def guessed(self, guess: str) -> "Game":
        for row, turn in enumerate(self.turns):
            if turn.guess == guess:
                raise Refusal(Notice(Topic.ALREADY_TRIED, turns=((row, turn),)))
        turn = Turn(guess, judge(self.rules, self.secret, guess))
        return replace(self, turns=(*self.turns, turn))

    def contradicted_by(self, code: str) -> tuple[int, ...]:
        """Return the rows whose clues would have been different, were `code` the secret."""
        return tuple(
            row
            for row, turn in enumerate(self.turns)
            if judge(self.rules, code, turn.guess) != turn.clues
        )

    def note(self, digit: str) -> Note:
        if digit in self.ruled_out:
            return Note.RULED_OUT
        return Note.IN_CODE if digit in self.in_code else Note.UNMARKED

    def noted(self, digit: str) -> "Game":
        """Move the digit's mark on: ruled out, in the code, unmarked."""
        match self.note(digit):
            case Note.UNMARKED:
                return replace(self, ruled_out=self.ruled_out | {digit})
            case Note.RULED_OUT:
                return replace(
                    self, ruled_out=self.ruled_out - {digit}, in_code=self.in_code | {digit}
                )
            case Note.IN_CODE:
                return replace(self, in_code=self.in_code - {digit})
