"""The phases of a game in which the player leads and the computer guesses."""

from dataclasses import dataclass, replace

from bagels.core.clues import Clue, Clues, Turn, counted
from bagels.core.draft import Draft
from bagels.core.game import Game
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.phases import Edit, Over, Phase, Typing
from bagels.core.rules import DIGITS, Rules, judge


class Thinking(Phase):
    """The coach checks the answers so far, then guesses. Even a win waits for the check."""

    def contradicted(self, conflict: tuple[int, ...]) -> "Answering":
        return Answering(self.game, "", conflict, len(self.game.turns)).on_row(conflict[-1])

    def guessed(self, guess: str) -> "Answering":
        return Answering(self.game, guess, (), len(self.game.turns))

    def confirmed(self) -> Over:
        return Over(replace(self.game, secret=self.game.turns[-1].guess if self.game.won else ""))


@dataclass(frozen=True)
class Answering(Phase):
    """The player answers the newest guess, or corrects the answer in any row."""

    asked: str  # the guess that awaits its first answer; empty during a conflict
    conflict: tuple[int, ...]  # rows that no code fits together
    row: int
    answer: Clues = ()

    @property
    def guesses(self) -> tuple[str, ...]:
        answered = tuple(turn.guess for turn in self.game.turns)
        return (*answered, self.asked) if self.asked else answered

    def on_row(self, row: int) -> "Answering":
        if row == self.row or row not in range(len(self.guesses)):
            return self
        turns = self.game.turns
        return replace(self, row=row, answer=turns[row].clues if row < len(turns) else ())

    def answered(self, clue: Clue) -> "Answering":
        """Add a clue to the answer. An answer that is full starts again."""
        full = len(self.answer) == self.game.rules.length
        return replace(self, answer=(clue,) if full else (*self.answer, clue))

    def erased(self, edit: Edit) -> "Answering":
        answer = self.answer
        if self.game.rules.clues == "counted":
            # Bagels that only pad the answer are not shown, so they are not what is erased.
            answer = tuple(clue for clue in answer if clue is not Clue.BAGEL)
        return replace(self, answer=answer[:-1])

    def typed(self, digit: str) -> Phase:
        return self.toggled().typed(digit) if self.conflict else self

    def toggled(self) -> Phase:
        draft = Draft.empty(self.game.rules.length)
        return Checking(self.game, draft, self.conflict) if self.conflict else self

    def go(self) -> Phase:
        turns = list(self.game.turns)
        clues = _whole_answer(self.game.rules, self.answer)
        turns[self.row : self.row + 1] = [Turn(self.guesses[self.row], clues)]
        return _thinking_after(self.game, turns)


@dataclass(frozen=True)
class Checking(Typing):
    """After a conflict the player types their code, to see which answer was wrong."""

    conflict: tuple[int, ...] = ()

    @property
    def corrections(self) -> tuple[tuple[int, Turn], ...]:
        """Each wrongly answered row, with the turn as it should have been."""
        if not self.draft.full:
            return ()
        game, code = self.game, self.draft.symbols
        guesses = {row: game.turns[row].guess for row in game.contradicted_by(code)}
        return tuple(
            (row, Turn(guess, judge(game.rules, code, guess))) for row, guess in guesses.items()
        )

    def on_row(self, row: int) -> Phase:
        if row not in range(len(self.game.turns)):
            return self
        return Thinking(self.game).contradicted(self.conflict).on_row(row)

    def toggled(self) -> Phase:
        return self.on_row(self.conflict[-1])

    def go(self) -> Phase:
        self.draft.code()  # refuses a row that is not full
        corrections = dict(self.corrections)
        turns = [corrections.get(row, turn) for row, turn in enumerate(self.game.turns)]
        return _thinking_after(self.game, turns)


def _thinking_after(game: Game, turns: list[Turn]) -> Thinking:
    # A corrected row may turn out to have been the code; later rows then never happened.
    end = next((row + 1 for row, turn in enumerate(turns) if turn.wins), len(turns))
    return Thinking(replace(game, turns=tuple(turns[:end])))


def _whole_answer(rules: Rules, answer: Clues) -> Clues:
    """Return the answer with a clue for every place, or refuse one that cannot occur."""
    if not answer or (rules.clues == "by-position" and len(answer) < rules.length):
        raise Refusal(Notice(Topic.NO_ANSWER))
    fermis, picos = answer.count(Clue.FERMI), answer.count(Clue.PICO)
    if picos == 1 and fermis == rules.length - 1:
        raise Refusal(Notice(Topic.LONE_PICO))
    shared = 0 if rules.repeats else 2 * rules.length - len(DIGITS)
    if fermis + picos < shared:
        raise Refusal(Notice(Topic.TOO_FEW_CLUES, number=shared))
    return counted(fermis, picos, rules.length) if rules.clues == "counted" else answer
