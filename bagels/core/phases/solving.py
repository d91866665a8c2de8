"""Solve: the player enters the guesses and clues of a game that is played elsewhere."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from bagels.core.clues import Clue, Clues, Turn
from bagels.core.draft import BLANK, Draft
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.phases.base import Can, CoachTask, Edit, Phase
from bagels.core.phases.leading import whole_answer, with_clue, without_last_clue
from bagels.core.rows import Row
from bagels.core.rules import LENGTHS


class NextDigit(Enum):
    """Typing does one of these to a row."""

    IN_BRACKETS = auto()
    REPLACES = auto()  # the row is an earlier one, the coach's, or one that Go turned down
    OVERFLOWS = auto()  # it has just been typed to its end


class Entry(NamedTuple):
    """A row that is being entered or corrected."""

    draft: Draft
    answer: Clues = ()
    next_digit: NextDigit = NextDigit.IN_BRACKETS
    unfit: str = ""  # the digits typed from the first that the rules do not allow

    @property
    def as_typed(self) -> str:
        symbols, cursor = self.draft
        fit = symbols if self.next_digit is NextDigit.OVERFLOWS else symbols[:cursor]
        return fit.replace(BLANK, "") + self.unfit

    def typed(self, digit: str, repeats: bool) -> "Entry":
        """Add a digit, keeping what is there even if that makes the row too long or repeats one."""
        symbols, cursor = self.draft
        if self.next_digit is NextDigit.REPLACES:
            return Entry(Draft.empty(len(symbols)), self.answer).typed(digit, repeats)
        repeated = not repeats and digit in symbols[:cursor]
        if self.unfit or repeated or self.next_digit is NextDigit.OVERFLOWS:
            return self._replace(unfit=(self.unfit + digit)[: LENGTHS[-1]])
        draft = self.draft.typed(digit, repeats)
        next_digit = NextDigit.OVERFLOWS if draft.finished else NextDigit.IN_BRACKETS
        return Entry(draft, self.answer, next_digit)


MOST_ROWS = 20


@dataclass(frozen=True)
class Solving(Phase):
    """One row is current: the next to be entered, or an earlier one to be corrected."""

    row: int = 0
    edits: Mapping[int, Entry] = field(default_factory=dict)  # by row, until Go is pressed

    coach_task = CoachTask.SOLVE
    picks_rows = True

    @property
    def allows(self) -> Can:
        return Can.GO | Can.TYPE | Can.GIVE_CLUES | Can.REMOVE_ROW | Can.HINT

    @property
    def holds_work(self) -> bool:
        return bool(self.game.turns)

    @property
    def typed_symbols(self) -> str:
        return self.draft.symbols

    @property
    def row_in_play(self) -> int:
        return self.row

    @property
    def row_count(self) -> int:
        """Return the rows entered, and one for the next while there is room."""
        return min(len(self.game.turns) + 1, MOST_ROWS)

    @property
    def entry(self) -> Entry:
        if self.row in self.edits:
            return self.edits[self.row]
        if self.row < len(self.game.turns):
            guess, clues = self.game.turns[self.row]
            return Entry(Draft(guess), clues, NextDigit.REPLACES)
        return Entry(Draft.empty(self.game.rules.length))

    @property
    def draft(self) -> Draft:
        return self.entry.draft

    def rows(self) -> list[Row]:
        rules = self.game.rules
        rows = super().rows()
        if len(rows) < self.row_count:
            rows.append(Row(rules, len(rows) + 1))
        symbols, cursor = self.draft
        answer = self.entry.answer
        rows[self.row] = Row(rules, self.row + 1, symbols, answer, cursor, answering=True)
        return rows

    def trouble(self) -> Notice | None:
        typed = self.entry.as_typed
        length = self.game.rules.length
        if not self.entry.unfit:
            return None
        if len(typed) > length:
            return Notice(Topic.TOO_LONG, typed, length)
        return Notice(Topic.REPEATS_OFF, typed)

    def with_suggestion(self, guess: str) -> Phase:
        entry = Entry(Draft(guess), next_digit=NextDigit.REPLACES)
        return self.on_row(self.row_count - 1)._holding(entry)

    def typed(self, digit: str) -> Phase:
        return self._holding(self.entry.typed(digit, self.game.rules.repeats))

    def edited(self, edit: Edit) -> "Solving":
        return self._holding(Entry(edit(self.draft), self.entry.answer))

    def answered(self, clue: Clue) -> "Solving":
        answer = with_clue(self.game.rules, self.entry.answer, clue)
        return self._holding(self.entry._replace(answer=answer))

    def erased(self, edit: Edit) -> "Solving":
        """Erase what was entered last: a clue, or else a digit."""
        entry = self.entry
        if entry.answer:
            answer = without_last_clue(self.game.rules, entry.answer)
            return self._holding(entry._replace(answer=answer))
        if entry.unfit:
            return self._holding(entry._replace(unfit=entry.unfit[:-1]))
        return self.edited(edit)

    def on_row(self, row: int) -> "Solving":
        return replace(self, row=row) if row in range(self.row_count) else self

    def go(self) -> "Solving":
        if trouble := self.trouble():
            raise Refusal(trouble)
        rules = self.game.rules
        turn = Turn(self.draft.code(rules), whole_answer(rules, self.entry.answer))
        return self._replacing_row(turn)

    def refused(self) -> Phase:
        if not self.draft.full or self.entry.unfit:
            return self
        return self._holding(self.entry._replace(next_digit=NextDigit.REPLACES))

    def can_undo_to(self, before: Phase) -> bool:
        hinted = self.entry.next_digit is NextDigit.REPLACES and self.row in self.edits
        displaced = hinted and before.typed_symbols != self.typed_symbols
        return before.game.turns != self.game.turns or (
            displaced and self.row == before.row_in_play
        )

    def undone(self, earlier: Phase) -> Phase:
        return earlier

    def row_removed(self) -> "Solving":
        return self._replacing_row()

    def _holding(self, entry: Entry) -> "Solving":
        return replace(self, edits={**self.edits, self.row: entry})

    def _replacing_row(self, *new: Turn) -> "Solving":
        turns = list(self.game.turns)
        turns[self.row : self.row + 1] = new
        shift = len(turns) - len(self.game.turns)
        earlier = {row: entry for row, entry in self.edits.items() if row < self.row}
        later = {row + shift: entry for row, entry in self.edits.items() if row > self.row}
        game = replace(self.game, turns=tuple(turns))
        return Solving(game, min(len(turns), MOST_ROWS - 1), earlier | later)
