"""The phases in which the player leads, and the computer guesses."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from bagels.core.clues import Clue, Clues, Turn, counted
from bagels.core.draft import Draft
from bagels.core.game import Game
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.phases.base import Can, CoachTask, Edit, Over, Phase, Typing
from bagels.core.rows import Row
from bagels.core.rules import DIGITS, Rules, judge


def with_clue(rules: Rules, answer: Clues, clue: Clue) -> Clues:
    """Add a clue to an answer, or begin a new answer if it is full."""
    return (clue,) if len(answer) == rules.length else (*answer, clue)


def without_last_clue(rules: Rules, answer: Clues) -> Clues:
    if rules.clues == "counted":
        # Bagels that only pad the answer are not shown, so they are not what is erased.
        answer = tuple(clue for clue in answer if clue is not Clue.BAGEL)
    return answer[:-1]


def whole_answer(rules: Rules, answer: Clues) -> Clues:
    """Return the answer with a clue for every place, or refuse one that cannot occur."""
    if rules.clues == "by-position" and len(answer) < rules.length:
        raise Refusal(Notice(Topic.CLUE_FOR_EACH_PLACE))
    if not answer:
        raise Refusal(Notice(Topic.NO_ANSWER))
    fermis = answer.count(Clue.FERMI)
    picos = answer.count(Clue.PICO)
    if picos == 1 and fermis == rules.length - 1:
        raise Refusal(Notice(Topic.LONE_PICO))
    shared = 0 if rules.repeats else 2 * rules.length - len(DIGITS)
    if fermis + picos < shared:
        raise Refusal(Notice(Topic.TOO_FEW_CLUES, number=shared))
    return counted(fermis, picos, rules.length) if rules.clues == "counted" else answer


class Leading(Phase):
    @property
    def holds_work(self) -> bool:
        return bool(self.game.turns)


class Thinking(Leading):
    """The coach checks the answers so far, then guesses. Even a win waits for the check."""

    coach_task = CoachTask.GUESS

    @property
    def allows(self) -> Can:
        return Can.GO | Can.GIVE_CLUES

    def contradicted(self, conflict: tuple[int, ...]) -> "Answering":
        return Answering(self.game, "", conflict, conflict[-1])

    def guessed(self, guess: str) -> "Answering":
        return Answering(self.game, guess, (), len(self.game.turns))

    def confirmed(self) -> Over:
        secret = self.game.turns[-1].guess if self.game.won else ""
        return LeadingOver(replace(self.game, secret=secret))


@dataclass(frozen=True)
class Answering(Leading):
    """The player answers the newest guess, or corrects the answer in any row."""

    asked: str  # the guess that awaits its first answer; empty during a conflict
    conflict: tuple[int, ...]  # rows that no code fits together
    row: int
    edits: Mapping[int, Clues] = field(default_factory=dict)  # by row, until Go is pressed

    picks_rows = True

    @property
    def allows(self) -> Can:
        can = Can.GO | Can.GIVE_CLUES
        return can | Can.TYPE_OWN_CODE if self.conflict else can

    @property
    def row_in_play(self) -> int:
        return self.row

    @property
    def guesses(self) -> tuple[str, ...]:
        answered = tuple(turn.guess for turn in self.game.turns)
        return (*answered, self.asked) if self.asked else answered

    @property
    def answer(self) -> Clues:
        if self.row in self.edits:
            return self.edits[self.row]
        return self.game.turns[self.row].clues if self.row < len(self.game.turns) else ()

    def rows(self) -> list[Row]:
        rows = super().rows()
        if self.asked:
            rows.append(Row(self.game.rules, len(rows) + 1, self.asked))
        rows[self.row] = rows[self.row]._replace(clues=self.answer, answering=True)
        return _questioned(rows, self.conflict)

    def on_row(self, row: int) -> "Answering":
        return replace(self, row=row) if row in range(len(self.guesses)) else self

    def answered(self, clue: Clue) -> "Answering":
        return self._holding(with_clue(self.game.rules, self.answer, clue))

    def erased(self, edit: Edit) -> "Answering":
        return self._holding(without_last_clue(self.game.rules, self.answer))

    def typed(self, digit: str) -> Phase:
        return self.own_code_toggled().typed(digit) if self.conflict else self

    def own_code_toggled(self) -> Phase:
        draft = Draft.empty(self.game.rules.length)
        return Checking(self.game, draft, self) if self.conflict else self

    def go(self) -> Phase:
        turns = list(self.game.turns)
        clues = whole_answer(self.game.rules, self.answer)
        turns[self.row : self.row + 1] = [Turn(self.guesses[self.row], clues)]
        return _thinking_after(self.game, turns)

    def _holding(self, answer: Clues) -> "Answering":
        return replace(self, edits={**self.edits, self.row: answer})


@dataclass(frozen=True)
class Checking(Typing, Leading):
    """After a conflict the player types their code, to see which answer was wrong."""

    came_from: Answering

    picks_rows = True

    @property
    def allows(self) -> Can:
        return super().allows | Can.RETURN_TO_ANSWERS

    @property
    def corrections(self) -> tuple[tuple[int, Turn], ...]:
        """Return each wrongly answered row, with the turn as it should have been."""
        if not self.draft.full:
            return ()
        code = self.draft.symbols
        corrections = []
        for row in self.game.contradicted_by(code):
            guess = self.game.turns[row].guess
            corrections.append((row, Turn(guess, judge(self.game.rules, code, guess))))
        return tuple(corrections)

    def rows(self) -> list[Row]:
        return _questioned(super().rows(), dict(self.corrections) or self.came_from.conflict)

    def on_row(self, row: int) -> Phase:
        return self.came_from.on_row(row) if row in range(len(self.game.turns)) else self

    def own_code_toggled(self) -> Phase:
        return self.came_from

    def go(self) -> Phase:
        self.code()  # refuses a row that is no code
        corrections = dict(self.corrections)
        turns = [corrections.get(row, turn) for row, turn in enumerate(self.game.turns)]
        return _thinking_after(self.game, turns)

    def go_notice(self) -> Notice:
        return Notice(Topic.CORRECTED, turns=self.corrections)


class LeadingOver(Over):
    """The computer has found the code, or has run out of guesses."""

    shows_secret = False


def _questioned(rows: list[Row], numbers: Collection[int]) -> list[Row]:
    return [row._replace(in_question=number in numbers) for number, row in enumerate(rows)]


def _thinking_after(game: Game, turns: list[Turn]) -> Thinking:
    # A corrected row may turn out to have been the code; later rows then never happened.
    end = next((row + 1 for row, turn in enumerate(turns) if turn.wins), len(turns))
    return Thinking(replace(game, turns=tuple(turns[:end])))
